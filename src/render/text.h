/* Plain text on a Cairo context. It is never read as markup. */
#pragma once

#include "render/viewport.h"

#include <pango/pangocairo.h>

PangoLayout *waylay_text_layout_new(cairo_t *cr, double size);

/* Sets the text and returns its width and height. */
WaylayPoint waylay_text_measure(PangoLayout *layout, const char *text);

/* Draws @text with the point at @anchor of its box, from (0, 0) to (1, 1), placed on @at. */
void waylay_text_draw(cairo_t *cr, PangoLayout *layout, const char *text, WaylayPoint at,
                      WaylayPoint anchor);
