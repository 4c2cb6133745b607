/* Particular scenes: waiting, solving in mid-run, running out, and being stopped. */
#include "core/opening.h"
#include "sim/run.h"
#include "solve/brute-force.h"
#include "solve/report.h"
#include "support/fixtures.h"

static void
assert_words(const WaylaySolution *solution, const WaylayScenario *scenario, const char *pattern)
{
  g_autofree char *verdict = waylay_report_verdict(solution, scenario);
  g_autofree char *caveat = waylay_report_caveat(solution, scenario);
  g_autofree char *words = g_strjoin(" | ", verdict, caveat, NULL);

  if (!g_pattern_match_simple(pattern, words))
    g_error("“%s” does not match “%s”", words, pattern);
}

/* The hero's only other cell is on the patrol's beat, so it can do nothing but wait. */
static void
test_waits_for_patrol(void)
{
  g_autoptr(WaylayScenario) scenario = fixture_scenario("#p#/H.T/#.#/#.#");
  g_autoptr(WaylaySolution) solution = NULL;

  scenario->reach = 0;
  scenario->radius = 0;
  scenario->enemies[0].heading = WAYLAY_HEADING_SOUTH;
  solution = solve_and_replay(scenario, WAYLAY_AIM_SAFEST);
  g_assert_cmpuint(solution->ticks, ==, 4);
  assert_cell(g_array_index(solution->schedule, WaylayCell, 2), 0, 1);
  assert_words(solution, scenario,
               "Escapes in 4 ticks, never closer than 1 cell | *these enemies’ rules*");
}

static void
test_wording(void)
{
  static const char *const cases[][2] = {
      {"HT", "Escapes in 1 tick | There are no enemies."},
      {"c..H.T", "Escapes in 2 ticks, never closer than 3 cells | *outrun any enemy*"},
      {"H..c..T", "No escape from these enemies | *these enemies’ rules*"},
      {"c..H#T", "No escape: walls*"},
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(WaylayScenario) scenario = fixture_scenario(cases[i][0]);
    g_autoptr(WaylaySolution) solution = solve_and_replay(scenario, WAYLAY_AIM_SAFEST);

    assert_words(solution, scenario, cases[i][1]);
  }
}

/* What is left of a quickest escape is a quickest escape, from any moment, resting or not. */
static void
test_from_mid_run(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);

  for (int round = 0; round < 400; round++) {
    g_autoptr(WaylayScenario) scenario = fixture_random_scenario(rand, 10, 2);
    g_autoptr(WaylaySolution) whole = solve_and_replay(scenario, WAYLAY_AIM_QUICKEST);
    g_autoptr(WaylayRules) rules = waylay_rules_new(scenario, NULL);
    g_autoptr(WaylayRun) run = waylay_run_new(rules, WAYLAY_STRATEGY_OUTWIT, whole->schedule, NULL);
    const WaylayMoment *now = waylay_run_get_moment(run);

    while (whole->schedule != NULL && waylay_run_advance(run)) {
      g_autoptr(WaylaySolution) rest =
          waylay_solve(rules, &now->world, WAYLAY_AIM_QUICKEST, NULL, NULL);

      g_assert_cmpint(rest->verdict, ==, WAYLAY_VERDICT_ESCAPE);
      g_assert_cmpuint(now->tick + rest->ticks, ==, whole->ticks);
    }
  }
}

static void
test_budget(void)
{
  g_autoptr(WaylayScenario) scenario = waylay_opening_new();
  g_autoptr(WaylayScenario) nook = fixture_scenario("####p####/........./H.......T/.........");
  g_autoptr(WaylaySolution) starved = NULL;
  g_autoptr(WaylaySolution) hurried = NULL;

  scenario->budget = 50;
  starved = solve_and_replay(scenario, WAYLAY_AIM_SAFEST);
  assert_words(starved, scenario, "Undecided | *budget*");

  /* The direct route gets past, but the widest way round takes a search. */
  nook->budget = 1;
  hurried = solve_and_replay(nook, WAYLAY_AIM_SAFEST);
  g_assert_false(hurried->optimal);
  assert_words(hurried, nook, "Escapes in * | *longer search*");
}

/* The hero has a yard with countless states to itself, but its target is in a guarded cell. */
static WaylayScenario *
hopeless_and_endless(guint n_patrols)
{
  g_autoptr(WaylayGrid) grid = waylay_grid_new(300, 300);
  WaylayScenario *scenario = waylay_scenario_new(grid);

  scenario->hero = (WaylayCell){150, 299};
  scenario->target = (WaylayCell){0, 0};
  scenario->radius = 0;
  scenario->budget = WAYLAY_MAX_BUDGET;
  waylay_grid_set(grid, (WaylayCell){1, 0}, WAYLAY_WALL);
  for (int i = 0; i < (int)n_patrols; i++) {
    WaylayEnemySpec *patrol = waylay_scenario_add_enemy(scenario, (WaylayCell){0, i}, NULL);

    g_strlcpy(patrol->kind, "patrol", sizeof patrol->kind);
    if (i > 0)
      waylay_grid_set(grid, (WaylayCell){20 + i, i}, WAYLAY_WALL);
  }
  return scenario;
}

static void
test_memory_runs_out(void)
{
  g_autoptr(WaylayScenario) scenario = hopeless_and_endless(100);
  g_autoptr(WaylaySolution) solution = NULL;

  scenario->memory = WAYLAY_MIN_SOLVER_MB;
  solution = solve_and_replay(scenario, WAYLAY_AIM_SAFEST);
  g_assert_cmpint(solution->verdict, ==, WAYLAY_VERDICT_UNKNOWN);
  g_assert_cmpuint(solution->states, >, 1000);
}

typedef struct {
  GCancellable *cancellable;
  gint progress;
} Watch;

static gpointer
cancel_on_progress(gpointer data)
{
  Watch *watch = data;

  while (g_atomic_int_get(&watch->progress) == 0)
    g_usleep(100);
  g_cancellable_cancel(watch->cancellable);
  return NULL;
}

static void
test_cancel(void)
{
  g_autoptr(WaylayScenario) scenario = hopeless_and_endless(8);
  g_autoptr(WaylayRules) rules = waylay_rules_new(scenario, NULL);
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  Watch watch = {cancellable, 0};
  GThread *thread = g_thread_new("watch", cancel_on_progress, &watch);
  WaylayWorld start;

  waylay_world_init(&start, rules);
  g_assert_null(waylay_solve(rules, &start, WAYLAY_AIM_SAFEST, &watch.progress, cancellable));
  g_thread_join(thread);

  watch.progress = 0;
  g_assert_null(waylay_solve(rules, &start, WAYLAY_AIM_SAFEST, &watch.progress, cancellable));
  g_assert_cmpint(watch.progress, ==, 0);
  g_assert_null(waylay_rules_new(scenario, cancellable));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/solver/waits-for-patrol", test_waits_for_patrol);
  g_test_add_func("/solver/wording", test_wording);
  g_test_add_func("/solver/from-mid-run", test_from_mid_run);
  g_test_add_func("/solver/budget", test_budget);
  g_test_add_func("/solver/memory-runs-out", test_memory_runs_out);
  g_test_add_func("/solver/cancel", test_cancel);
  return g_test_run();
}
