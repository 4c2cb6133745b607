/* The verdict, the comparison and the ambush map, as the session keeps them current. */
#include "session/harness.h"

#define RING "H......../.#######./.#######./.......cT"

static void
test_both_aims(void)
{
  g_autoptr(WaylaySession) session = harness_new("H.........T/.........../.....#p#...");
  WaylayAnalysis *analysis = waylay_session_get_analysis(session);
  const WaylaySolution *quickest = waylay_analysis_get_solution(analysis, WAYLAY_AIM_QUICKEST);

  g_assert_nonnull(waylay_analysis_get_solution(analysis, WAYLAY_AIM_SAFEST));
  g_assert_cmpuint(quickest->ticks, ==, 10);

  /* How the hero plays has no bearing on the verdict, so it is not worked out again. */
  harness_configure(session, aim, WAYLAY_AIM_QUICKEST);
  g_assert_true(solution_of(session) == quickest);
  waylay_session_place(session, WAYLAY_PIECE_TARGET, (WaylayCell){3, 0});
  g_assert_null(solution_of(session));
}

static void
test_stop(void)
{
  g_autoptr(WaylaySession) session = waylay_session_new();
  const int budget = waylay_session_get_level(session)->budget;

  while (!waylay_analysis_is_busy(waylay_session_get_analysis(session)))
    g_main_context_iteration(NULL, TRUE);
  waylay_session_stop_solving(session);
  harness_settle(session);
  g_assert_null(solution_of(session));
  g_assert_true(waylay_analysis_was_stopped(waylay_session_get_analysis(session)));
  g_assert_cmpuint(waylay_session_get_period(session), ==, 0);

  waylay_chase_set_paused(waylay_session_get_chase(session), FALSE);
  harness_play(session, 3);
  g_assert_cmpuint(moment_of(session)->tick, ==, 3);

  waylay_session_solve_longer(session);
  harness_settle(session);
  g_assert_cmpint(solution_of(session)->verdict, ==, WAYLAY_VERDICT_ESCAPE);
  g_assert_cmpint(waylay_session_get_level(session)->budget, ==, budget);
  assert_cell(moment_of(session)->world.hero, 80, 80);
}

static void
test_solve_longer(void)
{
  g_autoptr(WaylaySession) session = harness_new(RING);

  harness_configure(session, budget, 2);
  g_assert_cmpint(solution_of(session)->verdict, ==, WAYLAY_VERDICT_UNKNOWN);
  for (int i = 0; i < 6 && solution_of(session)->verdict == WAYLAY_VERDICT_UNKNOWN; i++) {
    waylay_session_solve_longer(session);
    harness_settle(session);
  }
  g_assert_cmpint(solution_of(session)->verdict, ==, WAYLAY_VERDICT_ESCAPE);
  harness_play(session, 100);
  g_assert_cmpint(moment_of(session)->outcome, ==, WAYLAY_OUTCOME_ARRIVED);
}

static void
test_scores_match_play(void)
{
  g_autoptr(WaylaySession) session = harness_new(RING);
  WaylayAnalysis *analysis = waylay_session_get_analysis(session);

  g_assert_null(waylay_analysis_get_score(analysis, WAYLAY_STRATEGY_DIRECT));
  waylay_analysis_want_scores(analysis, TRUE);
  for (WaylayStrategy strategy = 0; strategy < WAYLAY_N_STRATEGIES; strategy++) {
    const WaylayScore *score;

    waylay_chase_set_paused(waylay_session_get_chase(session), TRUE);
    waylay_session_play_strategy(session, strategy);
    harness_play(session, 1000);
    score = waylay_analysis_get_score(analysis, strategy);
    g_assert_cmpint(moment_of(session)->outcome, ==, score->outcome);
    g_assert_cmpuint(moment_of(session)->tick, ==, score->ticks);
  }
}

static void
test_scores_while_steering(void)
{
  g_autoptr(WaylaySession) session = harness_new(RING);
  WaylayAnalysis *analysis = waylay_session_get_analysis(session);

  waylay_session_set_steered(session, TRUE);
  waylay_session_place(session, WAYLAY_PIECE_HERO, (WaylayCell){1, 0});
  waylay_analysis_want_scores(analysis, TRUE);
  harness_settle(session);
  g_assert_nonnull(waylay_analysis_get_prospect(analysis));
  g_assert_nonnull(waylay_analysis_get_score(analysis, WAYLAY_STRATEGY_OUTWIT));
}

static void
test_overlays(void)
{
  g_autoptr(WaylaySession) session = harness_new(RING);

  for (WaylayOverlay overlay = 0; overlay < WAYLAY_N_OVERLAYS; overlay++) {
    WaylayScene scene;

    waylay_chase_set_overlay(waylay_session_get_chase(session), overlay);
    harness_settle(session);
    scene = waylay_session_get_scene(session, 0);
    g_assert_cmpint(waylay_scene_get_overlay(&scene), ==, overlay);
    g_assert_cmphex(waylay_session_get_legend(session), ==,
                    waylay_legend_for_chase(scene.scenario, FALSE, overlay));
  }
}

/* Trying the enemy on one ambush cell after another is what the overlay is for. */
static void
test_ambush_outlives_enemy_moves(void)
{
  g_autoptr(WaylaySession) session = harness_new(RING);
  WaylayAnalysis *analysis = waylay_session_get_analysis(session);

  waylay_chase_set_overlay(waylay_session_get_chase(session), WAYLAY_OVERLAY_AMBUSH);
  harness_settle(session);
  waylay_session_place_enemy(session, (WaylayCell){5, 0});
  g_assert_nonnull(waylay_analysis_get_ambush(analysis));
  waylay_session_place(session, WAYLAY_PIECE_HERO, (WaylayCell){1, 0});
  g_assert_null(waylay_analysis_get_ambush(analysis));
}

/* What was stopped is the solve for the other aim, so the same budget would bring nothing new. */
static void
test_solve_longer_after_stop(void)
{
  g_autoptr(WaylaySession) session = harness_new(RING);

  harness_configure(session, budget, 2);
  waylay_session_stop_solving(session);
  g_assert_nonnull(solution_of(session));
  waylay_session_solve_longer(session);
  g_assert_cmpint(waylay_session_get_level(session)->budget, >, 2);
}

int
main(int argc, char **argv)
{
  scratch_test_init(&argc, &argv);
  g_test_add_func("/analysis/both-aims", test_both_aims);
  g_test_add_func("/analysis/stop", test_stop);
  g_test_add_func("/analysis/solve-longer", test_solve_longer);
  g_test_add_func("/analysis/solve-longer-after-stop", test_solve_longer_after_stop);
  g_test_add_func("/analysis/scores/match-play", test_scores_match_play);
  g_test_add_func("/analysis/scores/while-steering", test_scores_while_steering);
  g_test_add_func("/analysis/overlays", test_overlays);
  g_test_add_func("/analysis/ambush-outlives-enemy-moves", test_ambush_outlives_enemy_moves);
  return g_test_run();
}
