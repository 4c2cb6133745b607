/* The lines of a search: its route and, if it jumps, its leaps and scans. */
#include "render/annotations.h"
#include "render/lines.h"

#define MAX_JUMPS 400
#define JUMP_POINTS_BELOW 16 /* units a cell; in larger cells the tint is plain enough */
#define SIDE_SCANS_FROM 4

static void
add_line(const WaylayCanvas *canvas, WaylayCell from, WaylayCell to)
{
  const WaylayPoint a = waylay_viewport_centre(canvas->viewport, from);
  const WaylayPoint b = waylay_viewport_centre(canvas->viewport, to);

  cairo_move_to(canvas->cr, a.x, a.y);
  cairo_line_to(canvas->cr, b.x, b.y);
}

static void
draw_jumps(const WaylayCanvas *canvas, const WaylayPen *pen)
{
  const WaylaySearchView *view = &canvas->scene->search;
  g_autoptr(GArray) jumps = waylay_trace_dup_jumps(view->trace, view->step, MAX_JUMPS);

  for (guint i = 0; i < jumps->len; i++) {
    const WaylayLeap jump = g_array_index(jumps, WaylayLeap, i);

    if (waylay_search_view_step_of(view, jump.to) < view->step)
      continue;
    waylay_pen_set_line(pen, WAYLAY_LINE_JUMP);
    add_line(canvas, jump.from, jump.to);
    cairo_stroke(canvas->cr);
    if (canvas->viewport->cell_size < JUMP_POINTS_BELOW)
      waylay_mark_jump_point(pen, waylay_viewport_centre(canvas->viewport, jump.to),
                             waylay_trace_get_cell(view->trace, view->step, jump.to).mark ==
                                 WAYLAY_MARK_CLOSED);
  }
}

/* The directions of the main scans that have been made so far. */
static WaylayMoves
find_branches(const WaylaySearchView *view)
{
  WaylayMoves branches = 0;

  for (guint i = 0; i < view->expansion.n_neighbours - view->n_pending; i++)
    branches |= WAYLAY_MOVE(view->expansion.neighbours[i].direction);
  return branches;
}

static void
draw_scans(const WaylayCanvas *canvas, const WaylayPen *pen)
{
  const WaylaySearchView *view = &canvas->scene->search;
  const WaylayMoves branches = find_branches(view);
  const double size = canvas->viewport->cell_size;
  const WaylayPen piece_pen = waylay_pen_for(canvas->cr, canvas->palette, size);
  g_autoptr(GArray) scans = waylay_trace_dup_scans(view->trace, view->step);

  for (guint i = 0; i < scans->len; i++) {
    const WaylayScan *scan = &g_array_index(scans, WaylayScan, i);

    if (!(branches & WAYLAY_MOVE(scan->branch)) ||
        (scan->kind == WAYLAY_SCAN_SIDE && !scan->found && size < SIDE_SCANS_FROM))
      continue;
    waylay_pen_set_line(pen, WAYLAY_LINE_SCAN);
    if (scan->found)
      cairo_set_line_width(canvas->cr, 2 * cairo_get_line_width(canvas->cr));
    add_line(canvas, scan->from, scan->to);
    cairo_stroke(canvas->cr);
    if (scan->kind == WAYLAY_SCAN_FORCED) {
      cairo_set_dash(canvas->cr, NULL, 0, 0);
      waylay_mark_forced(&piece_pen, waylay_viewport_centre(canvas->viewport, scan->to));
    }
  }
}

void
waylay_draw_search_lines(const WaylayCanvas *canvas)
{
  const WaylayPen pen = waylay_pen_for(canvas->cr, canvas->palette,
                                       MIN(canvas->viewport->cell_size, JUMP_POINTS_BELOW));
  g_autoptr(GArray) route = waylay_search_view_dup_route(&canvas->scene->search);

  cairo_save(canvas->cr);
  draw_jumps(canvas, &pen);
  draw_scans(canvas, &pen);
  cairo_restore(canvas->cr);
  if (route->len > 0)
    waylay_draw_line(canvas, WAYLAY_LINE_HERO_ROUTE, route);
}
