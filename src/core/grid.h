/* The map: a kind of ground for each cell.
 *
 * Cells are stored inside a border of wall one cell thick, so code that walks by index needs no
 * bounds checks, and a smaller index is earlier in reading order. A grid is reference counted and
 * is never changed once it is shared, so threads read it freely. */
#pragma once

#include "core/cell.h"
#include "core/ground.h"

/* A cell's position in WaylayGrid.ground. Index 0 is border, so it can stand for "no cell". */
typedef guint32 WaylayIndex;
#define WAYLAY_NO_INDEX 0

typedef struct {
  int width;
  int height;
  int stride;     /* width + 2 */
  guint8 *ground; /* rows of waylay_grounds */
  gatomicrefcount references;
} WaylayGrid;

/* How many cells of each sort a grid has. */
typedef struct {
  gsize walls;
  gsize water;
  gsize free; /* slow ground and cover included */
  gsize slow;
  gsize cover;
} WaylayCensus;

/* A grid of plain floor. The size must pass waylay_grid_check_size(). */
WaylayGrid *waylay_grid_new(int width, int height);
WaylayGrid *waylay_grid_copy(const WaylayGrid *grid);
WaylayGrid *waylay_grid_ref(WaylayGrid *grid);
void waylay_grid_unref(WaylayGrid *grid);

/* Replaces *@grid with a copy if anyone else holds it, so that it may be changed. */
void waylay_grid_unshare(WaylayGrid **grid);

/* @grid as a walker meets it, each cell holding its cost: cover is floor, and water is wall. Where
 * @census shows neither, that is a new reference to @grid itself. */
WaylayGrid *waylay_grid_for_walking(WaylayGrid *grid, WaylayCensus census);

/* Sets the rectangle between two corners, as far as it is on the map. */
void waylay_grid_fill(WaylayGrid *grid, WaylayCell corner, WaylayCell opposite, guint8 ground);

gboolean waylay_grid_equal(const WaylayGrid *a, const WaylayGrid *b);
WaylayCensus waylay_grid_census(const WaylayGrid *grid);

gboolean waylay_grid_check_size(gint64 width, gint64 height, GError **error);

/* Whether a piece can stand on @cell; the error says why not. */
gboolean waylay_grid_check_cell(const WaylayGrid *grid, WaylayCell cell, GError **error);

/* The free cell nearest to @cell in a straight line, then in reading order, that is none of
 * @taken. @cell itself may be off the map. Returns FALSE when there is none. */
gboolean waylay_grid_find_free(const WaylayGrid *grid, WaylayCell cell, const WaylayCell *taken,
                               guint n_taken, WaylayCell *found);

/* The length of any array that is addressed by WaylayIndex. */
static inline gsize
waylay_grid_n_indices(const WaylayGrid *grid)
{
  return (gsize)grid->stride * (gsize)(grid->height + 2);
}

static inline WaylayIndex
waylay_grid_index(const WaylayGrid *grid, WaylayCell cell)
{
  return (WaylayIndex)((cell.y + 1) * grid->stride + cell.x + 1);
}

static inline WaylayCell
waylay_grid_cell(const WaylayGrid *grid, WaylayIndex index)
{
  const guint32 stride = (guint32)grid->stride;

  return (WaylayCell){(int)(index % stride) - 1, (int)(index / stride) - 1};
}

static inline gboolean
waylay_grid_contains(const WaylayGrid *grid, WaylayCell cell)
{
  return cell.x >= 0 && cell.y >= 0 && cell.x < grid->width && cell.y < grid->height;
}

/* Outside the map is wall. */
static inline guint8
waylay_grid_get(const WaylayGrid *grid, WaylayCell cell)
{
  return waylay_grid_contains(grid, cell) ? grid->ground[waylay_grid_index(grid, cell)]
                                          : WAYLAY_WALL;
}

/* Whether a piece can stand on @cell. */
static inline gboolean
waylay_grid_is_free(const WaylayGrid *grid, WaylayCell cell)
{
  return waylay_ground_is_free(waylay_grid_get(grid, cell));
}

/* The @grid->width cells of row @y, left to right. */
static inline guint8 *
waylay_grid_row(const WaylayGrid *grid, int y)
{
  return grid->ground + waylay_grid_index(grid, (WaylayCell){0, y});
}

static inline void
waylay_grid_set(WaylayGrid *grid, WaylayCell cell, guint8 ground)
{
  g_return_if_fail(waylay_grid_contains(grid, cell) && ground < WAYLAY_N_GROUNDS);

  grid->ground[waylay_grid_index(grid, cell)] = ground;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WaylayGrid, waylay_grid_unref)
