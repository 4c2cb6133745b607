#include "search/graph.h"

WaylayGraph *
waylay_graph_new(WaylayGrid *grid, WaylayDiagonal diagonal)
{
  WaylayGraph *graph = g_atomic_rc_box_new0(WaylayGraph);
  const gsize n_indices = waylay_grid_n_indices(grid);

  graph->grid = waylay_grid_ref(grid);
  graph->diagonal = diagonal;
  graph->has_slow_ground = waylay_grid_census(grid).slow > 0;
  graph->moves = g_new(WaylayMoves, n_indices);
  for (WaylayIndex index = 0; index < n_indices; index++)
    graph->moves[index] = waylay_moves_from(grid, diagonal, index);
  for (WaylayDirection direction = 0; direction < WAYLAY_N_DIRECTIONS; direction++) {
    const WaylayCell delta = waylay_cell_step((WaylayCell){0, 0}, direction);

    graph->offsets[direction] = delta.y * grid->stride + delta.x;
  }
  return graph;
}

WaylayGraph *
waylay_graph_ref(WaylayGraph *graph)
{
  return g_atomic_rc_box_acquire(graph);
}

static void
graph_clear(gpointer data)
{
  WaylayGraph *graph = data;

  waylay_grid_unref(graph->grid);
  g_free(graph->moves);
}

void
waylay_graph_unref(WaylayGraph *graph)
{
  g_atomic_rc_box_release_full(graph, graph_clear);
}
