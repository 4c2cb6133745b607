#include "render/annotations.h"

#include "render/marks.h"
#include "render/text.h"

#include <math.h>

#define ARROWS_FROM 16 /* units a cell */
#define NUMBERS_FROM 50
#define MAX_JUMPS 400

static void
draw_parent_arrow(const WaylayCanvas *canvas, WaylayCell cell, WaylayCell parent)
{
  const double size = canvas->viewport->cell_size;
  const WaylayPoint centre = waylay_viewport_centre(canvas->viewport, cell);
  const WaylayPoint toward = {parent.x - cell.x, parent.y - cell.y};
  const double scale = size * (size >= NUMBERS_FROM ? 0.07 : 0.12) / hypot(toward.x, toward.y);

  cairo_move_to(canvas->cr, centre.x - 2 * toward.x * scale, centre.y - 2 * toward.y * scale);
  cairo_line_to(canvas->cr, centre.x + toward.x * scale, centre.y + toward.y * scale);
  cairo_stroke(canvas->cr);
  waylay_path_arrowhead(canvas->cr,
                        (WaylayPoint){centre.x + toward.x * scale, centre.y + toward.y * scale},
                        toward, scale * hypot(toward.x, toward.y));
  cairo_fill(canvas->cr);
}

/* @corner runs from (0, 0) at the top left of the cell to (1, 1). */
static void
draw_in_corner(const WaylayCanvas *canvas, PangoLayout *layout, WaylayCell cell, WaylayPoint corner,
               const char *prefix, double value)
{
  const double inner = canvas->viewport->cell_size - 6;
  const WaylayPoint centre = waylay_viewport_centre(canvas->viewport, cell);
  const gboolean roomy = canvas->viewport->cell_size >= 1.6 * NUMBERS_FROM;
  g_autofree char *number = waylay_text_format_cost(value, roomy || value < 100 ? 1 : 0);
  g_autofree char *text = g_strconcat(roomy ? prefix : "", number, NULL);

  waylay_text_draw(
      canvas->cr, layout, text,
      (WaylayPoint){centre.x + (corner.x - 0.5) * inner, centre.y + (corner.y - 0.5) * inner},
      corner);
}

static void
draw_numbers(const WaylayCanvas *canvas, PangoLayout *layout, WaylayCell cell,
             const WaylayTraceCell *known)
{
  draw_in_corner(canvas, layout, cell, (WaylayPoint){0, 0}, "f", known->f);
  draw_in_corner(canvas, layout, cell, (WaylayPoint){0, 1}, "g", known->g);
  draw_in_corner(canvas, layout, cell, (WaylayPoint){1, 1}, "h", known->h);
  if (known->mark == WAYLAY_MARK_CLOSED)
    draw_in_corner(canvas, layout, cell, (WaylayPoint){1, 0}, "#", known->order);
}

static void
draw_details(const WaylayCanvas *canvas)
{
  const WaylayScene *scene = canvas->scene;
  const double size = canvas->viewport->cell_size;
  g_autoptr(PangoLayout) layout = waylay_text_layout_new(canvas->cr, CLAMP(size / 7.5, 8, 16));
  WaylayCell first;
  WaylayCell last;

  waylay_viewport_visible(canvas->viewport, scene->scenario->grid, &first, &last);
  waylay_set_colour(canvas->cr, canvas->palette->ink, 0.8);
  cairo_set_line_width(canvas->cr, 1);
  for (WaylayCell cell = first; cell.y <= last.y; cell.y++) {
    for (cell.x = first.x; cell.x <= last.x; cell.x++) {
      const WaylayTraceCell known = waylay_trace_get_cell(scene->trace, scene->step, cell);

      if (known.mark == WAYLAY_MARK_UNSEEN)
        continue;
      if (!waylay_cell_equal(known.parent, cell))
        draw_parent_arrow(canvas, cell, known.parent);
      if (size >= NUMBERS_FROM)
        draw_numbers(canvas, layout, cell, &known);
    }
  }
}

static void
add_leg(const WaylayCanvas *canvas, WaylayCell cell)
{
  const WaylayPoint at = waylay_viewport_centre(canvas->viewport, cell);

  cairo_line_to(canvas->cr, at.x, at.y);
}

void
waylay_draw_jumps(const WaylayCanvas *canvas)
{
  const WaylayScene *scene = canvas->scene;
  const WaylayViewport *viewport = canvas->viewport;
  const WaylayPen pen =
      waylay_pen_for(canvas->cr, canvas->palette, MIN(viewport->cell_size, ARROWS_FROM));
  g_autoptr(GArray) array = waylay_trace_dup_jumps(scene->trace, scene->step, MAX_JUMPS);
  const WaylayLeap *jumps = (const WaylayLeap *)array->data;

  cairo_save(canvas->cr);
  waylay_pen_set_line(&pen, WAYLAY_LINE_JUMP);
  for (guint i = 0; i < array->len; i++) {
    add_leg(canvas, jumps[i].from);
    add_leg(canvas, jumps[i].bend);
    add_leg(canvas, jumps[i].to);
    cairo_stroke(canvas->cr);
  }
  /* In larger cells the tint is plain enough, and the room is needed for an arrow. */
  for (guint i = 0; i < array->len && viewport->cell_size < ARROWS_FROM; i++)
    waylay_mark_jump_point(&pen, waylay_viewport_centre(viewport, jumps[i].to),
                           waylay_trace_get_cell(scene->trace, scene->step, jumps[i].to).mark ==
                               WAYLAY_MARK_CLOSED);
  cairo_restore(canvas->cr);
}

void
waylay_draw_annotations(const WaylayCanvas *canvas)
{
  const WaylayScene *scene = canvas->scene;
  const WaylayViewport *viewport = canvas->viewport;
  const WaylayPen pen = waylay_pen_for(canvas->cr, canvas->palette, viewport->cell_size);

  if (viewport->cell_size >= ARROWS_FROM)
    draw_details(canvas);
  if (scene->step > 0 && scene->route == NULL)
    waylay_mark_frame(
        &pen,
        waylay_viewport_centre(viewport, waylay_trace_get_step(scene->trace, scene->step).expanded),
        MAX(viewport->cell_size, 8), canvas->palette->ink);
}
