/* What a search knows, written on the map: the present cell and, as room allows, an arrow to each
 * cell's parent and its numbers. */
#pragma once

#include "render/scene.h"

void waylay_draw_annotations(const WaylayCanvas *canvas);

/* The latest leaps of a search that jumps, whose few cells would show little by themselves. */
void waylay_draw_jumps(const WaylayCanvas *canvas);
