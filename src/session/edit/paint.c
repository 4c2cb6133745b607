#include "session/edit/paint.h"

static void
dab(WaylayGrid *grid, WaylayCell cell, int size, guint8 ground)
{
  const WaylayCell corner = {cell.x - (size - 1) / 2, cell.y - (size - 1) / 2};

  waylay_grid_fill(grid, corner, (WaylayCell){corner.x + size - 1, corner.y + size - 1}, ground);
}

void
waylay_paint_line(WaylayGrid *grid, WaylayCell from, WaylayCell to, int size, guint8 ground)
{
  const int dx = ABS(to.x - from.x);
  const int dy = ABS(to.y - from.y);
  int lead = dx - dy;

  dab(grid, from, size, ground);
  while (!waylay_cell_equal(from, to)) {
    if (lead > 0) {
      from.x += to.x > from.x ? 1 : -1;
      lead -= 2 * dy;
    } else {
      from.y += to.y > from.y ? 1 : -1;
      lead += 2 * dx;
    }
    dab(grid, from, size, ground);
  }
}

/* Notes the start of each run of @old in row @y between @left and @right. */
static void
seed_row(const WaylayGrid *grid, int y, int left, int right, guint8 old, GArray *seeds)
{
  const guint8 *row;

  if (y < 0 || y >= grid->height)
    return;
  row = waylay_grid_row(grid, y);
  for (WaylayCell cell = {left, y}; cell.x <= right; cell.x++)
    if (row[cell.x] == old && (cell.x == left || row[cell.x - 1] != old))
      g_array_append_val(seeds, cell);
}

void
waylay_paint_fill(WaylayGrid *grid, WaylayCell seed, guint8 ground)
{
  const guint8 old = waylay_grid_get(grid, seed);
  g_autoptr(GArray) seeds = waylay_cells_new();

  if (waylay_grid_contains(grid, seed) && old != ground)
    g_array_append_val(seeds, seed);

  while (seeds->len > 0) {
    const WaylayCell cell = g_array_index(seeds, WaylayCell, seeds->len - 1);
    const guint8 *row = waylay_grid_row(grid, cell.y);
    int left = cell.x;
    int right = cell.x;

    g_array_set_size(seeds, seeds->len - 1);
    if (row[cell.x] != old)
      continue;
    while (left > 0 && row[left - 1] == old)
      left--;
    while (right < grid->width - 1 && row[right + 1] == old)
      right++;
    waylay_grid_fill(grid, (WaylayCell){left, cell.y}, (WaylayCell){right, cell.y}, ground);
    seed_row(grid, cell.y - 1, left, right, old, seeds);
    seed_row(grid, cell.y + 1, left, right, old, seeds);
  }
}
