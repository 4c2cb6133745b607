#include "search/marking.h"

#include "core/error.h"
#include "search/engine.h"
#include "search/estimate.h"
#include "search/heap.h"
#include "search/route.h"

#include <glib/gi18n.h>

/* Two values of f this close are a tie: the program will have worked in floating point. */
#define TIE (WAYLAY_COST_STRAIGHT / 1000000)

typedef struct {
  WaylayCost g;
  WaylayCost cost;   /* of the route, which for breadth-first search is not g */
  guint32 closed_at; /* 0 until then */
  gboolean is_seen;
} Node;

typedef struct {
  const WaylayGraph *graph;
  WaylayAlgorithm algorithm;
  WaylayEstimate estimate;
  double weight;
  Node *nodes;
  WaylayHeap open;
  WaylayTrace *trace;
} Replay;

gboolean
waylay_marking_check(WaylayAlgorithm algorithm, GError **error)
{
  if (waylay_algorithm_engine(algorithm) == &waylay_best_first_engine ||
      algorithm == WAYLAY_ALGORITHM_BFS)
    return TRUE;
  return waylay_fail(error, WAYLAY_ERROR_UNSUPPORTED,
                     _("A trace cannot be marked as %s: use astar, dijkstra, bfs, greedy or "
                       "weighted-astar"),
                     waylay_algorithm_names[algorithm]);
}

static WaylayCost
h_of(const Replay *replay, WaylayIndex index)
{
  return waylay_estimate_from(&replay->estimate, waylay_grid_cell(replay->graph->grid, index));
}

static WaylayCost
f_of(const Replay *replay, WaylayIndex index)
{
  const WaylayCost g = replay->algorithm == WAYLAY_ALGORITHM_GREEDY ? 0 : replay->nodes[index].g;

  return g + llround(replay->weight * (double)h_of(replay, index));
}

static WaylayOpenCell
entry_of(const Replay *replay, WaylayIndex index)
{
  return (WaylayOpenCell){
      .cell = waylay_grid_cell(replay->graph->grid, index),
      .g = waylay_cost_to_double(replay->nodes[index].g),
      .h = waylay_cost_to_double(h_of(replay, index)),
      .f = waylay_cost_to_double(f_of(replay, index)),
  };
}

static void
open_cell(Replay *replay, WaylayIndex index, WaylayIndex parent, WaylayCost g, WaylayCost cost)
{
  replay->nodes[index] = (Node){.g = g, .cost = cost, .is_seen = TRUE};
  waylay_heap_push(&replay->open,
                   (WaylayHeapEntry){(guint64)f_of(replay, index), h_of(replay, index), index});
  if (replay->trace != NULL)
    waylay_trace_record_costs(replay->trace, index, parent, g, h_of(replay, index),
                              f_of(replay, index));
}

static void
open_neighbours(Replay *replay, WaylayIndex parent)
{
  const WaylayGraph *graph = replay->graph;
  const Node here = replay->nodes[parent];

  for (guint moves = graph->moves[parent]; moves != 0;) {
    const WaylayDirection direction = waylay_moves_pop(&moves);
    const WaylayIndex next = waylay_graph_step(graph, parent, direction);
    const WaylayCost cost = waylay_step_cost(direction, graph->grid->ground[next]);
    const WaylayCost g =
        here.g + (replay->algorithm == WAYLAY_ALGORITHM_BFS ? WAYLAY_COST_STRAIGHT : cost);
    const Node *node = &replay->nodes[next];

    if (!node->is_seen || (node->closed_at == 0 && g < node->g))
      open_cell(replay, next, parent, g, here.cost + cost);
  }
}

/* An open cell with the least f, or WAYLAY_NO_INDEX. */
static WaylayIndex
find_best(Replay *replay)
{
  while (replay->open.length > 0 && replay->nodes[replay->open.entries[0].index].closed_at != 0)
    waylay_heap_pop(&replay->open);
  return replay->open.length > 0 ? replay->open.entries[0].index : WAYLAY_NO_INDEX;
}

/* What is wrong with expanding @cell next, while @best is open. */
static WaylaySlip
judge(const Replay *replay, WaylayCell cell, WaylayIndex best, WaylayMarking *marking)
{
  const WaylayGrid *grid = replay->graph->grid;
  WaylayIndex index;

  if (!waylay_grid_contains(grid, cell))
    return WAYLAY_SLIP_OFF_THE_MAP;
  if (!waylay_grid_is_free(grid, cell))
    return WAYLAY_SLIP_BLOCKED;
  index = waylay_grid_index(grid, cell);
  if (!replay->nodes[index].is_seen)
    return WAYLAY_SLIP_NOT_REACHED;
  marking->closed_at = replay->nodes[index].closed_at;
  if (marking->closed_at != 0)
    return WAYLAY_SLIP_CLOSED;
  if (f_of(replay, index) <= f_of(replay, best) + TIE)
    return WAYLAY_SLIP_NONE;
  marking->taken = entry_of(replay, index);
  return WAYLAY_SLIP_HIGHER_F;
}

static void
follow(Replay *replay, WaylayIndex to, const GArray *cells, gboolean swap, WaylayMarking *marking)
{
  WaylayIndex best = find_best(replay);
  guint step = 1;

  for (; step <= cells->len; step++) {
    const WaylayCell given = g_array_index(cells, WaylayCell, step - 1);
    const WaylayCell cell = swap ? (WaylayCell){given.y, given.x} : given;
    WaylayIndex index;

    marking->taken.cell = cell;
    marking->slip = marking->found ? WAYLAY_SLIP_GOES_ON : judge(replay, cell, best, marking);
    if (marking->slip != WAYLAY_SLIP_NONE)
      break;
    index = waylay_grid_index(replay->graph->grid, cell);
    replay->nodes[index].closed_at = step;
    if (replay->trace != NULL)
      waylay_trace_record_expansion(replay->trace, index, FALSE);
    marking->found = index == to;
    if (!marking->found)
      open_neighbours(replay, index);
    best = marking->found ? WAYLAY_NO_INDEX : find_best(replay);
  }

  marking->has_best = best != WAYLAY_NO_INDEX;
  if (marking->has_best)
    marking->best = entry_of(replay, best);
  if (marking->slip == WAYLAY_SLIP_NONE && marking->has_best)
    marking->slip = WAYLAY_SLIP_STOPS_EARLY;
  else if (marking->slip != WAYLAY_SLIP_NONE && step == 1)
    marking->slip = WAYLAY_SLIP_NOT_THE_START;
  marking->first_wrong = marking->slip == WAYLAY_SLIP_NONE ? 0 : step;
  marking->cost = marking->found ? waylay_cost_to_double(replay->nodes[to].cost) : 0;
}

static WaylayMarking
mark(const WaylayGraph *graph, WaylayAlgorithm algorithm, const WaylayQuery *query,
     const GArray *cells, gboolean swap, WaylayTrace *trace)
{
  const WaylayAlgorithmInfo *info = waylay_algorithm_info(algorithm);
  const WaylayIndex from = waylay_grid_index(graph->grid, query->from);
  const WaylayHeuristic heuristic =
      waylay_algorithm_resolve_heuristic(algorithm, query->heuristic, graph->diagonal);
  Replay replay = {
      .graph = graph,
      .algorithm = algorithm,
      .estimate = waylay_estimate_toward(query->to, heuristic, info->takes_heuristic ? 1 : 0),
      .weight = info->takes_weight ? query->weight : 1,
      .nodes = g_new0(Node, waylay_grid_n_indices(graph->grid)),
      .trace = trace,
  };
  WaylayMarking marking = {.n_steps = cells->len};

  open_cell(&replay, from, from, 0, 0);
  follow(&replay, waylay_grid_index(graph->grid, query->to), cells, swap, &marking);
  waylay_heap_clear(&replay.open);
  g_free(replay.nodes);
  return marking;
}

WaylayMarking
waylay_mark_trace(const WaylayGraph *graph, WaylayAlgorithm algorithm, const WaylayQuery *query,
                  const GArray *cells, WaylayTrace *trace)
{
  WaylayMarking marking = mark(graph, algorithm, query, cells, FALSE, trace);

  if (marking.slip != WAYLAY_SLIP_NONE)
    marking.right_if_swapped = mark(graph, algorithm, query, cells, TRUE, NULL).first_wrong == 0;
  return marking;
}

/* With as many decimals as it takes to tell the two values of f apart. */
static char *
describe_higher_f(const WaylayOpenCell *taken, const WaylayOpenCell *best)
{
  const int decimals = CLAMP((int)ceil(-log10(taken->f - best->f)), 2, 6);

  return g_strdup_printf(
      _("(%d, %d) has f = %.*f, but the open cell (%d, %d) has a lower f, %.*f."), taken->cell.x,
      taken->cell.y, decimals, taken->f, best->cell.x, best->cell.y, decimals, best->f);
}

static char *
describe_slip(const WaylayMarking *marking)
{
  const WaylayCell cell = marking->taken.cell;
  const WaylayCell best = marking->best.cell;

  switch (marking->slip) {
  case WAYLAY_SLIP_NOT_THE_START:
    return g_strdup_printf(_("(%d, %d) is not open: at first only the start, (%d, %d), is."),
                           cell.x, cell.y, best.x, best.y);
  case WAYLAY_SLIP_OFF_THE_MAP:
    return g_strdup_printf(_("(%d, %d) is not open: it is off the map."), cell.x, cell.y);
  case WAYLAY_SLIP_BLOCKED:
    return g_strdup_printf(_("(%d, %d) is not open: nobody can stand there."), cell.x, cell.y);
  case WAYLAY_SLIP_NOT_REACHED:
    return g_strdup_printf(_("(%d, %d) is not open: the search has not reached it."), cell.x,
                           cell.y);
  case WAYLAY_SLIP_CLOSED:
    return g_strdup_printf(_("(%d, %d) is not open: it was expanded at step %u."), cell.x, cell.y,
                           marking->closed_at);
  case WAYLAY_SLIP_HIGHER_F:
    return describe_higher_f(&marking->taken, &marking->best);
  case WAYLAY_SLIP_STOPS_EARLY:
    return g_strdup_printf(
        _("The trace stops before the target is expanded, while (%d, %d) is still open."), best.x,
        best.y);
  default:
    return g_strdup_printf(_("(%d, %d) comes after the target, where the search ends."), cell.x,
                           cell.y);
  }
}

static char *
describe_success(const WaylayMarking *marking)
{
  g_autofree char *cost = waylay_format_cost(marking->cost, 2);

  if (!marking->found)
    return g_strdup_printf(ngettext("The trace is right: %u step shows that there is no route.",
                                    "The trace is right: %u steps show that there is no route.",
                                    marking->n_steps),
                           marking->n_steps);
  return g_strdup_printf(ngettext("The trace is right: %u step, for a route of cost %s.",
                                  "The trace is right: %u steps, for a route of cost %s.",
                                  marking->n_steps),
                         marking->n_steps, cost);
}

char *
waylay_marking_describe(const WaylayMarking *marking)
{
  g_autofree char *slip = NULL;

  if (marking->slip == WAYLAY_SLIP_NONE)
    return describe_success(marking);
  slip = describe_slip(marking);
  /* Translators: %s is a sentence that says why. */
  return g_strdup_printf(marking->right_if_swapped
                             ? _("Step %u is wrong. %s With X and Y swapped, the whole trace would "
                                 "be right: X is the column, and Y the row.")
                             : _("Step %u is wrong. %s"),
                         marking->first_wrong, slip);
}
