#include "sim/run.h"

#include "sim/agent.h"
#include "sim/pilot.h"

struct WaylayRun {
  WaylayRules *rules;
  WaylayDistanceCache *distances;
  WaylayPilot *pilot;
  GHashTable *seen; /* a 64-bit hash of every world so far */
  guint horizon;
  guint planned_ticks; /* an escape may wait on purpose in a world that does not change */
  WaylayMoment now;
};

guint
waylay_run_horizon(const WaylayLevel *level, WaylayPolicy policy)
{
  return MAX(waylay_berth_cap(level, policy.radius), WAYLAY_RUN_MIN_HORIZON);
}

/* Returns FALSE if this world has been seen before. */
static gboolean
remember_world(WaylayRun *run)
{
  guint32 words[WAYLAY_MAX_WORLD_WORDS];
  guint64 hash;

  waylay_world_pack(&run->now.world, run->rules, words);
  hash = waylay_world_hash(words, waylay_world_n_words(run->rules));
  return g_hash_table_add(run->seen, g_memdup2(&hash, sizeof hash));
}

static void
record(WaylayRun *run, WaylayTickResult result)
{
  run->now.outcome = result.outcome;
  run->now.by = result.by;
  run->now.nearest = result.nearest;
}

WaylayRun *
waylay_run_new(WaylayRules *rules, WaylayPolicy policy, GArray *escape, GCancellable *cancellable)
{
  WaylayRun *run = g_new0(WaylayRun, 1);

  run->rules = waylay_rules_ref(rules);
  run->horizon = waylay_run_horizon(rules->level, policy);
  if (policy.strategy == WAYLAY_STRATEGY_OUTWIT && escape != NULL)
    run->planned_ticks = escape->len - 1;
  run->pilot = waylay_pilot_new(rules, policy, escape, cancellable);
  run->distances =
      waylay_distance_cache_new_for_run(rules->graph, rules->level->n_enemies, cancellable);
  run->seen = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
  waylay_world_init(&run->now.world, rules);
  record(run, waylay_tick_assess(rules, run->distances, &run->now.world, run->horizon));
  remember_world(run);
  return run;
}

void
waylay_run_free(WaylayRun *run)
{
  g_hash_table_unref(run->seen);
  waylay_pilot_free(run->pilot);
  waylay_distance_cache_free(run->distances);
  waylay_rules_unref(run->rules);
  g_free(run);
}

const WaylayMoment *
waylay_run_get_moment(const WaylayRun *run)
{
  return &run->now;
}

static void
play(WaylayRun *run, WaylayDirection step)
{
  record(run, waylay_tick(run->rules, run->distances, &run->now.world, step, run->horizon));
  run->now.tick++;
}

gboolean
waylay_run_advance(WaylayRun *run)
{
  WaylayMoment *now = &run->now;

  if (now->outcome != WAYLAY_OUTCOME_RUNNING)
    return FALSE;
  play(run, waylay_pilot_choose(run->pilot, &now->world, now->tick));
  if (now->outcome == WAYLAY_OUTCOME_RUNNING &&
      ((now->tick >= run->planned_ticks && !remember_world(run)) ||
       now->tick >= run->rules->tick_limit))
    now->outcome = WAYLAY_OUTCOME_STALEMATE;
  return TRUE;
}

void
waylay_run_steer(WaylayRun *run, const WaylayMoment *moment, WaylayDirection step)
{
  g_return_if_fail(moment->outcome == WAYLAY_OUTCOME_RUNNING);

  run->now = *moment;
  play(run, step);
}

GArray *
waylay_run_dup_hero_route(WaylayRun *run, const WaylayMoment *moment)
{
  return waylay_pilot_dup_route(run->pilot, &moment->world, moment->tick);
}

/* Whether @enemy is as it was at an earlier step. The one that it is compared with moves up at each
 * power of two, so a loop of any length is noticed within three laps (Brent's method). */
static gboolean
has_come_round(const WaylayEnemy *enemy, guint step, WaylayEnemy *earlier)
{
  if (step > 1 && memcmp(enemy, earlier, sizeof *enemy) == 0)
    return TRUE;
  if ((step & (step - 1)) == 0)
    *earlier = *enemy;
  return FALSE;
}

GArray *
waylay_run_dup_enemy_route(WaylayRun *run, const WaylayMoment *moment, guint enemy)
{
  const gsize longest = waylay_grid_n_indices(run->rules->graph->grid);
  GArray *route = waylay_cells_new();
  WaylayEnemy ghost = moment->world.enemies[enemy];
  WaylayEnemy before;
  WaylayEnemy earlier = {0};

  do {
    g_array_append_val(route, ghost.cell);
    ghost.rest = 0;
    before = ghost;
    waylay_agent_take_turn(run->rules, run->distances, enemy, &ghost, &moment->world.hero);
  } while (!waylay_cell_equal(before.cell, ghost.cell) &&
           (before.state == ghost.state || route->len == 1) && route->len < longest &&
           !has_come_round(&before, route->len, &earlier));
  return route;
}
