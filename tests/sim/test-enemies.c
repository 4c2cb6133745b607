/* The state machine, and each transition of each kind. */
#include "sim/agent.h"
#include "sim/machine.h"
#include "sim/tick.h"
#include "support/fixtures.h"
#include "support/referee.h"

/* The machine never looks inside its agent, so a log and a wish can stand in for one. */
typedef struct {
  GString *log;
  guint wish;
} Probe;

static void
log_entry(WaylayAgent *agent)
{
  g_string_append(((Probe *)agent)->log, "enter ");
}

static void
log_action(WaylayAgent *agent)
{
  g_string_append(((Probe *)agent)->log, "act ");
}

static void
log_exit(WaylayAgent *agent)
{
  g_string_append(((Probe *)agent)->log, "leave ");
}

static guint
follow_wish(const WaylayAgent *agent)
{
  return ((const Probe *)agent)->wish;
}

static void
test_machine(void)
{
  static const WaylayState states[] = {
      {"full", log_entry, log_action, follow_wish, log_exit},
      {"bare", NULL, NULL, follow_wish, NULL},
      {"final", log_entry, log_action, NULL, log_exit},
  };
  static const struct {
    guint wish;
    guint state;
    const char *log;
  } turns[] = {{0, 0, "act "},
               {1, 1, "leave "},
               {0, 0, "enter act "},
               {2, 2, "leave enter act "},
               {0, 2, "act "}};
  g_autoptr(GString) log = g_string_new(NULL);
  Probe probe = {log, 0};
  guint state = 0;

  for (guint i = 0; i < G_N_ELEMENTS(turns); i++) {
    g_string_truncate(log, 0);
    probe.wish = turns[i].wish;
    state = waylay_machine_step(states, state, (WaylayAgent *)&probe);
    g_assert_cmpuint(state, ==, turns[i].state);
    g_assert_cmpstr(log->str, ==, turns[i].log);
  }
}

/* Plays a turn of the first enemy for each character of @script: with the hero where the scenario
 * has it for '*', and hidden on the target for '.'. @expected has the initial of the enemy's state,
 * its X and its heading after each. */
static void
assert_story(const WaylayScenario *scenario, const char *script, const char *expected)
{
  g_autoptr(WaylayRules) rules = waylay_rules_new(scenario->level, NULL);
  g_autoptr(WaylayDistanceCache) distances = waylay_distance_cache_new(rules->graph, 0, NULL);
  g_autoptr(GString) story = g_string_new(NULL);
  WaylayWorld world;
  const WaylayEnemy *enemy = &world.enemies[0];

  waylay_world_init(&world, rules);
  for (const char *turn = script; *turn != '\0'; turn++) {
    world.hero = *turn == '*' ? scenario->level->hero->cell : scenario->level->target->cell;
    waylay_agent_take_turn(rules, distances, 0, &world.enemies[0], &world.hero);
    g_string_append_printf(story, "%c%d%c ",
                           waylay_agent_describe(&rules->level->enemies[0], enemy)[0],
                           enemy->cell.x, "^>v<"[enemy->heading]);
  }
  g_assert_cmpstr(g_strchomp(story->str), ==, expected);
}

static void
test_chaser(void)
{
  g_autoptr(WaylayScenario) scenario = fixture_scenario("c3..H#T");

  assert_story(scenario, "*****..", "c1> c1> c1> c2> c3> c3> c3>");
}

static WaylayCell
first_step(const char *rows, WaylayDiagonal diagonal)
{
  g_autoptr(WaylayScenario) scenario = fixture_scenario(rows);
  g_autoptr(WaylayGraph) graph = waylay_graph_new(scenario->level->grid, diagonal);
  g_autoptr(WaylayDistanceCache) distances = waylay_distance_cache_new(graph, 0, NULL);
  const WaylayCell from = scenario->level->enemies[0].cell;

  return waylay_cell_step(
      from, waylay_distance_cache_step_toward(distances, from, scenario->level->hero->cell));
}

static void
test_chaser_choice(void)
{
  assert_cell(first_step("c./../../.H", WAYLAY_DIAGONAL_NEVER), 0, 1); /* the straighter */
  assert_cell(first_step("c../.../..H", WAYLAY_DIAGONAL_NEVER), 1, 0); /* then reading order */
  assert_cell(first_step("H../.../..c", WAYLAY_DIAGONAL_NEVER), 2, 1);
  assert_cell(first_step("c9H/...", WAYLAY_DIAGONAL_NEVER), 0, 1);  /* by cost, not by steps */
  assert_cell(first_step(".../c.H", WAYLAY_DIAGONAL_ALWAYS), 1, 1); /* with √2 in it */
}

static void
test_patrol(void)
{
  g_autoptr(WaylayScenario) scenario = fixture_scenario(".p.#/HT..");

  assert_story(scenario, "*******", "p2> p2< p1< p0< p0> p1> p2>");
  /* Turning is a wait, and so takes one tick at any pace. */
  fixture_enemy(scenario, 0)->pace = 2;
  assert_story(scenario, "******", "p2> p2> p2< p1< p1< p0<");
}

/* The guard sees the hero along the corridor, but never the target round the corner. */
#define BEAT "...g......H/##########./#########T."

static WaylayScenario *
guard_on_beat(int patience, int pace)
{
  WaylayScenario *scenario = fixture_scenario(BEAT);

  fixture_enemy(scenario, 0)->heading = WAYLAY_HEADING_WEST;
  fixture_enemy(scenario, 0)->patience = patience;
  fixture_enemy(scenario, 0)->pace = pace;
  return scenario;
}

static void
test_guard_round_trip(void)
{
  g_autoptr(WaylayScenario) scenario = guard_on_beat(2, 1);

  assert_story(scenario, ".*.......", "p2< c3< c4< c5< r4< r3< r2< p1< p0<");
  /* Nine cells are one too many. */
  assert_story(scenario, "..**", "p2< p1< p0< p0>");
}

static void
test_guard_sees_again(void)
{
  g_autoptr(WaylayScenario) scenario = guard_on_beat(2, 1);

  assert_story(scenario, "*.*...", "c4< c5< c6< c7< c8< r7<");
  /* It goes back to where it left its beat, not to where its return was cut short. */
  assert_story(scenario, "*...*........", "c4< c5< c6< r5< c6< c7< c8< r7< r6< r5< r4< r3< p2<");
}

static void
test_guard_patience(void)
{
  g_autoptr(WaylayScenario) none = guard_on_beat(0, 1);
  g_autoptr(WaylayScenario) slow = guard_on_beat(3, 2);

  assert_story(none, "*..", "c4< r3< p2<");
  /* It counts ticks rather than steps, and sees nothing while it rests. */
  assert_story(slow, "*..*.*.", "c4< c4< c5< c5< c6< c6< r5<");
}

static void
test_sight(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);

  for (int round = 0; round < 600; round++) {
    g_autoptr(WaylayScenario) scenario = fixture_random_heist(rand, 12, 1);
    const WaylayLevel *level = scenario->level;
    g_autoptr(WaylaySight) sight = waylay_sight_new(level);
    WaylayEye eye = {.cell = level->hero->cell, .view = level->enemies[0].view};

    eye.facing = (WaylayDirection)(round % WAYLAY_N_DIRECTIONS);
    eye.range = g_rand_int_range(rand, 0, 16);
    for (WaylayCell cell = {0, 0}; cell.y < level->grid->height; cell.y++)
      for (cell.x = 0; cell.x < level->grid->width; cell.x++)
        if (waylay_grid_is_free(level->grid, cell))
          g_assert_cmpint(waylay_sight_sees(sight, &eye, cell), ==, referee_sees(level, eye, cell));
  }
}

#define FIRST_ENEMY WAYLAY_ID(WAYLAY_ENTITY_ENEMY, 1)

static void
test_route(void)
{
  g_autoptr(WaylayScenario) scenario = fixture_scenario("p...#./HT..#.");

  fixture_set(scenario, FIRST_ENEMY, "route", "2,0,2;0,0");
  assert_story(scenario, "********", "p1> p2> p2> p2> p1> p0> p1> p2>");
  /* A pause is in ticks, at any pace. */
  fixture_set(scenario, FIRST_ENEMY, "pace", "2");
  assert_story(scenario, "********", "p1> p1> p2> p2> p2> p2> p1> p1>");
  /* It waits for good at a stop that it cannot reach, and stands if all are underfoot. */
  fixture_set(scenario, FIRST_ENEMY, "route", "1,0;5,0");
  assert_story(scenario, "****", "p1> p1> p1> p1>");
  fixture_set(scenario, FIRST_ENEMY, "route", "0,0;0,0");
  assert_story(scenario, "**", "p0> p0>");
}

static void
test_route_after_a_chase(void)
{
  g_autoptr(WaylayScenario) scenario = guard_on_beat(0, 1);

  fixture_set(scenario, FIRST_ENEMY, "route", "3,0,2;0,0");
  assert_story(scenario, ".*....", "p3< c4< r3< p3< p3< p2<");
}

static void
test_camera(void)
{
  static const WaylayDirection expected[] = {WAYLAY_NORTH, WAYLAY_NORTH, WAYLAY_SOUTH_WEST,
                                             WAYLAY_NORTH};
  g_autoptr(WaylayScenario) scenario = fixture_scenario("g#HT");
  g_autoptr(WaylayRules) rules = NULL;
  WaylayEnemy camera = waylay_agent_start(&scenario->level->enemies[0]);

  fixture_set(scenario, FIRST_ENEMY, "route", "0,0,2,north;0,0,0,west;0,0,1,south-west");
  rules = waylay_rules_new(scenario->level, NULL);
  g_assert_cmpint(camera.facing, ==, WAYLAY_EAST);
  for (guint i = 0; i < G_N_ELEMENTS(expected); i++) {
    waylay_agent_take_turn(rules, NULL, 0, &camera, NULL);
    g_assert_cmpint(camera.facing, ==, expected[i]);
  }
}

static void
test_charger(void)
{
  g_autoptr(WaylayScenario) scenario = fixture_scenario("r..#H/T....");

  assert_story(scenario, "****", "c1> c2> c2> c2>");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/enemies/machine", test_machine);
  g_test_add_func("/enemies/chaser/story", test_chaser);
  g_test_add_func("/enemies/chaser/choice", test_chaser_choice);
  g_test_add_func("/enemies/patrol", test_patrol);
  g_test_add_func("/enemies/guard/round-trip", test_guard_round_trip);
  g_test_add_func("/enemies/guard/sees-again", test_guard_sees_again);
  g_test_add_func("/enemies/guard/patience", test_guard_patience);
  g_test_add_func("/enemies/sight", test_sight);
  g_test_add_func("/enemies/route", test_route);
  g_test_add_func("/enemies/route/after-a-chase", test_route_after_a_chase);
  g_test_add_func("/enemies/camera", test_camera);
  g_test_add_func("/enemies/charger", test_charger);
  return g_test_run();
}
