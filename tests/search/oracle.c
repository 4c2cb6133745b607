#include "search/oracle.h"

#include "support/fixtures.h"

#include <math.h>

static gboolean
is_free(const WaylayGraph *graph, int x, int y)
{
  return waylay_grid_get(graph->grid, (WaylayCell){x, y}) != WAYLAY_WALL;
}

gboolean
oracle_allows(const WaylayGraph *graph, WaylayCell from, WaylayCell to)
{
  const int squared = waylay_cell_distance_squared(from, to);
  const int free_sides = is_free(graph, from.x, to.y) + is_free(graph, to.x, from.y);

  if (!is_free(graph, from.x, from.y) || !is_free(graph, to.x, to.y))
    return FALSE;
  if (squared != 2)
    return squared == 1;
  return graph->diagonal == WAYLAY_DIAGONAL_ALWAYS ||
         (graph->diagonal == WAYLAY_DIAGONAL_ONE_CORNER && free_sides >= 1) ||
         (graph->diagonal == WAYLAY_DIAGONAL_NO_CORNERS && free_sides == 2);
}

double
oracle_step_cost(const WaylayGraph *graph, WaylayCell from, WaylayCell to)
{
  return hypot(to.x - from.x, to.y - from.y) * waylay_grid_get(graph->grid, to);
}

static WaylayCell
take_nearest(GArray *open, const WaylayGrid *grid, const double *distances)
{
  const WaylayIndex *indices = (const WaylayIndex *)open->data;
  guint nearest = 0;
  WaylayCell cell;

  for (guint i = 1; i < open->len; i++)
    if (distances[indices[i]] < distances[indices[nearest]])
      nearest = i;
  cell = waylay_grid_cell(grid, indices[nearest]);
  g_array_remove_index_fast(open, nearest);
  return cell;
}

double *
oracle_distances(const WaylayGraph *graph, WaylayCell from, OracleMeasure measure)
{
  const WaylayGrid *grid = graph->grid;
  const WaylayIndex start = waylay_grid_index(grid, from);
  double *distances = g_new(double, waylay_grid_n_indices(grid));
  g_autoptr(GArray) open = g_array_new(FALSE, FALSE, sizeof(WaylayIndex));

  for (gsize i = 0; i < waylay_grid_n_indices(grid); i++)
    distances[i] = i == start ? 0 : INFINITY;
  g_array_append_val(open, start);

  while (open->len > 0) {
    const WaylayCell cell = take_nearest(open, grid, distances);

    for (WaylayDirection direction = 0; direction < WAYLAY_N_DIRECTIONS; direction++) {
      const WaylayCell next = waylay_cell_step(cell, direction);
      const WaylayIndex index = waylay_grid_index(grid, next);
      const double step = measure == ORACLE_STEPS ? 1 : oracle_step_cost(graph, cell, next);

      if (!oracle_allows(graph, cell, next))
        continue;
      if (isinf(distances[index]))
        g_array_append_val(open, index);
      distances[index] = MIN(distances[index], distances[waylay_grid_index(grid, cell)] + step);
    }
  }
  return distances;
}

/* Which side of the line from @a to @b the point (@x2 / 2, @y2 / 2) is on; 0 if it is on it. */
static int
side_of_line(WaylayCell a, WaylayCell b, int x2, int y2)
{
  return (b.x - a.x) * (y2 - 2 * a.y) - (b.y - a.y) * (x2 - 2 * a.x);
}

gboolean
oracle_allows_line(const WaylayGraph *graph, WaylayCell a, WaylayCell b)
{
  const int half_width = abs(b.x - a.x) + abs(b.y - a.y);
  const gboolean falls = (b.x - a.x) * (b.y - a.y) > 0;

  for (int y = MIN(a.y, b.y); y <= MAX(a.y, b.y); y++) {
    for (int x = MIN(a.x, b.x); x <= MAX(a.x, b.x); x++) {
      const gboolean meets_corner =
          x < MAX(a.x, b.x) && y < MAX(a.y, b.y) && side_of_line(a, b, 2 * x + 1, 2 * y + 1) == 0;

      if (abs(side_of_line(a, b, 2 * x, 2 * y)) < half_width && !is_free(graph, x, y))
        return FALSE;
      if (meets_corner &&
          !oracle_allows(graph, (WaylayCell){x + !falls, y}, (WaylayCell){x + falls, y + 1}))
        return FALSE;
    }
  }
  return TRUE;
}

void
oracle_check_route(const WaylayGraph *graph, WaylayAlgorithm algorithm, const WaylayQuery *query,
                   const WaylaySearch *search)
{
  g_autoptr(GArray) route = waylay_search_dup_route(search);
  const WaylayCell *cells = (const WaylayCell *)route->data;
  double cost = 0;

  g_assert_cmpuint(route->len, >, 0);
  assert_cell(cells[0], query->from.x, query->from.y);
  assert_cell(cells[route->len - 1], query->to.x, query->to.y);
  for (guint i = 1; i < route->len; i++) {
    if (waylay_algorithm_info(algorithm)->any_angle)
      g_assert_true(oracle_allows_line(graph, cells[i - 1], cells[i]));
    else
      g_assert_true(oracle_allows(graph, cells[i - 1], cells[i]));
    cost += oracle_step_cost(graph, cells[i - 1], cells[i]);
  }
  g_assert_cmpfloat_with_epsilon(waylay_search_cost(search), cost, ORACLE_TOLERANCE * route->len);
}

WaylayGraph *
graph_from_rows(const char *rows, WaylayDiagonal diagonal)
{
  g_autoptr(WaylayGrid) grid = fixture_grid(rows);

  return waylay_graph_new(grid, diagonal);
}

WaylaySearch *
search_to_end(WaylayGraph *graph, WaylayAlgorithm algorithm, const WaylayQuery *query,
              WaylayTrace *trace)
{
  g_autoptr(GError) error = NULL;
  WaylaySearch *search = waylay_search_new(graph, algorithm, &error);

  g_assert_no_error(error);
  waylay_search_start(search, query, trace);
  g_assert_true(waylay_search_finish(search, NULL));
  return search;
}
