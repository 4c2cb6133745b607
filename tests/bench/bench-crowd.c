/* The most enemies there can be: a tick of chasers against one whole-map distance field, which also
 * checks their steps, and the memory that rewinding takes against its bound. */
#include "bench/measure.h"
#include "bench/scenes.h"
#include "sim/history.h"
#include "support/fixtures.h"

#include <stdlib.h>

#define SIDE 512
#define N_TICKS 61
#define HEAD_START (2 * N_TICKS + 2)
#define REWIND_TICKS 100000
#define ALLOCATOR_SLACK 1.02

static WaylayLevel *
dismiss_enemies(WaylayScenario *scenario)
{
  WaylayLevel *level = waylay_scenario_edit_level(scenario);

  while (level->n_enemies > 0)
    waylay_level_remove(level, level->enemies[0].id);
  return level;
}

/* Anywhere that is too far from the hero for the run to end early. */
static void
scatter_chasers(WaylayScenario *scenario)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  WaylayLevel *level = dismiss_enemies(scenario);
  const WaylayCell hero = level->hero->cell;

  while (level->n_enemies < WAYLAY_MAX_ENEMIES) {
    const int x = g_rand_int_range(rand, 0, SIDE);
    const WaylayCell cell = {x, g_rand_int_range(rand, 0, SIDE)};

    if (waylay_grid_is_free(level->grid, cell) &&
        MAX(ABS(cell.x - hero.x), ABS(cell.y - hero.y)) > HEAD_START)
      waylay_level_add(level, WAYLAY_ENTITY_ENEMY, cell, NULL);
  }
}

static guint
count_strays(const WaylayGrid *grid, const WaylayFlood *field, const WaylayWorld *before,
             const WaylayWorld *after)
{
  guint strays = 0;

  for (guint i = 0; i < WAYLAY_MAX_ENEMIES; i++) {
    const WaylayCell from = before->enemies[i].cell;
    const WaylayDirection step = waylay_direction_between(from, after->enemies[i].cell);
    const guint best = waylay_flood_parents(field)[waylay_grid_index(grid, from)];

    strays += best == 0 ? step != WAYLAY_WAIT : (best & WAYLAY_MOVE(step)) == 0;
  }
  return strays;
}

static guint
bench_chasers(const char *map, const WaylayScenario *scenario)
{
  g_autoptr(WaylayRules) rules = waylay_rules_new(scenario->level, NULL);
  g_autoptr(WaylayRun) run =
      waylay_run_new(rules, fixture_policy(WAYLAY_STRATEGY_DIRECT), NULL, NULL);
  g_autoptr(WaylayFlood) field = waylay_flood_new(rules->graph, WAYLAY_METRIC_COST_TO, NULL);
  const WaylayWorld *world = &waylay_run_get_moment(run)->world;
  double tick_ms = 0;
  double field_ms = 0;
  guint wrong = 0;

  for (int i = 0; i < N_TICKS; i++) {
    const WaylayWorld before = *world;
    double began = measure_cpu_ms();

    wrong += !waylay_run_advance(run);
    tick_ms += measure_cpu_ms() - began;

    began = measure_cpu_ms();
    waylay_flood_restart(field, world->hero);
    waylay_flood_fill(field, G_MAXUINT);
    field_ms += measure_cpu_ms() - began;
    wrong += count_strays(scenario->level->grid, field, &before, world);
  }
  g_print("%-8s %-11s %8.2f %8.2f %6.2f %6u\n", map,
          waylay_diagonal_names[scenario->level->diagonal], tick_ms / N_TICKS, field_ms / N_TICKS,
          tick_ms / field_ms, wrong);
  return wrong;
}

static guint64
hash_world(const WaylayRules *rules, const WaylayWorld *world)
{
  guint32 words[WAYLAY_MAX_WORLD_WORDS];

  waylay_world_pack(world, rules, words);
  return waylay_world_hash(words, waylay_world_n_words(rules));
}

/* Guards take the most room. Each has a row of its own, out of the hero's sight. */
static WaylayRules *
post_guards(guint n_guards)
{
  g_autoptr(WaylayScenario) scenario = scene_generate(WAYLAY_GENERATOR_BLANK, SIDE);
  WaylayLevel *level = dismiss_enemies(scenario);

  for (int i = 1; i <= (int)n_guards; i++) {
    WaylayEntity *enemy = waylay_level_add(level, WAYLAY_ENTITY_ENEMY, (WaylayCell){i, i}, NULL);

    enemy->kind = WAYLAY_KIND_GUARD;
    enemy->pace = 1 + i % WAYLAY_MAX_PACE;
  }
  return waylay_rules_new(scenario->level, NULL);
}

static guint
bench_rewind(guint n_guards)
{
  const gsize bound = (gsize)WAYLAY_HISTORY_MEMORY_MIB << 20;
  g_autoptr(WaylayRules) rules = post_guards(n_guards);
  g_autoptr(WaylayRun) run =
      waylay_run_new(rules, fixture_policy(WAYLAY_STRATEGY_DIRECT), NULL, NULL);
  g_autoptr(WaylayHistory) history = waylay_history_new(rules, bound);
  g_autofree guint64 *hashes =
      memset(g_new(guint64, REWIND_TICKS), 1, REWIND_TICKS * sizeof *hashes);
  const WaylayMoment *now = waylay_run_get_moment(run);
  const double before_mb = measure_restart_peak();
  WaylayMoment moment;
  double share;
  guint wrong;

  while (now->tick < REWIND_TICKS) {
    hashes[now->tick] = hash_world(rules, &now->world);
    waylay_history_record(history, now);
    moment = *now;
    waylay_run_steer(run, &moment, WAYLAY_WAIT);
  }
  share = (measure_peak_mb() - before_mb) * 1e6 / (double)bound;

  wrong = share > ALLOCATOR_SLACK;
  for (guint tick = waylay_history_first(history); tick < REWIND_TICKS; tick++) {
    waylay_history_get(history, tick, &moment);
    wrong += hash_world(rules, &moment.world) != hashes[tick];
  }
  g_print("%6u %10u %8.1f %8.2f %6u\n", n_guards, REWIND_TICKS - waylay_history_first(history),
          share * WAYLAY_HISTORY_MEMORY_MIB, share, wrong);
  return wrong;
}

int
main(void)
{
  guint wrong = 0;

  g_print("%d chasers on %d by %d, means of %d ticks\n%-8s %-11s %8s %8s %6s %6s\n",
          WAYLAY_MAX_ENEMIES, SIDE, SIDE, N_TICKS, "map", "diagonal", "tick_ms", "field_ms",
          "ratio", "wrong");
  for (WaylayGenerator generator = 0; generator < WAYLAY_N_GENERATORS; generator++) {
    g_autoptr(WaylayScenario) scenario = scene_generate(generator, SIDE);

    scatter_chasers(scenario);
    wrong += bench_chasers(waylay_generator_names[generator], scenario);
    fixture_level(scenario)->diagonal = WAYLAY_DIAGONAL_NO_CORNERS;
    wrong += bench_chasers(waylay_generator_names[generator], scenario);
  }

  g_print("\nRewind over %d ticks, bounded by %d MiB\n%6s %10s %8s %8s %6s\n", REWIND_TICKS,
          WAYLAY_HISTORY_MEMORY_MIB, "guards", "ticks_kept", "peak_mib", "of_bound", "wrong");
  for (guint n_guards = 1; n_guards <= WAYLAY_MAX_ENEMIES; n_guards *= 16)
    wrong += bench_rewind(n_guards);
  return wrong == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
