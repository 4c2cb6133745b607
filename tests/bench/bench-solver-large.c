/* The solver and the ambush map on large maps: their time, their memory against the scenario's
 * bound, and how soon they stop when cancelled. Every escape is played out. */
#include "bench/measure.h"
#include "bench/scenes.h"
#include "sim/run.h"
#include "solve/ambush.h"
#include "solve/solver.h"

#include <stdlib.h>

#define N_CANCELLATIONS 8

typedef struct {
  const WaylayScenario *scenario;
  GCancellable *cancellable;
} Job;

/* Returns the WaylaySolution, or NULL if cancelled. */
static gpointer
solve(gpointer data)
{
  const Job *job = data;
  g_autoptr(WaylayRules) rules = waylay_rules_new(job->scenario->level, job->cancellable);
  const WaylaySolveOptions options = waylay_solve_options(job->scenario);

  return rules != NULL ? waylay_solve(rules, NULL, &options, NULL, job->cancellable) : NULL;
}

/* Returns the WaylayAmbush. */
static gpointer
map_ambushes(gpointer data)
{
  const Job *job = data;
  WaylayAmbush *ambush = waylay_ambush_new(job->scenario);

  waylay_ambush_fill(ambush, job->cancellable);
  return ambush;
}

static gboolean
arrives(const WaylayScenario *scenario, const WaylaySolution *solution)
{
  g_autoptr(WaylayRules) rules = waylay_rules_new(scenario->level, NULL);
  g_autoptr(WaylayRun) run = waylay_run_new(rules, scenario->policy, solution->schedule, NULL);
  const WaylayMoment *moment = waylay_run_get_moment(run);

  while (moment->outcome == WAYLAY_OUTCOME_RUNNING)
    waylay_run_advance(run);
  return moment->outcome == WAYLAY_OUTCOME_ARRIVED && moment->tick == solution->ticks;
}

/* Begins a row. Returns whether the memory bound held. */
static gboolean
print_costs(const char *job, const char *map, const WaylayScenario *scenario, double began)
{
  const double peak = measure_peak_mb();

  g_print("%-8s %-8s %5d %9.0f %8.0f  ", job, map, scenario->level->grid->width,
          measure_cpu_ms() - began, peak);
  return peak <= scenario->budget.megabytes;
}

static guint
bench_solve(const char *name, const char *map, const WaylayScenario *scenario)
{
  g_autoptr(WaylaySolution) solution = NULL;
  gboolean is_right;
  double began;

  measure_restart_peak();
  began = measure_cpu_ms();
  solution = solve(&(Job){scenario, NULL});
  is_right = print_costs(name, map, scenario, began);
  g_print("%s, %u states", waylay_verdict_names[solution->verdict], solution->states);
  if (solution->verdict == WAYLAY_VERDICT_ESCAPE) {
    g_print(", berth %u%s%s", solution->berth, solution->optimal ? ", optimal" : "",
            solution->outruns ? ", outruns" : "");
    is_right &= arrives(scenario, solution);
  }
  g_print("%s\n", is_right ? "" : ": WRONG");
  return !is_right;
}

static guint
bench_ambush(const char *map, const WaylayScenario *scenario)
{
  g_autoptr(WaylayAmbush) ambush = NULL;
  WaylayAmbushTally tally;
  gboolean is_right;
  double began;

  measure_restart_peak();
  began = measure_cpu_ms();
  ambush = map_ambushes(&(Job){scenario, NULL});
  tally = waylay_ambush_tally(ambush);
  is_right = print_costs("ambush", map, scenario, began) && tally.tried == tally.cells;
  g_print("%u cells, %u unknown%s\n", tally.ambushes, tally.unknown, is_right ? "" : ": WRONG");
  return !is_right;
}

/* Cancels at times that double, so as to catch every phase. */
static void
bench_cancelling(const char *name, const WaylayScenario *scenario, GThreadFunc work,
                 GDestroyNotify free_result)
{
  double waits[N_CANCELLATIONS];

  for (guint i = 0; i < N_CANCELLATIONS; i++) {
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    Job job = {scenario, cancellable};
    GThread *thread = g_thread_new(name, work, &job);
    gpointer result;
    double began;

    g_usleep(25000UL << i);
    began = measure_cpu_ms();
    g_cancellable_cancel(cancellable);
    result = g_thread_join(thread);
    waits[i] = measure_cpu_ms() - began;
    if (result != NULL)
      free_result(result);
  }
  g_print("Cancelling %s at %d: median %.1f ms", name, scenario->level->grid->width,
          measure_median(waits, N_CANCELLATIONS));
  g_print(", slowest %.1f ms\n", waits[N_CANCELLATIONS - 1]);
}

/* Ahead: as in the opening scene, the chaser is nearer to the target. Behind: it starts too far
 * back to matter. Beside: running wins, but with so great a radius a wider berth may exist. */
static guint
bench_generated(WaylayGenerator generator, int side)
{
  g_autoptr(WaylayScenario) scenario = scene_generate(generator, side);
  const char *map = waylay_generator_names[generator];
  guint wrong = bench_ambush(map, scenario);

  if (side < WAYLAY_MAX_SIDE)
    wrong += bench_solve("ahead", map, scenario);
  scene_move_enemy(scenario, 95, 95);
  wrong += bench_solve("behind", map, scenario);
  if (side == WAYLAY_MAX_SIDE)
    return wrong;
  scene_move_enemy(scenario, 96, 55);
  scenario->policy.radius = side;
  return wrong + bench_solve("beside", map, scenario);
}

int
main(void)
{
  g_autoptr(WaylayScenario) lure = scene_stretch_opening(320);
  g_autoptr(WaylayScenario) largest = NULL;
  guint wrong = 0;

  g_print("%-8s %-8s %5s %9s %8s\n", "", "map", "side", "cpu_ms", "peak_mb");
  wrong += bench_solve("ahead", "opening", lure);
  wrong += bench_ambush("opening", lure);
  for (WaylayGenerator generator = 0; generator <= WAYLAY_GENERATOR_CAVES; generator++)
    wrong += bench_generated(generator, 1024);
  wrong += bench_generated(WAYLAY_GENERATOR_SCATTER, WAYLAY_MAX_SIDE);

  largest = scene_stretch_opening(WAYLAY_MAX_SIDE);
  wrong += bench_solve("ahead", "opening", largest);
  bench_cancelling("solve", largest, solve, (GDestroyNotify)waylay_solution_free);
  bench_cancelling("ambush", largest, map_ambushes, (GDestroyNotify)waylay_ambush_unref);
  g_print("Wrong answers, or over the memory bound: %u\n", wrong);
  return wrong == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
