/* Each example shows what its sentence says. */
#include "search/search.h"
#include "session/document/examples.h"
#include "sim/agent.h"
#include "sim/run.h"
#include "solve/comparison.h"
#include "solve/solver.h"
#include "support/fixtures.h"

typedef struct {
  WaylayScenario *scenario;
  WaylayRules *rules;
  WaylaySolution *solution;
} Example;

static void
set_up(Example *example, gconstpointer file)
{
  g_autoptr(GError) error = NULL;
  WaylaySolveOptions options;

  for (guint i = 0; i < waylay_n_examples(); i++)
    if (g_strcmp0(waylay_example_at(i)->file, file) == 0)
      example->scenario = waylay_example_load(waylay_example_at(i), &error);
  g_assert_no_error(error);
  g_assert_nonnull(example->scenario);
  example->rules = waylay_rules_new(example->scenario->level, NULL);
  options = waylay_solve_options(example->scenario);
  example->solution = waylay_solve(example->rules, NULL, &options, NULL, NULL);
}

static void
tear_down(Example *example, G_GNUC_UNUSED gconstpointer file)
{
  waylay_solution_free(example->solution);
  waylay_rules_unref(example->rules);
  waylay_scenario_free(example->scenario);
}

static WaylayOutcome
play(const Example *example, WaylayStrategy strategy)
{
  WaylayPolicy policy = example->scenario->policy;

  policy.strategy = strategy;
  return waylay_score_strategy(example->rules, policy, example->solution->schedule, NULL).outcome;
}

static void
assert_only_wits_win(const Example *example, WaylayStrategy loser)
{
  g_assert_cmpint(play(example, loser), ==, WAYLAY_OUTCOME_CAUGHT);
  g_assert_true(example->solution->optimal);
  g_assert_cmpuint(example->solution->berth, ==, example->scenario->policy.radius);
  g_assert_cmpint(play(example, WAYLAY_STRATEGY_OUTWIT), ==, WAYLAY_OUTCOME_ARRIVED);
}

static WaylayRun *
start_escape(const Example *example)
{
  return waylay_run_new(example->rules, example->scenario->policy, example->solution->schedule,
                        NULL);
}

static void
test_opening(Example *example, G_GNUC_UNUSED gconstpointer file)
{
  assert_only_wits_win(example, WAYLAY_STRATEGY_CLASSIC);
}

static void
test_arena(Example *example, G_GNUC_UNUSED gconstpointer file)
{
  const WaylayLevel *level = example->rules->level;

  assert_cell(((WaylayCell){level->grid->width, level->grid->height}), 100, 100);
  assert_cell(level->hero->cell, 80, 80);
  assert_cell(level->target->cell, 15, 15);
  assert_cell(level->enemies[0].cell, 30, 50);
  assert_only_wits_win(example, WAYLAY_STRATEGY_DIRECT);
}

static void
test_museum(Example *example, G_GNUC_UNUSED gconstpointer file)
{
  const WaylayLevel *level = example->rules->level;
  g_autoptr(WaylayRun) run = start_escape(example);
  const WaylayMoment *moment = waylay_run_get_moment(run);
  gboolean passes_door = FALSE;
  guint waited = 0;

  g_assert_cmpint(play(example, WAYLAY_STRATEGY_DIRECT), ==, WAYLAY_OUTCOME_SEEN);
  g_assert_cmpint(example->solution->margin, >, 0);
  for (WaylayCell last = moment->world.hero; waylay_run_advance(run); last = moment->world.hero) {
    passes_door |= waylay_cell_equal(moment->world.hero, level->doors[0].cell);
    /* A longer wait looks like a program that has hung. */
    waited = waylay_cell_equal(moment->world.hero, last) ? waited + 1 : 0;
    g_assert_cmpuint(waited, <, 20);
  }
  g_assert_true(passes_door);
  g_assert_cmpint(moment->outcome, ==, WAYLAY_OUTCOME_ARRIVED);
  g_assert_cmphex(moment->world.held, ==, WAYLAY_HELD_LOCK(0) | WAYLAY_HELD_LOOT(0));
}

static void
test_lanes(Example *example, G_GNUC_UNUSED gconstpointer file)
{
  const WaylayCell *cells = (const WaylayCell *)example->solution->schedule->data;
  guint waits_in_cover = 0;

  g_assert_cmpint(play(example, WAYLAY_STRATEGY_DIRECT), !=, WAYLAY_OUTCOME_ARRIVED);
  for (guint tick = 0; tick < example->solution->ticks; tick++)
    waits_in_cover += waylay_cell_equal(cells[tick], cells[tick + 1]) &&
                      waylay_grid_get(example->rules->level->grid, cells[tick]) == WAYLAY_COVER;
  g_assert_cmpuint(waits_in_cover, >, 0);
}

static void
test_charger(Example *example, G_GNUC_UNUSED gconstpointer file)
{
  const WaylaySolveOptions options = waylay_solve_options(example->scenario);
  g_autoptr(WaylayRules) cleverer = NULL;
  g_autoptr(WaylaySolution) solution = NULL;

  assert_only_wits_win(example, WAYLAY_STRATEGY_DIRECT);
  fixture_enemy(example->scenario, 0)->kind = WAYLAY_KIND_CHASER;
  cleverer = waylay_rules_new(example->scenario->level, NULL);
  solution = waylay_solve(cleverer, NULL, &options, NULL, NULL);
  g_assert_cmpint(solution->verdict, ==, WAYLAY_VERDICT_NO_ESCAPE);
}

static void
test_lure(Example *example, G_GNUC_UNUSED gconstpointer file)
{
  const WaylayGrid *grid = example->rules->level->grid;
  const WaylayCell middle = {grid->width / 2, grid->height / 2};
  g_autoptr(WaylayRun) run = start_escape(example);
  const WaylayWorld *world = &waylay_run_get_moment(run)->world;
  int hero_crosses = -1;
  int chaser_crosses = -1;
  int feint = world->hero.y;

  assert_only_wits_win(example, WAYLAY_STRATEGY_CAUTIOUS);
  g_assert_cmpuint(waylay_grid_get(grid, middle), ==, WAYLAY_WALL);
  while (waylay_run_advance(run)) {
    feint = MIN(feint, world->hero.y);
    if (world->hero.x == middle.x)
      hero_crosses = world->hero.y;
    if (world->enemies[0].cell.x == middle.x && chaser_crosses < 0)
      chaser_crosses = world->enemies[0].cell.y;
  }
  g_assert_cmpint(feint, <, middle.y);
  g_assert_cmpint(chaser_crosses, >=, 0);
  g_assert_cmpint(chaser_crosses, <, middle.y);
  g_assert_cmpint(hero_crosses, >, middle.y);
}

static void
test_patrols(Example *example, G_GNUC_UNUSED gconstpointer file)
{
  const WaylayLevel *level = example->rules->level;
  const guint guard = level->n_enemies - 1;
  g_autoptr(WaylayRun) run = start_escape(example);
  const WaylayWorld *world = &waylay_run_get_moment(run)->world;
  const int last_beat = level->enemies[guard - 1].cell.x;
  guint waits = 0;

  assert_only_wits_win(example, WAYLAY_STRATEGY_DIRECT);
  g_assert_cmpint(level->enemies[guard].kind, ==, WAYLAY_KIND_GUARD);
  for (WaylayCell before = world->hero; waylay_run_advance(run); before = world->hero) {
    waits += waylay_cell_equal(before, world->hero) && before.x < last_beat;
    g_assert_cmpstr(waylay_agent_describe(&level->enemies[guard], &world->enemies[guard]), ==,
                    "patrolling");
  }
  g_assert_cmpuint(waits, >, 0);
}

static void
test_no_escape(Example *example, G_GNUC_UNUSED gconstpointer file)
{
  g_assert_cmpint(example->solution->verdict, ==, WAYLAY_VERDICT_NO_ESCAPE);
  g_assert_false(example->solution->no_route);
}

static double
cost_by(const Example *example, WaylayAlgorithm algorithm)
{
  const WaylayLevel *level = example->rules->level;
  const WaylayQuery query = waylay_query_between(level->hero->cell, level->target->cell);
  g_autoptr(WaylaySearch) search = waylay_search_new(example->rules->graph, algorithm, NULL);

  waylay_search_start(search, &query, NULL);
  waylay_search_finish(search, NULL);
  g_assert_true(waylay_search_found(search));
  return waylay_search_cost(search);
}

static void
test_swamp(Example *example, G_GNUC_UNUSED gconstpointer file)
{
  g_assert_cmpfloat(cost_by(example, WAYLAY_ALGORITHM_GREEDY), >,
                    2 * cost_by(example, WAYLAY_ALGORITHM_ASTAR));
}

static void
test_lesson(Example *example, G_GNUC_UNUSED gconstpointer file)
{
  g_assert_nonnull(example->scenario->lesson);
  g_assert_cmpint(example->solution->verdict, ==, WAYLAY_VERDICT_ESCAPE);
}

int
main(int argc, char **argv)
{
  static const struct {
    const char *path;
    const char *file;
    void (*test)(Example *, gconstpointer);
  } tests[] = {
      {"/examples/opening", NULL, test_opening},
      {"/examples/museum", "museum.waylay", test_museum},
      {"/examples/lanes", "lanes.waylay", test_lanes},
      {"/examples/charger", "charger.waylay", test_charger},
      {"/examples/arena", "arena.png", test_arena},
      {"/examples/lure", "lure.waylay", test_lure},
      {"/examples/patrols", "patrols.waylay", test_patrols},
      {"/examples/no-escape", "no-escape.waylay", test_no_escape},
      {"/examples/swamp", "swamp.waylay", test_swamp},
  };
  guint n_lessons = 0;

  g_test_init(&argc, &argv, NULL);
  for (guint i = 0; i < waylay_n_examples(); i++) {
    const WaylayExample *example = waylay_example_at(i);

    /* What the lessons show is tested with Search mode. */
    if (example->file != NULL && g_str_has_prefix(example->file, "search-")) {
      g_autofree char *path = g_strconcat("/examples/", example->file, NULL);

      g_test_add(path, Example, example->file, set_up, test_lesson, tear_down);
      n_lessons++;
    }
  }
  g_assert_cmpuint(G_N_ELEMENTS(tests) + n_lessons, ==, waylay_n_examples());
  for (guint i = 0; i < G_N_ELEMENTS(tests); i++)
    g_test_add(tests[i].path, Example, tests[i].file, set_up, tests[i].test, tear_down);
  return g_test_run();
}
