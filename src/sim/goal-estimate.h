/* A lower bound on the ground that the hero has yet to cross: to all the loot that it lacks, in the
 * best order, and on to the target, with every door open. It never changes, so threads share it. */
#pragma once

#include "field/flood.h"
#include "sim/items.h"

typedef struct WaylayGoalEstimate WaylayGoalEstimate;

/* @graph and @level must outlive it. */
WaylayGoalEstimate *waylay_goal_estimate_new(WaylayGraph *graph, const WaylayLevel *level,
                                             GCancellable *cancellable);
void waylay_goal_estimate_free(WaylayGoalEstimate *estimate);

/* The sum of the costs of the cells entered, or WAYLAY_UNREACHED. A step never lowers it by more
 * than the cell's cost. Without loot or doors it is exact. */
guint waylay_goal_estimate_get(const WaylayGoalEstimate *estimate, WaylayIndex index,
                               WaylayHeld held);

/* Ground to the target alone, filled over the whole map. */
const WaylayFlood *waylay_goal_estimate_to_target(const WaylayGoalEstimate *estimate);
