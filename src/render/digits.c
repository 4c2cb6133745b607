#include "render/digits.h"

#include <math.h>

void
waylay_digits_set_font(cairo_t *cr, gboolean bold)
{
  cairo_select_font_face(cr, "Sans", CAIRO_FONT_SLANT_NORMAL,
                         bold ? CAIRO_FONT_WEIGHT_BOLD : CAIRO_FONT_WEIGHT_NORMAL);
}

static void
move_to_start(cairo_t *cr, const char *digits, double size, WaylayPoint at, WaylayPoint anchor)
{
  cairo_text_extents_t extents;

  cairo_set_font_size(cr, size);
  cairo_text_extents(cr, digits, &extents);
  cairo_move_to(cr, round(at.x - anchor.x * extents.x_advance),
                round(at.y + (1 - anchor.y) * WAYLAY_DIGIT_HEIGHT * size));
}

void
waylay_digits_draw(cairo_t *cr, const char *digits, double size, WaylayPoint at, WaylayPoint anchor)
{
  move_to_start(cr, digits, size, at, anchor);
  cairo_show_text(cr, digits);
  cairo_new_path(cr);
}

void
waylay_digits_add_path(cairo_t *cr, const char *digits, double size, WaylayPoint at,
                       WaylayPoint anchor)
{
  move_to_start(cr, digits, size, at, anchor);
  cairo_text_path(cr, digits);
}
