/* The cells themselves, as pixels or as shapes, over the backdrop if there is one. */
#pragma once

#include "render/scene.h"

void waylay_draw_terrain(const WaylayCanvas *canvas);

/* Draws the pattern that tells cover and water apart by more than colour, in a cell of @size. */
void waylay_mark_texture(cairo_t *cr, const WaylayPalette *palette, guint8 ground, WaylayPoint at,
                         double size);
