/* Draws the scene, and over it what belongs to the window alone: handles, cursor, flash, rulers and
 * captions. */
#pragma once

#include "app/map/map-panes.h"

typedef struct WaylayMapDrawing WaylayMapDrawing;

WaylayMapDrawing *waylay_map_drawing_new(WaylayMapPanes *panes);
void waylay_map_drawing_free(WaylayMapDrawing *self);
