/* Routes, which are GArrays of WaylayCell, and the straight legs that they are made of. */
#pragma once

#include "core/moves.h"

void waylay_cells_reverse(GArray *route);

/* The length of each leg, times the cost of the ground on which it ends. */
double waylay_cells_cost(const GArray *route, const WaylayGrid *grid);

/* A cost, g, h or f for people to read, with decimals only where it has some. */
char *waylay_format_cost(double cost, int decimals);

/* The direction whose X and Y change the same way as @across and @down. */
static inline WaylayDirection
waylay_direction_like(int across, int down)
{
  static const WaylayDirection directions[3][3] = {
      {WAYLAY_NORTH_WEST, WAYLAY_NORTH, WAYLAY_NORTH_EAST},
      {WAYLAY_WEST, WAYLAY_WAIT, WAYLAY_EAST},
      {WAYLAY_SOUTH_WEST, WAYLAY_SOUTH, WAYLAY_SOUTH_EAST},
  };

  return directions[(down >= 0) + (down > 0)][(across >= 0) + (across > 0)];
}

/* Appends the cells after @from on the way to @to, which lies in one of the eight directions. */
void waylay_cells_append_leg(GArray *route, WaylayCell from, WaylayCell to);
