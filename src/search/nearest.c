/* The consolation when there is no route: how near can one get? */
#include "search/search.h"

static gboolean
is_nearer(const WaylayGrid *grid, WaylayIndex a, WaylayIndex b, WaylayCell to)
{
  const int from_a = waylay_cell_distance_squared(waylay_grid_cell(grid, a), to);
  const int from_b = waylay_cell_distance_squared(waylay_grid_cell(grid, b), to);

  return from_a < from_b || (from_a == from_b && a < b);
}

static WaylayCell
find_nearest(const WaylayGraph *graph, WaylayCell from, WaylayCell to)
{
  g_autofree WaylayIndex *seen = g_new(WaylayIndex, waylay_grid_n_indices(graph->grid));
  g_autofree guint8 *is_seen = g_malloc0(waylay_grid_n_indices(graph->grid));
  WaylayIndex nearest = seen[0] = waylay_grid_index(graph->grid, from);

  is_seen[nearest] = TRUE;
  for (gsize i = 0, n_seen = 1; i < n_seen; i++) {
    if (is_nearer(graph->grid, seen[i], nearest, to))
      nearest = seen[i];
    for (guint moves = graph->moves[seen[i]]; moves != 0;) {
      const WaylayIndex next = waylay_graph_step(graph, seen[i], waylay_moves_pop(&moves));

      if (!is_seen[next])
        seen[n_seen++] = next;
      is_seen[next] = TRUE;
    }
  }
  return waylay_grid_cell(graph->grid, nearest);
}

GArray *
waylay_search_route_to_nearest(WaylayGraph *graph, WaylayCell from, WaylayCell to,
                               GCancellable *cancellable)
{
  g_autoptr(WaylaySearch) search = waylay_search_new(graph, WAYLAY_ALGORITHM_ASTAR, NULL);
  const WaylayQuery query = waylay_query_between(from, find_nearest(graph, from, to));

  waylay_search_start(search, &query, NULL);
  return waylay_search_finish(search, cancellable) ? waylay_search_dup_route(search) : NULL;
}
