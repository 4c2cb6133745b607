/* The hero's quickest way with no enemies: which keys and loot it fetches, and in what order. */
#pragma once

#include "sim/goal-estimate.h"

typedef struct {
  WaylayCell cell;
  WaylayHeld gives;
} WaylayWaypoint;

typedef struct {
  guint ground; /* the costs of the cells entered, or WAYLAY_UNREACHED if there is no way */
  gboolean
      is_exact; /* FALSE if there were too many orders to try: the way is then only a good one */
  WaylayHeld attainable; /* the keys and loot that can be had at all */
  guint n_waypoints;     /* the target is not one */
  WaylayWaypoint waypoints[WAYLAY_MAX_LOCKS + WAYLAY_MAX_LOOT];
} WaylayTour;

/* From where the level has the hero. The result is meaningless once cancelled. */
WaylayTour waylay_tour_find(const WaylayItems *items, const WaylayGoalEstimate *estimate,
                            GCancellable *cancellable);
