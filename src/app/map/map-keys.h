/* What the keyboard does while the map has the focus: a cell cursor, and steering the hero. */
#pragma once

#include "app/map/map-panes.h"

typedef struct WaylayMapKeys WaylayMapKeys;

WaylayMapKeys *waylay_map_keys_new(WaylayMapPanes *panes);
void waylay_map_keys_free(WaylayMapKeys *self);
