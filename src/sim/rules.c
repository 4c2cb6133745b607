#include "sim/rules.h"

#define BASE_TICK_LIMIT 10000

struct WaylayGroundwork {
  WaylayItems *items; /* which holds the level that all this was made from */
  WaylayGraph *graph;
  WaylaySight *sight;
  WaylayGoalEstimate *estimate;
  WaylayTour tour;
};

static WaylayGroundwork *
groundwork_new(const WaylayLevel *level, GCancellable *cancellable)
{
  WaylayGroundwork *groundwork = g_atomic_rc_box_new0(WaylayGroundwork);

  groundwork->items = waylay_items_new(level);
  groundwork->graph = waylay_graph_new(level->grid, level->diagonal);
  groundwork->sight = waylay_sight_new(level);
  groundwork->estimate = waylay_goal_estimate_new(groundwork->graph, level, cancellable);
  groundwork->tour = waylay_tour_find(groundwork->items, groundwork->estimate, cancellable);
  return groundwork;
}

static void
groundwork_clear(gpointer data)
{
  WaylayGroundwork *groundwork = data;

  waylay_goal_estimate_free(groundwork->estimate);
  waylay_sight_free(groundwork->sight);
  waylay_graph_unref(groundwork->graph);
  waylay_items_free(groundwork->items);
}

static gboolean
shares_groundwork(const WaylayLevel *a, const WaylayLevel *b)
{
  if (a->grid != b->grid || a->diagonal != b->diagonal ||
      a->n_entities - a->n_enemies != b->n_entities - b->n_enemies ||
      !waylay_cell_equal(a->hero->cell, b->hero->cell) ||
      !waylay_cell_equal(a->target->cell, b->target->cell))
    return FALSE;
  for (guint i = 0; i < a->n_keys + a->n_doors + a->n_loot; i++)
    if (!waylay_entity_equal(&a->keys[i], &b->keys[i]))
      return FALSE;
  return TRUE;
}

/* The ticks in which the hero crosses @ground on a way that ends on the target. */
static guint
ticks_to_cross(const WaylayRules *rules, guint ground)
{
  const int pace = rules->level->hero->pace;
  const int last_step = waylay_rules_step_ticks(rules, pace, rules->level->target->cell);

  if (ground == 0 || ground == WAYLAY_UNREACHED)
    return ground;
  /* The run ends in the first tick of the last step. */
  return (guint)CLAMP((gint64)ground * pace - last_step + 1, 1, G_MAXINT);
}

WaylayRules *
waylay_rules_new(const WaylayLevel *level, GCancellable *cancellable)
{
  return waylay_rules_new_from(NULL, level, cancellable);
}

WaylayRules *
waylay_rules_new_from(const WaylayRules *earlier, const WaylayLevel *level,
                      GCancellable *cancellable)
{
  g_autoptr(WaylayRules) rules = NULL;
  WaylayGroundwork *groundwork;

  g_return_val_if_fail(waylay_level_check(level, NULL), NULL);

  groundwork = earlier != NULL && shares_groundwork(earlier->level, level)
                   ? g_atomic_rc_box_acquire(earlier->groundwork)
                   : groundwork_new(level, cancellable);
  rules = g_atomic_rc_box_new(WaylayRules);
  *rules = (WaylayRules){
      .level = waylay_level_ref(level),
      .graph = groundwork->graph,
      .sight = groundwork->sight,
      .items = groundwork->items,
      .estimate = groundwork->estimate,
      .tour = &groundwork->tour,
      .groundwork = groundwork,
  };
  if (g_cancellable_is_cancelled(cancellable))
    return NULL;

  rules->quickest = ticks_to_cross(rules, rules->tour->ground);
  rules->tick_limit = (guint)MIN(BASE_TICK_LIMIT + 10 * (guint64)rules->quickest, G_MAXINT);
  return g_steal_pointer(&rules);
}

WaylayRules *
waylay_rules_ref(WaylayRules *rules)
{
  return g_atomic_rc_box_acquire(rules);
}

static void
rules_clear(gpointer data)
{
  WaylayRules *rules = data;

  g_atomic_rc_box_release_full(rules->groundwork, groundwork_clear);
  waylay_level_unref(rules->level);
}

void
waylay_rules_unref(WaylayRules *rules)
{
  g_atomic_rc_box_release_full(rules, rules_clear);
}

guint
waylay_rules_lower_bound(const WaylayRules *rules, WaylayCell cell, WaylayHeld held)
{
  return ticks_to_cross(
      rules, waylay_goal_estimate_get(rules->estimate, waylay_rules_index(rules, cell), held));
}

GArray *
waylay_rules_schedule(const WaylayRules *rules, const GArray *route, guint rest)
{
  GArray *schedule = waylay_cells_new();

  for (guint i = 0; i < route->len; i++) {
    const WaylayCell cell = g_array_index(route, WaylayCell, i);
    guint ticks =
        i == 0 ? 1 + rest : (guint)waylay_rules_step_ticks(rules, rules->level->hero->pace, cell);

    if (i == route->len - 1)
      ticks = 1;
    while (ticks-- > 0)
      g_array_append_val(schedule, cell);
  }
  return schedule;
}
