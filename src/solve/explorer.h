/* A* over whole world states. Its moves are the hero's, and the ordinary tick supplies everyone
 * else's, so it knows nothing of enemy kinds, pace or ground. */
#pragma once

#include "sim/tick.h"

/* What an explorer takes per index, before it holds any state. */
#define WAYLAY_EXPLORER_BYTES (2 * WAYLAY_FLOOD_BYTES + 1)

typedef struct WaylayExplorer WaylayExplorer;

typedef struct {
  guint64 states;
  guint64 work; /* as in waylay_atlas_work() */
} WaylayAllowance;

typedef struct {
  guint widest;        /* the berth to try first; no more than the start has */
  guint narrowest;     /* the last berth to try; more than the reach */
  guint ticks_to_beat; /* at that last berth, or G_MAXUINT */
  gboolean hasty;      /* any escape will do, however long */
} WaylayGoal;

typedef struct {
  gboolean finished; /* FALSE if it ran out of allowance or memory, or was cancelled */
  GArray *schedule;  /* the hero's cell at every tick, for the caller to free; NULL if none found */
  WaylayAllowance spent;
} WaylayExploration;

/* The states that it meets are added atomically to @progress, unless that is NULL. */
WaylayExplorer *waylay_explorer_new(WaylayRules *rules, gsize max_bytes, gint *progress,
                                    GCancellable *cancellable);
void waylay_explorer_free(WaylayExplorer *explorer);

/* Looks for the widest berth from @world that @goal allows and, with it, the fewest ticks. Every
 * search of one explorer must have the same goal: it skips the states that earlier ones ruled out.
 */
WaylayExploration waylay_explorer_search(WaylayExplorer *explorer, const WaylayWorld *world,
                                         WaylayGoal goal, WaylayAllowance allowance);

/* Its cache of distances, for replaying routes at no extra cost. */
WaylayAtlas *waylay_explorer_get_atlas(WaylayExplorer *explorer);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WaylayExplorer, waylay_explorer_free)
