/* Jump point search (Harabor and Grastien): A* over the jump points of jump-table.h. A fork is
 * passed through without being opened, so the way from a parent to its child is a sweep followed by
 * a ray, either of which may be empty.
 *
 * A traced search is there to be learnt from, so it does as the textbook does instead: it opens the
 * forks too, and records its scans. That expands more cells, for a route of the same cost. */
#include "search/engine.h"
#include "search/estimate.h"
#include "search/jump-scan.h"
#include "search/queue.h"
#include "search/route.h"

typedef struct {
  WaylaySearch search;
  WaylayEstimate estimate;
  WaylayCell top_left; /* of the box round the rays that end on the target */
  WaylayCell bottom_right;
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

/* Where the sweep from @parent ends and the ray to @child begins. */
static inline WaylayCell
find_bend(const Jumping *self, WaylayCell parent, WaylayCell child)
{
  const int steps = MIN(abs(child.x - parent.x), abs(child.y - parent.y));

  if (self->search.graph->diagonal == WAYLAY_DIAGONAL_NEVER)
    return (WaylayCell){parent.x, child.y};
  return (WaylayCell){parent.x + (child.x < parent.x ? -steps : steps),
                      parent.y + (child.y < parent.y ? -steps : steps)};
}

static void
jump_init(WaylaySearch *search)
{
  Jumping *self = (Jumping *)search;
  const WaylayGraph *graph = search->graph;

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
jump_warm_up(WaylaySearch *search)
{
  Jumping *self = (Jumping *)search;

  waylay_labels_warm_up(&self->labels);
  memset(self->parents, 0, self->labels.length * sizeof *self->parents);
}

static int
reach_from_target(const Jumping *self, WaylayDirection direction)
{
  return waylay_jump_table_reach(&self->table, self->search.to, direction, G_MAXINT);
}

static void
jump_start(WaylaySearch *search)
{
  Jumping *self = (Jumping *)search;
  const WaylayCell to = search->query.to;
  WaylayCost h;

  self->top_left = (WaylayCell){to.x - reach_from_target(self, WAYLAY_WEST),
                                to.y - reach_from_target(self, WAYLAY_NORTH)};
  self->bottom_right = (WaylayCell){to.x + reach_from_target(self, WAYLAY_EAST),
                                    to.y + reach_from_target(self, WAYLAY_SOUTH)};
  self->estimate = waylay_estimate_toward(to, search->query.heuristic, 1);
  h = waylay_estimate_from(&self->estimate, search->query.from);
  waylay_labels_restart(&self->labels, search->from);
  waylay_queue_restart(&self->open, h, search->from);
  if (search->trace != NULL)
    waylay_trace_record_costs(search->trace, search->from, search->from, 0, h, h);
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

G_ALWAYS_INLINE static inline gboolean
offer(Jumping *self, Probe probe, WaylayDirection entered)
{
  if (!waylay_labels_improve(&self->labels, probe.index, probe.g, entered))
    return FALSE;
  /* Its turn may come soon, and will then begin with these. */
  __builtin_prefetch(self->table.jumps[probe.index]);
  __builtin_prefetch(&self->search.graph->moves[probe.index]);
  self->parents[probe.index] = probe.parent;
  waylay_queue_push(&self->open, probe.g + waylay_estimate_from(&self->estimate, probe.cell),
                    probe.index);
  return TRUE;
}

static inline Probe
jump_probe(const Jumping *self, Probe probe, WaylayDirection direction)
{
  return move_probe(self, probe, direction,
                    waylay_jump_table_steps(&self->table, probe.index, direction));
}

G_ALWAYS_INLINE static inline void
follow_ray(Jumping *self, Probe probe, WaylayDirection direction)
{
  if (waylay_jump_table_stop(&self->table, probe.index, direction) == WAYLAY_STOP_JUMP_POINT)
    offer(self, jump_probe(self, probe, direction), direction);
}

/* Only a sweep has forks. Past them, it ends as a ray does. */
static inline void
follow(Jumping *self, Probe probe, WaylayDirection direction)
{
  while (waylay_jump_table_stop(&self->table, probe.index, direction) == WAYLAY_STOP_FORK) {
    probe = jump_probe(self, probe, direction);
    follow_ray(self, probe, self->table.rays[direction][0]);
    follow_ray(self, probe, self->table.rays[direction][1]);
  }
  follow_ray(self, probe, direction);
}

static inline gboolean
is_between(int value, int least, int most)
{
  return (guint)(value - least) <= (guint)(most - least);
}

/* Sweeps to @bend, if nothing is in the way, and takes the ray from there to the target. */
static gboolean
head_for_target(Jumping *self, Probe probe, WaylayCell bend)
{
  const WaylayCell to = self->search.query.to;
  const WaylayDirection sweep = waylay_direction_like(bend.x - probe.cell.x, bend.y - probe.cell.y);
  const WaylayDirection ray = waylay_direction_like(to.x - bend.x, to.y - bend.y);
  const int n_swept = abs(bend.y - probe.cell.y);

  if (n_swept > 0 && waylay_jump_table_reach(&self->table, probe.index, sweep, n_swept) < n_swept)
    return FALSE;
  probe = move_probe(self, probe, sweep, n_swept);
  probe = move_probe(self, probe, ray, abs(to.x - bend.x) + abs(to.y - bend.y));
  offer(self, probe, 0); /* the target is never expanded, so any direction will do */
  return TRUE;
}

/* The table knows nothing of the target, so each jump point checks whether a sweep would meet one
 * of the rays that end there. If so, no other way on from it could be cheaper. */
static inline gboolean
look_for_target(Jumping *self, Probe probe)
{
  const WaylayCell bend = find_bend(self, probe.cell, self->search.query.to);

  return G_UNLIKELY(is_between(bend.x, self->top_left.x, self->bottom_right.x) &
                    is_between(bend.y, self->top_left.y, self->bottom_right.y)) &&
         head_for_target(self, probe, bend);
}

G_GNUC_NO_INLINE static void
scan_as_the_textbook(Jumping *self, Probe probe, guint exits)
{
  const WaylaySearch *search = &self->search;

  while (exits != 0) {
    const WaylayDirection direction = waylay_moves_pop(&exits);
    const int steps =
        waylay_jump_scan(&self->table, probe.cell, direction, search->query.to, search->trace);
    const Probe landing = move_probe(self, probe, direction, steps);
    const WaylayCost h = waylay_estimate_from(&self->estimate, landing.cell);

    if (steps > 0 && offer(self, landing, direction))
      waylay_trace_record_costs(search->trace, landing.index, probe.index, landing.g, h,
                                landing.g + h);
  }
}

static inline WaylaySearchStatus
step(WaylaySearch *search)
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
  if (G_UNLIKELY(search->trace != NULL))
    scan_as_the_textbook(self, probe, exits);
  else if (!look_for_target(self, probe))
    while (exits != 0)
      follow(self, probe, waylay_moves_pop(&exits));
  return WAYLAY_SEARCH_RUNNING;
}

static void
jump_advance(WaylaySearch *search, guint budget)
{
  waylay_search_repeat(search, step, budget);
}

static void
jump_walk_back(const WaylaySearch *search, GArray *cells)
{
  const Jumping *self = (const Jumping *)search;

  g_array_append_val(cells, search->query.to);
  for (WaylayIndex index = search->to; index != search->from; index = self->parents[index]) {
    const WaylayCell child = waylay_grid_cell(search->graph->grid, index);
    const WaylayCell parent = waylay_grid_cell(search->graph->grid, self->parents[index]);
    const WaylayCell bend = find_bend(self, parent, child);

    waylay_cells_append_leg(cells, child, bend);
    waylay_cells_append_leg(cells, bend, parent);
  }
}

static WaylayCost
jump_cost(const WaylaySearch *search)
{
  return waylay_labels_cost(&((const Jumping *)search)->labels, search->to);
}

const WaylayEngine waylay_jump_engine = {
    .size = sizeof(Jumping),
    .init = jump_init,
    .clear = jump_clear,
    .warm_up = jump_warm_up,
    .start = jump_start,
    .advance = jump_advance,
    .walk_back = jump_walk_back,
    .cost = jump_cost,
};
