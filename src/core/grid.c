#include "core/grid.h"

#include "core/error.h"

#include <glib/gi18n.h>

static WaylayGrid *
grid_new_unfilled(int width, int height)
{
  WaylayGrid *grid = g_new0(WaylayGrid, 1);

  grid->width = width;
  grid->height = height;
  grid->stride = width + 2;
  g_atomic_ref_count_init(&grid->references);
  return grid;
}

WaylayGrid *
waylay_grid_new(int width, int height)
{
  WaylayGrid *grid;

  g_return_val_if_fail(waylay_grid_check_size(width, height, NULL), NULL);

  grid = grid_new_unfilled(width, height);
  grid->ground = g_malloc0(waylay_grid_n_indices(grid));
  for (int y = 0; y < height; y++)
    memset(waylay_grid_row(grid, y), WAYLAY_FLOOR, (gsize)width);
  return grid;
}

WaylayGrid *
waylay_grid_copy(const WaylayGrid *grid)
{
  WaylayGrid *copy = grid_new_unfilled(grid->width, grid->height);

  copy->ground = g_memdup2(grid->ground, waylay_grid_n_indices(grid));
  return copy;
}

WaylayGrid *
waylay_grid_ref(WaylayGrid *grid)
{
  g_atomic_ref_count_inc(&grid->references);
  return grid;
}

void
waylay_grid_unref(WaylayGrid *grid)
{
  if (!g_atomic_ref_count_dec(&grid->references))
    return;
  g_free(grid->ground);
  g_free(grid);
}

void
waylay_grid_unshare(WaylayGrid **grid)
{
  WaylayGrid *shared = *grid;

  if (g_atomic_ref_count_compare(&shared->references, 1))
    return;
  *grid = waylay_grid_copy(shared);
  waylay_grid_unref(shared);
}

WaylayGrid *
waylay_grid_for_walking(WaylayGrid *grid, WaylayCensus census)
{
  WaylayGrid *costs;

  if (census.cover == 0 && census.water == 0)
    return waylay_grid_ref(grid);
  costs = waylay_grid_copy(grid);
  for (gsize i = 0; i < waylay_grid_n_indices(grid); i++)
    costs->ground[i] = waylay_grounds[grid->ground[i]].cost;
  return costs;
}

void
waylay_grid_fill(WaylayGrid *grid, WaylayCell corner, WaylayCell opposite, guint8 ground)
{
  const int left = MAX(MIN(corner.x, opposite.x), 0);
  const int right = MIN(MAX(corner.x, opposite.x), grid->width - 1);
  const int top = MAX(MIN(corner.y, opposite.y), 0);
  const int bottom = MIN(MAX(corner.y, opposite.y), grid->height - 1);

  for (int y = top; y <= bottom && left <= right; y++)
    memset(waylay_grid_row(grid, y) + left, ground, (gsize)right - (gsize)left + 1);
}

gboolean
waylay_grid_equal(const WaylayGrid *a, const WaylayGrid *b)
{
  return a == b || (a->width == b->width && a->height == b->height &&
                    memcmp(a->ground, b->ground, waylay_grid_n_indices(a)) == 0);
}

WaylayCensus
waylay_grid_census(const WaylayGrid *grid)
{
  WaylayCensus census = {0};

  for (int y = 0; y < grid->height; y++) {
    const guint8 *row = waylay_grid_row(grid, y);
    guint16 walls = 0; /* narrow counters let the loop vectorise well */
    guint16 floor = 0;
    guint16 cover = 0;
    guint16 water = 0;

    for (int x = 0; x < grid->width; x++) {
      walls += row[x] == WAYLAY_WALL;
      floor += row[x] == WAYLAY_FLOOR;
      cover += row[x] == WAYLAY_COVER;
      water += row[x] == WAYLAY_WATER;
    }
    census.walls += walls;
    census.water += water;
    census.cover += cover;
    census.free += (gsize)grid->width - walls - water;
    census.slow += (gsize)grid->width - walls - water - cover - floor;
  }
  return census;
}

gboolean
waylay_grid_check_size(gint64 width, gint64 height, GError **error)
{
  if (width >= 1 && height >= 1 && width <= WAYLAY_MAX_SIDE && height <= WAYLAY_MAX_SIDE)
    return TRUE;
  return waylay_fail(error, MIN(width, height) < 1 ? WAYLAY_ERROR_INVALID : WAYLAY_ERROR_TOO_LARGE,
                     _("a map is 1 to %d cells a side, but this one is %lld×%lld"), WAYLAY_MAX_SIDE,
                     (long long)width, (long long)height);
}

gboolean
waylay_grid_check_cell(const WaylayGrid *grid, WaylayCell cell, GError **error)
{
  if (!waylay_grid_contains(grid, cell))
    return waylay_fail(error, WAYLAY_ERROR_INVALID,
                       _("(%d, %d) is off the map: X runs from 0 to %d and Y from 0 to %d"), cell.x,
                       cell.y, grid->width - 1, grid->height - 1);
  if (waylay_grid_get(grid, cell) == WAYLAY_WALL)
    return waylay_fail(error, WAYLAY_ERROR_INVALID, _("(%d, %d) is a wall"), cell.x, cell.y);
  if (!waylay_grid_is_free(grid, cell))
    return waylay_fail(error, WAYLAY_ERROR_INVALID, _("(%d, %d) is water"), cell.x, cell.y);
  return TRUE;
}

static gboolean
is_among(WaylayCell cell, const WaylayCell *cells, guint n_cells)
{
  for (guint i = 0; i < n_cells; i++)
    if (waylay_cell_equal(cell, cells[i]))
      return TRUE;
  return FALSE;
}

gboolean
waylay_grid_find_free(const WaylayGrid *grid, WaylayCell cell, const WaylayCell *taken,
                      guint n_taken, WaylayCell *found)
{
  /* A square that doubles keeps the usual case local. A cell outside it is further than @span. */
  for (int span = 1; span <= 4 * WAYLAY_MAX_SIDE; span *= 2) {
    int best = span * span + 1;

    for (int y = MAX(cell.y - span, 0); y <= MIN(cell.y + span, grid->height - 1); y++) {
      for (int x = MAX(cell.x - span, 0); x <= MIN(cell.x + span, grid->width - 1); x++) {
        const WaylayCell candidate = {x, y};
        const int distance = waylay_cell_distance_squared(cell, candidate);

        if (distance < best && waylay_ground_is_free(waylay_grid_row(grid, y)[x]) &&
            !is_among(candidate, taken, n_taken)) {
          best = distance;
          *found = candidate;
        }
      }
    }
    if (best <= span * span)
      return TRUE;
  }
  return FALSE;
}
