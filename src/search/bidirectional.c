/* Bidirectional A*, with the pruning rule of Pijls and Post's NBA*.
 *
 * Two halves take turns, one from each end, and no cell is closed by both. Their first meeting need
 * not be the best, so they go on until one has nothing left that could beat the best meeting. */
#include "search/engine.h"
#include "search/estimate.h"
#include "search/queue.h"
#include "search/route.h"

typedef struct {
  gboolean backward;
  WaylayEstimate estimate;
  WaylayCost least_f; /* no open cell has less */
  WaylayLabels labels;
  WaylayQueue open;
} Half;

typedef struct {
  WaylaySearch search;
  WaylayIndex meeting;
  WaylayCost best; /* the cost of the route through the meeting */
  Half halves[2];  /* forward, then backward */
} Bidirectional;

static void
bidirectional_init(WaylaySearch *search)
{
  Bidirectional *self = (Bidirectional *)search;

  for (gsize i = 0; i < G_N_ELEMENTS(self->halves); i++) {
    self->halves[i].backward = i == 1;
    waylay_labels_init(&self->halves[i].labels, search->graph->grid);
    waylay_queue_init(&self->halves[i].open);
  }
}

static void
bidirectional_clear(WaylaySearch *search)
{
  Bidirectional *self = (Bidirectional *)search;

  for (gsize i = 0; i < G_N_ELEMENTS(self->halves); i++) {
    waylay_labels_clear(&self->halves[i].labels);
    waylay_queue_clear(&self->halves[i].open);
  }
}

static void
record(WaylayTrace *trace, const Half *half, WaylayIndex child, WaylayIndex parent, WaylayCost f)
{
  const WaylayCost g = waylay_labels_cost(&half->labels, child);
  const WaylayTraceWay way = {
      .index = child,
      .parent = parent,
      .g = waylay_cost_to_double(g),
      .h = waylay_cost_to_double(f - g),
      .f = waylay_cost_to_double(f),
      .backward = half->backward,
  };

  waylay_trace_record_way(trace, &way);
}

static void
start_half(const WaylaySearch *search, Half *half, WaylayCell from, WaylayCell to)
{
  const WaylayIndex index = waylay_grid_index(search->graph->grid, from);

  half->estimate = waylay_estimate_toward(to, search->query.heuristic, 1);
  half->least_f = waylay_estimate_from(&half->estimate, from);
  waylay_labels_restart(&half->labels, index);
  waylay_queue_restart(&half->open, half->least_f, index);
  if (search->trace != NULL)
    record(search->trace, half, index, index, half->least_f);
}

static void
bidirectional_start(WaylaySearch *search)
{
  Bidirectional *self = (Bidirectional *)search;

  self->meeting = WAYLAY_NO_INDEX;
  self->best = G_MAXINT64;
  start_half(search, &self->halves[0], search->query.from, search->query.to);
  start_half(search, &self->halves[1], search->query.to, search->query.from);
}

static inline void
try_meeting(Bidirectional *self, const Half *other, WaylayIndex index, WaylayCost g)
{
  if (waylay_labels_is_seen(&other->labels, index) &&
      g + waylay_labels_cost(&other->labels, index) < self->best) {
    self->best = g + waylay_labels_cost(&other->labels, index);
    self->meeting = index;
  }
}

static void
expand(Bidirectional *self, Half *half, const Half *other, WaylayIndex index, WaylayCell cell)
{
  const WaylayGraph *graph = self->search.graph;
  const WaylayCost g = waylay_labels_cost(&half->labels, index);
  const guint moves = graph->moves[index];

#pragma GCC unroll 8
  for (WaylayDirection direction = 0; direction < WAYLAY_N_DIRECTIONS; direction++) {
    const WaylayIndex next = waylay_graph_step(graph, index, direction);
    /* The route will run the other way along a backward step, and so enter this cell. */
    const guint8 ground = graph->grid->ground[half->backward ? index : next];
    const WaylayCost next_g = g + waylay_step_cost(direction, ground);
    WaylayCost f;

    if (!(moves & WAYLAY_MOVE(direction)) || waylay_labels_is_closed(&other->labels, next) ||
        !waylay_labels_improve(&half->labels, next, next_g, direction))
      continue;
    f = next_g + waylay_estimate_from(&half->estimate, waylay_cell_step(cell, direction));
    waylay_queue_push(&half->open, f, next);
    try_meeting(self, other, next, next_g);
    if (self->search.trace != NULL)
      record(self->search.trace, half, next, index, f);
  }
}

static inline WaylaySearchStatus
step(WaylaySearch *search)
{
  Bidirectional *self = (Bidirectional *)search;
  Half *half = &self->halves[search->expanded % 2];
  const Half *other = &self->halves[!half->backward];
  WaylayIndex index;
  WaylayCell cell;
  WaylayCost g;

  do
    index = waylay_queue_close_next(&half->open, &half->labels);
  while (waylay_labels_is_closed(&other->labels, index));
  if (index == WAYLAY_NO_INDEX)
    return self->meeting != WAYLAY_NO_INDEX ? WAYLAY_SEARCH_FOUND : WAYLAY_SEARCH_NO_ROUTE;

  cell = waylay_grid_cell(search->graph->grid, index);
  g = waylay_labels_cost(&half->labels, index);
  half->least_f = g + waylay_estimate_from(&half->estimate, cell);
  waylay_search_note_expansion(search, index, half->backward);
  try_meeting(self, other, index, g);
  if (half->least_f >= self->best)
    return WAYLAY_SEARCH_FOUND;

  /* The rest of a route through this cell passes an open cell of the other half, which bounds it.
   */
  if (g + other->least_f - waylay_estimate_from(&other->estimate, cell) < self->best)
    expand(self, half, other, index, cell);
  return WAYLAY_SEARCH_RUNNING;
}

static void
bidirectional_advance(WaylaySearch *search, guint budget)
{
  waylay_search_repeat(search, step, budget);
}

static void
bidirectional_walk_back(const WaylaySearch *search, GArray *cells)
{
  const Bidirectional *self = (const Bidirectional *)search;
  const WaylayGrid *grid = search->graph->grid;
  const WaylayCell meeting = waylay_grid_cell(grid, self->meeting);

  waylay_labels_walk_back(&self->halves[1].labels, grid, meeting, search->query.to, cells);
  waylay_cells_reverse(cells);
  g_array_set_size(cells, cells->len - 1);
  waylay_labels_walk_back(&self->halves[0].labels, grid, meeting, search->query.from, cells);
}

static WaylayCost
bidirectional_cost(const WaylaySearch *search)
{
  return ((const Bidirectional *)search)->best;
}

const WaylayEngine waylay_bidirectional_engine = {
    .size = sizeof(Bidirectional),
    .init = bidirectional_init,
    .clear = bidirectional_clear,
    .start = bidirectional_start,
    .advance = bidirectional_advance,
    .walk_back = bidirectional_walk_back,
    .cost = bidirectional_cost,
};
