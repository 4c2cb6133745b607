/* The two searches that keep away from enemies. Classic lowers a cell's priority by its Manhattan
 * distance from the nearest one; cautious charges for entering a cell near one. Ties go to the
 * smaller g, then reading order, and a closed cell stays closed.
 *
 * Cautious charges can add up to more than 64 bits. But no single step costs 2⁶³, so the values
 * that are compared are never that far apart: g and f wrap round, and differences decide. */
#include "search/engine.h"
#include "search/estimate.h"
#include "search/heap.h"

G_STATIC_ASSERT(G_MAXINT64 / 2 / WAYLAY_COST_STRAIGHT / WAYLAY_MAX_WEIGHT >
                (gint64)WAYLAY_MAX_RANGE * WAYLAY_MAX_RANGE);
G_STATIC_ASSERT(WAYLAY_MAX_RANGE <= G_MAXUINT16);

typedef struct {
  guint64 g;
  guint32 query;    /* g, entered and is_closed are stale unless this is the present one */
  guint16 nearness; /* for cautious: the radius less the distance to an enemy, or 0 */
  guint8 entered;
  guint8 is_closed;
} Node;

typedef struct {
  WaylaySearch search;
  WaylayEstimate estimate;
  Node *nodes;
  guint32 query;
  WaylayHeap open;
  GArray *enemies;   /* for classic */
  WaylayIndex *near; /* for cautious: the cells with some nearness, nearest first */
  gsize n_near;
  guint64 last_g; /* of the last cell expanded, */
  double whole_g; /* and the same without wrapping, for the trace */
} Avoiding;

static void
avoiding_init(WaylaySearch *search)
{
  Avoiding *self = (Avoiding *)search;
  const gsize n_indices = waylay_grid_n_indices(search->graph->grid);

  self->nodes = g_new0(Node, n_indices);
  self->enemies = waylay_cells_new();
  if (search->algorithm == WAYLAY_ALGORITHM_CAUTIOUS)
    self->near = g_new(WaylayIndex, n_indices);
}

static void
avoiding_clear(WaylaySearch *search)
{
  Avoiding *self = (Avoiding *)search;

  g_free(self->nodes);
  g_free(self->near);
  g_array_unref(self->enemies);
  waylay_heap_clear(&self->open);
}

static void
mark_near(Avoiding *self, WaylayIndex index, int nearness)
{
  if (nearness > 0 && self->nodes[index].nearness == 0) {
    self->nodes[index].nearness = (guint16)nearness;
    self->near[self->n_near++] = index;
  }
}

/* Breadth-first from all the enemies at once, after undoing what the last query marked. */
static void
spread_nearness(Avoiding *self, const WaylayAvoidance *avoidance)
{
  const WaylayGraph *graph = self->search.graph;

  while (self->n_near > 0)
    self->nodes[self->near[--self->n_near]].nearness = 0;
  if (avoidance->weight == 0)
    return;

  for (guint i = 0; i < avoidance->n_enemies; i++)
    mark_near(self, waylay_grid_index(graph->grid, avoidance->enemies[i]), avoidance->radius);
  for (gsize i = 0; i < self->n_near; i++) {
    const WaylayIndex index = self->near[i];

    for (guint moves = graph->moves[index]; moves != 0;)
      mark_near(self, waylay_graph_step(graph, index, waylay_moves_pop(&moves)),
                self->nodes[index].nearness - 1);
  }
}

static WaylayCost
cautious_charge(const Avoiding *self, const Node *node)
{
  return WAYLAY_COST_STRAIGHT * self->search.query.avoidance.weight * node->nearness *
         node->nearness;
}

static WaylayCost
classic_discount(const Avoiding *self, WaylayCell cell)
{
  const WaylayAvoidance *avoidance = &self->search.query.avoidance;
  int distance = avoidance->radius;

  for (guint i = 0; i < self->enemies->len; i++) {
    const WaylayCell enemy = g_array_index(self->enemies, WaylayCell, i);

    distance = MIN(distance, abs(cell.x - enemy.x) + abs(cell.y - enemy.y));
  }
  return distance < avoidance->radius ? WAYLAY_COST_STRAIGHT * avoidance->weight * distance : 0;
}

/* How far @g lies beyond the last cell expanded. */
static double
beyond_last(const Avoiding *self, guint64 g)
{
  return waylay_cost_to_double((WaylayCost)(g - self->last_g));
}

static void
open_cell(Avoiding *self, WaylayCell cell, WaylayIndex parent, WaylayDirection entered, guint64 g)
{
  const WaylayIndex index = waylay_grid_index(self->search.graph->grid, cell);
  const WaylayCost h = waylay_estimate_from(&self->estimate, cell);
  const WaylayCost f_less_g = h - classic_discount(self, cell);
  Node *node = &self->nodes[index];

  *node = (Node){g, self->query, node->nearness, (guint8)entered, FALSE};
  /* Of two cells with the same f, the one with the smaller g has more of it still to come. */
  waylay_heap_push(&self->open, (WaylayHeapEntry){g + (guint64)f_less_g, -f_less_g, index});

  if (self->search.trace != NULL) {
    WaylayTraceWay way = {.index = index, .parent = parent, .h = waylay_cost_to_double(h)};

    way.g = self->whole_g + beyond_last(self, g);
    way.f = way.g + waylay_cost_to_double(f_less_g);
    waylay_trace_record_way(self->search.trace, &way);
  }
}

static void
avoiding_start(WaylaySearch *search)
{
  Avoiding *self = (Avoiding *)search;
  const WaylayQuery *query = &search->query;

  if (++self->query == 0) {
    memset(self->nodes, 0, waylay_grid_n_indices(search->graph->grid) * sizeof *self->nodes);
    self->query = 1;
  }
  if (search->algorithm == WAYLAY_ALGORITHM_CAUTIOUS) {
    spread_nearness(self, &query->avoidance);
  } else {
    g_array_set_size(self->enemies, 0);
    g_array_append_vals(self->enemies, query->avoidance.enemies, query->avoidance.n_enemies);
  }
  self->estimate = waylay_estimate_toward(query->to, query->heuristic, 1);
  self->open.length = 0;
  self->last_g = 0;
  self->whole_g = 0;
  open_cell(self, query->from, search->from, WAYLAY_WAIT, 0);
}

static void
expand(Avoiding *self, WaylayIndex index)
{
  const WaylayGraph *graph = self->search.graph;
  const WaylayCell cell = waylay_grid_cell(graph->grid, index);
  const guint64 g = self->nodes[index].g;

  if (self->search.trace != NULL) {
    self->whole_g += beyond_last(self, g);
    self->last_g = g;
  }
  for (guint moves = graph->moves[index]; moves != 0;) {
    const WaylayDirection direction = waylay_moves_pop(&moves);
    const WaylayIndex next = waylay_graph_step(graph, index, direction);
    const Node *node = &self->nodes[next];
    const guint64 next_g = g + (guint64)(waylay_step_cost(direction, graph->grid->ground[next]) +
                                         cautious_charge(self, node));

    if (node->query != self->query || (!node->is_closed && (gint64)(next_g - node->g) < 0))
      open_cell(self, waylay_cell_step(cell, direction), index, direction, next_g);
  }
}

static inline WaylaySearchStatus
step(WaylaySearch *search)
{
  Avoiding *self = (Avoiding *)search;
  WaylayIndex index;

  do {
    if (self->open.length == 0)
      return WAYLAY_SEARCH_NO_ROUTE;
    index = waylay_heap_pop(&self->open).index;
  } while (self->nodes[index].is_closed);

  self->nodes[index].is_closed = TRUE;
  waylay_search_note_expansion(search, index, FALSE);
  if (index == search->to)
    return WAYLAY_SEARCH_FOUND;
  expand(self, index);
  return WAYLAY_SEARCH_RUNNING;
}

static void
avoiding_advance(WaylaySearch *search, guint budget)
{
  waylay_search_repeat(search, step, budget);
}

static void
avoiding_walk_back(const WaylaySearch *search, GArray *cells)
{
  const Avoiding *self = (const Avoiding *)search;
  WaylayCell cell = search->query.to;

  g_array_append_val(cells, cell);
  while (!waylay_cell_equal(cell, search->query.from)) {
    const Node *node = &self->nodes[waylay_grid_index(search->graph->grid, cell)];

    cell = waylay_cell_step(cell, waylay_direction_opposite(node->entered));
    g_array_append_val(cells, cell);
  }
}

const WaylayEngine waylay_avoiding_engine = {
    .size = sizeof(Avoiding),
    .init = avoiding_init,
    .clear = avoiding_clear,
    .start = avoiding_start,
    .advance = avoiding_advance,
    .walk_back = avoiding_walk_back,
};
