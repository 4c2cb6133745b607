#include "solve/replay.h"

#include "sim/tick.h"
#include "solve/enemy-set.h"

/* For each tick, a distance that no enemy but a scripted one can come within from then on, however
 * it moves. That spares playing out a chase whose enemies are already left behind. */
static guint *
find_leads(const WaylayRules *rules, const WaylayWorld *world, const GArray *schedule, guint widest,
           GCancellable *cancellable)
{
  g_autoptr(WaylayFlood) flood = waylay_flood_new(rules->graph, WAYLAY_METRIC_STEPS, cancellable);
  guint *leads = g_new(guint, schedule->len);
  guint lead = G_MAXUINT;

  for (guint i = 0; i < rules->level->n_enemies; i++)
    if (!waylay_level_is_scripted(rules->level, &rules->level->enemies[i]))
      waylay_flood_add_root(flood, world->enemies[i].cell);
  waylay_flood_fill(flood, schedule->len + widest);

  for (guint tick = schedule->len; tick-- > 0;) {
    const WaylayCell hero = g_array_index(schedule, WaylayCell, tick);
    const guint steps = waylay_flood_get(flood, waylay_rules_index(rules, hero));

    lead = MIN(lead, steps - MIN(steps, tick));
    leads[tick] = lead;
  }
  return leads;
}

static guint
find_offender(const WaylayRules *rules, WaylayDistanceCache *distances, const WaylayWorld *world,
              guint narrowest)
{
  for (guint i = 0; i < rules->level->n_enemies; i++)
    if (waylay_distance_cache_distance(distances, world->hero, world->enemies[i].cell, narrowest) <
        narrowest)
      return i;
  return G_MAXUINT;
}

/* The enemy that made the tick from @before to @after end in @result. */
static guint
find_culprit(const WaylayRules *rules, WaylayDistanceCache *distances, WaylayWorld *before,
             const WaylayWorld *after, WaylayTickResult result)
{
  if (waylay_outcome_has_culprit(result.outcome))
    return result.by;
  before->hero = after->hero;
  return MIN(find_offender(rules, distances, before, result.nearest + 1),
             find_offender(rules, distances, after, result.nearest + 1));
}

WaylayReplay
waylay_replay(WaylayRules *rules, WaylayDistanceCache *distances, const WaylayWorld *world,
              const GArray *schedule, guint narrowest, guint widest, GCancellable *cancellable)
{
  const WaylayEnemySet scripted = waylay_enemy_set_scripted(rules->level);
  WaylayEnemySet playing = waylay_enemy_set_all(rules->level);
  g_autofree guint *leads = waylay_replay_is_costly(rules) && scripted.length < playing.length
                                ? find_leads(rules, world, schedule, widest, cancellable)
                                : NULL;
  g_autoptr(WaylayRules) reduced = NULL;
  WaylayTickResult result = waylay_tick_assess(rules, distances, world, widest);
  WaylayWorld before;
  WaylayWorld now;
  guint tick = 0;

  waylay_world_copy(&now, world, rules);
  waylay_world_copy(&before, world, rules);
  for (; result.outcome == WAYLAY_OUTCOME_RUNNING && result.nearest >= narrowest; tick++) {
    if (tick + 1 == schedule->len || tick == rules->tick_limit ||
        g_cancellable_is_cancelled(cancellable))
      return (WaylayReplay){0, G_MAXUINT};
    if (leads != NULL && reduced == NULL && leads[tick + 1] >= result.nearest) {
      playing = scripted;
      rules = reduced = waylay_enemy_set_isolate(&playing, rules, &now, &now);
    }
    waylay_world_copy(&before, &now, rules);
    result =
        waylay_tick(rules, distances, &now, waylay_schedule_step(schedule, tick), result.nearest);
  }
  if (result.nearest < narrowest || waylay_outcome_has_culprit(result.outcome))
    return (WaylayReplay){0,
                          playing.positions[find_culprit(rules, distances, &before, &now, result)]};
  return (WaylayReplay){
      result.outcome == WAYLAY_OUTCOME_ARRIVED && tick + 1 == schedule->len ? result.nearest : 0,
      G_MAXUINT};
}
