/* Operations on a route: a GArray of WaylayCell. */
#pragma once

#include "core/grid.h"

void waylay_route_reverse(GArray *route);

/* The length of each leg, times the cost of the ground on which it ends. */
double waylay_route_cost(const GArray *route, const WaylayGrid *grid);
