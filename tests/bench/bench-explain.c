/* Times explanations and a whole check on the reference heists.
 *
 * Each time is also given in solves: how many of that level's own verdict take as long. */
#include "bench/measure.h"
#include "check/check.h"
#include "explain/explain.h"
#include "solve/solver.h"
#include "support/fixtures.h"

#include <stdlib.h>

#define N_HEISTS 26
#define N_WINNABLE 16

static double
time_topics(const WaylaySubject *subject, WaylayTopics topics, WaylayDiagnosis *diagnosis)
{
  const double began = measure_cpu_ms();

  waylay_explain(subject, topics, diagnosis, NULL, NULL);
  return measure_cpu_ms() - began;
}

static void
print_time(const char *title, double ms, double solve_ms)
{
  g_print("  %s %7.1f ms (%5.1f solves)", title, ms, ms / solve_ms);
}

/* Returns whether everything was settled. */
static gboolean
bench_level(const WaylayCheckResult *result)
{
  const WaylaySolveOptions options = waylay_solve_options(result->scenario);
  const double began = measure_cpu_ms();
  g_autoptr(WaylayRules) rules = waylay_rules_new(result->scenario->level, NULL);
  g_autoptr(WaylaySolution) solution = waylay_solve(rules, NULL, &options, NULL, NULL);
  const double solve_ms = measure_cpu_ms() - began;
  const WaylaySubject subject = {rules, result->scenario, solution};
  g_autoptr(WaylayDiagnosis) diagnosis = waylay_diagnosis_new();
  g_autofree char *name = g_path_get_basename(result->path);

  g_print("%-17s solve %6.1f ms", name, solve_ms);
  if (solution->verdict == WAYLAY_VERDICT_NO_ESCAPE) {
    print_time("culprits", time_topics(&subject, WAYLAY_TOPIC_CAUSE, diagnosis), solve_ms);
    print_time("fixes ", time_topics(&subject, WAYLAY_TOPIC_FIXES, diagnosis), solve_ms);
    g_print("  found %u\n", diagnosis->fixes->len);
  } else {
    print_time("idle    ", time_topics(&subject, WAYLAY_TOPIC_IDLE, diagnosis), solve_ms);
    print_time("harder", time_topics(&subject, WAYLAY_TOPIC_HARDER, diagnosis), solve_ms);
    g_print("  found %u\n", diagnosis->harder->len);
  }
  return diagnosis->cut_short == 0;
}

int
main(void)
{
  g_autofree char *folder = fixture_path("levels/heists");
  const WaylayCheckOptions options = {.criteria = WAYLAY_CRITERIA_INIT};
  const double began = measure_cpu_ms();
  const double began_wall = measure_wall_ms();
  g_autoptr(GPtrArray) results =
      waylay_check((const char *const[]){folder, NULL}, &options, NULL, NULL, NULL);
  const WaylayTally tally = waylay_check_results_tally(results);
  gboolean is_right = tally.total == N_HEISTS && tally.counts[WAYLAY_STATUS_PASS] == N_WINNABLE &&
                      tally.counts[WAYLAY_STATUS_FAIL] == N_HEISTS - N_WINNABLE;

  g_print("check of %u heists: %.0f ms of CPU, %.0f ms by the clock\n", tally.total,
          measure_cpu_ms() - began, measure_wall_ms() - began_wall);
  for (guint i = 0; is_right && i < results->len; i++)
    is_right = bench_level(results->pdata[i]);
  return is_right ? EXIT_SUCCESS : EXIT_FAILURE;
}
