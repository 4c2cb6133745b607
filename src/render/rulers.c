#include "render/rulers.h"

#include "render/digits.h"

#include <math.h>

#define GAP 4

static double
font_size(gboolean large_type)
{
  return large_type ? 18 : 11;
}

static double
label_width(int largest, gboolean large_type)
{
  return (floor(log10(MAX(largest, 1))) + 1) * WAYLAY_DIGIT_WIDTH * font_size(large_type);
}

WaylayPoint
waylay_rulers_measure(const WaylayGrid *grid, gboolean large_type)
{
  return (WaylayPoint){ceil(label_width(grid->height - 1, large_type)) + 2 * GAP,
                       ceil(WAYLAY_DIGIT_HEIGHT * font_size(large_type)) + 2 * GAP};
}

/* The least of 1, 2, 5, 10, 20 and so on that keeps labels @room apart. */
static int
find_interval(double cell_size, double room)
{
  static const int leads[] = {1, 2, 5};

  for (int power = 1;; power *= 10)
    for (gsize i = 0; i < G_N_ELEMENTS(leads); i++)
      if (leads[i] * power * cell_size >= room)
        return leads[i] * power;
}

static void
draw_label(cairo_t *cr, int number, gboolean large_type, WaylayPoint at, WaylayPoint anchor)
{
  char digits[16];

  g_snprintf(digits, sizeof digits, "%d", number);
  waylay_digits_draw(cr, digits, font_size(large_type), at, anchor);
}

void
waylay_draw_rulers(const WaylayCanvas *canvas, gboolean large_type, WaylayColour ink)
{
  const WaylayViewport *viewport = canvas->viewport;
  const WaylayGrid *grid = canvas->scene->level->grid;
  const WaylayPoint edge = {MAX(viewport->origin.x, 0) - GAP, MAX(viewport->origin.y, 0) - GAP};
  const int across =
      find_interval(viewport->cell_size, label_width(grid->width - 1, large_type) + 2 * GAP);
  const int down = find_interval(viewport->cell_size, font_size(large_type) + 2 * GAP);
  WaylayCell first;
  WaylayCell last;

  waylay_viewport_visible(viewport, grid, &first, &last);
  cairo_save(canvas->cr);
  waylay_set_colour(canvas->cr, ink, 0.8);
  waylay_digits_set_font(canvas->cr, FALSE);
  for (int x = first.x - first.x % across; x <= last.x; x += across) {
    const double at = waylay_viewport_centre(viewport, (WaylayCell){x, 0}).x;

    if (at >= 0 && at <= viewport->width)
      draw_label(canvas->cr, x, large_type, (WaylayPoint){at, edge.y}, (WaylayPoint){0.5, 1});
  }
  for (int y = first.y - first.y % down; y <= last.y; y += down) {
    const double at = waylay_viewport_centre(viewport, (WaylayCell){0, y}).y;

    if (at >= 0 && at <= viewport->height)
      draw_label(canvas->cr, y, large_type, (WaylayPoint){edge.x, at}, (WaylayPoint){1, 0.5});
  }
  cairo_restore(canvas->cr);
}
