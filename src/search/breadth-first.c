/* Breadth-first search: cells are expanded in the order in which they were seen. Its g counts
 * steps, whatever they cost. */
#include "search/engine.h"
#include "search/labels.h"

typedef struct {
  WaylaySearch search;
  WaylayLabels labels;
  WaylayIndex *seen; /* those past search.expanded are open */
  guint n_seen;
} BreadthFirst;

static void
breadth_first_init(WaylaySearch *search)
{
  BreadthFirst *self = (BreadthFirst *)search;

  waylay_labels_init(&self->labels, search->graph->grid);
  self->seen = g_new(WaylayIndex, self->labels.length);
}

static void
breadth_first_clear(WaylaySearch *search)
{
  BreadthFirst *self = (BreadthFirst *)search;

  waylay_labels_clear(&self->labels);
  g_free(self->seen);
}

static void
enqueue(BreadthFirst *self, WaylayIndex child, WaylayIndex parent, WaylayCost g)
{
  self->seen[self->n_seen++] = child;
  if (self->search.trace != NULL)
    waylay_trace_record_costs(self->search.trace, child, parent, g, 0, g);
}

static void
breadth_first_start(WaylaySearch *search)
{
  BreadthFirst *self = (BreadthFirst *)search;

  waylay_labels_restart(&self->labels, search->from);
  self->n_seen = 0;
  enqueue(self, search->from, search->from, 0);
}

static void
follow(BreadthFirst *self, WaylayIndex index, guint moves)
{
  const WaylayCost next_g = waylay_labels_cost(&self->labels, index) + WAYLAY_COST_STRAIGHT;

  while (moves != 0) {
    const WaylayDirection direction = waylay_moves_pop(&moves);
    const WaylayIndex next = waylay_graph_step(self->search.graph, index, direction);

    if (waylay_labels_improve(&self->labels, next, next_g, direction))
      enqueue(self, next, index, next_g);
  }
}

static inline WaylaySearchStatus
step(WaylaySearch *search)
{
  BreadthFirst *self = (BreadthFirst *)search;
  WaylayIndex index;

  if (search->expanded == self->n_seen)
    return WAYLAY_SEARCH_NO_ROUTE;
  index = self->seen[search->expanded];
  waylay_search_note_expansion(search, index, FALSE);
  if (index == search->to)
    return WAYLAY_SEARCH_FOUND;

  /* Straight moves go first, or routes would zigzag for no reason. */
  follow(self, index, search->graph->moves[index] & WAYLAY_STRAIGHT_MOVES);
  follow(self, index, search->graph->moves[index] & ~WAYLAY_STRAIGHT_MOVES);
  return WAYLAY_SEARCH_RUNNING;
}

static void
breadth_first_advance(WaylaySearch *search, guint budget)
{
  waylay_search_repeat(search, step, budget);
}

static void
breadth_first_walk_back(const WaylaySearch *search, GArray *cells)
{
  const BreadthFirst *self = (const BreadthFirst *)search;

  waylay_labels_walk_back(&self->labels, search->graph->grid, search->query.to, search->query.from,
                          cells);
}

const WaylayEngine waylay_breadth_first_engine = {
    .size = sizeof(BreadthFirst),
    .init = breadth_first_init,
    .clear = breadth_first_clear,
    .start = breadth_first_start,
    .advance = breadth_first_advance,
    .walk_back = breadth_first_walk_back,
};
