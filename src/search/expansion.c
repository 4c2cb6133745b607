#include "search/expansion.h"

static WaylayNeighbourFate
find_fate(const WaylayTrace *trace, guint step, WaylayCell cell)
{
  const WaylayTraceCell before = waylay_trace_get_cell(trace, step - 1, cell);
  const WaylayTraceCell after = waylay_trace_get_cell(trace, step, cell);

  if (before.mark == WAYLAY_MARK_CLOSED)
    return WAYLAY_NEIGHBOUR_CLOSED;
  if (before.mark != after.mark || before.backward != after.backward)
    return WAYLAY_NEIGHBOUR_OPENED;
  return after.g < before.g ? WAYLAY_NEIGHBOUR_IMPROVED : WAYLAY_NEIGHBOUR_NO_BETTER;
}

static void
add_moves(WaylayExpansion *expansion, const WaylayTrace *trace, guint step, guint moves)
{
  while (moves != 0) {
    const WaylayDirection direction = waylay_moves_pop(&moves);
    const WaylayCell cell = waylay_cell_step(expansion->cell, direction);

    /* A bidirectional search leaves the neighbours of a hopeless cell untried. */
    if (waylay_trace_get_cell(trace, step, cell).mark != WAYLAY_MARK_UNSEEN)
      expansion->neighbours[expansion->n_neighbours++] =
          (WaylayNeighbour){cell, direction, find_fate(trace, step, cell)};
  }
}

static void
add_scans(WaylayExpansion *expansion, const WaylayTrace *trace, guint step)
{
  g_autoptr(GArray) scans = waylay_trace_dup_scans(trace, step);

  for (guint i = 0; i < scans->len; i++) {
    const WaylayScan *scan = &g_array_index(scans, WaylayScan, i);

    if (scan->kind == WAYLAY_SCAN_MAIN)
      expansion->neighbours[expansion->n_neighbours++] = (WaylayNeighbour){
          scan->to, scan->branch,
          scan->found ? find_fate(trace, step, scan->to) : WAYLAY_NEIGHBOUR_DEAD_END};
  }
}

WaylayExpansion
waylay_expansion_at(const WaylaySearchResult *result, guint step)
{
  const WaylayTrace *trace = result->trace;
  const WaylayTraceStep done = waylay_trace_get_step(trace, step);
  const guint moves = result->graph->moves[waylay_grid_index(result->graph->grid, done.expanded)];
  WaylayExpansion expansion = {.cell = done.expanded};

  if (!done.backward && waylay_cell_equal(done.expanded, result->to))
    return expansion;
  if (result->choice.algorithm == WAYLAY_ALGORITHM_JPS) {
    add_scans(&expansion, trace, step);
  } else if (result->choice.algorithm == WAYLAY_ALGORITHM_BFS) {
    add_moves(&expansion, trace, step, moves & WAYLAY_STRAIGHT_MOVES);
    add_moves(&expansion, trace, step, moves & ~WAYLAY_STRAIGHT_MOVES);
  } else {
    add_moves(&expansion, trace, step, moves);
  }
  return expansion;
}
