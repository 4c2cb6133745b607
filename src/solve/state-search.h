/* A* over whole world states. Its moves are the hero's, and the ordinary tick supplies everyone
 * else's, so it knows nothing of enemy kinds, pace or ground. */
#pragma once

#include "sim/tick.h"
#include "solve/allowance.h"

typedef struct WaylayStateSearch WaylayStateSearch;

typedef struct {
  guint widest;        /* the berth to try first; no more than the start has */
  guint narrowest;     /* the last berth to try; more than the reach */
  guint ticks_to_beat; /* at that last berth, or G_MAXUINT */
  gboolean greedy;     /* any escape will do, however long */
} WaylayGoal;

typedef struct {
  gboolean finished; /* FALSE if it ran out of allowance or memory, or was cancelled */
  GArray *schedule;  /* the hero's cell at every tick, for the caller to free; NULL if none found */
  gboolean met_tick_limit; /* some state was given up only for that */
  WaylayAllowance spent;

  /* How far it got: no escape has a wider berth, and with this one none has fewer ticks. */
  guint berth;
  guint ticks;
} WaylayFinding;

/* @distances must outlive it. The states that it meets are added atomically to @progress, unless
 * that is NULL. */
WaylayStateSearch *waylay_state_search_new(WaylayRules *rules, WaylayDistanceCache *distances,
                                           gsize max_bytes, gint *progress,
                                           GCancellable *cancellable);
void waylay_state_search_free(WaylayStateSearch *search);

/* Looks for the widest berth from @world that @goal allows and, with it, the fewest ticks. Every
 * run of one search must have the same goal: it skips the states that earlier ones ruled out. */
WaylayFinding waylay_state_search_run(WaylayStateSearch *search, const WaylayWorld *world,
                                      WaylayGoal goal, WaylayAllowance allowance);

/* Wanders from @world, to new cells first, and sets @cells at the index of each on which the hero
 * survives a tick. Returns whether it finished. */
gboolean waylay_state_search_roam(WaylayStateSearch *search, const WaylayWorld *world,
                                  WaylayAllowance allowance, guint8 *cells);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WaylayStateSearch, waylay_state_search_free)
