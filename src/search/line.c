#include "search/line.h"

#include "search/route.h"

#include <stdlib.h>

/* A stretch shorter than this is quicker to walk than to skip. */
#define LEAST_SKIP 8

/* Progress along a line, in cells across and down whichever way it points. */
typedef struct {
  WaylayCell origin;
  WaylayCell sign;
  WaylayCell size;
  WaylayCell gone; /* to a cell that the line passes through */
} Walk;

void
waylay_lines_init(WaylayLines *lines, const WaylayGraph *graph)
{
  const WaylayGrid *grid = graph->grid;

  lines->graph = graph;
  lines->walls_before = g_new0(guint32, waylay_grid_n_indices(grid));
  for (int y = 0; y < grid->height; y++) {
    const guint8 *row = waylay_grid_row(grid, y);
    guint32 *sums = lines->walls_before + waylay_grid_index(grid, (WaylayCell){0, y});
    guint32 in_row = 0;

    for (int x = 0; x < grid->width; x++) {
      in_row += row[x] == WAYLAY_WALL;
      sums[x] = sums[x - grid->stride] + in_row;
    }
  }
}

void
waylay_lines_clear(WaylayLines *lines)
{
  g_clear_pointer(&lines->walls_before, g_free);
}

static WaylayCell
cell_after(const Walk *walk, WaylayCell gone)
{
  return (WaylayCell){walk->origin.x + walk->sign.x * gone.x,
                      walk->origin.y + walk->sign.y * gone.y};
}

static gboolean
is_box_free(const WaylayLines *lines, WaylayCell a, WaylayCell b)
{
  const WaylayCell outside = {MIN(a.x, b.x) - 1, MIN(a.y, b.y) - 1};
  const guint32 *top = lines->walls_before + waylay_grid_index(lines->graph->grid, outside);
  const guint32 *bottom = top + (gssize)(abs(a.y - b.y) + 1) * lines->graph->grid->stride;
  const int width = abs(a.x - b.x) + 1;

  return bottom[width] - bottom[0] == top[width] - top[0];
}

/* Goes about @span cells on at once, if there is no wall in the box round that stretch. */
static gboolean
skip(const WaylayLines *lines, Walk *walk, int span)
{
  const int length = MAX(walk->size.x, walk->size.y);
  const int reached = MIN((walk->size.x == length ? walk->gone.x : walk->gone.y) + span, length);
  const WaylayCell gone = {(walk->size.x * reached + length / 2) / length,
                           (walk->size.y * reached + length / 2) / length};

  if (!is_box_free(lines, cell_after(walk, walk->gone), cell_after(walk, gone)))
    return FALSE;
  walk->gone = gone;
  return TRUE;
}

/* Goes into each of the next @n_steps cells that the line passes through, if the rule allows. */
static gboolean
tread(const WaylayGraph *graph, Walk *walk, int n_steps)
{
  for (; n_steps > 0 && !waylay_cell_equal(walk->gone, walk->size); n_steps--) {
    /* Negative if the line leaves by the side of this cell, and 0 if by its corner. */
    const int lean = (2 * walk->gone.x + 1) * walk->size.y - (2 * walk->gone.y + 1) * walk->size.x;
    const WaylayCell step = {lean <= 0, lean >= 0};
    const WaylayDirection direction =
        waylay_direction_like(walk->sign.x * step.x, walk->sign.y * step.y);
    const WaylayMoves moves =
        graph->moves[waylay_grid_index(graph->grid, cell_after(walk, walk->gone))];

    if (!(moves & WAYLAY_MOVE(direction)))
      return FALSE;
    walk->gone.x += step.x;
    walk->gone.y += step.y;
  }
  return TRUE;
}

gboolean
waylay_lines_is_clear(const WaylayLines *lines, WaylayCell from, WaylayCell to)
{
  Walk walk = {
      .origin = from,
      .sign = {to.x < from.x ? -1 : 1, to.y < from.y ? -1 : 1},
      .size = {abs(to.x - from.x), abs(to.y - from.y)},
  };
  int span = MAX(walk.size.x, walk.size.y);

  while (!waylay_cell_equal(walk.gone, walk.size)) {
    if (span >= LEAST_SKIP)
      span = skip(lines, &walk, span) ? 2 * span : span / 2;
    else if (tread(lines->graph, &walk, LEAST_SKIP))
      span = LEAST_SKIP;
    else
      return FALSE;
  }
  return TRUE;
}
