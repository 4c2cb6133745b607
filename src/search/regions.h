/* The connected parts of a map, which answer "is there a route?" without a search. */
#pragma once

#include "core/moves.h"

typedef struct WaylayRegions WaylayRegions;

WaylayRegions *waylay_regions_new(const WaylayGrid *grid, WaylayDiagonal diagonal);
void waylay_regions_free(WaylayRegions *regions);

/* Both must be free cells. */
gboolean waylay_regions_connect(const WaylayRegions *regions, WaylayCell a, WaylayCell b);

/* The cell in the region of the free cell @from that is nearest to @to in a straight line, then in
 * reading order. */
WaylayCell waylay_regions_nearest(const WaylayRegions *regions, WaylayCell from, WaylayCell to);
