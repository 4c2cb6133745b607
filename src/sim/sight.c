#include "sim/sight.h"

gboolean
waylay_sight_reaches(const WaylayGrid *grid, WaylayCell from, WaylayCell to, int range)
{
  const int dx = ABS(to.x - from.x);
  const int dy = ABS(to.y - from.y);
  const int step_x = to.x > from.x ? 1 : -1;
  const int step_y = to.y > from.y ? grid->stride : -grid->stride;
  const guint8 *here = grid->ground + waylay_grid_index(grid, from);
  const guint8 *end = grid->ground + waylay_grid_index(grid, to);
  int lead = dx - dy; /* positive while the next edge crossed is a vertical one */

  if (waylay_cell_distance_squared(from, to) > range * range)
    return FALSE;

  while (here != end) {
    const gboolean across = lead >= 0;
    const gboolean down = lead <= 0;

    if (across && down && (here[step_x] == WAYLAY_WALL || here[step_y] == WAYLAY_WALL))
      return FALSE;
    here += across * step_x + down * step_y;
    lead += 2 * (down * dx - across * dy);
    if (*here == WAYLAY_WALL)
      return FALSE;
  }
  return TRUE;
}
