#include "search/route.h"

#include <math.h>
#include <stdlib.h>

void
waylay_cells_reverse(GArray *route)
{
  for (guint i = 0; i < route->len / 2; i++) {
    WaylayCell *early = &g_array_index(route, WaylayCell, i);
    WaylayCell *late = &g_array_index(route, WaylayCell, route->len - 1 - i);
    const WaylayCell held = *early;

    *early = *late;
    *late = held;
  }
}

double
waylay_cells_cost(const GArray *route, const WaylayGrid *grid)
{
  WaylayCost cost = 0; /* in fixed point, so that equally good routes cost exactly the same */

  for (guint i = 1; i < route->len; i++) {
    const WaylayCell from = g_array_index(route, WaylayCell, i - 1);
    const WaylayCell to = g_array_index(route, WaylayCell, i);
    const double length = sqrt(waylay_cell_distance_squared(from, to));

    cost += llround(length * (double)WAYLAY_COST_STRAIGHT) * waylay_grid_get(grid, to);
  }
  return waylay_cost_to_double(cost);
}

void
waylay_cells_append_leg(GArray *route, WaylayCell from, WaylayCell to)
{
  const WaylayDirection direction = waylay_direction_like(to.x - from.x, to.y - from.y);
  const guint first = route->len;
  const guint length = (guint)MAX(abs(to.x - from.x), abs(to.y - from.y));
  WaylayCell *cells;

  if (length == 0)
    return;
  cells = &g_array_index(g_array_set_size(route, first + length), WaylayCell, first);
  for (guint i = 0; i < length; i++)
    cells[i] = from = waylay_cell_step(from, direction);
}

char *
waylay_format_cost(double cost, int decimals)
{
  return g_strdup_printf("%.*f", fabs(cost - round(cost)) < 0.0005 ? 0 : decimals, cost);
}
