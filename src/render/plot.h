/* The distance to the nearest enemy over a whole run, so that close calls stand out. */
#pragma once

#include "render/scene.h"

/* @scene must have a history. The top of the plot stands for @horizon. */
void waylay_plot_draw(cairo_t *cr, const WaylayScene *scene, const WaylayPalette *palette,
                      guint horizon, int width, int height);
