/* Times the solver and the ambush map on the reference chases, and checks every answer.
 *
 * A time is also given in fields: how many whole-map distance fields of the opening scene take as
 * long. That ratio carries over to other machines better than milliseconds do. */
#include "bench/measure.h"
#include "core/opening.h"
#include "solve/ambush.h"
#include "solve/solver.h"
#include "support/chases.h"

#include <stdlib.h>

#define N_ROUNDS 9
#define OPENING_AMBUSHES 212

static double
time_field(void)
{
  g_autoptr(WaylayScenario) scenario = waylay_opening_new();
  g_autoptr(WaylayGraph) graph = waylay_graph_new(scenario->level->grid, scenario->level->diagonal);
  g_autoptr(WaylayFlood) flood = waylay_flood_new(graph, WAYLAY_METRIC_COST_TO, NULL);
  double times[1001];

  for (gsize i = 0; i < G_N_ELEMENTS(times); i++) {
    const double began = measure_cpu_ms();

    waylay_flood_restart(flood, (WaylayCell){1 + (int)i % 97, 1 + (int)i % 23});
    waylay_flood_fill(flood, G_MAXUINT);
    times[i] = measure_cpu_ms() - began;
  }
  return measure_median(times, G_N_ELEMENTS(times));
}

static void
print_row(const char *name, double ms, double field_ms)
{
  g_print("%-36s %10.1f %10.0f\n", name, ms, ms / field_ms);
}

static gboolean
is_right(const Chase *chase, WaylayAim aim, const WaylaySolution *solution)
{
  if (!chase->winnable)
    return solution->verdict == WAYLAY_VERDICT_NO_ESCAPE;
  if (aim == WAYLAY_AIM_QUICKEST)
    return solution->optimal && solution->ticks == chase->fewest_ticks;
  return solution->optimal && solution->ticks == chase->ticks && solution->berth == chase->berth;
}

static double
time_solve(const Chase *chase, WaylayAim aim, guint *wrong)
{
  const double began = measure_cpu_ms();
  g_autoptr(WaylayRules) rules = waylay_rules_new(chase->scenario->level, NULL);
  g_autoptr(WaylaySolution) solution = NULL;
  WaylaySolveOptions options = waylay_solve_options(chase->scenario);

  options.aim = aim;
  solution = waylay_solve(rules, NULL, &options, NULL, NULL);
  *wrong += !is_right(chase, aim, solution);
  return measure_cpu_ms() - began;
}

/* The map must agree with the chase wherever that has one chaser. */
static WaylayAmbushTally
time_ambush(const Chase *chase, double *cpu_ms, double *wall_ms, guint *wrong)
{
  const double began = measure_cpu_ms();
  const double wall_began = measure_wall_ms();
  g_autoptr(WaylayAmbush) ambush = waylay_ambush_new(chase->scenario);

  waylay_ambush_fill(ambush, NULL);
  *cpu_ms = measure_cpu_ms() - began;
  *wall_ms = measure_wall_ms() - wall_began;
  *wrong += waylay_ambush_get(ambush, chase->scenario->level->enemies[0].cell) !=
            (chase->winnable ? WAYLAY_AMBUSH_NO : WAYLAY_AMBUSH_YES);
  return waylay_ambush_tally(ambush);
}

static guint
bench_opening(const Chase *opening, double field_ms)
{
  double solve[N_ROUNDS];
  double ambush[N_ROUNDS];
  double ambush_wall[N_ROUNDS];
  guint wrong = 0;

  for (int i = 0; i < N_ROUNDS; i++) {
    const WaylayAmbushTally tally = time_ambush(opening, &ambush[i], &ambush_wall[i], &wrong);

    wrong += tally.ambushes != OPENING_AMBUSHES;
    solve[i] = time_solve(opening, WAYLAY_AIM_SAFEST, &wrong);
  }
  print_row("opening scene, safest", measure_median(solve, N_ROUNDS), field_ms);
  print_row("opening scene, ambush map", measure_median(ambush, N_ROUNDS), field_ms);
  print_row("  by the wall clock", measure_median(ambush_wall, N_ROUNDS), field_ms);
  return wrong;
}

static void
print_spread(const char *job, double *times, guint n_times, double field_ms)
{
  g_autofree char *name = g_strdup_printf("%u %s: median", n_times, job);
  double total = 0;

  for (guint i = 0; i < n_times; i++)
    total += times[i];
  print_row(name, measure_median(times, n_times), field_ms);
  print_row("  mean", total / n_times, field_ms);
  print_row("  slowest", times[n_times - 1], field_ms);
}

static guint
bench_chases(const Chase *chases, double field_ms)
{
  double times[N_CHASES];
  guint n_maps = 0;
  guint wrong = 0;

  for (WaylayAim aim = 0; aim < WAYLAY_N_AIMS; aim++) {
    g_autofree char *job = g_strconcat("chases, ", waylay_aim_names[aim], NULL);

    for (guint i = 0; i < N_CHASES; i++)
      times[i] = time_solve(&chases[i], aim, &wrong);
    print_spread(job, times, N_CHASES, field_ms);
  }
  for (guint i = 0; i < N_CHASES; i++) {
    double wall_ms;

    if (chases[i].scenario->level->n_enemies == 1) {
      const WaylayAmbushTally tally = time_ambush(&chases[i], &times[n_maps++], &wall_ms, &wrong);

      wrong += tally.unknown > 0 || tally.tried != tally.cells;
    }
  }
  print_spread("ambush maps", times, n_maps, field_ms);
  return wrong;
}

int
main(void)
{
  g_autoptr(GArray) chases = chases_load();
  const double field_ms = time_field();
  guint wrong = 0;

  g_print("One field takes %.1f us\n%-36s %10s %10s\n", field_ms * 1e3, "", "cpu_ms", "fields");
  wrong += bench_opening(&g_array_index(chases, Chase, 0), field_ms);
  wrong += bench_chases(&g_array_index(chases, Chase, 0), field_ms);
  g_print("Wrong answers: %u\n", wrong);
  return wrong == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
