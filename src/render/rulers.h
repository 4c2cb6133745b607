/* Column numbers above the map and row numbers to its left. */
#pragma once

#include "render/scene.h"

/* The room that they need to the left of the viewport and above it, in whole units. */
WaylayPoint waylay_rulers_measure(const WaylayGrid *grid, gboolean large_type);

/* Draws beside the part of the map that shows, which may be outside the viewport. */
void waylay_draw_rulers(const WaylayCanvas *canvas, gboolean large_type, WaylayColour ink);
