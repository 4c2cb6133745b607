#include "render/text.h"

#include <math.h>

PangoLayout *
waylay_text_layout_new(cairo_t *cr, double size)
{
  PangoLayout *layout = pango_cairo_create_layout(cr);
  g_autoptr(PangoFontDescription) font = pango_font_description_from_string("Sans");

  pango_font_description_set_absolute_size(font, size * PANGO_SCALE);
  pango_layout_set_font_description(layout, font);
  return layout;
}

WaylayPoint
waylay_text_measure(PangoLayout *layout, const char *text)
{
  int width;
  int height;

  if (!g_str_equal(pango_layout_get_text(layout), text))
    pango_layout_set_text(layout, text, -1);
  pango_layout_get_pixel_size(layout, &width, &height);
  return (WaylayPoint){width, height};
}

void
waylay_text_draw(cairo_t *cr, PangoLayout *layout, const char *text, WaylayPoint at,
                 WaylayPoint anchor)
{
  const WaylayPoint size = waylay_text_measure(layout, text);

  cairo_move_to(cr, round(at.x - anchor.x * size.x), round(at.y - anchor.y * size.y));
  pango_cairo_show_layout(cr, layout);
  cairo_new_path(cr);
}
