/* The quickest tour, the lower bound, and the strategies that follow the tour. */
#include "sim/forecast.h"
#include "support/fixtures.h"
#include "support/referee.h"

static WaylayScenario *
random_heist(GRand *rand)
{
  WaylayScenario *scenario = fixture_random_heist(rand, 7, 1);
  WaylayLevel *level = fixture_level(scenario);

  waylay_level_remove(level, level->enemies[0].id);
  /* Now and then the hero starts in a door. */
  if (level->n_doors > 0 && g_rand_int_range(rand, 0, 5) == 0)
    fixture_hero(scenario)->cell = level->doors[0].cell;
  return scenario;
}

static void
test_against_referee(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  guint n_detours = 0;

  for (int round = 0; round < 2000; round++) {
    g_autoptr(WaylayScenario) scenario = random_heist(rand);
    g_autoptr(Referee) referee = referee_new(scenario);
    g_autoptr(WaylayRules) rules = waylay_rules_new(scenario->level, NULL);
    const WaylayCell hero = scenario->level->hero->cell;
    const guint bound = waylay_rules_lower_bound(rules, hero, waylay_rules_pick_up(rules, hero, 0));

    g_assert_cmpint(rules->quickest, ==, MIN(referee_quickest(referee), WAYLAY_UNREACHED));
    g_assert_cmpuint(bound, <=, rules->quickest);
    if (scenario->level->n_doors == 0)
      g_assert_cmpuint(bound, ==, rules->quickest);
    n_detours += bound < rules->quickest;
  }
  g_assert_cmpuint(n_detours, >, 100);
}

static WaylayMoment
play(WaylayRules *rules, WaylayPolicy policy)
{
  g_autoptr(WaylayRun) run = waylay_run_new(rules, policy, NULL, NULL);
  g_auto(WaylayForecast) forecast = waylay_forecast_play(run, G_MAXUINT, NULL, NULL);

  return forecast.end;
}

/* With nobody in the way, each arrives exactly when there is a tour. */
static void
test_strategies_fetch_items(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(2);

  for (int round = 0; round < 3000; round++) {
    const WaylayPolicy policy = fixture_policy((WaylayStrategy)(round % WAYLAY_STRATEGY_OUTWIT));
    g_autoptr(WaylayScenario) scenario = random_heist(rand);
    g_autoptr(WaylayRules) rules = waylay_rules_new(scenario->level, NULL);
    const WaylayMoment end = play(rules, policy);

    g_assert_cmpstr(waylay_outcome_names[end.outcome], ==,
                    rules->quickest != WAYLAY_UNREACHED ? "arrived" : "no-route");
    if (rules->quickest != WAYLAY_UNREACHED && scenario->level->diagonal == WAYLAY_DIAGONAL_NEVER)
      g_assert_cmpuint(end.tick, ==, rules->quickest);
  }
}

/* The most that a level may hold, with every key needed. */
static void
test_every_item(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(3);
  g_autoptr(WaylayGrid) grid = waylay_grid_new(40, 30);
  g_autoptr(WaylayScenario) scenario = waylay_scenario_new(grid);
  g_autoptr(WaylayRules) rules = NULL;
  WaylayMoment end;

  waylay_grid_fill(grid, (WaylayCell){30, 1}, (WaylayCell){39, 29}, WAYLAY_WALL);
  fixture_target(scenario)->cell = (WaylayCell){39, 0};
  for (int i = 0; i < WAYLAY_MAX_LOCKS + WAYLAY_MAX_LOOT; i++) {
    const WaylayCell cell = {g_rand_int_range(rand, 0, 30), i};
    const char lock[] = {(char)('a' + i), '\0'};

    if (i % 3 > 0) {
      fixture_add(scenario, WAYLAY_ENTITY_LOOT, cell);
      continue;
    }
    waylay_entity_set_lock(fixture_add(scenario, WAYLAY_ENTITY_KEY, cell), lock);
    waylay_entity_set_lock(fixture_add(scenario, WAYLAY_ENTITY_DOOR, (WaylayCell){30 + i / 3, 0}),
                           lock);
  }
  rules = waylay_rules_new(scenario->level, NULL);
  end = play(rules, fixture_policy(WAYLAY_STRATEGY_DIRECT));
  g_assert_cmpint(end.outcome, ==, WAYLAY_OUTCOME_ARRIVED);
  g_assert_cmpuint(end.tick, <=, rules->quickest);
  g_assert_cmphex(end.world.held, ==, WAYLAY_HELD_LOOT(WAYLAY_MAX_LOOT) - 1);
}

static void
test_groundwork_is_shared_only_when_it_holds(void)
{
  g_autoptr(WaylayScenario) scenario = fixture_scenario("KHD.T.c");
  g_autoptr(WaylayRules) first = waylay_rules_new(scenario->level, NULL);
  g_autoptr(WaylayRules) slower = NULL;
  g_autoptr(WaylayRules) relocked = NULL;

  fixture_hero(scenario)->pace = 2;
  fixture_enemy(scenario, 0)->cell.x--;
  slower = waylay_rules_new_from(first, scenario->level, NULL);
  g_assert_true(slower->graph == first->graph);
  g_assert_cmpuint(first->quickest, ==, 5);
  g_assert_cmpuint(slower->quickest, ==, 9);

  fixture_set(scenario, WAYLAY_ID(WAYLAY_ENTITY_DOOR, 1), "lock", "other");
  relocked = waylay_rules_new_from(slower, scenario->level, NULL);
  g_assert_cmpuint(relocked->quickest, ==, WAYLAY_UNREACHED);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/tour/against-referee", test_against_referee);
  g_test_add_func("/tour/strategies-fetch-items", test_strategies_fetch_items);
  g_test_add_func("/tour/every-item", test_every_item);
  g_test_add_func("/tour/groundwork", test_groundwork_is_shared_only_when_it_holds);
  return g_test_run();
}
