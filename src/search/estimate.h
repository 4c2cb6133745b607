/* A heuristic, aimed at one cell and scaled by a weight. */
#pragma once

#include "search/algorithm.h"

#include <math.h>
#include <stdlib.h>

/* Every heuristic but the Euclidean is a sum of the longer and the shorter side of the box between
 * two cells, each at its own rate. */
typedef struct {
  WaylayCell goal;
  WaylayCost per_long;
  WaylayCost per_short;
  gboolean euclidean;
} WaylayEstimate;

/* @heuristic is not WAYLAY_HEURISTIC_DEFAULT. */
static inline WaylayEstimate
waylay_estimate_toward(WaylayCell goal, WaylayHeuristic heuristic, double weight)
{
  static const WaylayCost per_short[WAYLAY_N_HEURISTICS] = {
      [WAYLAY_HEURISTIC_MANHATTAN] = WAYLAY_COST_STRAIGHT,
      [WAYLAY_HEURISTIC_OCTILE] = WAYLAY_COST_DIAGONAL - WAYLAY_COST_STRAIGHT,
  };

  return (WaylayEstimate){
      .goal = goal,
      .per_long = (WaylayCost)(weight * (double)WAYLAY_COST_STRAIGHT),
      .per_short = (WaylayCost)(weight * (double)per_short[heuristic]),
      .euclidean = heuristic == WAYLAY_HEURISTIC_EUCLIDEAN,
  };
}

/* Rounded down, so that it never overestimates. */
static inline WaylayCost
waylay_straight_line(WaylayCell a, WaylayCell b, WaylayCost per_cell)
{
  return (WaylayCost)(sqrt(waylay_cell_distance_squared(a, b)) * (double)per_cell);
}

static inline WaylayCost
waylay_estimate_from(const WaylayEstimate *estimate, WaylayCell cell)
{
  const int across = abs(cell.x - estimate->goal.x);
  const int down = abs(cell.y - estimate->goal.y);

  if (G_UNLIKELY(estimate->euclidean))
    return waylay_straight_line(cell, estimate->goal, estimate->per_long);
  return MAX(across, down) * estimate->per_long + MIN(across, down) * estimate->per_short;
}
