/* Particular scenes: waiting, solving in mid-run, running out, and being stopped. */
#include "core/opening.h"
#include "sim/run.h"
#include "solve/brute-force.h"
#include "solve/report.h"
#include "support/fixtures.h"

static void
assert_words(const WaylaySolution *solution, const WaylayScenario *scenario, const char *pattern)
{
  g_autofree char *verdict = waylay_report_verdict(solution, scenario->level);
  g_autofree char *caveat = waylay_report_caveat(solution, scenario->level);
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

  fixture_level(scenario)->reach = 0;
  scenario->policy.radius = 0;
  fixture_enemy(scenario, 0)->heading = WAYLAY_HEADING_SOUTH;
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
      {"H.D.T", "No escape: walls or locked doors*"},
      {"H.T#L", "No escape: walls cut the hero off from the loot or the target*"},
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

  for (int round = 0; round < 800; round++) {
    g_autoptr(WaylayScenario) scenario =
        round < 400 ? fixture_random_scenario(rand, 10, 2) : fixture_random_heist(rand, 8, 2);
    g_autoptr(WaylaySolution) whole = solve_and_replay(scenario, WAYLAY_AIM_QUICKEST);
    g_autoptr(WaylayRules) rules = waylay_rules_new(scenario->level, NULL);
    g_autoptr(WaylayRun) run =
        waylay_run_new(rules, fixture_policy(WAYLAY_STRATEGY_OUTWIT), whole->schedule, NULL);
    const WaylayMoment *now = waylay_run_get_moment(run);
    WaylaySolveOptions options = waylay_solve_options(scenario);

    options.aim = WAYLAY_AIM_QUICKEST;
    while (whole->schedule != NULL && waylay_run_advance(run)) {
      g_autoptr(WaylaySolution) rest = waylay_solve(rules, &now->world, &options, NULL, NULL);

      g_assert_cmpint(rest->verdict, ==, WAYLAY_VERDICT_ESCAPE);
      g_assert_cmpuint(now->tick + rest->ticks, ==, whole->ticks);
    }
  }
}

static void
test_wording_of_stealth(void)
{
  g_autoptr(WaylayScenario) scenario = fixture_scenario("H.T/###/g..");
  g_autoptr(WaylaySolution) solution = NULL;
  g_autofree char *margin = NULL;
  g_autofree char *culprit = waylay_report_culprit(WAYLAY_OUTCOME_SEEN, scenario->level, 0);
  g_autofree char *moment = waylay_report_moment(WAYLAY_OUTCOME_SEEN, 4);

  fixture_level(scenario)->stealth = TRUE;
  solution = solve_and_replay(scenario, WAYLAY_AIM_SAFEST);
  margin = waylay_report_margin(solution);
  g_assert_cmpstr(margin, ==, "A player may be at least 10 ticks early or late.");
  g_assert_cmpstr(culprit, ==, "Seen by Guard 1");
  g_assert_cmpstr(moment, ==, "The hero was seen at tick 4");
  g_assert_null(waylay_report_culprit(WAYLAY_OUTCOME_ARRIVED, scenario->level, 0));
}

static void
test_budget(void)
{
  g_autoptr(WaylayScenario) scenario = waylay_opening_new();
  g_autoptr(WaylayScenario) nook = fixture_scenario("####p####/........./H.......T/.........");
  g_autoptr(WaylaySolution) starved = NULL;
  g_autoptr(WaylaySolution) hurried = NULL;

  scenario->budget.states = 50;
  starved = solve_and_replay(scenario, WAYLAY_AIM_SAFEST);
  assert_words(starved, scenario, "Undecided | *budget*no escape takes fewer than 13? ticks*");

  /* The direct route gets past, but the widest way round takes a search. */
  nook->budget.states = 1;
  hurried = solve_and_replay(nook, WAYLAY_AIM_SAFEST);
  g_assert_false(hurried->optimal);
  assert_words(hurried, nook, "Escapes in * | *longer search*");
}

/* The hero has a yard with countless states to itself, but its target is in a guarded cell. */
static WaylayScenario *
hopeless_and_endless(guint n_patrols)
{
  g_autoptr(WaylayGrid) grid = waylay_grid_new(300, 300);
  WaylayScenario *scenario;

  waylay_grid_set(grid, (WaylayCell){1, 0}, WAYLAY_WALL);
  for (int i = 1; i < (int)n_patrols; i++)
    waylay_grid_set(grid, (WaylayCell){20 + i, i}, WAYLAY_WALL);
  scenario = waylay_scenario_new(grid);
  fixture_hero(scenario)->cell = (WaylayCell){150, 299};
  scenario->policy.radius = 0;
  scenario->budget.states = WAYLAY_MAX_BUDGET;
  for (int i = 0; i < (int)n_patrols; i++)
    fixture_add(scenario, WAYLAY_ENTITY_ENEMY, (WaylayCell){0, i})->kind = WAYLAY_KIND_PATROL;
  return scenario;
}

static WaylaySolveOptions
by_state_search(const WaylayScenario *scenario)
{
  WaylaySolveOptions options = waylay_solve_options(scenario);

  options.without = ~WAYLAY_METHOD_BIT(WAYLAY_METHOD_STATE_SEARCH);
  return options;
}

static void
test_memory_runs_out(void)
{
  g_autoptr(WaylayScenario) scenario = hopeless_and_endless(100);
  g_autoptr(WaylaySolution) solution = NULL;
  WaylaySolveOptions options = by_state_search(scenario);

  options.budget.megabytes = WAYLAY_MIN_SOLVER_MB;
  solution = solve_with_and_replay(scenario, &options);
  g_assert_cmpint(solution->verdict, ==, WAYLAY_VERDICT_UNKNOWN);
  g_assert_cmpuint(solution->states, >, 1000);
  g_assert_false(solution->out_of_memory);
}

/* The patrols together would not repeat in a lifetime, but the one on the target does at once. */
static void
test_names_blockers(void)
{
  g_autoptr(WaylayScenario) scenario = hopeless_and_endless(100);
  g_autoptr(WaylaySolution) solution = solve_and_replay(scenario, WAYLAY_AIM_SAFEST);

  g_assert_cmpint(solution->verdict, ==, WAYLAY_VERDICT_NO_ESCAPE);
  g_assert_cmpuint(solution->within, ==, 0);
  g_assert_cmpuint(solution->blockers->len, <=, 3);
  g_assert_cmpuint(g_array_index(solution->blockers, WaylayId, 0), ==,
                   scenario->level->enemies[0].id);
}

/* Far more orders than the first flood keeps, on a level where the nearest piece first is wrong. */
static void
test_much_loot(void)
{
  g_autoptr(WaylayScenario) scenario =
      fixture_scenario("L.L.L.L.L.L/.........../L..p.H....L/.........../L.L.L.L.L.L/.....T.....");
  g_autoptr(WaylaySolution) flooded = solve_and_replay(scenario, WAYLAY_AIM_QUICKEST);
  WaylaySolveOptions options = by_state_search(scenario);
  g_autoptr(WaylaySolution) searched = NULL;

  options.aim = WAYLAY_AIM_QUICKEST;
  searched = solve_with_and_replay(scenario, &options);
  g_assert_cmpint(flooded->method, ==, WAYLAY_METHOD_TIMELINE);
  g_assert_true(flooded->optimal && searched->optimal);
  g_assert_cmpuint(flooded->ticks, ==, searched->ticks);
}

typedef struct {
  GCancellable *cancellable;
  WaylaySolveMonitor monitor;
} Watch;

static gpointer
cancel_on_progress(gpointer data)
{
  Watch *watch = data;

  while (g_atomic_int_get(&watch->monitor.states) == 0)
    g_usleep(100);
  g_cancellable_cancel(watch->cancellable);
  return NULL;
}

static void
test_cancel(void)
{
  g_autoptr(WaylayScenario) scenario = hopeless_and_endless(8);
  g_autoptr(WaylayRules) rules = waylay_rules_new(scenario->level, NULL);
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  const WaylaySolveOptions options = by_state_search(scenario);
  Watch watch = {cancellable, {0}};
  GThread *thread = g_thread_new("watch", cancel_on_progress, &watch);

  g_assert_null(waylay_solve(rules, NULL, &options, &watch.monitor, cancellable));
  g_thread_join(thread);

  watch.monitor.states = 0;
  g_assert_null(waylay_solve(rules, NULL, &options, &watch.monitor, cancellable));
  g_assert_cmpint(watch.monitor.states, ==, 0);
  g_assert_null(waylay_rules_new(scenario->level, cancellable));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/solver/waits-for-patrol", test_waits_for_patrol);
  g_test_add_func("/solver/wording", test_wording);
  g_test_add_func("/solver/wording-of-stealth", test_wording_of_stealth);
  g_test_add_func("/solver/from-mid-run", test_from_mid_run);
  g_test_add_func("/solver/budget", test_budget);
  g_test_add_func("/solver/memory-runs-out", test_memory_runs_out);
  g_test_add_func("/solver/names-blockers", test_names_blockers);
  g_test_add_func("/solver/much-loot", test_much_loot);
  g_test_add_func("/solver/cancel", test_cancel);
  return g_test_run();
}
