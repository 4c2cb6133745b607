#include "sim/goal-estimate.h"

/* Past this many cells in all, loot gets no floods, and the walls on the way to it are ignored. */
#define MAX_FLOODED_CELLS (4 << 20)

struct WaylayGoalEstimate {
  const WaylayLevel *level;
  WaylayFlood *to_target;
  WaylayFlood *to_loot[WAYLAY_MAX_LOOT];
  guint *onward; /* by set of loot, then by one not in it: from there, by that set, to the target */
};

static WaylayFlood *
flood_to(WaylayGraph *graph, WaylayCell cell, GCancellable *cancellable)
{
  WaylayFlood *flood = waylay_flood_new(graph, WAYLAY_METRIC_GROUND_TO, cancellable);

  waylay_flood_add_root(flood, cell);
  waylay_flood_fill(flood, G_MAXUINT);
  return flood;
}

static inline guint
ground_to_loot(const WaylayGoalEstimate *estimate, WaylayIndex index, guint loot)
{
  const WaylayLevel *level = estimate->level;
  WaylayCell from;
  int dx;
  int dy;

  if (estimate->to_loot[loot] != NULL)
    return waylay_flood_get(estimate->to_loot[loot], index);
  from = waylay_grid_cell(level->grid, index);
  dx = ABS(from.x - level->loot[loot].cell.x);
  dy = ABS(from.y - level->loot[loot].cell.y);
  return (guint)(level->diagonal == WAYLAY_DIAGONAL_NEVER ? dx + dy : MAX(dx, dy));
}

/* The best way through the set @missing, given the ground to each piece of it. */
static inline guint
best_order(const WaylayGoalEstimate *estimate, guint missing, const guint *ground_to)
{
  guint64 best = WAYLAY_UNREACHED;

  for (guint rest = missing; rest != 0; rest &= rest - 1) {
    const guint next = (guint)__builtin_ctz(rest);
    const guint onward = estimate->onward[(missing ^ 1U << next) * estimate->level->n_loot + next];

    best = MIN(best, (guint64)ground_to[next] + onward);
  }
  return (guint)best;
}

/* Held and Karp's table. */
static void
order_loot(WaylayGoalEstimate *estimate)
{
  const WaylayLevel *level = estimate->level;
  const guint n_loot = level->n_loot;
  guint between[WAYLAY_MAX_LOOT][WAYLAY_MAX_LOOT] = {0};

  estimate->onward = g_new0(guint, (gsize)n_loot << n_loot);
  for (guint from = 0; from < n_loot; from++) {
    const WaylayIndex index = waylay_grid_index(level->grid, level->loot[from].cell);

    estimate->onward[from] = waylay_flood_get(estimate->to_target, index);
    for (guint to = 0; to < n_loot; to++)
      between[from][to] = ground_to_loot(estimate, index, to);
  }
  for (guint missing = 1; missing < 1U << n_loot; missing++)
    for (guint from = 0; from < n_loot; from++)
      if ((missing & 1U << from) == 0)
        estimate->onward[missing * n_loot + from] = best_order(estimate, missing, between[from]);
}

WaylayGoalEstimate *
waylay_goal_estimate_new(WaylayGraph *graph, const WaylayLevel *level, GCancellable *cancellable)
{
  WaylayGoalEstimate *estimate = g_new0(WaylayGoalEstimate, 1);

  estimate->level = level;
  estimate->to_target = flood_to(graph, level->target->cell, cancellable);
  if (level->n_loot * waylay_grid_n_indices(level->grid) <= MAX_FLOODED_CELLS)
    for (guint i = 0; i < level->n_loot; i++)
      estimate->to_loot[i] = flood_to(graph, level->loot[i].cell, cancellable);
  order_loot(estimate);
  return estimate;
}

void
waylay_goal_estimate_free(WaylayGoalEstimate *estimate)
{
  for (guint i = 0; i < WAYLAY_MAX_LOOT; i++)
    g_clear_pointer(&estimate->to_loot[i], waylay_flood_free);
  waylay_flood_free(estimate->to_target);
  g_free(estimate->onward);
  g_free(estimate);
}

guint
waylay_goal_estimate_get(const WaylayGoalEstimate *estimate, WaylayIndex index, WaylayHeld held)
{
  const guint missing = ~held >> WAYLAY_MAX_LOCKS & ((1U << estimate->level->n_loot) - 1);
  guint ground_to[WAYLAY_MAX_LOOT];

  if (missing == 0)
    return waylay_flood_get(estimate->to_target, index);
  for (guint loot = 0; loot < estimate->level->n_loot; loot++)
    ground_to[loot] = ground_to_loot(estimate, index, loot);
  return best_order(estimate, missing, ground_to);
}

const WaylayFlood *
waylay_goal_estimate_to_target(const WaylayGoalEstimate *estimate)
{
  return estimate->to_target;
}
