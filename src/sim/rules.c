#include "sim/rules.h"

#define BASE_TICK_LIMIT 10000

WaylayRules *
waylay_rules_new(const WaylayScenario *scenario, GCancellable *cancellable)
{
  g_autoptr(WaylayRules) rules = NULL;
  guint64 quickest;

  g_return_val_if_fail(waylay_scenario_check_pieces(scenario, NULL), NULL);
  g_return_val_if_fail(waylay_kinds_check(scenario, NULL), NULL);

  rules = g_atomic_rc_box_new0(WaylayRules);
  rules->scenario = waylay_scenario_copy(scenario);
  rules->graph = waylay_graph_new(scenario->grid, scenario->diagonal);
  for (guint i = 0; i < scenario->n_enemies; i++)
    rules->kinds[i] = waylay_kind_of(&scenario->enemies[i]);

  rules->to_target = waylay_flood_new(rules->graph, WAYLAY_METRIC_GROUND_TO, cancellable);
  waylay_flood_add_root(rules->to_target, scenario->target);
  waylay_flood_fill(rules->to_target, G_MAXUINT);
  if (g_cancellable_is_cancelled(cancellable))
    return NULL;

  quickest = waylay_rules_ticks_to_target(rules, scenario->hero);
  rules->tick_limit = (guint)MIN(BASE_TICK_LIMIT + 10 * quickest, G_MAXINT);
  rules->berth_cap = (guint)MAX(scenario->radius, scenario->reach + 1);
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

  waylay_flood_free(rules->to_target);
  waylay_graph_unref(rules->graph);
  waylay_scenario_free(rules->scenario);
}

void
waylay_rules_unref(WaylayRules *rules)
{
  g_atomic_rc_box_release_full(rules, rules_clear);
}

guint
waylay_rules_ticks_to_target(const WaylayRules *rules, WaylayCell cell)
{
  const WaylayScenario *scenario = rules->scenario;
  const guint ground = waylay_flood_get(rules->to_target, waylay_grid_index(scenario->grid, cell));

  if (ground == 0 || ground == WAYLAY_UNREACHED)
    return ground;
  /* The run ends in the first tick of the last step. */
  return ground * (guint)scenario->hero_pace -
         (guint)waylay_rules_step_ticks(rules, scenario->hero_pace, scenario->target) + 1;
}

GArray *
waylay_rules_schedule(const WaylayRules *rules, const GArray *route, guint rest)
{
  GArray *schedule = waylay_cells_new();

  for (guint i = 0; i < route->len; i++) {
    const WaylayCell cell = g_array_index(route, WaylayCell, i);
    guint ticks =
        i == 0 ? 1 + rest : (guint)waylay_rules_step_ticks(rules, rules->scenario->hero_pace, cell);

    if (i == route->len - 1)
      ticks = 1;
    while (ticks-- > 0)
      g_array_append_val(schedule, cell);
  }
  return schedule;
}
