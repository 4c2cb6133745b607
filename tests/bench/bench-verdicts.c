/* Times the solver on heists and crowds, and checks every answer. Each time stands beside that of a
 * baseline in the same run: a plain flood for heists, and otherwise the state search alone.
 *
 * With --no-baseline it takes seconds rather than minutes. */
#include "bench/measure.h"
#include "bench/plain-flood.h"
#include "bench/scenes.h"
#include "solve/known-levels.h"
#include "solve/solver.h"

#include <stdlib.h>

#define N_ROUNDS 5
#define QUICK_MS 100 /* a solve that takes longer is timed only once */
#define MAX_LEVELS 32

typedef struct {
  double ms;
  double witness_ms; /* until there was an escape to show, or a proof */
  WaylaySolution *solution;
} Timing;

static gboolean has_baseline;

static void
note_witness(G_GNUC_UNUSED const WaylaySolution *solution, gpointer data)
{
  double *when = data;

  *when = MIN(*when, measure_cpu_ms());
}

/* From the level, so that its preparation counts. */
static Timing
time_once(const WaylayScenario *scenario, guint without)
{
  const double began = measure_cpu_ms();
  g_autoptr(WaylayRules) rules = waylay_rules_new(scenario->level, NULL);
  WaylaySolveOptions options = waylay_solve_options(scenario);
  double witness = G_MAXDOUBLE;
  WaylaySolveMonitor monitor = {0, note_witness, &witness};
  Timing timing;

  options.without = without;
  timing.solution = waylay_solve(rules, NULL, &options, &monitor, NULL);
  timing.ms = measure_cpu_ms() - began;
  timing.witness_ms = MIN(witness - began, timing.ms);
  return timing;
}

static Timing
time_solve(const WaylayScenario *scenario)
{
  Timing timing = time_once(scenario, 0);
  double times[N_ROUNDS] = {timing.ms};

  if (timing.ms > QUICK_MS)
    return timing;
  for (int i = 1; i < N_ROUNDS; i++) {
    const Timing again = time_once(scenario, 0);

    times[i] = again.ms;
    waylay_solution_free(again.solution);
  }
  timing.ms = measure_median(times, N_ROUNDS);
  timing.witness_ms = MIN(timing.witness_ms, timing.ms);
  return timing;
}

static gboolean
is_exact(const WaylaySolution *solution)
{
  return solution->optimal || solution->verdict == WAYLAY_VERDICT_NO_ESCAPE;
}

/* Adds 1 to @wrong if the baseline contradicts @solution. */
static double
time_baseline(const WaylayScenario *scenario, const WaylaySolution *solution, guint *exact,
              guint *wrong)
{
  const double began = measure_cpu_ms();

  if (waylay_margin_applies(scenario->level)) {
    g_autoptr(WaylayRules) rules = waylay_rules_new(scenario->level, NULL);
    const PlainAnswer answer = plain_flood_solve(rules);

    *wrong += answer.margin != solution->margin || answer.ticks != solution->ticks;
    ++*exact;
  } else {
    g_autoptr(WaylaySolution) other =
        time_once(scenario, ~WAYLAY_METHOD_BIT(WAYLAY_METHOD_STATE_SEARCH)).solution;

    *wrong += is_exact(other) && is_exact(solution) &&
              (other->ticks != solution->ticks || other->berth != solution->berth);
    *exact += is_exact(other);
  }
  return measure_cpu_ms() - began;
}

static void
print_level(const char *name, Timing timing)
{
  const WaylaySolution *solution = timing.solution;

  g_print("  %-28s %9.1f %9.1f  %s by %s", name, timing.witness_ms, timing.ms,
          waylay_verdict_names[solution->verdict], waylay_method_names[solution->method]);
  if (solution->verdict == WAYLAY_VERDICT_ESCAPE)
    g_print(", %u ticks, berth %u%s", solution->ticks, solution->berth,
            solution->optimal ? ", optimal" : "");
  g_print("\n");
}

static guint
bench_family(const char *folder, const char *prefix, gboolean lists_levels)
{
  g_autoptr(GArray) levels = known_levels_load(folder, prefix);
  double times[MAX_LEVELS];
  double baselines[MAX_LEVELS] = {0};
  guint exact[2] = {0};
  guint wrong = 0;
  double median;

  for (guint i = 0; i < levels->len; i++) {
    const KnownLevel *level = &g_array_index(levels, KnownLevel, i);
    const WaylaySolveOptions options = waylay_solve_options(level->scenario);
    const Timing timing = time_solve(level->scenario);
    g_autoptr(WaylaySolution) solution = timing.solution;

    wrong += !known_level_agrees(level, &options, solution);
    exact[0] += is_exact(solution);
    times[i] = timing.ms;
    if (has_baseline)
      baselines[i] = time_baseline(level->scenario, solution, &exact[1], &wrong);
    if (lists_levels)
      print_level(level->name, timing);
  }
  median = measure_median(times, levels->len);
  g_print("%s, %s: %u of %u exact; median %.1f ms, slowest %.1f ms\n", folder, prefix, exact[0],
          levels->len, median, times[levels->len - 1]);
  if (has_baseline) {
    const double baseline = measure_median(baselines, levels->len);

    g_print(
        "  baseline: %u exact; median %.0f ms (%.0f times as long), slowest %.0f ms (%.0f times)\n",
        exact[1], baseline, baseline / median, baselines[levels->len - 1],
        baselines[levels->len - 1] / times[levels->len - 1]);
  }
  return wrong;
}

/* Pass unknown for @expected if nobody knows. */
static guint
bench_level(const char *name, const WaylayScenario *scenario, WaylayVerdict expected,
            gboolean compares)
{
  const Timing timing = time_solve(scenario);
  g_autoptr(WaylaySolution) solution = timing.solution;
  guint wrong = expected != WAYLAY_VERDICT_UNKNOWN && solution->verdict != expected;
  guint exact = 0;

  print_level(name, timing);
  if (has_baseline && compares) {
    const double ms = time_baseline(scenario, solution, &exact, &wrong);

    g_print("    baseline: %s in %.0f ms (%.0f times as long)\n", exact ? "exact" : "not settled",
            ms, ms / timing.ms);
  }
  return wrong;
}

static guint
bench_fault(const char *name, WaylayVerdict expected)
{
  g_autofree char *path = g_strconcat("faults/", name, ".waylay", NULL);
  g_autoptr(WaylayScenario) scenario = known_level_open(path);

  return bench_level(name, scenario, expected, TRUE);
}

static guint
bench_growth(int side, int n_guards)
{
  g_autoptr(WaylayScenario) scenario = scene_post_guards(side, n_guards);
  g_autofree char *name = g_strdup_printf("%d guards on %d by %d", n_guards, side, side);

  return bench_level(name, scenario, WAYLAY_VERDICT_UNKNOWN, FALSE);
}

static guint
bench_open_floor(int side)
{
  g_autoptr(WaylayScenario) scenario = scene_generate(WAYLAY_GENERATOR_BLANK, side);
  g_autofree char *name = g_strdup_printf("a chaser on blank %d", side);

  return bench_level(name, scenario, WAYLAY_VERDICT_UNKNOWN, TRUE);
}

int
main(int argc, char **argv)
{
  guint wrong = 0;

  has_baseline = argc < 2 || !g_str_equal(argv[1], "--no-baseline");
  g_print("  %-28s %9s %9s\n", "", "first_ms", "cpu_ms");
  wrong += bench_family("heists", "small", FALSE);
  wrong += bench_family("heists", "medium", FALSE);
  wrong += bench_family("heists", "large", FALSE);
  wrong += bench_family("crowds", "patrols", FALSE);
  wrong += bench_family("crowds", "guards", TRUE);
  g_print("Single levels\n");
  wrong += bench_fault("blocked-door", WAYLAY_VERDICT_NO_ESCAPE);
  wrong += bench_fault("sealed-off-patrols", WAYLAY_VERDICT_NO_ESCAPE);
  wrong += bench_fault("slow-yes", WAYLAY_VERDICT_ESCAPE);
  wrong += bench_open_floor(128);
  wrong += bench_open_floor(512);
  g_print("Growth: ten times the guards, the cells, and both\n");
  wrong += bench_growth(121, 25);
  wrong += bench_growth(121, 250);
  wrong += bench_growth(383, 25);
  wrong += bench_growth(383, 250);
  g_print("Wrong answers: %u\n", wrong);
  return wrong == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
