#include "render/lines.h"

#include <math.h>

/* Stroking costs by the corner, so a line with more than this in view is plotted as dots. */
#define MAX_CORNERS 3000
#define MIN_CORNER_GAP 3.0
#define ARROW_GAP 90.0
#define MAX_PLAN_MARKS 300

static WaylayPoint
point_at(const WaylayViewport *viewport, const GArray *cells, guint i)
{
  return waylay_viewport_centre(viewport, g_array_index(cells, WaylayCell, i));
}

static gboolean
may_cross_view(const WaylayViewport *viewport, WaylayPoint a, WaylayPoint b)
{
  return MAX(a.x, b.x) >= 0 && MAX(a.y, b.y) >= 0 && MIN(a.x, b.x) <= viewport->width &&
         MIN(a.y, b.y) <= viewport->height;
}

/* Builds the path of what is in view. Returns FALSE if that is too intricate to stroke. */
static gboolean
trace_path(const WaylayCanvas *canvas, const GArray *cells, gboolean backward)
{
  const WaylayViewport *viewport = canvas->viewport;
  const guint last = cells->len - 1;
  WaylayPoint from = point_at(viewport, cells, backward ? last : 0);
  gboolean pen_down = FALSE;
  guint n_corners = 0;

  for (guint i = 1; i <= last; i++) {
    const WaylayPoint to = point_at(viewport, cells, backward ? last - i : i);
    gboolean shows;

    if (fabs(to.x - from.x) < MIN_CORNER_GAP && fabs(to.y - from.y) < MIN_CORNER_GAP)
      continue;
    shows = may_cross_view(viewport, from, to);
    if (shows && !pen_down)
      cairo_move_to(canvas->cr, from.x, from.y);
    if (shows)
      cairo_line_to(canvas->cr, to.x, to.y);
    if (shows && ++n_corners > MAX_CORNERS)
      return FALSE;
    pen_down = shows;
    from = to;
  }
  return TRUE;
}

static void
plot_dots(const WaylayCanvas *canvas, const GArray *cells)
{
  const WaylayViewport *viewport = canvas->viewport;
  const int side = viewport->cell_size >= 2 ? (int)viewport->cell_size : 1;
  cairo_surface_t *mask =
      cairo_image_surface_create(CAIRO_FORMAT_A8, viewport->width + side, viewport->height + side);
  const gsize stride = (gsize)cairo_image_surface_get_stride(mask);
  guint8 *pixels = cairo_image_surface_get_data(mask);

  for (guint i = 0; pixels != NULL && i < cells->len; i++) {
    const WaylayPoint at = point_at(viewport, cells, i);

    for (int row = 0; row < side && waylay_viewport_shows(viewport, at, 0); row++)
      memset(pixels + (gsize)((int)at.y + row) * stride + (int)at.x, 0xFF, (gsize)side);
  }
  cairo_surface_mark_dirty(mask);
  cairo_mask_surface(canvas->cr, mask, -floor(side / 2.0), -floor(side / 2.0));
  cairo_surface_destroy(mask);
}

void
waylay_draw_line(const WaylayCanvas *canvas, WaylayLine line, const GArray *cells)
{
  const WaylayPen pen = waylay_pen_for(canvas->cr, canvas->palette, canvas->viewport->cell_size);

  if (cells->len < 2)
    return;
  cairo_save(canvas->cr);
  waylay_pen_set_line(&pen, line);
  /* Dashes start from the end that stays put, so that they do not crawl from tick to tick. */
  if (trace_path(canvas, cells, line == WAYLAY_LINE_ENEMY_ROUTE)) {
    cairo_stroke(canvas->cr);
  } else {
    cairo_new_path(canvas->cr);
    plot_dots(canvas, cells);
  }
  cairo_restore(canvas->cr);
}

/* The same for a step and its reverse, and for no other. */
static gpointer
step_key(WaylayCell a, WaylayCell b)
{
  const int middle = (a.y + b.y) * 2 * WAYLAY_MAX_SIDE + a.x + b.x;

  return GINT_TO_POINTER(2 * middle + ((a.x - b.x) * (a.y - b.y) > 0));
}

void
waylay_draw_round(const WaylayCanvas *canvas, WaylayLine line, const GArray *cells)
{
  g_autoptr(GHashTable) drawn = g_hash_table_new(NULL, NULL);
  g_autoptr(GArray) stretch = waylay_cells_new();

  if (cells->len > MAX_CORNERS) {
    waylay_draw_line(canvas, line, cells);
    return;
  }
  for (guint i = 0; i < cells->len; i++) {
    const WaylayCell *cell = &g_array_index(cells, WaylayCell, i);

    if (i > 0 && !g_hash_table_add(drawn, step_key(cell[-1], cell[0]))) {
      waylay_draw_line(canvas, line, stretch);
      g_array_set_size(stretch, 0);
    }
    g_array_append_vals(stretch, cell, 1);
  }
  waylay_draw_line(canvas, line, stretch);
}

/* The position of the first cell after @i that differs from it, or the length. */
static guint
next_move(const GArray *schedule, guint i)
{
  const WaylayCell here = g_array_index(schedule, WaylayCell, i);

  while (i < schedule->len && waylay_cell_equal(g_array_index(schedule, WaylayCell, i), here))
    i++;
  return i;
}

static WaylayPoint
shift(WaylayPoint point, WaylayPoint direction, double length)
{
  return (WaylayPoint){point.x + direction.x * length, point.y + direction.y * length};
}

static WaylayPoint
right_of(WaylayPoint from, WaylayPoint to)
{
  const double length = hypot(to.x - from.x, to.y - from.y);

  return (WaylayPoint){(from.y - to.y) / length, (to.x - from.x) / length};
}

static gboolean
covers_ground_twice(const GArray *schedule)
{
  g_autoptr(GHashTable) cells = g_hash_table_new(NULL, NULL);

  for (guint i = 0; i < schedule->len; i = next_move(schedule, i)) {
    const WaylayCell cell = g_array_index(schedule, WaylayCell, i);

    if (!g_hash_table_add(cells, GINT_TO_POINTER(cell.y * WAYLAY_MAX_SIDE + cell.x + 1)))
      return TRUE;
  }
  return FALSE;
}

/* Strokes @schedule at @lane to the right of its middle line. */
static void
draw_in_lane(const WaylayCanvas *canvas, const WaylayPen *pen, const GArray *schedule, double lane)
{
  WaylayPoint before = {0, 0};

  cairo_save(pen->cr);
  waylay_pen_set_line(pen, WAYLAY_LINE_HERO_ROUTE);
  cairo_set_line_join(pen->cr, CAIRO_LINE_JOIN_ROUND);
  for (guint i = 0, next; i < schedule->len; i = next) {
    const WaylayPoint at = point_at(canvas->viewport, schedule, i);
    WaylayPoint after = before;
    WaylayPoint corner;
    double agreement;

    next = next_move(schedule, i);
    if (next < schedule->len)
      after = right_of(at, point_at(canvas->viewport, schedule, next));
    agreement = before.x * after.x + before.y * after.y;
    if (agreement < -0.5) {
      corner = shift(at, before, lane);
      cairo_line_to(pen->cr, corner.x, corner.y);
      corner = shift(at, after, lane);
    } else {
      /* Where the two legs' lanes meet. */
      corner = shift(shift(at, before, lane / (1 + agreement)), after, lane / (1 + agreement));
    }
    cairo_line_to(pen->cr, corner.x, corner.y);
    before = after;
  }
  cairo_stroke(pen->cr);
  cairo_restore(pen->cr);
}

static void
draw_arrow(const WaylayPen *pen, WaylayPoint from, WaylayPoint to, double lane)
{
  const WaylayPoint middle = {(from.x + to.x) / 2, (from.y + to.y) / 2};

  waylay_path_arrowhead(pen->cr, shift(middle, right_of(from, to), lane),
                        (WaylayPoint){to.x - from.x, to.y - from.y}, 2 * pen->line_width);
  waylay_set_colour(pen->cr, pen->palette->hero_route, 1);
  cairo_fill(pen->cr);
}

static void
draw_plan_marks(const WaylayCanvas *canvas, const WaylayPen *pen, const GArray *schedule,
                double lane)
{
  const WaylayViewport *viewport = canvas->viewport;
  const WaylayLevel *level = canvas->scene->level;
  const guint pace = (guint)level->hero->pace;
  const guint ticks_per_arrow = (guint)MAX(ARROW_GAP / viewport->cell_size, 2) * pace;
  guint n_marks = 0;

  for (guint before = 0, i = 0, next; i < schedule->len && n_marks < MAX_PLAN_MARKS;
       before = i, i = next) {
    const WaylayCell here = g_array_index(schedule, WaylayCell, i);
    const WaylayPoint at = waylay_viewport_centre(viewport, here);

    next = next_move(schedule, i);
    if (next == schedule->len || !waylay_viewport_shows(viewport, at, viewport->cell_size))
      continue;

    if (next - i > pace * waylay_grounds[waylay_grid_get(level->grid, here)].cost ||
        waylay_cell_equal(g_array_index(schedule, WaylayCell, before),
                          g_array_index(schedule, WaylayCell, next))) {
      waylay_mark_wait(pen, at);
      n_marks++;
    } else if ((schedule->len - i) / ticks_per_arrow != (schedule->len - next) / ticks_per_arrow) {
      /* Counted from the target, so that the arrows keep their places as the hero moves. */
      draw_arrow(pen, at, point_at(viewport, schedule, next), lane);
      n_marks++;
    }
  }
}

void
waylay_draw_plan(const WaylayCanvas *canvas, const GArray *schedule)
{
  WaylayPen pen = waylay_pen_for(canvas->cr, canvas->palette, canvas->viewport->cell_size);
  double lane = 0;

  if (schedule->len <= MAX_CORNERS && covers_ground_twice(schedule)) {
    pen.line_width = MIN(pen.line_width, 3);
    lane = 1.5 * pen.line_width;
    draw_in_lane(canvas, &pen, schedule, lane);
  } else {
    waylay_draw_line(canvas, WAYLAY_LINE_HERO_ROUTE, schedule);
  }
  draw_plan_marks(canvas, &pen, schedule, lane);
}
