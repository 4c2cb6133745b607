/* Packed worlds, and rewinding. */
#include "sim/history.h"
#include "support/fixtures.h"

static void
assert_same_world(const WaylayWorld *a, const WaylayWorld *b, guint n_enemies)
{
  assert_cell(a->hero, b->hero.x, b->hero.y);
  g_assert_cmpint(a->hero_rest, ==, b->hero_rest);
  g_assert_cmphex(a->held, ==, b->held);
  g_assert_cmpmem(a->enemies, n_enemies * sizeof(WaylayEnemy), b->enemies,
                  n_enemies * sizeof(WaylayEnemy));
}

static void
test_pack_extremes(void)
{
  const WaylayCell far = {WAYLAY_MAX_SIDE - 1, WAYLAY_MAX_SIDE - 1};
  const int rest = WAYLAY_MAX_PACE * WAYLAY_MAX_GROUND_COST - 1;
  g_autoptr(WaylayScenario) scenario = fixture_scenario("HTpcgL");
  g_autoptr(WaylayRules) rules = NULL;
  guint32 words[WAYLAY_MAX_WORLD_WORDS];
  WaylayWorld world;
  WaylayWorld copy;

  fixture_set(scenario, WAYLAY_ID(WAYLAY_ENTITY_ENEMY, 3), "route", "0,0");
  rules = waylay_rules_new(scenario->level, NULL);
  waylay_world_init(&world, rules);
  world.hero = far;
  world.hero_rest = rest;
  world.enemies[2] = (WaylayEnemy){far,
                                   rest,
                                   WAYLAY_HEADING_WEST,
                                   WAYLAY_SOUTH_EAST,
                                   2,
                                   far,
                                   WAYLAY_MAX_PATIENCE,
                                   WAYLAY_MAX_STOPS - 1,
                                   WAYLAY_MAX_PAUSE};
  world.held = WAYLAY_HELD_LOOT(WAYLAY_MAX_LOOT) - 1;
  waylay_world_pack(&world, rules, words);
  waylay_world_unpack(&copy, rules, words);
  assert_same_world(&copy, &world, scenario->level->n_enemies);
}

/* From any kept moment, the same steps lead through the same moments again. */
static void
assert_replays(WaylayRules *rules, const WaylayHistory *history, guint from)
{
  g_autoptr(WaylayRun) run =
      waylay_run_new(rules, fixture_policy(WAYLAY_STRATEGY_DIRECT), NULL, NULL);
  WaylayMoment now;
  WaylayMoment next;

  waylay_history_get(history, from, &now);
  while (now.tick < waylay_history_last(history)) {
    waylay_history_get(history, now.tick + 1, &next);
    waylay_run_steer(run, &now, waylay_direction_between(now.world.hero, next.world.hero));
    now = *waylay_run_get_moment(run);
    assert_same_world(&now.world, &next.world, rules->level->n_enemies);
    g_assert_cmpuint(now.nearest, ==, next.nearest);
    g_assert_cmpuint(now.by, ==, next.by);
    g_assert_true(now.outcome == next.outcome || next.outcome == WAYLAY_OUTCOME_STALEMATE);
  }
}

static void
test_rewind_and_replay(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);

  for (guint round = 0; round < 600; round++) {
    const WaylayStrategy strategy = (WaylayStrategy)(round % WAYLAY_STRATEGY_OUTWIT);
    g_autoptr(WaylayScenario) scenario =
        (round % 2 == 0 ? fixture_random_scenario : fixture_random_heist)(rand, 24, 5);
    g_autoptr(WaylayRules) rules = waylay_rules_new(scenario->level, NULL);
    g_autoptr(WaylayHistory) history = waylay_history_new(rules, 1 << 24);
    g_autoptr(WaylayRun) run = waylay_run_new(rules, fixture_policy(strategy), NULL, NULL);
    g_autoptr(WaylayRun) again = waylay_run_new(rules, fixture_policy(strategy), NULL, NULL);
    WaylayMoment kept;

    do
      waylay_history_record(history, waylay_run_get_moment(run));
    while (waylay_run_advance(run));

    /* Looking at routes on the way, as the window does, must make no difference. */
    do {
      waylay_history_get(history, waylay_run_get_moment(again)->tick, &kept);
      assert_same_world(&waylay_run_get_moment(again)->world, &kept.world,
                        scenario->level->n_enemies);
      g_assert_cmpint(waylay_run_get_moment(again)->outcome, ==, kept.outcome);
      waylay_history_get(history, kept.tick / 2, &kept);
      g_array_unref(waylay_run_dup_hero_route(again, &kept));
      g_array_unref(waylay_run_dup_enemy_route(again, &kept, 0));
    } while (waylay_run_advance(again));
    assert_replays(rules, history, kept.tick);
  }
}

static void
test_bound(void)
{
  const gsize max_bytes = 64 << 10;
  g_autoptr(WaylayScenario) scenario = fixture_scenario("H.T#p....");
  g_autoptr(WaylayRules) rules = waylay_rules_new(scenario->level, NULL);
  g_autoptr(WaylayHistory) history = waylay_history_new(rules, max_bytes);
  g_autoptr(WaylayRun) run =
      waylay_run_new(rules, fixture_policy(WAYLAY_STRATEGY_DIRECT), NULL, NULL);
  const WaylayMoment *now = waylay_run_get_moment(run);
  g_autoptr(GArray) trail = NULL;
  gsize kept;

  for (waylay_history_record(history, now); now->tick < 100000; waylay_history_record(history, now))
    waylay_run_steer(run, now, WAYLAY_WAIT);

  kept = waylay_history_last(history) - waylay_history_first(history) + 1;
  g_assert_cmpuint(waylay_history_last(history), ==, 100000);
  g_assert_cmpuint(kept * sizeof(guint32) * (waylay_world_n_words(rules) + 1), <=, max_bytes);
  g_assert_cmpuint(kept * sizeof(guint32) * (waylay_world_n_words(rules) + 1), >, max_bytes / 2);
  assert_replays(rules, history, waylay_history_first(history));

  trail =
      waylay_history_dup_trail(history, WAYLAY_ID(WAYLAY_ENTITY_ENEMY, 1), now->tick, G_MAXUINT);
  g_assert_cmpuint(trail->len, ==, kept);
  assert_cell(g_array_index(trail, WaylayCell, kept - 1), now->world.enemies[0].cell.x, 0);
}

static void
test_branch(void)
{
  g_autoptr(WaylayScenario) scenario = fixture_scenario(".H.T");
  g_autoptr(WaylayRules) rules = waylay_rules_new(scenario->level, NULL);
  g_autoptr(WaylayHistory) history = waylay_history_new(rules, 1 << 20);
  g_autoptr(WaylayRun) run =
      waylay_run_new(rules, fixture_policy(WAYLAY_STRATEGY_DIRECT), NULL, NULL);
  WaylayMoment moment;

  do
    waylay_history_record(history, waylay_run_get_moment(run));
  while (waylay_run_advance(run));
  waylay_history_get(history, 0, &moment);
  waylay_run_steer(run, &moment, WAYLAY_WEST);
  waylay_history_record(history, waylay_run_get_moment(run));

  g_assert_cmpuint(waylay_history_last(history), ==, 1);
  waylay_history_get(history, 1, &moment);
  assert_cell(moment.world.hero, 0, 0);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/history/pack-extremes", test_pack_extremes);
  g_test_add_func("/history/rewind-and-replay", test_rewind_and_replay);
  g_test_add_func("/history/bound", test_bound);
  g_test_add_func("/history/branch", test_branch);
  return g_test_run();
}
