/* The tick: the one statement of the rules, used by the window, the command line and the solver. */
#pragma once

#include "field/distance-cache.h"
#include "sim/world.h"

typedef enum {
  WAYLAY_OUTCOME_RUNNING,
  WAYLAY_OUTCOME_ARRIVED,
  WAYLAY_OUTCOME_CAUGHT,
  WAYLAY_OUTCOME_STALEMATE,
  WAYLAY_OUTCOME_NO_ROUTE,
  WAYLAY_OUTCOME_SEEN,
} WaylayOutcome;

/* In the order of WaylayOutcome, as JSON spells them. */
extern const char *const waylay_outcome_names[];

typedef struct {
  WaylayOutcome outcome;
  guint nearest; /* the closest that an enemy came, or the horizon if that is less */
  guint by;      /* once caught or seen: the position of the first enemy that did it */
} WaylayTickResult;

static inline gboolean
waylay_outcome_has_culprit(WaylayOutcome outcome)
{
  return outcome == WAYLAY_OUTCOME_CAUGHT || outcome == WAYLAY_OUTCOME_SEEN;
}

/* How @world stands before any tick. Distances are measured out to @horizon, which must be more
 * than the reach; a short one is cheaper. */
WaylayTickResult waylay_tick_assess(const WaylayRules *rules, WaylayDistanceCache *distances,
                                    const WaylayWorld *world, guint horizon);

/* Plays one tick, in which the hero takes the legal @step unless it is resting. */
WaylayTickResult waylay_tick(const WaylayRules *rules, WaylayDistanceCache *distances,
                             WaylayWorld *world, WaylayDirection step, guint horizon);

/* The step at @tick of a hero that follows @schedule, which holds its cell at every tick. */
WaylayDirection waylay_schedule_step(const GArray *schedule, guint tick);
