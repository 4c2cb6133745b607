/* What the hero is said to be up to. */
#include "core/opening.h"
#include "explain/narration.h"
#include "solve/solver.h"
#include "support/fixtures.h"

#define ENEMY(number) WAYLAY_ID(WAYLAY_ENTITY_ENEMY, number)

typedef struct {
  WaylayRules *rules;
  WaylayHistory *history;
  GArray *phases;
} Told;

static void
told_clear(Told *told)
{
  g_array_unref(told->phases);
  waylay_history_free(told->history);
  waylay_rules_unref(told->rules);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Told, told_clear)

static Told
tell(const WaylayScenario *scenario)
{
  const WaylaySolveOptions options = waylay_solve_options(scenario);
  WaylayRules *rules = waylay_rules_new(scenario->level, NULL);
  g_autoptr(WaylaySolution) solution = waylay_solve(rules, NULL, &options, NULL, NULL);
  g_autoptr(WaylayRun) run = waylay_run_new(rules, scenario->policy, solution->schedule, NULL);
  WaylayHistory *history = waylay_history_new(rules, 1 << 24);

  do
    waylay_history_record(history, waylay_run_get_moment(run));
  while (waylay_run_advance(run));
  return (Told){rules, history, waylay_narrate(rules, history, NULL)};
}

static void
assert_told(const WaylayScenario *scenario, const char *expected)
{
  g_auto(Told) told = tell(scenario);
  g_autoptr(GString) story = g_string_new(NULL);

  for (guint i = 0; i < told.phases->len; i++) {
    const WaylayPhase *phase = &g_array_index(told.phases, WaylayPhase, i);
    g_autofree char *line = waylay_phase_describe(phase, scenario->level);

    g_string_append_printf(story, "%s%s", i > 0 ? " / " : "", line);
  }
  g_assert_cmpstr(story->str, ==, expected);
}

static void
test_plain(void)
{
  g_autoptr(WaylayScenario) alone = fixture_scenario("H.2.#.T/.......");
  g_autoptr(WaylayScenario) hunted = fixture_scenario("c...H....T");
  g_autoptr(WaylayScenario) walled = fixture_scenario("H#T");

  fixture_hero(alone)->pace = 3;
  assert_told(alone, "Heading for the target");
  assert_told(hunted, "Running for it");
  assert_told(walled, "");
}

/* Whether it waits or walks to draw the chaser off is the solver's choice. */
static void
test_opening(void)
{
  g_autoptr(WaylayScenario) scenario = waylay_opening_new();
  g_auto(Told) told = tell(scenario);
  const WaylayPhase *dash = waylay_phases_find(told.phases, 171);
  g_autofree char *before =
      waylay_phase_describe(waylay_phases_find(told.phases, dash->tick - 1), scenario->level);

  g_assert_true(g_str_has_prefix(before, "Drawing the chaser off"));
  g_assert_cmpint(dash->intent, ==, WAYLAY_INTENT_DASH);
}

static void
test_fetching(void)
{
  g_autoptr(WaylayScenario) scenario = fixture_scenario("K..H.D.T..L");

  assert_told(scenario, "Fetching the key / Fetching the loot / Heading for the target");
  fixture_set(scenario, WAYLAY_ID(WAYLAY_ENTITY_KEY, 1), "lock", "red %s");
  fixture_set(scenario, WAYLAY_ID(WAYLAY_ENTITY_DOOR, 1), "lock", "red %s");
  fixture_add(scenario, WAYLAY_ENTITY_LOOT, (WaylayCell){8, 0});
  assert_told(scenario, "Fetching the red %s key / Fetching loot 2 / Fetching loot 1 / "
                        "Heading for the target");
}

/* The nearer patrol is walled off, and the one that crosses the hero's way is named. */
static void
test_waiting(void)
{
  g_autoptr(WaylayScenario) scenario =
      fixture_scenario("p#.#/##p#/##.#/H..T/##.#/##.#/##.#/##.#/##.#");

  fixture_set(scenario, ENEMY(2), "heading", "south");
  scenario->policy.aim = WAYLAY_AIM_QUICKEST;
  assert_told(scenario, "Waiting for patrol 2 to pass / Running for it");
}

static void
test_camera(void)
{
  g_autoptr(WaylayScenario) scenario = fixture_scenario("##g##/##~##/##~##/.H.T.");

  fixture_set(scenario, WAYLAY_NO_ID, "stealth", "true");
  fixture_set(scenario, ENEMY(1), "heading", "south");
  fixture_set(scenario, ENEMY(1), "view", "20");
  fixture_set(scenario, ENEMY(1), "route", "2,0,6,south;2,0,6,north");
  scenario->policy.aim = WAYLAY_AIM_QUICKEST;
  assert_told(scenario, "Waiting for the guard to look away / Running for it");
  waylay_grid_set(waylay_level_edit_grid(fixture_level(scenario)), (WaylayCell){1, 3},
                  WAYLAY_COVER);
  assert_told(scenario, "Hiding from the guard / Running for it");
}

/* A run that fails is still told, by what the hero was after. */
static void
test_failing(void)
{
  g_autoptr(WaylayScenario) scenario = fixture_scenario("TH......c.L");

  scenario->policy.strategy = WAYLAY_STRATEGY_DIRECT;
  assert_told(scenario, "Fetching the loot");
}

static void
check_phase(const Told *told, const WaylayPhase *phase, guint end)
{
  const WaylayLevel *level = told->rules->level;
  const WaylayEntity *subject = waylay_level_find(level, phase->subject);
  g_autofree char *line = waylay_phase_describe(phase, level);
  WaylayMoment moment;

  g_assert_cmpuint(phase->tick, <, end);
  g_assert_true(waylay_phases_find(told->phases, end - 1) == phase);
  g_assert_cmpstr(line, !=, "");
  waylay_history_get(told->history, phase->tick, &moment);
  if (phase->intent == WAYLAY_INTENT_FETCH)
    g_assert_cmphex(waylay_held_bit(level, subject) & ~moment.world.held, !=, 0);
  else if (phase->intent > WAYLAY_INTENT_FETCH)
    g_assert_cmpint(waylay_id_type(subject->id), ==, WAYLAY_ENTITY_ENEMY);
  if (phase->intent == WAYLAY_INTENT_LURE || phase->intent == WAYLAY_INTENT_BAIT)
    g_assert_false(waylay_level_is_scripted(level, subject));
}

static void
test_random(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(17);
  guint intents = 0;

  for (int i = 0; i < 1500; i++) {
    g_autoptr(WaylayScenario) scenario = fixture_random_heist(rand, 12, 2);
    g_auto(Told) told = {0};
    guint end;

    scenario->budget.states = 5000;
    scenario->policy.strategy = i % 2 == 0 ? WAYLAY_STRATEGY_OUTWIT : (WaylayStrategy)(i % 3);
    told = tell(scenario);
    end = waylay_history_last(told.history);
    for (guint k = told.phases->len; k > 0; k--) {
      const WaylayPhase *phase = &g_array_index(told.phases, WaylayPhase, k - 1);

      check_phase(&told, phase, end);
      intents |= 1U << phase->intent;
      end = phase->tick;
    }
    g_assert_cmpuint(end, ==, 0);
  }
  g_assert_cmphex(intents & 1U << WAYLAY_INTENT_LURE, !=, 0);
  g_assert_cmphex(intents & 1U << WAYLAY_INTENT_WAIT, !=, 0);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/narration/plain", test_plain);
  g_test_add_func("/narration/opening", test_opening);
  g_test_add_func("/narration/fetching", test_fetching);
  g_test_add_func("/narration/waiting", test_waiting);
  g_test_add_func("/narration/camera", test_camera);
  g_test_add_func("/narration/failing", test_failing);
  g_test_add_func("/narration/random", test_random);
  return g_test_run();
}
