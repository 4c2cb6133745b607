/* What the mouse does on the map. */
#pragma once

#include "app/map/map-panes.h"

typedef struct WaylayMapPointer WaylayMapPointer;

WaylayMapPointer *waylay_map_pointer_new(WaylayMapPanes *panes);
void waylay_map_pointer_free(WaylayMapPointer *self);
