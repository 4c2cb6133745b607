/* The tick: the one statement of the rules, used by the window, the command line and the solver. */
#pragma once

#include "field/atlas.h"
#include "sim/world.h"

typedef enum {
  WAYLAY_OUTCOME_RUNNING,
  WAYLAY_OUTCOME_ARRIVED,
  WAYLAY_OUTCOME_CAUGHT,
  WAYLAY_OUTCOME_STALEMATE,
  WAYLAY_OUTCOME_NO_ROUTE,
} WaylayOutcome;

/* In the order of WaylayOutcome, as JSON spells them. */
extern const char *const waylay_outcome_names[];

typedef struct {
  WaylayOutcome outcome;
  guint nearest; /* the closest that an enemy came, or the horizon if that is less */
} WaylayTickResult;

/* How @world stands before any tick. Distances are measured out to @horizon, which must be more
 * than the reach; a short one is cheaper. */
WaylayTickResult waylay_tick_assess(const WaylayRules *rules, WaylayAtlas *atlas,
                                    const WaylayWorld *world, guint horizon);

/* Plays one tick, in which the hero takes the legal @step unless it is resting. */
WaylayTickResult waylay_tick(const WaylayRules *rules, WaylayAtlas *atlas, WaylayWorld *world,
                             WaylayDirection step, guint horizon);

/* The step at @tick of a hero that follows @schedule, which holds its cell at every tick. */
WaylayDirection waylay_schedule_step(const GArray *schedule, guint tick);
