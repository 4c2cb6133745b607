/* Who can see whom. */
#pragma once

#include "core/grid.h"

/* Whether @to is within @range of @from in a straight line, and the line between their centres
 * touches no wall, not even at a corner. Both must be on the map. */
gboolean waylay_sight_reaches(const WaylayGrid *grid, WaylayCell from, WaylayCell to, int range);
