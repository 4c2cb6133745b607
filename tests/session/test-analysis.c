/* The verdict, the comparison and the ambush map, as the session keeps them current. */
#include "session/harness.h"
#include "session/policy.h"

#include <sys/resource.h>
#include <unistd.h>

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
  harness_set(session, WAYLAY_NO_ID, "aim", "quickest");
  g_assert_true(solution_of(session) == quickest);
  waylay_session_place(session, WAYLAY_TARGET, (WaylayCell){3, 0});
  g_assert_null(solution_of(session));
}

static void
test_stop(void)
{
  g_autoptr(WaylaySession) session = waylay_session_new();
  const int budget = waylay_session_get_start(session)->budget.states;
  gboolean has_witness;

  while (!waylay_analysis_is_busy(waylay_session_get_analysis(session)))
    g_main_context_iteration(NULL, TRUE);
  waylay_analysis_stop(waylay_session_get_analysis(session));
  harness_settle(session);
  g_assert_true(waylay_analysis_was_stopped(waylay_session_get_analysis(session)));

  harness_play(session, 3);
  g_assert_cmpuint(moment_of(session)->tick, ==, 3);

  has_witness = solution_of(session) != NULL;
  waylay_session_solve_longer(session);
  harness_settle(session);
  g_assert_cmpint(solution_of(session)->verdict, ==, WAYLAY_VERDICT_ESCAPE);
  g_assert_cmpint(waylay_session_get_start(session)->budget.states, ==,
                  has_witness ? 4 * budget : budget);
  assert_cell(moment_of(session)->world.hero, 80, 80);
}

/* The first escape is drawn while a better one is sought, and stands if the search is stopped. */
static void
test_witness(void)
{
  g_autoptr(WaylaySession) session = harness_new("HT");
  g_autofree char *path = fixture_path("levels/faults/slow-yes.waylay");
  WaylayAnalysis *analysis = waylay_session_get_analysis(session);

  waylay_reader_open(waylay_session_get_reader(session), path);
  while (waylay_session_get_level(session)->n_enemies == 0 || solution_of(session) == NULL)
    g_main_context_iteration(NULL, TRUE);
  g_assert_cmpint(solution_of(session)->verdict, ==, WAYLAY_VERDICT_ESCAPE);
  g_assert_true(waylay_chase_awaits_plan(waylay_session_get_chase(session)));

  waylay_analysis_stop(analysis);
  harness_settle(session);
  assert_same_route(waylay_view_get_scene(session, 0).overlays->hero_route,
                    solution_of(session)->schedule);
  harness_play(session, 10000);
  g_assert_cmpint(moment_of(session)->outcome, ==, WAYLAY_OUTCOME_ARRIVED);
  g_assert_cmpuint(moment_of(session)->tick, ==, solution_of(session)->ticks);
}

static void
test_solve_longer(void)
{
  g_autoptr(WaylaySession) session = harness_new(RING);

  harness_set(session, WAYLAY_NO_ID, "budget", "2");
  g_assert_cmpint(solution_of(session)->verdict, ==, WAYLAY_VERDICT_UNKNOWN);
  for (int i = 0; i < 6 && solution_of(session)->verdict == WAYLAY_VERDICT_UNKNOWN; i++) {
    waylay_session_solve_longer(session);
    harness_settle(session);
  }
  g_assert_cmpint(solution_of(session)->verdict, ==, WAYLAY_VERDICT_ESCAPE);
  harness_play(session, 100);
  g_assert_cmpint(moment_of(session)->outcome, ==, WAYLAY_OUTCOME_ARRIVED);

  /* None of that was an edit. */
  g_assert_cmpint(waylay_session_get_scenario(session)->budget.states, ==, 2);
  g_assert_cmpstr(waylay_document_get_undo_label(waylay_session_get_document(session)), ==,
                  "budget");
  g_assert_false(waylay_session_run_differs(session));
}

static void
test_scores_match_play(void)
{
  g_autoptr(WaylaySession) session = harness_new(RING);

  g_assert_null(
      waylay_survey_get_score(waylay_session_get_survey(session), WAYLAY_STRATEGY_DIRECT));
  waylay_survey_want_scores(waylay_session_get_survey(session), TRUE);
  for (WaylayStrategy strategy = 0; strategy < WAYLAY_N_STRATEGIES; strategy++) {
    const WaylayScore *score;

    waylay_playback_set_paused(session, TRUE);
    waylay_policy_play(session, strategy);
    harness_play(session, 1000);
    score = waylay_survey_get_score(waylay_session_get_survey(session), strategy);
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
  waylay_session_place(session, WAYLAY_HERO, (WaylayCell){1, 0});
  waylay_survey_want_scores(waylay_session_get_survey(session), TRUE);
  harness_settle(session);
  g_assert_nonnull(waylay_analysis_get_probe(analysis));
  g_assert_nonnull(
      waylay_survey_get_score(waylay_session_get_survey(session), WAYLAY_STRATEGY_OUTWIT));
}

static void
test_overlays(void)
{
  g_autoptr(WaylaySession) session = harness_new("H......../.#######./.#######./g......cT");

  for (WaylayOverlay overlay = 0; overlay < WAYLAY_N_OVERLAYS; overlay++) {
    WaylayScene scene;

    waylay_chase_set_overlay(waylay_session_get_chase(session), overlay);
    harness_settle(session);
    scene = waylay_view_get_scene(session, 0);
    g_assert_cmpint(waylay_scene_get_overlay(&scene), ==, overlay);
    g_assert_cmphex(waylay_view_get_legend(session), ==,
                    waylay_legend_for_chase(&scene, waylay_grid_census(scene.level->grid)));
  }
}

/* Trying the enemy on one ambush cell after another is what the overlay is for. */
static void
test_ambush_outlives_enemy_moves(void)
{
  g_autoptr(WaylaySession) session = harness_new(RING);

  waylay_chase_set_overlay(waylay_session_get_chase(session), WAYLAY_OVERLAY_AMBUSH);
  harness_settle(session);
  waylay_session_place_enemy(session, (WaylayCell){5, 0});
  g_assert_nonnull(waylay_survey_get_ambush(waylay_session_get_survey(session)));
  waylay_session_place(session, WAYLAY_HERO, (WaylayCell){1, 0});
  g_assert_null(waylay_survey_get_ambush(waylay_session_get_survey(session)));
}

/* What was stopped is the solve for the other aim, so the same budget would bring nothing new. */
static void
test_solve_longer_after_stop(void)
{
  g_autoptr(WaylaySession) session = harness_new(RING);

  harness_set(session, WAYLAY_NO_ID, "budget", "2");
  waylay_analysis_stop(waylay_session_get_analysis(session));
  g_assert_nonnull(solution_of(session));
  waylay_session_solve_longer(session);
  g_assert_cmpint(waylay_session_get_start(session)->budget.states, >, 2);
}

static void
test_no_memory_for_rules(void)
{
  g_autoptr(WaylaySession) session = harness_new(RING);
  g_autoptr(WaylayGrid) grid = waylay_grid_new(WAYLAY_MAX_SIDE, WAYLAY_MAX_SIDE);
  g_autoptr(WaylayScenario) vast = waylay_scenario_new(grid);
  g_autofree char *pages = NULL;
  struct rlimit usual;
  struct rlimit tight;

  if (!g_file_get_contents("/proc/self/statm", &pages, NULL, NULL)) {
    g_test_skip("the size of the process is not known");
    return;
  }
  getrlimit(RLIMIT_AS, &usual);
  tight = (struct rlimit){g_ascii_strtoull(pages, NULL, 10) * (guint64)sysconf(_SC_PAGESIZE) +
                              (40 << 20),
                          usual.rlim_max};
  setrlimit(RLIMIT_AS, &tight);
  waylay_document_apply(waylay_session_get_document(session), vast, "Enlarge");
  setrlimit(RLIMIT_AS, &usual);

  harness_settle(session);
  assert_holds(message_of(session), "memory");
  g_assert_null(moment_of(session));
  g_assert_true(waylay_document_is_modified(waylay_session_get_document(session)));
  waylay_document_undo(waylay_session_get_document(session));
  harness_settle(session);
  g_assert_cmpint(solution_of(session)->verdict, ==, WAYLAY_VERDICT_ESCAPE);
}

int
main(int argc, char **argv)
{
  scratch_test_init(&argc, &argv);
  g_test_add_func("/analysis/both-aims", test_both_aims);
  g_test_add_func("/analysis/witness", test_witness);
  g_test_add_func("/analysis/stop", test_stop);
  g_test_add_func("/analysis/solve-longer", test_solve_longer);
  g_test_add_func("/analysis/solve-longer-after-stop", test_solve_longer_after_stop);
  g_test_add_func("/analysis/scores/match-play", test_scores_match_play);
  g_test_add_func("/analysis/scores/while-steering", test_scores_while_steering);
  g_test_add_func("/analysis/overlays", test_overlays);
  g_test_add_func("/analysis/ambush-outlives-enemy-moves", test_ambush_outlives_enemy_moves);
  g_test_add_func("/analysis/no-memory-for-rules", test_no_memory_for_rules);
  return g_test_run();
}
