/* The state machine, and each transition of each kind. */
#include "sim/agent.h"
#include "sim/sight.h"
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
  guint state = waylay_machine_start(states, (WaylayAgent *)&probe);

  g_assert_cmpstr(log->str, ==, "enter ");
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
  g_autoptr(WaylayRules) rules = waylay_rules_new(scenario, NULL);
  g_autoptr(WaylayAtlas) atlas = waylay_atlas_new(rules->graph, 0, NULL);
  g_autoptr(GString) story = g_string_new(NULL);
  WaylayWorld world;
  const WaylayEnemy *enemy = &world.enemies[0];

  waylay_world_init(&world, rules);
  for (const char *turn = script; *turn != '\0'; turn++) {
    world.hero = *turn == '*' ? scenario->hero : scenario->target;
    waylay_agent_take_turn(rules, atlas, &world, 0);
    g_string_append_printf(story, "%c%d%c ", rules->kinds[0]->states[enemy->state].name[0],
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
  g_autoptr(WaylayGraph) graph = waylay_graph_new(scenario->grid, diagonal);
  g_autoptr(WaylayAtlas) atlas = waylay_atlas_new(graph, 0, NULL);
  const WaylayCell from = scenario->enemies[0].cell;

  return waylay_cell_step(from, waylay_atlas_step_toward(atlas, from, scenario->hero));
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
  scenario->enemies[0].pace = 2;
  assert_story(scenario, "******", "p2> p2> p2< p1< p1< p0<");
}

/* The guard sees the hero along the corridor, but never the target round the corner. */
#define BEAT "...g......H/##########./#########T."

static WaylayScenario *
guard_on_beat(int patience, int pace)
{
  WaylayScenario *scenario = fixture_scenario(BEAT);

  scenario->enemies[0].heading = WAYLAY_HEADING_WEST;
  scenario->enemies[0].patience = patience;
  scenario->enemies[0].pace = pace;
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
  g_autoptr(WaylayGrid) corner = fixture_grid(".#/..");
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);

  g_assert_false(waylay_sight_reaches(corner, (WaylayCell){0, 0}, (WaylayCell){1, 1}, 8));
  for (int round = 0; round < 20000; round++) {
    g_autoptr(WaylayGrid) grid = fixture_random_grid(rand, 12, 10, 0.1, 0.1);
    const WaylayCell eye = fixture_random_cell(rand, grid);
    const WaylayCell cell = fixture_random_cell(rand, grid);
    const int range = g_rand_int_range(rand, 0, 16);

    g_assert_cmpint(waylay_sight_reaches(grid, eye, cell, range), ==,
                    referee_sees(grid, eye, cell, range));
  }
}

static void
test_unknown_kind(void)
{
  g_autoptr(WaylayScenario) scenario = fixture_scenario("HTcc");
  g_autoptr(GError) error = NULL;

  g_strlcpy(scenario->enemies[1].kind, "ghost", sizeof scenario->enemies[1].kind);
  g_assert_false(waylay_kinds_check(scenario, &error));
  g_assert_true(g_pattern_match_simple("Enemy 2: *ghost*chaser*patrol*guard*", error->message));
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
  g_test_add_func("/enemies/unknown-kind", test_unknown_kind);
  return g_test_run();
}
