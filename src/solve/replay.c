#include "solve/replay.h"

#include "sim/tick.h"

/* For each tick, a distance that no enemy can come within from then on, however it moves. On a
 * large map this spares playing out a chase whose enemies are already left behind. */
static guint *
safe_margins(const WaylayRules *rules, const WaylayWorld *world, const GArray *schedule,
             GCancellable *cancellable)
{
  g_autoptr(WaylayFlood) flood = waylay_flood_new(rules->graph, WAYLAY_METRIC_STEPS, cancellable);
  guint *margins = g_new(guint, schedule->len);
  guint margin = G_MAXUINT;

  for (guint i = 0; i < rules->scenario->n_enemies; i++)
    waylay_flood_add_root(flood, world->enemies[i].cell);
  waylay_flood_fill(flood, schedule->len + rules->berth_cap);

  for (guint tick = schedule->len; tick-- > 0;) {
    const WaylayCell hero = g_array_index(schedule, WaylayCell, tick);
    const guint steps = waylay_flood_get(flood, waylay_grid_index(rules->graph->grid, hero));

    margin = MIN(margin, steps - MIN(steps, tick));
    margins[tick] = margin;
  }
  return margins;
}

guint
waylay_replay_berth(const WaylayRules *rules, const WaylayWorld *world, const GArray *schedule,
                    GCancellable *cancellable)
{
  g_autofree guint *margins = safe_margins(rules, world, schedule, cancellable);
  g_autoptr(WaylayAtlas) atlas =
      waylay_atlas_new_for_run(rules->graph, rules->scenario->n_enemies, cancellable);
  WaylayTickResult result = waylay_tick_assess(rules, atlas, world, rules->berth_cap);
  WaylayWorld now;

  if (schedule->len - 1 > rules->tick_limit)
    return 0;
  waylay_world_copy(&now, world, rules);
  for (guint tick = 0; result.outcome == WAYLAY_OUTCOME_RUNNING; tick++) {
    if (tick + 1 == schedule->len || g_cancellable_is_cancelled(cancellable))
      return 0;
    if (margins[tick + 1] >= result.nearest)
      return result.nearest;
    result = waylay_tick(rules, atlas, &now, waylay_schedule_step(schedule, tick), result.nearest);
  }
  return result.outcome == WAYLAY_OUTCOME_ARRIVED ? result.nearest : 0;
}
