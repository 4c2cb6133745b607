/* The order of a tick, pace, and the ways in which a run ends. */
#include "sim/agent.h"
#include "sim/run.h"
#include "support/fixtures.h"
#include "support/referee.h"

typedef struct {
  const char *rows;
  int reach;
  int hero_pace;
  WaylayOutcome outcome;
  guint tick;
} Ending;

static void
assert_ending(const WaylayScenario *scenario, WaylayStrategy strategy, GArray *escape,
              WaylayOutcome outcome, guint tick)
{
  g_autoptr(WaylayRules) rules = waylay_rules_new(scenario->level, NULL);
  g_autoptr(WaylayRun) run = waylay_run_new(rules, fixture_policy(strategy), escape, NULL);

  while (waylay_run_advance(run))
    continue;
  g_assert_cmpstr(waylay_outcome_names[waylay_run_get_moment(run)->outcome], ==,
                  waylay_outcome_names[outcome]);
  g_assert_cmpuint(waylay_run_get_moment(run)->tick, ==, tick);
}

static void
test_endings(void)
{
  static const Ending endings[] = {
      {"H.T.c", 0, 1, WAYLAY_OUTCOME_ARRIVED, 2},          /* the hero moves first */
      {"H.T.c", 1, 1, WAYLAY_OUTCOME_CAUGHT, 2},           /* capture outranks arrival */
      {"H..c..T", 1, 1, WAYLAY_OUTCOME_CAUGHT, 1},         /* by the enemy's step */
      {"Hc..T", 0, 1, WAYLAY_OUTCOME_CAUGHT, 1},           /* no slipping through */
      {"H..T/####/c...", 3, 1, WAYLAY_OUTCOME_ARRIVED, 3}, /* nor capture through a wall */
      {"cH#T", 1, 1, WAYLAY_OUTCOME_CAUGHT, 0},
      {"cH#T", 0, 1, WAYLAY_OUTCOME_NO_ROUTE, 0},
      {"H..T", 1, 3, WAYLAY_OUTCOME_ARRIVED, 7}, /* it moves in the first tick of each step */
      {"H4.T", 1, 2, WAYLAY_OUTCOME_ARRIVED, 11},
      {"c...H9T", 1, 1, WAYLAY_OUTCOME_CAUGHT, 4},  /* while it rests */
      {"c99H9T", 2, 1, WAYLAY_OUTCOME_ARRIVED, 10}, /* distance ignores the ground */
      {"c9H9T", 2, 1, WAYLAY_OUTCOME_CAUGHT, 0},
      {"H*T", 1, 1, WAYLAY_OUTCOME_ARRIVED, 2},
      {"H~T", 1, 1, WAYLAY_OUTCOME_NO_ROUTE, 0},
      {"HT/~~/c.", 2, 1, WAYLAY_OUTCOME_ARRIVED, 1}, /* nobody is caught across water */
      {"HDTK", 1, 1, WAYLAY_OUTCOME_NO_ROUTE, 0},
      {"KHDT", 1, 1, WAYLAY_OUTCOME_ARRIVED, 4},
      {"HT.L", 1, 1, WAYLAY_OUTCOME_ARRIVED, 5},  /* until then the target is floor */
      {"T..HDc", 2, 1, WAYLAY_OUTCOME_CAUGHT, 0}, /* distance ignores doors */
  };

  for (guint i = 0; i < G_N_ELEMENTS(endings); i++) {
    g_autoptr(WaylayScenario) scenario = fixture_scenario(endings[i].rows);

    g_test_message("%s", endings[i].rows);
    fixture_level(scenario)->reach = endings[i].reach;
    fixture_hero(scenario)->pace = endings[i].hero_pace;
    assert_ending(scenario, WAYLAY_STRATEGY_DIRECT, NULL, endings[i].outcome, endings[i].tick);
  }
}

static void
test_start_on_target(void)
{
  g_autoptr(WaylayScenario) scenario = fixture_scenario("H.c");

  fixture_target(scenario)->cell = scenario->level->hero->cell;
  assert_ending(scenario, WAYLAY_STRATEGY_CLASSIC, NULL, WAYLAY_OUTCOME_ARRIVED, 0);
  fixture_level(scenario)->reach = 2;
  assert_ending(scenario, WAYLAY_STRATEGY_CLASSIC, NULL, WAYLAY_OUTCOME_CAUGHT, 0);
}

/* A hero whose plan has run out stands still, and leaves it to the patrols to repeat themselves. */
static void
assert_stalemate(const WaylayScenario *scenario, guint tick)
{
  g_autoptr(GArray) plan = g_array_append_vals(waylay_cells_new(), &scenario->level->hero->cell, 1);

  assert_ending(scenario, WAYLAY_STRATEGY_OUTWIT, plan, WAYLAY_OUTCOME_STALEMATE, tick);
}

static void
test_stalemate_by_repetition(void)
{
  g_autoptr(WaylayScenario) alone = fixture_scenario("H.T");
  g_autoptr(WaylayScenario) patrolled = fixture_scenario("H.T#p..");

  assert_stalemate(alone, 1);
  /* Its cell repeats at tick 3 already, but with the other heading. */
  assert_stalemate(patrolled, 6);
}

static void
test_planned_wait(void)
{
  const WaylayCell cells[] = {{0, 0}, {0, 0}, {0, 0}, {1, 0}};
  g_autoptr(WaylayScenario) scenario = fixture_scenario("HT");
  g_autoptr(GArray) plan = g_array_append_vals(waylay_cells_new(), cells, G_N_ELEMENTS(cells));

  assert_ending(scenario, WAYLAY_STRATEGY_OUTWIT, plan, WAYLAY_OUTCOME_ARRIVED, 3);
}

/* Beats of 7, 11, 13 and 17 cells come round together only after 34,034 ticks. */
static void
test_stalemate_by_time(void)
{
  g_autoptr(WaylayScenario) scenario =
      fixture_scenario("H...T#p......#p..........#p............#p................");

  assert_stalemate(scenario, 10000 + 10 * 4);
}

static WaylayDirection
random_choice(GRand *rand, guint choices)
{
  WaylayDirection step;

  do
    step = (WaylayDirection)g_rand_int_range(rand, 0, WAYLAY_WAIT + 1);
  while ((choices & WAYLAY_MOVE(step)) == 0);
  return step;
}

static void
assert_agree(const WaylayRules *rules, const WaylayWorld *world, const RefereeState *state)
{
  static const char *const moods[] = {"patrolling", "chasing", "returning"};

  assert_cell(world->hero, state->hero.x, state->hero.y);
  g_assert_cmpint(world->hero_rest, ==, state->rest);
  for (guint i = 0; i < rules->level->n_enemies; i++) {
    const WaylayEnemy *enemy = &world->enemies[i];

    assert_cell(enemy->cell, state->enemies[i].cell.x, state->enemies[i].cell.y);
    g_assert_cmpint(enemy->rest, ==, state->enemies[i].rest);
    g_assert_cmpint(enemy->heading, ==, state->enemies[i].heading);
    g_assert_cmpint(enemy->stop, ==, state->enemies[i].stop);
    g_assert_cmpint(enemy->stood, ==, state->enemies[i].stood);
    if (state->enemies[i].facing != WAYLAY_NO_FACING)
      g_assert_cmpint(enemy->facing, ==, state->enemies[i].facing);
    if (rules->level->enemies[i].kind != WAYLAY_KIND_CHARGER)
      g_assert_cmpstr(waylay_agent_describe(&rules->level->enemies[i], enemy), ==,
                      moods[state->enemies[i].mood]);
  }
}

static void
assert_no_swap(const WaylayWorld *before, const WaylayWorld *after, guint n_enemies)
{
  for (guint i = 0; i < n_enemies; i++)
    g_assert_false(waylay_cell_equal(before->hero, after->enemies[i].cell) &&
                   waylay_cell_equal(after->hero, before->enemies[i].cell));
}

/* Returns how many ticks it lasted. */
static guint
steer_at_random(GRand *rand, const WaylayScenario *scenario)
{
  g_autoptr(Referee) referee = referee_new(scenario);
  g_autoptr(WaylayRules) rules = waylay_rules_new(scenario->level, NULL);
  g_autoptr(WaylayRun) run =
      waylay_run_new(rules, fixture_policy(WAYLAY_STRATEGY_DIRECT), NULL, NULL);
  const WaylayMoment *now = waylay_run_get_moment(run);
  RefereeState state = referee_start(referee);
  WaylayTickResult expected = referee_assess(referee, &state);

  for (;;) {
    const WaylayDirection step = random_choice(rand, referee_choices(referee, &state));
    const WaylayMoment before = *now;

    assert_agree(rules, &now->world, &state);
    g_assert_cmpint(now->outcome, ==, expected.outcome);
    g_assert_cmpuint(now->nearest, ==,
                     MIN(expected.nearest,
                         waylay_run_horizon(rules->level, fixture_policy(WAYLAY_STRATEGY_DIRECT))));
    g_assert_cmpuint(now->by, ==, expected.by);
    if (state.rest == 0)
      g_assert_cmphex(waylay_rules_hero_moves(rules, state.hero, now->world.held) |
                          WAYLAY_MOVE(WAYLAY_WAIT),
                      ==, referee_choices(referee, &state));
    if (now->outcome != WAYLAY_OUTCOME_RUNNING || now->tick == 100)
      return now->tick;
    waylay_run_steer(run, &before, step);
    expected = referee_tick(referee, &state, step);
    if (now->outcome != WAYLAY_OUTCOME_CAUGHT)
      assert_no_swap(&before.world, &now->world, scenario->level->n_enemies);
  }
}

static void
test_against_referee(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  guint ticks = 0;

  for (int round = 0; round < 6000; round++) {
    g_autoptr(WaylayScenario) scenario =
        (round % 3 > 0 ? fixture_random_scenario : fixture_random_heist)(rand, 6 + round % 10, 3);

    ticks += steer_at_random(rand, scenario);
  }
  g_assert_cmpuint(ticks, >, 50000);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/tick/endings", test_endings);
  g_test_add_func("/tick/start-on-target", test_start_on_target);
  g_test_add_func("/tick/stalemate/repetition", test_stalemate_by_repetition);
  g_test_add_func("/tick/stalemate/planned-wait", test_planned_wait);
  g_test_add_func("/tick/stalemate/time", test_stalemate_by_time);
  g_test_add_func("/tick/against-referee", test_against_referee);
  return g_test_run();
}
