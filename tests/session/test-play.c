/* Time, rewinding and steering. */
#include "session/harness.h"

#define FIELD "c...H.....T./............/....#......."

static void
test_opening_plays(void)
{
  g_autoptr(WaylaySession) session = waylay_session_new();
  g_autofree char *verdict = NULL;
  g_autofree char *ending = NULL;
  guint ticks = 0;

  harness_count(waylay_session_get_chase(session), "ticked", &ticks);
  harness_settle(session);
  g_assert_cmpuint(waylay_playback_get_period(session), ==, 500);
  verdict = waylay_view_dup_caption(session, 0);
  g_assert_cmpstr(verdict, ==, "Escapes in 171 ticks, never closer than 20 cells");

  harness_play(session, 1000);
  ending = waylay_view_dup_caption(session, 0);
  g_assert_cmpstr(ending, ==, "The hero arrived at tick 171");
  g_assert_cmpuint(ticks, ==, 171);
}

/* Time is handed over before the plan is there, and the run must still be the planned one. */
static void
test_tick_waits_for_plan(void)
{
  g_autoptr(WaylaySession) session = waylay_session_new();

  while (moment_of(session) == NULL || moment_of(session)->outcome == WAYLAY_OUTCOME_RUNNING) {
    waylay_playback_elapse(session, 500);
    g_main_context_iteration(NULL, waylay_session_is_busy(session));
    if (solution_of(session) == NULL && moment_of(session) != NULL)
      g_assert_cmpuint(moment_of(session)->tick, ==, 0);
  }
  g_assert_cmpint(moment_of(session)->outcome, ==, WAYLAY_OUTCOME_ARRIVED);
  g_assert_cmpuint(moment_of(session)->tick, ==, 171);
}

static guint
tick_after(WaylaySession *session, guint milliseconds)
{
  waylay_playback_elapse(session, milliseconds);
  harness_settle(session);
  return moment_of(session)->tick;
}

static void
test_time(void)
{
  g_autoptr(WaylaySession) session = harness_new(FIELD);

  g_assert_cmpuint(tick_after(session, 499), ==, 0);
  g_assert_cmpuint(tick_after(session, 1), ==, 1);
  g_assert_cmpuint(tick_after(session, 60000), ==, 2);

  waylay_session_hold(session, TRUE);
  g_assert_cmpuint(tick_after(session, 500), ==, 2);
  waylay_session_hold(session, FALSE);

  waylay_clock_set_interval(waylay_session_get_clock(session), 0);
  g_assert_cmpuint(waylay_playback_get_period(session), ==, 10);
  waylay_clock_set_interval(waylay_session_get_clock(session), 9999);
  g_assert_cmpuint(waylay_playback_get_period(session), ==, 2000);

  waylay_playback_step(session, TRUE);
  waylay_playback_step(session, TRUE);
  g_assert_true(waylay_playback_is_paused(session));
  g_assert_cmpuint(waylay_playback_get_period(session), ==, 0);
  g_assert_cmpuint(tick_after(session, 2000), ==, 4);
}

static void
test_rewind(void)
{
  g_autoptr(WaylaySession) session = waylay_session_new();
  WaylayChase *chase = waylay_session_get_chase(session);
  WaylayCell heroes[30];
  WaylayCell enemies[30];

  harness_set(session, WAYLAY_NO_ID, "strategy", "cautious");
  for (guint tick = 0; tick < G_N_ELEMENTS(heroes); tick++) {
    heroes[tick] = moment_of(session)->world.hero;
    enemies[tick] = moment_of(session)->world.enemies[0].cell;
    harness_play(session, 1);
  }

  /* The second time round it is rewound halfway, and plays on. */
  waylay_session_reset(session);
  harness_play(session, 15);
  waylay_chase_seek(chase, 3);
  harness_settle(session);
  for (guint tick = 3; tick < G_N_ELEMENTS(heroes); tick++) {
    const WaylayOverlays *overlays = waylay_chase_get_overlays(chase);

    assert_cell(moment_of(session)->world.hero, heroes[tick].x, heroes[tick].y);
    assert_cell(moment_of(session)->world.enemies[0].cell, enemies[tick].x, enemies[tick].y);
    assert_cell(g_array_index(overlays->hero_route, WaylayCell, 0), heroes[tick].x, heroes[tick].y);
    harness_play(session, 1);
  }
  waylay_chase_seek(chase, G_MAXUINT);
  g_assert_cmpuint(moment_of(session)->tick, ==, waylay_playback_get_span(session).last);
  g_assert_cmpint(moment_of(session)->outcome, !=, WAYLAY_OUTCOME_RUNNING);
}

static void
test_change_in_the_past(void)
{
  g_autoptr(WaylaySession) session = harness_new(FIELD);

  harness_play(session, 100);
  waylay_chase_seek(waylay_session_get_chase(session), 2);
  waylay_session_place_enemy(session, (WaylayCell){0, 2});
  harness_settle(session);
  g_assert_cmpuint(moment_of(session)->tick, ==, 0);
  assert_cell(moment_of(session)->world.hero, 6, 0);
}

static void
steer(WaylaySession *session, WaylayDirection step, guint times)
{
  for (guint i = 0; i < times; i++)
    waylay_chase_steer(waylay_session_get_chase(session), step);
  harness_settle(session);
}

static WaylayVerdict
probe_of(WaylaySession *session)
{
  return waylay_analysis_get_probe(waylay_session_get_analysis(session))->verdict;
}

static void
test_steering(void)
{
  g_autoptr(WaylaySession) session = harness_new("c...#####/###...H../###.#####/###T#####");
  WaylayChase *chase = waylay_session_get_chase(session);

  harness_set(session, ENEMY(1), "pace", "3");
  waylay_session_set_steered(session, TRUE);
  harness_settle(session);
  g_assert_cmpuint(waylay_playback_get_period(session), ==, 0);
  g_assert_cmpint(probe_of(session), ==, WAYLAY_VERDICT_ESCAPE);

  steer(session, WAYLAY_NORTH, 1);
  g_assert_cmpuint(moment_of(session)->tick, ==, 0);
  assert_holds(message_of(session), "cannot step to (6, 0)");

  steer(session, WAYLAY_EAST, 2);
  assert_cell(moment_of(session)->world.hero, 8, 1);
  g_assert_cmpint(probe_of(session), ==, WAYLAY_VERDICT_NO_ESCAPE);

  waylay_chase_seek(chase, 0);
  steer(session, WAYLAY_WEST, 1);
  g_assert_cmpuint(waylay_history_last(waylay_chase_get_history(chase)), ==, 1);
  g_assert_cmpint(probe_of(session), ==, WAYLAY_VERDICT_ESCAPE);

  waylay_session_set_steered(session, FALSE);
  harness_play(session, 100);
  g_assert_cmpint(moment_of(session)->outcome, ==, WAYLAY_OUTCOME_ARRIVED);
  g_assert_cmpuint(moment_of(session)->tick, ==, 4);
}

static void
test_steering_has_no_stalemate(void)
{
  g_autoptr(WaylaySession) session = harness_new("H.T");

  waylay_session_set_steered(session, TRUE);
  steer(session, WAYLAY_WAIT, 5);
  g_assert_cmpuint(moment_of(session)->tick, ==, 5);
  g_assert_cmpint(moment_of(session)->outcome, ==, WAYLAY_OUTCOME_RUNNING);
  steer(session, WAYLAY_EAST, 5);
  g_assert_cmpuint(moment_of(session)->tick, ==, 7);
  g_assert_cmpint(moment_of(session)->outcome, ==, WAYLAY_OUTCOME_ARRIVED);
}

static void
test_steering_drops_owed_ticks(void)
{
  g_autoptr(WaylaySession) session = harness_new(FIELD);

  waylay_session_reset(session);
  waylay_playback_step(session, TRUE);
  waylay_session_set_steered(session, TRUE);
  harness_settle(session);
  g_assert_cmpuint(moment_of(session)->tick, ==, 0);
}

static void
test_modes(void)
{
  g_autoptr(WaylaySession) session = harness_new(FIELD);

  harness_play(session, 2);
  waylay_session_set_mode(session, WAYLAY_MODE_SEARCH);
  harness_play(session, 2);
  waylay_session_set_mode(session, WAYLAY_MODE_CHASE);
  g_assert_cmpuint(moment_of(session)->tick, ==, 2);

  waylay_session_set_mode(session, WAYLAY_MODE_EDIT);
  harness_play(session, 2);
  g_assert_cmpuint(moment_of(session)->tick, ==, 0);
  assert_cell(moment_of(session)->world.hero, 4, 0);

  waylay_session_set_mode(session, WAYLAY_MODE_SEARCH);
  waylay_session_place(session, WAYLAY_HERO, (WaylayCell){7, 2});
  waylay_session_set_mode(session, WAYLAY_MODE_CHASE);
  harness_settle(session);
  assert_cell(moment_of(session)->world.hero, 7, 2);
}

static void
test_seek_overtakes_step(void)
{
  g_autoptr(WaylaySession) session = harness_new("H......T");

  waylay_session_set_steered(session, TRUE);
  steer(session, WAYLAY_EAST, 3);
  waylay_chase_steer(waylay_session_get_chase(session), WAYLAY_EAST);
  waylay_playback_seek(session, 1);
  harness_settle(session);
  g_assert_cmpuint(moment_of(session)->tick, ==, 1);
  g_assert_cmpuint(waylay_view_get_scene(session, 0).overlays->tick, ==, 1);

  steer(session, WAYLAY_WEST, 1);
  g_assert_cmpuint(moment_of(session)->tick, ==, 2);
  assert_cell(moment_of(session)->world.hero, 0, 0);
}

static WaylayScenario *
find_stalemate(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);

  for (;;) {
    g_autoptr(WaylayScenario) scenario = fixture_random_scenario(rand, 9, 2);
    g_autoptr(WaylayRules) rules = waylay_rules_new(scenario->level, NULL);

    scenario->policy.strategy = WAYLAY_STRATEGY_CAUTIOUS;
    if (waylay_score_strategy(rules, scenario->policy, NULL, NULL).outcome ==
        WAYLAY_OUTCOME_STALEMATE)
      return g_steal_pointer(&scenario);
  }
}

static void
test_steering_out_of_stalemate(void)
{
  g_autoptr(WaylayScenario) scenario = find_stalemate();
  g_autoptr(WaylaySession) session = harness_new_from(scenario);
  guint end;

  harness_play(session, 1000);
  g_assert_cmpint(moment_of(session)->outcome, ==, WAYLAY_OUTCOME_STALEMATE);
  end = moment_of(session)->tick;

  waylay_session_set_steered(session, TRUE);
  waylay_playback_seek(session, end);
  steer(session, WAYLAY_WAIT, 1);
  g_assert_cmpuint(moment_of(session)->tick, ==, end + 1);
}

static void
test_replay(void)
{
  g_autoptr(WaylaySession) session = harness_new(FIELD);

  harness_play(session, 2);
  g_assert_false(waylay_playback_is_over(session));
  harness_play(session, 100);
  g_assert_true(waylay_playback_is_over(session));
  waylay_playback_toggle(session);
  harness_play(session, 1);
  g_assert_cmpuint(moment_of(session)->tick, ==, 1);
}

/* The hero is seen on the first tick, and the guard's round can be scrubbed all the same. */
static void
test_rounds(void)
{
  g_autoptr(WaylaySession) session = harness_new("g..H...T/........");

  harness_set(session, ENEMY(1), "route", "0,0;5,0,2");
  harness_set(session, WAYLAY_NO_ID, "stealth", "true");
  waylay_session_set_mode(session, WAYLAY_MODE_EDIT);
  harness_settle(session);
  g_assert_cmpint(moment_of(session)->outcome, ==, WAYLAY_OUTCOME_SEEN);
  g_assert_cmpuint(waylay_playback_get_span(session).last, >=, 12);

  for (guint tick = 1; tick <= 12; tick++) {
    static const int columns[] = {0, 1, 2, 3, 4, 5, 5, 5, 4, 3, 2, 1, 0};

    waylay_playback_step(session, TRUE);
    harness_settle(session);
    assert_cell(moment_of(session)->world.enemies[0].cell, columns[tick], 0);
    assert_cell(waylay_view_get_scene(session, 0).overlays->eyes[0].cell, columns[tick], 0);
    assert_cell(moment_of(session)->world.hero, 3, 0);
  }
  waylay_playback_toggle(session);
  harness_play(session, waylay_playback_get_span(session).last + 1);
  g_assert_cmpuint(moment_of(session)->tick, ==, 12);

  harness_set(session, ENEMY(1), "sight", "1");
  g_assert_cmpuint(moment_of(session)->tick, ==, 0);
  g_assert_cmpuint(waylay_playback_get_period(session), ==, 0);
  waylay_session_set_mode(session, WAYLAY_MODE_CHASE);
  g_assert_false(waylay_playback_is_paused(session));
}

static void
test_failing_route(void)
{
  g_autoptr(WaylaySession) session = harness_new("H......c...T");
  const WaylayScene scene = waylay_view_get_scene(session, 0);
  const WaylayForecast *failure = waylay_scene_get_failure(&scene);
  g_autofree char *line = NULL;

  harness_play(session, 100);
  g_assert_cmpint(failure->end.outcome, ==, WAYLAY_OUTCOME_CAUGHT);
  g_assert_cmpuint(failure->end.tick, ==, moment_of(session)->tick);
  line = waylay_view_narrate(session);
  assert_holds(line, "Caught by");
}

/* A run that is too long to be recorded ahead of time is played a tick at a time. */
static void
test_unrecorded(void)
{
  g_autoptr(WaylayGrid) grid = waylay_grid_new(700, 700);
  g_autoptr(WaylayScenario) scenario = waylay_scenario_new(grid);
  g_autoptr(WaylaySession) session = NULL;

  fixture_target(scenario)->cell = (WaylayCell){699, 699};
  scenario->policy.strategy = WAYLAY_STRATEGY_DIRECT;
  session = harness_new_from(scenario);
  g_assert_null(waylay_chase_get_recording(waylay_session_get_chase(session)));
  harness_play(session, 5);
  waylay_playback_seek(session, 2);
  waylay_playback_toggle(session);
  harness_play(session, 5);
  g_assert_cmpuint(waylay_playback_get_span(session).last, ==, 7);
  g_assert_cmpint(moment_of(session)->world.hero.x + moment_of(session)->world.hero.y, ==, 7);
}

int
main(int argc, char **argv)
{
  scratch_test_init(&argc, &argv);
  g_test_add_func("/play/opening", test_opening_plays);
  g_test_add_func("/play/tick-waits-for-plan", test_tick_waits_for_plan);
  g_test_add_func("/play/time", test_time);
  g_test_add_func("/play/rewind", test_rewind);
  g_test_add_func("/play/change-in-the-past", test_change_in_the_past);
  g_test_add_func("/play/steering/moves", test_steering);
  g_test_add_func("/play/steering/no-stalemate", test_steering_has_no_stalemate);
  g_test_add_func("/play/steering/drops-owed-ticks", test_steering_drops_owed_ticks);
  g_test_add_func("/play/steering/seek-overtakes-step", test_seek_overtakes_step);
  g_test_add_func("/play/steering/out-of-stalemate", test_steering_out_of_stalemate);
  g_test_add_func("/play/modes", test_modes);
  g_test_add_func("/play/replay", test_replay);
  g_test_add_func("/play/rounds", test_rounds);
  g_test_add_func("/play/failing-route", test_failing_route);
  g_test_add_func("/play/unrecorded", test_unrecorded);
  return g_test_run();
}
