/* Theta* (Nash, Daniel, Koenig and Felner): A* in which a cell takes its parent's parent whenever a
 * clear line joins them. Its routes are short, but not always the shortest at any angle. */
#include "search/engine.h"
#include "search/estimate.h"
#include "search/line.h"
#include "search/queue.h"

typedef struct {
  WaylaySearch search;
  WaylayEstimate estimate;
  WaylayIndex *parents;
  WaylayLabels labels;
  WaylayLines lines;
  WaylayQueue open;
} Theta;

static void
theta_init(WaylaySearch *search)
{
  Theta *self = (Theta *)search;

  self->parents = g_new(WaylayIndex, waylay_grid_n_indices(search->graph->grid));
  waylay_labels_init(&self->labels, search->graph->grid);
  waylay_lines_init(&self->lines, search->graph);
  waylay_queue_init(&self->open);
}

static void
theta_clear(WaylaySearch *search)
{
  Theta *self = (Theta *)search;

  g_free(self->parents);
  waylay_labels_clear(&self->labels);
  waylay_lines_clear(&self->lines);
  waylay_queue_clear(&self->open);
}

static void
theta_start(WaylaySearch *search)
{
  Theta *self = (Theta *)search;
  WaylayCost h;

  self->estimate = waylay_estimate_toward(search->query.to, search->query.heuristic, 1);
  h = waylay_estimate_from(&self->estimate, search->query.from);
  self->parents[search->from] = search->from;
  waylay_labels_restart(&self->labels, search->from);
  waylay_queue_restart(&self->open, h, search->from);
  if (search->trace != NULL)
    waylay_trace_record_costs(search->trace, search->from, search->from, 0, h, h);
}

static WaylayCost
cost_through(const Theta *self, WaylayCell parent, WaylayCell cell)
{
  return waylay_labels_cost(&self->labels, waylay_grid_index(self->search.graph->grid, parent)) +
         waylay_straight_line(parent, cell, WAYLAY_COST_STRAIGHT);
}

static void
offer(Theta *self, WaylayCell parent, WaylayCell cell)
{
  const WaylayGrid *grid = self->search.graph->grid;
  const WaylayIndex index = waylay_grid_index(grid, cell);
  const WaylayCost g = cost_through(self, parent, cell);
  WaylayCost h;

  if (!waylay_labels_improve(&self->labels, index, g, 0))
    return;
  h = waylay_estimate_from(&self->estimate, cell);
  self->parents[index] = waylay_grid_index(grid, parent);
  waylay_queue_push(&self->open, g + h, index);
  if (self->search.trace != NULL)
    waylay_trace_record_costs(self->search.trace, index, self->parents[index], g, h, g + h);
}

static void
expand(Theta *self, WaylayIndex index)
{
  const WaylayGraph *graph = self->search.graph;
  const WaylayCell cell = waylay_grid_cell(graph->grid, index);
  const WaylayCell parent = waylay_grid_cell(graph->grid, self->parents[index]);

  for (guint moves = graph->moves[index]; moves != 0;) {
    const WaylayCell next = waylay_cell_step(cell, waylay_moves_pop(&moves));
    const WaylayLabel at_best =
        waylay_labels_offer(&self->labels, cost_through(self, parent, next));

    /* Testing the line is the dear part, and most neighbours could gain nothing by it. */
    if (at_best > self->labels.at[waylay_grid_index(graph->grid, next)])
      offer(self, waylay_lines_is_clear(&self->lines, next, parent) ? parent : cell, next);
  }
}

static inline WaylaySearchStatus
step(WaylaySearch *search)
{
  Theta *self = (Theta *)search;
  const WaylayIndex index = waylay_queue_close_next(&self->open, &self->labels);

  if (index == WAYLAY_NO_INDEX)
    return WAYLAY_SEARCH_NO_ROUTE;
  waylay_search_note_expansion(search, index, FALSE);
  if (index == search->to)
    return WAYLAY_SEARCH_FOUND;
  expand(self, index);
  return WAYLAY_SEARCH_RUNNING;
}

static void
theta_advance(WaylaySearch *search, guint budget)
{
  waylay_search_repeat(search, step, budget);
}

static gboolean
are_in_line(WaylayCell a, WaylayCell b, WaylayCell c)
{
  return (b.x - a.x) * (c.y - b.y) == (b.y - a.y) * (c.x - b.x);
}

static void
theta_walk_back(const WaylaySearch *search, GArray *cells)
{
  const Theta *self = (const Theta *)search;
  const WaylayGrid *grid = search->graph->grid;
  WaylayCell corner = search->query.to;

  g_array_append_val(cells, corner);
  for (WaylayIndex index = search->to; index != search->from;) {
    WaylayCell cell;

    index = self->parents[index];
    cell = waylay_grid_cell(grid, index);
    if (index == search->from ||
        !are_in_line(corner, cell, waylay_grid_cell(grid, self->parents[index]))) {
      corner = cell;
      g_array_append_val(cells, corner);
    }
  }
}

const WaylayEngine waylay_theta_engine = {
    .size = sizeof(Theta),
    .init = theta_init,
    .clear = theta_clear,
    .start = theta_start,
    .advance = theta_advance,
    .walk_back = theta_walk_back,
};
