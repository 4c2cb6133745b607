#include "field/pursuit.h"

struct WaylayPursuit {
  WaylayGraph *graph;
  WaylayFlood *flood;
  const WaylayMoves *parents;
  WaylayMoves *onward; /* by index: the steps that lead on to the goal; none off its routes */
  WaylayIndex goal;
  GArray *pending;
};

WaylayPursuit *
waylay_pursuit_new(WaylayGraph *graph, GCancellable *cancellable)
{
  WaylayPursuit *pursuit = g_new0(WaylayPursuit, 1);

  pursuit->graph = waylay_graph_ref(graph);
  pursuit->flood = waylay_flood_new(graph, WAYLAY_METRIC_COST_FROM, cancellable);
  pursuit->parents = waylay_flood_parents(pursuit->flood);
  pursuit->onward = g_new0(WaylayMoves, waylay_grid_n_indices(graph->grid));
  pursuit->pending = g_array_new(FALSE, FALSE, sizeof(WaylayIndex));
  return pursuit;
}

void
waylay_pursuit_free(WaylayPursuit *pursuit)
{
  g_array_unref(pursuit->pending);
  g_free(pursuit->onward);
  waylay_flood_free(pursuit->flood);
  waylay_graph_unref(pursuit->graph);
  g_free(pursuit);
}

static gboolean
is_marked(const WaylayPursuit *pursuit, WaylayIndex index)
{
  return pursuit->onward[index] != 0 || index == pursuit->goal;
}

/* Tells the parents of @changed that it has joined or left the marked area, and so on back toward
 * the root for as long as that changes theirs. */
static void
propagate(WaylayPursuit *pursuit, WaylayIndex changed)
{
  GArray *pending = pursuit->pending;

  g_array_append_val(pending, changed);
  while (pending->len > 0) {
    const WaylayIndex index = g_array_index(pending, WaylayIndex, pending->len - 1);

    g_array_set_size(pending, pending->len - 1);
    for (guint moves = pursuit->parents[index]; moves != 0;) {
      const WaylayDirection direction = waylay_moves_pop(&moves);
      const WaylayIndex parent = waylay_graph_step(pursuit->graph, index, direction);
      const gboolean was_marked = is_marked(pursuit, parent);

      pursuit->onward[parent] ^= WAYLAY_MOVE(waylay_direction_opposite(direction));
      if (is_marked(pursuit, parent) != was_marked)
        g_array_append_val(pending, parent);
    }
  }
}

/* Marks the new routes before it clears the old, so that what they share is never touched. */
static void
move_goal(WaylayPursuit *pursuit, WaylayIndex goal)
{
  const WaylayIndex previous = pursuit->goal;

  if (goal == previous)
    return;
  if (goal != WAYLAY_NO_INDEX && !waylay_flood_reach(pursuit->flood, goal, G_MAXUINT))
    goal = WAYLAY_NO_INDEX;
  if (!is_marked(pursuit, goal))
    propagate(pursuit, goal);
  pursuit->goal = goal;
  if (!is_marked(pursuit, previous))
    propagate(pursuit, previous);
}

WaylayMoves
waylay_pursuit_best_moves(WaylayPursuit *pursuit, WaylayCell from, WaylayCell goal)
{
  const WaylayIndex start = waylay_grid_index(pursuit->graph->grid, from);
  const WaylayIndex end = waylay_grid_index(pursuit->graph->grid, goal);

  move_goal(pursuit, end);
  if (!is_marked(pursuit, start) && !waylay_flood_is_rooted_at(pursuit->flood, from)) {
    move_goal(pursuit, WAYLAY_NO_INDEX);
    waylay_flood_restart(pursuit->flood, from);
    move_goal(pursuit, end);
  }
  return pursuit->onward[start];
}
