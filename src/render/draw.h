/* Drawing a whole scene. */
#pragma once

#include "render/scene.h"

/* Leaves whatever lies round the map untouched. */
void waylay_scene_draw(const WaylayCanvas *canvas);

/* Just outside the map, whose floor may be much the colour of the widget round it. */
void waylay_scene_draw_edge(const WaylayCanvas *canvas);
