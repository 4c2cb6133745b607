/* Jump point search (Harabor and Grastien): A* over the jump points of jump-table.h. A fork is
 * passed through without being opened, so the way from a parent to its child is a sweep followed by
 * a ray, either of which may be empty. */
#include "search/engine.h"
#include "search/estimate.h"
#include "search/jump-table.h"
#include "search/queue.h"

typedef struct {
  WaylaySearch search;
  WaylayEstimate estimate;
  WaylayBendFunc bend;
  WaylayIndex *parents;
  WaylayLabels labels;
  WaylayJumpTable table;
  WaylayQueue open;
} Jumping;

/* A point on the way from the cell that is being expanded. */
typedef struct {
  WaylayIndex parent;
  WaylayIndex index;
  WaylayCell cell;
  WaylayCost g;
} Probe;

static int
sign(int value)
{
  return (value > 0) - (value < 0);
}

static WaylayCell
bend_after_vertical(WaylayCell parent, WaylayCell child)
{
  return (WaylayCell){parent.x, child.y};
}

static WaylayCell
bend_after_diagonal(WaylayCell parent, WaylayCell child)
{
  const int steps = MIN(abs(child.x - parent.x), abs(child.y - parent.y));

  return (WaylayCell){parent.x + steps * sign(child.x - parent.x),
                      parent.y + steps * sign(child.y - parent.y)};
}

static WaylayCell
step_toward(WaylayCell from, WaylayCell to)
{
  return (WaylayCell){from.x + sign(to.x - from.x), from.y + sign(to.y - from.y)};
}

static void
jump_init(WaylaySearch *search)
{
  Jumping *self = (Jumping *)search;
  const WaylayGraph *graph = search->graph;

  self->bend = graph->diagonal == WAYLAY_DIAGONAL_NEVER ? bend_after_vertical : bend_after_diagonal;
  self->parents = g_new(WaylayIndex, waylay_grid_n_indices(graph->grid));
  waylay_labels_init(&self->labels, graph->grid);
  waylay_jump_table_init(&self->table, graph);
  waylay_queue_init(&self->open);
}

static void
jump_clear(WaylaySearch *search)
{
  Jumping *self = (Jumping *)search;

  g_free(self->parents);
  waylay_labels_clear(&self->labels);
  waylay_jump_table_clear(&self->table);
  waylay_queue_clear(&self->open);
}

static void
jump_start(WaylaySearch *search)
{
  Jumping *self = (Jumping *)search;
  WaylayCost h;

  self->estimate = waylay_estimate_toward(search->query.to, search->query.heuristic, 1);
  h = waylay_estimate_from(&self->estimate, search->query.from);
  waylay_labels_restart(&self->labels, search->from);
  waylay_queue_restart(&self->open, h, search->from);
  if (search->trace != NULL) {
    waylay_trace_set_bend_func(search->trace, self->bend);
    waylay_trace_record_costs(search->trace, search->from, search->from, 0, h, h);
  }
}

static inline Probe
move_probe(const Jumping *self, Probe probe, WaylayDirection direction, int steps)
{
  const WaylayCell delta = waylay_cell_step((WaylayCell){0, 0}, direction);

  probe.index += (WaylayIndex)(steps * self->search.graph->offsets[direction]);
  probe.cell.x += steps * delta.x;
  probe.cell.y += steps * delta.y;
  probe.g += steps * waylay_step_cost(direction, WAYLAY_FLOOR);
  return probe;
}

G_ALWAYS_INLINE static inline void
offer(Jumping *self, Probe probe, WaylayDirection entered)
{
  WaylayCost h;

  if (!waylay_labels_improve(&self->labels, probe.index, probe.g, entered))
    return;
  h = waylay_estimate_from(&self->estimate, probe.cell);
  self->parents[probe.index] = probe.parent;
  waylay_queue_push(&self->open, probe.g + h, probe.index);
  if (G_UNLIKELY(self->search.trace != NULL))
    waylay_trace_record_costs(self->search.trace, probe.index, probe.parent, probe.g, h,
                              probe.g + h);
}

G_ALWAYS_INLINE static inline void
follow_ray(Jumping *self, Probe probe, WaylayDirection direction)
{
  const WaylayJump jump = self->table.jumps[probe.index][direction];

  if (waylay_jump_stop(jump) == WAYLAY_STOP_JUMP_POINT)
    offer(self, move_probe(self, probe, direction, waylay_jump_steps(jump)), direction);
}

static inline void
follow(Jumping *self, Probe probe, WaylayDirection direction)
{
  WaylayJump jump = self->table.jumps[probe.index][direction];

  while (waylay_jump_stop(jump) == WAYLAY_STOP_FORK) {
    probe = move_probe(self, probe, direction, waylay_jump_steps(jump));
    follow_ray(self, probe, self->table.rays[direction][0]);
    follow_ray(self, probe, self->table.rays[direction][1]);
    jump = self->table.jumps[probe.index][direction];
  }
  follow_ray(self, probe, direction);
}

/* Moves @probe to @to, which is in line with it, if nothing is in the way. */
static gboolean
slide(const Jumping *self, Probe *probe, WaylayCell to)
{
  const WaylayDirection direction =
      waylay_direction_between(probe->cell, step_toward(probe->cell, to));
  const int steps = MAX(abs(to.x - probe->cell.x), abs(to.y - probe->cell.y));

  if (!waylay_jump_table_is_clear(&self->table, probe->index, direction, steps))
    return FALSE;
  *probe = move_probe(self, *probe, direction, steps);
  return TRUE;
}

/* The table knows nothing of the target, so each jump point looks for it. */
static inline void
try_target(Jumping *self, Probe probe)
{
  const WaylayCell target = self->search.query.to;

  if (slide(self, &probe, self->bend(probe.cell, target)) && slide(self, &probe, target))
    offer(self, probe, 0);
}

static WaylaySearchStatus
jump_step(WaylaySearch *search)
{
  Jumping *self = (Jumping *)search;
  const WaylayIndex index = waylay_queue_close_next(&self->open, &self->labels);
  Probe probe;
  guint exits;

  if (index == WAYLAY_NO_INDEX)
    return WAYLAY_SEARCH_NO_ROUTE;
  waylay_search_note_expansion(search, index, FALSE);
  if (index == search->to)
    return WAYLAY_SEARCH_FOUND;

  probe = (Probe){index, index, waylay_grid_cell(search->graph->grid, index),
                  waylay_labels_cost(&self->labels, index)};
  exits = index == search->from
              ? search->graph->moves[index]
              : waylay_jump_table_exits(&self->table, index,
                                        waylay_labels_direction(&self->labels, index));
  while (exits != 0)
    follow(self, probe, waylay_moves_pop(&exits));
  try_target(self, probe);
  return WAYLAY_SEARCH_RUNNING;
}

/* Appends the cells after @from on the line to @to. */
static void
append_line(GArray *cells, WaylayCell from, WaylayCell to)
{
  while (!waylay_cell_equal(from, to)) {
    from = step_toward(from, to);
    g_array_append_val(cells, from);
  }
}

static void
jump_walk_back(const WaylaySearch *search, GArray *cells)
{
  const Jumping *self = (const Jumping *)search;

  g_array_append_val(cells, search->query.to);
  for (WaylayIndex index = search->to; index != search->from; index = self->parents[index]) {
    const WaylayCell child = waylay_grid_cell(search->graph->grid, index);
    const WaylayCell parent = waylay_grid_cell(search->graph->grid, self->parents[index]);
    const WaylayCell bend = self->bend(parent, child);

    append_line(cells, child, bend);
    append_line(cells, bend, parent);
  }
}

const WaylayEngine waylay_jump_engine = {
    .size = sizeof(Jumping),
    .init = jump_init,
    .clear = jump_clear,
    .start = jump_start,
    .step = jump_step,
    .walk_back = jump_walk_back,
};
