/* The solver on the levels whose answers are known. */
#include "core/opening.h"
#include "sim/tick.h"
#include "solve/brute-force.h"
#include "solve/known-levels.h"
#include "solve/report.h"
#include "support/fixtures.h"

typedef struct {
  const char *folder;
  const char *prefix;
  guint count;
  WaylayAim aim;
} Shelf;

static void
test_exact(gconstpointer data)
{
  const Shelf *shelf = data;
  g_autoptr(GArray) levels = known_levels_load(shelf->folder, shelf->prefix);

  g_assert_cmpuint(levels->len, ==, shelf->count);
  for (guint i = 0; i < levels->len; i++) {
    const KnownLevel *level = &g_array_index(levels, KnownLevel, i);
    WaylaySolveOptions options = waylay_solve_options(level->scenario);
    g_autoptr(WaylaySolution) solution = NULL;

    options.aim = shelf->aim;
    solution = solve_with_and_replay(level->scenario, &options);
    if (!known_level_agrees(level, &options, solution))
      g_error("%s: %s in %u ticks", level->name, waylay_verdict_names[solution->verdict],
              solution->ticks);
  }
}

static void
test_guard_crowds(void)
{
  g_autoptr(GArray) levels = known_levels_load("crowds", "guards");
  guint n_escapes = 0;

  for (guint i = 0; i < levels->len; i++) {
    const KnownLevel *level = &g_array_index(levels, KnownLevel, i);
    WaylaySolveOptions options = waylay_solve_options(level->scenario);
    g_autoptr(WaylaySolution) solution = NULL;

    /* The benchmark takes the rest. */
    if (level->verdict != WAYLAY_VERDICT_ESCAPE || level->scenario->level->n_enemies > 10)
      continue;
    options.any_escape = TRUE;
    solution = solve_with_and_replay(level->scenario, &options);
    n_escapes += solution->verdict == WAYLAY_VERDICT_ESCAPE;
  }
  g_assert_cmpuint(n_escapes, ==, 16);
}

static void
test_blocked_for_ever(gconstpointer name)
{
  g_autoptr(WaylayScenario) scenario = known_level_open(name);
  g_autoptr(WaylaySolution) solution = solve_and_replay(scenario, scenario->policy.aim);
  g_autofree char *words = waylay_report_verdict(solution, scenario->level);

  g_assert_cmpstr(words, ==, "No escape from these enemies");
  g_assert_cmpuint(solution->within, ==, 0);
  g_assert_cmpuint(solution->blockers->len, ==, 1);
}

static void
test_past_the_tick_limit(void)
{
  static const guint withouts[] = {0, WAYLAY_METHOD_BIT(WAYLAY_METHOD_TIMELINE) |
                                          WAYLAY_METHOD_BIT(WAYLAY_METHOD_BEAM)};
  g_autoptr(WaylayScenario) scenario = known_level_open("faults/past-the-tick-limit.waylay");
  WaylaySolveOptions options = waylay_solve_options(scenario);

  for (gsize i = 0; i < G_N_ELEMENTS(withouts); i++) {
    g_autoptr(WaylaySolution) solution = NULL;
    g_autofree char *words = NULL;

    options.without = withouts[i];
    solution = solve_with_and_replay(scenario, &options);
    words = waylay_report_verdict(solution, scenario->level);
    g_assert_cmpuint(solution->within, ==, 11800);
    g_assert_cmpstr(words, ==, "No escape within 11800 ticks");
  }
}

static void
keep_witness(const WaylaySolution *solution, gpointer witnesses)
{
  g_ptr_array_add(witnesses, waylay_solution_copy(solution));
}

static void
test_witness_comes_first(void)
{
  g_autoptr(WaylayScenario) scenario = known_level_open("faults/slow-yes.waylay");
  g_autoptr(WaylayRules) rules = waylay_rules_new(scenario->level, NULL);
  g_autoptr(GPtrArray) witnesses =
      g_ptr_array_new_with_free_func((GDestroyNotify)waylay_solution_free);
  WaylaySolveOptions options = waylay_solve_options(scenario);
  WaylaySolveMonitor monitor = {0, keep_witness, witnesses};

  options.budget.states = 1000000;
  g_ptr_array_add(witnesses, waylay_solve(rules, NULL, &options, &monitor, NULL));
  g_assert_cmpuint(witnesses->len, >, 2);
  g_assert_cmpuint(((WaylaySolution *)witnesses->pdata[0])->states, <, 50000);
  for (guint i = 1; i < witnesses->len; i++) {
    const WaylaySolution *before = witnesses->pdata[i - 1];
    const WaylaySolution *after = witnesses->pdata[i];

    g_assert_cmpint(before->verdict, ==, WAYLAY_VERDICT_ESCAPE);
    g_assert_false(before->optimal);
    g_assert_true(after->berth > before->berth ||
                  (after->berth == before->berth && after->ticks <= before->ticks));
  }
}

typedef struct {
  guint steps;
  guint turns;
  guint stops;
  guint steps_before_stop;
} Gait;

static Gait
gait_of(const WaylayScenario *scenario)
{
  g_autoptr(WaylaySolution) solution = solve_and_replay(scenario, WAYLAY_AIM_SAFEST);
  WaylayDirection last_step = WAYLAY_WAIT;
  Gait gait = {0};

  for (guint tick = 0; tick < solution->ticks; tick++) {
    const WaylayDirection step = waylay_schedule_step(solution->schedule, tick);

    if (step == WAYLAY_WAIT) {
      gait.stops += tick == 0 || waylay_schedule_step(solution->schedule, tick - 1) != WAYLAY_WAIT;
      continue;
    }
    gait.steps++;
    gait.steps_before_stop += gait.stops == 0;
    gait.turns += last_step != WAYLAY_WAIT && step != last_step;
    last_step = step;
  }
  return gait;
}

/* In each the hero has time to kill, and no need of a step more than the shortest route has. */
static void
test_looks_like_a_person(void)
{
  g_autoptr(WaylayScenario) lure = waylay_opening_new();
  g_autoptr(WaylayScenario) gate =
      fixture_scenario("H....######/.....######/.....######/.....######/..........T");
  Gait gait = gait_of(lure);

  g_assert_cmpuint(gait.steps, ==, 130);
  g_assert_cmpuint(gait.steps_before_stop, >, 0);
  g_assert_cmpuint(gait.turns, <=, 3);
  g_assert_cmpuint(gait.stops, ==, 1);

  fixture_level(gate)->stealth = TRUE;
  fixture_level(gate)->reach = 0;
  waylay_grid_set(waylay_level_edit_grid(fixture_level(gate)), (WaylayCell){7, 3}, WAYLAY_WATER);
  waylay_grid_set(waylay_level_edit_grid(fixture_level(gate)), (WaylayCell){7, 2}, WAYLAY_FLOOR);
  fixture_add(gate, WAYLAY_ENTITY_ENEMY, (WaylayCell){7, 2})->kind = WAYLAY_KIND_GUARD;
  fixture_set(gate, gate->level->enemies[0].id, "view", "10");
  fixture_set(gate, gate->level->enemies[0].id, "route", "7,2,30,south;7,2,30,north");
  gait = gait_of(gate);
  g_assert_cmpuint(gait.steps, ==, 14);
  g_assert_cmpuint(gait.steps_before_stop, ==, 10);
  g_assert_cmpuint(gait.turns, ==, 1);
  g_assert_cmpuint(gait.stops, ==, 1);
}

int
main(int argc, char **argv)
{
  static const Shelf tiny = {"tiny", "", 120, WAYLAY_AIM_QUICKEST};
  static const Shelf quickest_heists = {"heists", "", 26, WAYLAY_AIM_QUICKEST};
  static const Shelf safest_heists = {"heists", "", 26, WAYLAY_AIM_SAFEST};
  static const Shelf patrols = {"crowds", "patrols", 24, WAYLAY_AIM_SAFEST};

  g_test_init(&argc, &argv, NULL);
  g_test_add_data_func("/levels/tiny", &tiny, test_exact);
  g_test_add_data_func("/levels/heists/quickest", &quickest_heists, test_exact);
  g_test_add_data_func("/levels/heists/safest", &safest_heists, test_exact);
  g_test_add_data_func("/levels/crowds/patrols", &patrols, test_exact);
  g_test_add_func("/levels/crowds/guards", test_guard_crowds);
  g_test_add_data_func("/levels/blocked-door", "faults/blocked-door.waylay", test_blocked_for_ever);
  g_test_add_data_func("/levels/sealed-off-patrols", "faults/sealed-off-patrols.waylay",
                       test_blocked_for_ever);
  g_test_add_func("/levels/past-the-tick-limit", test_past_the_tick_limit);
  g_test_add_func("/levels/witness-comes-first", test_witness_comes_first);
  g_test_add_func("/levels/looks-like-a-person", test_looks_like_a_person);
  return g_test_run();
}
