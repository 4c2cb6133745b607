#include "render/annotations.h"

#include "render/digits.h"
#include "render/marks.h"
#include "search/route.h"

#include <math.h>

/* In units a cell. */
#define ARROWS_FROM 16
#define F_FROM 26
#define G_AND_H_FROM 50
#define LARGE_G_AND_H_FROM 72

typedef struct {
  const WaylayCanvas *canvas;
  double size; /* of a cell */
  gboolean shows_g_and_h;
  GHashTable *crossed; /* the indices of the cells that the route or a piece is drawn over */
} Writer;

/* From @start to @end of the way from the centre of @cell to the edge that faces @other. */
static void
draw_arrow(const WaylayCanvas *canvas, WaylayCell cell, WaylayCell other, double start, double end)
{
  const double size = canvas->viewport->cell_size;
  const WaylayPoint centre = waylay_viewport_centre(canvas->viewport, cell);
  const double reach = size / 2 / MAX(ABS(other.x - cell.x), ABS(other.y - cell.y));
  const WaylayPoint toward = {(other.x - cell.x) * reach, (other.y - cell.y) * reach};
  const WaylayPoint tip = {centre.x + end * toward.x, centre.y + end * toward.y};

  cairo_move_to(canvas->cr, centre.x + start * toward.x, centre.y + start * toward.y);
  cairo_line_to(canvas->cr, tip.x, tip.y);
  cairo_stroke(canvas->cr);
  waylay_path_arrowhead(canvas->cr, tip, toward,
                        MAX(size * 0.06, 2) + cairo_get_line_width(canvas->cr) / 2);
  cairo_fill(canvas->cr);
}

/* It gives up the middle of the cell to the numbers. */
static void
draw_parent_arrow(const WaylayCanvas *canvas, WaylayCell cell, WaylayCell parent)
{
  if (canvas->viewport->cell_size >= F_FROM)
    draw_arrow(canvas, cell, parent, 0.85, 1.05);
  else
    draw_arrow(canvas, cell, parent, -0.4, 0.25);
}

/* @place runs from (0, 0) at the top left of the cell to (1, 1). The number is as large as @height
 * and @width, which are shares of the cell, allow. */
static void
write_number(const Writer *writer, WaylayCell cell, double value, WaylayPoint place, double height,
             double width)
{
  const WaylayCanvas *canvas = writer->canvas;
  const WaylayPoint centre = waylay_viewport_centre(canvas->viewport, cell);
  const WaylayPoint at = {centre.x + (place.x - 0.5) * writer->size,
                          centre.y + (place.y - 0.5) * writer->size};
  const WaylayPoint middle = {0.5, 0.5};
  const WaylayIndex index = waylay_grid_index(canvas->scene->level->grid, cell);
  g_autofree char *digits = waylay_format_cost(value, value < 100 ? 1 : 0);
  const double n_digits = (double)strlen(digits) - (strpbrk(digits, ".,") != NULL ? 0.5 : 0);
  const double font = floor(writer->size * MIN(height, width / n_digits / WAYLAY_DIGIT_WIDTH));

  if (g_hash_table_contains(writer->crossed, GUINT_TO_POINTER(index))) {
    waylay_digits_add_path(canvas->cr, digits, font, at, middle);
    waylay_set_colour(canvas->cr, canvas->palette->paper, 1);
    cairo_set_line_width(canvas->cr, MAX(font / 4, 3));
    cairo_stroke(canvas->cr);
  }
  waylay_set_colour(canvas->cr, canvas->palette->ink, 1);
  waylay_digits_draw(canvas->cr, digits, font, at, middle);
}

static gboolean
holds_a_piece(const WaylayLevel *level, WaylayCell cell)
{
  return waylay_cell_equal(cell, level->hero->cell) || waylay_cell_equal(cell, level->target->cell);
}

static void
write_numbers(const Writer *writer, WaylayCell cell, const WaylayTraceCell *known)
{
  cairo_t *cr = writer->canvas->cr;

  waylay_digits_set_font(cr, known->mark == WAYLAY_MARK_OPEN);
  if (holds_a_piece(writer->canvas->scene->level, cell)) {
    write_number(writer, cell, known->f, (WaylayPoint){0.3, 0.18}, 0.28, 0.56);
  } else if (!writer->shows_g_and_h) {
    write_number(writer, cell, known->f, (WaylayPoint){0.5, 0.5}, 0.46, 0.8);
  } else {
    write_number(writer, cell, known->f, (WaylayPoint){0.5, 0.38}, 0.38, 0.74);
    waylay_digits_set_font(cr, FALSE);
    write_number(writer, cell, known->g, (WaylayPoint){0.26, 0.76}, 0.21, 0.4);
    write_number(writer, cell, known->h, (WaylayPoint){0.74, 0.76}, 0.21, 0.4);
  }
}

static GHashTable *
list_crossed(const WaylayScene *scene)
{
  GHashTable *crossed = g_hash_table_new(NULL, NULL);
  g_autoptr(GArray) route = waylay_search_view_dup_route(&scene->search);
  const WaylayGrid *grid = scene->level->grid;

  g_hash_table_add(crossed, GUINT_TO_POINTER(waylay_grid_index(grid, scene->level->hero->cell)));
  g_hash_table_add(crossed, GUINT_TO_POINTER(waylay_grid_index(grid, scene->level->target->cell)));
  for (guint i = 0; i < route->len; i++)
    g_hash_table_add(
        crossed, GUINT_TO_POINTER(waylay_grid_index(grid, g_array_index(route, WaylayCell, i))));
  return crossed;
}

static void
draw_details(const WaylayCanvas *canvas)
{
  const WaylaySearchView *view = &canvas->scene->search;
  const double size = canvas->viewport->cell_size;
  g_autoptr(GHashTable) crossed = size >= F_FROM ? list_crossed(canvas->scene) : NULL;
  const Writer writer = {canvas, size,
                         size >= (view->large_type ? LARGE_G_AND_H_FROM : G_AND_H_FROM), crossed};
  WaylayCell first;
  WaylayCell last;

  waylay_viewport_visible(canvas->viewport, canvas->scene->level->grid, &first, &last);
  cairo_set_line_join(canvas->cr, CAIRO_LINE_JOIN_ROUND);
  for (WaylayCell cell = first; cell.y <= last.y; cell.y++) {
    for (cell.x = first.x; cell.x <= last.x; cell.x++) {
      const WaylayTraceCell known =
          waylay_trace_get_cell(view->trace, waylay_search_view_step_of(view, cell), cell);

      if (known.mark == WAYLAY_MARK_UNSEEN)
        continue;
      waylay_set_colour(canvas->cr, canvas->palette->ink, 0.7);
      cairo_set_line_width(canvas->cr, MAX(size / 40, 1));
      if (!waylay_cell_equal(known.parent, cell))
        draw_parent_arrow(canvas, cell, known.parent);
      if (size >= F_FROM)
        write_numbers(&writer, cell, &known);
    }
  }
}

static void
draw_cross(cairo_t *cr, WaylayPoint at, double arm)
{
  for (int side = -1; side <= 1; side += 2) {
    cairo_move_to(cr, at.x - arm, at.y - side * arm);
    cairo_line_to(cr, at.x + arm, at.y + side * arm);
  }
  cairo_stroke(cr);
}

/* The old parent is crossed out, and the new one stands out. */
static void
draw_replaced_parent(const WaylayCanvas *canvas, WaylayCell cell)
{
  const WaylaySearchView *view = &canvas->scene->search;
  const double size = canvas->viewport->cell_size;
  const WaylayCell old = waylay_trace_get_cell(view->trace, view->step - 1, cell).parent;
  const WaylayPoint centre = waylay_viewport_centre(canvas->viewport, cell);
  const double reach = size / 2 / MAX(ABS(old.x - cell.x), ABS(old.y - cell.y));

  cairo_set_line_width(canvas->cr, MAX(size / 18, 1.5));
  waylay_set_colour(canvas->cr, canvas->palette->alarm, 1);
  draw_cross(
      canvas->cr,
      (WaylayPoint){centre.x + (old.x - cell.x) * reach, centre.y + (old.y - cell.y) * reach},
      size / 9);
  waylay_set_colour(canvas->cr, canvas->palette->ink, 1);
  draw_arrow(canvas, cell, waylay_trace_get_cell(view->trace, view->step, cell).parent, 0.7, 1.25);
}

static void
draw_frame(const WaylayCanvas *canvas, WaylayCell cell, WaylayColour colour)
{
  const double size = canvas->viewport->cell_size;
  const WaylayPen pen = waylay_pen_for(canvas->cr, canvas->palette, size);

  waylay_mark_frame(&pen, waylay_viewport_centre(canvas->viewport, cell), MAX(size, 8), colour);
}

static void
draw_ring(const WaylayCanvas *canvas, WaylayCell cell)
{
  const double size = MAX(canvas->viewport->cell_size, 12);
  const WaylayPoint at = waylay_viewport_centre(canvas->viewport, cell);

  cairo_set_line_width(canvas->cr, MAX(size / 18, 2));
  waylay_set_colour(canvas->cr, canvas->palette->ink, 1);
  cairo_new_sub_path(canvas->cr);
  cairo_arc(canvas->cr, at.x, at.y, 0.58 * size, 0, 2 * G_PI);
  cairo_stroke(canvas->cr);
}

static void
draw_dashed_frame(const WaylayCanvas *canvas, WaylayCell cell)
{
  const double size = MAX(canvas->viewport->cell_size, 8);
  const WaylayPoint at = waylay_viewport_centre(canvas->viewport, cell);
  const double dash = size / 7;

  cairo_set_line_width(canvas->cr, MAX(size / 24, 1.5));
  cairo_set_dash(canvas->cr, &dash, 1, 0);
  waylay_set_colour(canvas->cr, canvas->palette->ink, 1);
  cairo_rectangle(canvas->cr, at.x - size / 2, at.y - size / 2, size, size);
  cairo_stroke(canvas->cr);
  cairo_set_dash(canvas->cr, NULL, 0, 0);
}

static void
draw_expansion(const WaylayCanvas *canvas)
{
  const WaylaySearchView *view = &canvas->scene->search;
  const WaylayExpansion *expansion = &view->expansion;
  const WaylayNeighbour *latest = waylay_search_view_get_neighbour(view);

  draw_frame(canvas, expansion->cell, canvas->palette->ink);
  if (latest != NULL)
    draw_dashed_frame(canvas, latest->cell);
  for (guint i = 0; i < expansion->n_neighbours - view->n_pending; i++)
    if (expansion->neighbours[i].fate == WAYLAY_NEIGHBOUR_IMPROVED &&
        canvas->viewport->cell_size >= ARROWS_FROM)
      draw_replaced_parent(canvas, expansion->neighbours[i].cell);
}

static void
draw_pins(const WaylayCanvas *canvas)
{
  const WaylayPin *pins = canvas->scene->search.pins;
  const WaylayCell wrong = pins[WAYLAY_PIN_WRONG].cell;
  const double size = MAX(canvas->viewport->cell_size, 12);

  if (pins[WAYLAY_PIN_POINTED].is_set)
    draw_frame(canvas, pins[WAYLAY_PIN_POINTED].cell, canvas->palette->enemy);
  if (pins[WAYLAY_PIN_RIGHT].is_set)
    draw_ring(canvas, pins[WAYLAY_PIN_RIGHT].cell);
  if (pins[WAYLAY_PIN_WRONG].is_set && waylay_grid_contains(canvas->scene->level->grid, wrong)) {
    const WaylayPoint centre = waylay_viewport_centre(canvas->viewport, wrong);

    /* The cross is in a corner, to leave the numbers that show why it is wrong. */
    draw_frame(canvas, wrong, canvas->palette->alarm);
    cairo_set_line_width(canvas->cr, MAX(size / 14, 2.5));
    waylay_set_colour(canvas->cr, canvas->palette->alarm, 1);
    draw_cross(canvas->cr, (WaylayPoint){centre.x + 0.42 * size, centre.y - 0.42 * size},
               MAX(0.16 * size, 5));
  }
}

void
waylay_draw_annotations(const WaylayCanvas *canvas)
{
  const WaylaySearchView *view = &canvas->scene->search;

  cairo_save(canvas->cr);
  if (canvas->viewport->cell_size >= ARROWS_FROM)
    draw_details(canvas);
  if (view->step > 0 && !view->is_over)
    draw_expansion(canvas);
  draw_pins(canvas);
  cairo_restore(canvas->cr);
}
