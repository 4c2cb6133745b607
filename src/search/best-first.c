/* A*, Dijkstra, weighted A* and greedy best-first: one loop, which takes the open cell with the
 * least f. They differ only in how much g and h count toward f. A closed cell stays closed. */
#include "search/engine.h"
#include "search/estimate.h"
#include "search/labels.h"
#include "search/queue.h"

typedef struct {
  WaylaySearch search;
  WaylayCost g_weight;                     /* 0 or 1 */
  WaylayMoves onward[WAYLAY_N_DIRECTIONS]; /* by the direction in which a cell was entered */
  WaylayEstimate weighted;
  WaylayLabels labels;
  WaylayQueue open;
} BestFirst;

/* Leaves out the cells that the parent reaches in one straight step, which no detour can beat. */
static WaylayMoves
moves_worth_trying(WaylayDirection entered)
{
  const WaylayCell parent = {0, 0};
  WaylayMoves moves = 0;

  for (WaylayDirection direction = 0; direction < WAYLAY_N_DIRECTIONS; direction++) {
    const WaylayCell next = waylay_cell_step(waylay_cell_step(parent, entered), direction);

    if (waylay_cell_distance_squared(parent, next) > 1)
      moves |= WAYLAY_MOVE(direction);
  }
  return moves;
}

static void
best_first_init(WaylaySearch *search)
{
  BestFirst *self = (BestFirst *)search;

  for (WaylayDirection entered = 0; entered < WAYLAY_N_DIRECTIONS; entered++)
    self->onward[entered] = moves_worth_trying(entered);
  waylay_labels_init(&self->labels, search->graph->grid);
  waylay_queue_init(&self->open);
}

static void
best_first_clear(WaylaySearch *search)
{
  BestFirst *self = (BestFirst *)search;

  waylay_labels_clear(&self->labels);
  waylay_queue_clear(&self->open);
}

static void
best_first_warm_up(WaylaySearch *search)
{
  waylay_labels_warm_up(&((BestFirst *)search)->labels);
}

static double
h_weight(const WaylaySearch *search)
{
  if (search->algorithm == WAYLAY_ALGORITHM_DIJKSTRA)
    return 0;
  return search->algorithm == WAYLAY_ALGORITHM_WEIGHTED_ASTAR ? search->query.weight : 1;
}

/* The trace shows h before it is weighted. */
G_GNUC_NO_INLINE static void
record(const BestFirst *self, WaylayIndex child, WaylayIndex parent, WaylayCost f)
{
  const WaylaySearch *search = &self->search;
  const WaylayEstimate plain =
      waylay_estimate_toward(search->query.to, search->query.heuristic, MIN(h_weight(search), 1));
  const WaylayCost h = waylay_estimate_from(&plain, waylay_grid_cell(search->graph->grid, child));

  waylay_trace_record_costs(search->trace, child, parent, waylay_labels_cost(&self->labels, child),
                            h, f);
}

static void
best_first_start(WaylaySearch *search)
{
  BestFirst *self = (BestFirst *)search;
  const WaylayQuery *query = &search->query;
  WaylayCost f;

  self->g_weight = search->algorithm != WAYLAY_ALGORITHM_GREEDY;
  self->weighted = waylay_estimate_toward(query->to, query->heuristic, h_weight(search));
  f = waylay_estimate_from(&self->weighted, query->from);
  waylay_labels_restart(&self->labels, search->from);
  waylay_queue_restart(&self->open, f, search->from);
  if (search->trace != NULL)
    record(self, search->from, search->from, f);
}

/* Unrolled, each direction has its own constants, and branches that the processor can learn. */
G_ALWAYS_INLINE static inline void
expand(BestFirst *self, WaylayIndex index, gboolean is_plain)
{
  const WaylayGraph *graph = self->search.graph;
  const WaylayCell cell = waylay_grid_cell(graph->grid, index);
  const WaylayCost g = waylay_labels_cost(&self->labels, index);
  const guint moves =
      graph->moves[index] &
      (index == self->search.from ? G_MAXUINT8
                                  : self->onward[waylay_labels_direction(&self->labels, index)]);
  WaylayLabels labels = self->labels; /* a copy, which can stay in registers */

#pragma GCC unroll 8
  for (WaylayDirection direction = 0; direction < WAYLAY_N_DIRECTIONS; direction++) {
    const WaylayIndex next = waylay_graph_step(graph, index, direction);
    const guint8 ground = is_plain ? WAYLAY_FLOOR : graph->grid->ground[next];
    const WaylayCost next_g = g + waylay_step_cost(direction, ground);
    WaylayCost f;

    if (!(moves & WAYLAY_MOVE(direction)) ||
        !waylay_labels_improve(&labels, next, next_g, direction))
      continue;
    f = self->g_weight * next_g +
        waylay_estimate_from(&self->weighted, waylay_cell_step(cell, direction));
    waylay_queue_push(&self->open, f, next);
    if (G_UNLIKELY(self->search.trace != NULL))
      record(self, next, index, f);
  }
}

static inline WaylaySearchStatus
step(WaylaySearch *search)
{
  BestFirst *self = (BestFirst *)search;
  const WaylayIndex index = waylay_queue_close_next(&self->open, &self->labels);

  if (index == WAYLAY_NO_INDEX)
    return WAYLAY_SEARCH_NO_ROUTE;
  waylay_search_note_expansion(search, index, FALSE);
  if (index == search->to)
    return WAYLAY_SEARCH_FOUND;
  if (search->graph->has_slow_ground)
    expand(self, index, FALSE);
  else
    expand(self, index, TRUE);
  return WAYLAY_SEARCH_RUNNING;
}

static void
best_first_advance(WaylaySearch *search, guint budget)
{
  waylay_search_repeat(search, step, budget);
}

static void
best_first_walk_back(const WaylaySearch *search, GArray *cells)
{
  const BestFirst *self = (const BestFirst *)search;

  waylay_labels_walk_back(&self->labels, search->graph->grid, search->query.to, search->query.from,
                          cells);
}

static WaylayCost
best_first_cost(const WaylaySearch *search)
{
  return waylay_labels_cost(&((const BestFirst *)search)->labels, search->to);
}

const WaylayEngine waylay_best_first_engine = {
    .size = sizeof(BestFirst),
    .init = best_first_init,
    .clear = best_first_clear,
    .warm_up = best_first_warm_up,
    .start = best_first_start,
    .advance = best_first_advance,
    .walk_back = best_first_walk_back,
    .cost = best_first_cost,
};
