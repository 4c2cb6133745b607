/* The editor's shapes. Cells may lie off the map; what falls outside is left out. */
#pragma once

#include "core/grid.h"

/* A square brush of @size dragged in straight steps, so that even a diagonal wall has no gaps. */
void waylay_paint_line(WaylayGrid *grid, WaylayCell from, WaylayCell to, int size, guint8 ground);

/* Every cell that is joined to @seed by straight steps over its own sort of ground. */
void waylay_paint_fill(WaylayGrid *grid, WaylayCell seed, guint8 ground);
