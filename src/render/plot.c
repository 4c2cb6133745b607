#include "render/plot.h"

#include <math.h>

/* A close call is within this many steps of being caught. */
#define CLOSE_CALL 3

/* The least distance among the ticks that fall in a column of pixels, so that no dip is lost. */
static guint
least_in_column(const WaylayHistory *history, int column, int width)
{
  const guint first = waylay_history_first(history);
  const double ticks_a_pixel = (double)(waylay_history_last(history) - first) / width;
  const guint end = first + (guint)lround((column + 1) * ticks_a_pixel);
  guint least = G_MAXUINT;

  for (guint tick = first + (guint)lround(column * ticks_a_pixel); tick <= end; tick++)
    least = MIN(least, waylay_history_get_nearest(history, tick));
  return least;
}

void
waylay_plot_draw(cairo_t *cr, const WaylayScene *scene, const WaylayPalette *palette, guint horizon,
                 int width, int height)
{
  const guint first = waylay_history_first(scene->history);
  const guint length = MAX(waylay_history_last(scene->history) - first, 1);
  const guint close = (guint)scene->level->reach + CLOSE_CALL;

  waylay_set_colour(cr, palette->floor, 1);
  cairo_paint(cr);
  for (int x = 0; x < width; x++) {
    const guint distance = least_in_column(scene->history, x, width);
    const double top = round((height - 2) * (1 - (double)MIN(distance, horizon) / horizon));

    if (distance <= close) {
      cairo_rectangle(cr, x, 0, 1, height);
      waylay_set_colour(cr, palette->alarm, 0.55);
    } else {
      cairo_rectangle(cr, x, top, 1, height - top);
      waylay_set_colour(cr, palette->enemy, 0.15);
    }
    cairo_fill(cr);
    cairo_rectangle(cr, x, top, 1, 2);
    waylay_set_colour(cr, palette->enemy, 1);
    cairo_fill(cr);
  }
  cairo_rectangle(cr, round((width - 1.0) * (scene->moment->tick - first) / length), 0, 1, height);
  waylay_set_colour(cr, palette->ink, 1);
  cairo_fill(cr);
}
