#include "bench/search-contender.h"

#include <libtcod/path.h>
#include <math.h>

/* libtcod asks only about cells on the map, and takes 0 to mean that the step is barred. */
static float
step_cost(int from_x, int from_y, int to_x, int to_y, void *grid)
{
  const guint8 *from_row = waylay_grid_row(grid, from_y);
  const guint8 *to_row = waylay_grid_row(grid, to_y);

  if (to_row[to_x] == WAYLAY_WALL || to_row[from_x] == WAYLAY_WALL || from_row[to_x] == WAYLAY_WALL)
    return 0;
  return 1;
}

static gpointer
prepare(WaylayGrid *grid)
{
  return TCOD_path_new_using_function(grid->width, grid->height, step_cost, grid, (float)G_SQRT2);
}

static gboolean
find(gpointer path, WaylayCell from, WaylayCell to)
{
  return TCOD_path_compute(path, from.x, from.y, to.x, to.y);
}

static double
cost(gpointer path)
{
  WaylayCell from;
  double total = 0;

  TCOD_path_get_origin(path, &from.x, &from.y);
  for (int i = 0; i < TCOD_path_size(path); i++) {
    WaylayCell to;

    TCOD_path_get(path, i, &to.x, &to.y);
    total += sqrt(waylay_cell_distance_squared(from, to));
    from = to;
  }
  return total;
}

static void
free_path(gpointer path)
{
  TCOD_path_delete(path);
}

const Contender libtcod_contender = {"libtcod", prepare, find, cost, free_path};
