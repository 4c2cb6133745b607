/* Numbers on a Cairo context. A map may show a thousand in a frame, and digits need none of the
 * shaping that makes Pango too slow for that. */
#pragma once

#include "render/viewport.h"

#include <cairo.h>

/* As shares of the font size. */
#define WAYLAY_DIGIT_WIDTH 0.66
#define WAYLAY_DIGIT_HEIGHT 0.73

void waylay_digits_set_font(cairo_t *cr, gboolean bold);

/* Draws @digits with the point at @anchor of their box, from (0, 0) to (1, 1), placed on @at. */
void waylay_digits_draw(cairo_t *cr, const char *digits, double size, WaylayPoint at,
                        WaylayPoint anchor);

/* The same, as a path. */
void waylay_digits_add_path(cairo_t *cr, const char *digits, double size, WaylayPoint at,
                            WaylayPoint anchor);
