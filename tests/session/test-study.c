/* Search mode. */
#include "session/harness.h"

#define MAP "H...#.../..#.#.#./..#...#T"

static WaylayStudy *
begin_study(WaylaySession *session, WaylayAlgorithm left, WaylayAlgorithm right)
{
  WaylayStudy *study = waylay_session_get_study(session);
  WaylayStudyChoice choice = waylay_study_get_choice(study);

  choice.algorithms[0] = left;
  choice.algorithms[1] = right;
  waylay_session_set_mode(session, WAYLAY_MODE_SEARCH);
  waylay_study_set_choice(study, choice);
  harness_settle(session);
  return study;
}

static void
assert_caption(WaylaySession *session, guint pane, const char *part)
{
  g_autofree char *caption = waylay_session_dup_caption(session, pane);

  assert_holds(caption, part);
}

static void
test_playback(void)
{
  g_autoptr(WaylaySession) session = harness_new(MAP);
  WaylayStudy *study = begin_study(session, WAYLAY_ALGORITHM_ASTAR, WAYLAY_NO_ALGORITHM);

  g_assert_cmpuint(waylay_session_get_n_panes(session), ==, 1);
  waylay_study_set_speed(study, 4);
  waylay_session_elapse(session, 400);
  waylay_session_elapse(session, 400);
  assert_caption(session, 0, "step 3");
  g_assert_null(waylay_session_get_scene(session, 0).route);

  harness_play(session, 1000);
  g_assert_cmpuint(waylay_study_get_step(study), ==, waylay_study_get_n_steps(study));
  assert_caption(session, 0, "cost 13,");
  g_assert_cmpuint(waylay_session_get_scene(session, 0).route->len, ==, 14);

  waylay_study_set_playing(study, TRUE);
  g_assert_cmpuint(waylay_study_get_step(study), ==, 0);
  g_assert_cmpuint(waylay_session_get_period(session), ==, 250);
}

static void
test_inspection(void)
{
  g_autoptr(WaylaySession) session = harness_new(MAP);
  WaylayStudy *study = begin_study(session, WAYLAY_ALGORITHM_ASTAR, WAYLAY_NO_ALGORITHM);
  const WaylayTrial *trial = waylay_study_get_trial(study, 0);
  g_autofree char *step = NULL;
  g_autofree char *door = NULL;
  g_autofree char *target = NULL;

  g_assert_false(waylay_study_seek_cell(study, 0, (WaylayCell){4, 0}));
  g_assert_false(waylay_study_seek_cell(study, 0, (WaylayCell){-5, 70}));
  g_assert_true(waylay_study_seek_cell(study, 0, (WaylayCell){4, 2}));
  g_assert_false(waylay_study_is_playing(study));
  step = waylay_trial_describe_step(trial, waylay_study_get_step(study));
  door = waylay_trial_describe_cell(trial, waylay_study_get_step(study), (WaylayCell){4, 2});
  target = waylay_trial_describe_cell(trial, waylay_study_get_step(study), (WaylayCell){7, 2});
  assert_holds(step, "expanded (4, 2)");
  assert_holds(door, "g = 6, h = 3, f = 9, parent (3, 2)");
  g_assert_cmpstr(target, ==, "not reached");
}

static void
test_placing_shows_result(void)
{
  g_autoptr(WaylaySession) session = harness_new(MAP);

  begin_study(session, WAYLAY_ALGORITHM_DIJKSTRA, WAYLAY_NO_ALGORITHM);
  waylay_session_place(session, WAYLAY_PIECE_TARGET, (WaylayCell){3, 2});
  harness_settle(session);
  assert_caption(session, 0, "cost 5,");
  g_assert_cmpuint(waylay_session_get_period(session), ==, 0);
}

static void
test_no_route(void)
{
  g_autoptr(WaylaySession) session = harness_new("H..#T");
  WaylayStudy *study = begin_study(session, WAYLAY_ALGORITHM_ASTAR, WAYLAY_NO_ALGORITHM);
  g_autofree char *result = waylay_trial_describe_step(waylay_study_get_trial(study, 0), G_MAXUINT);

  waylay_study_seek(study, G_MAXUINT);
  assert_caption(session, 0, "no route");
  assert_holds(result, "ends at (2, 0)");
}

static void
test_refused_algorithm(void)
{
  g_autoptr(WaylaySession) session = harness_new("H.5.T");
  WaylayStudy *study = begin_study(session, WAYLAY_ALGORITHM_ASTAR, WAYLAY_ALGORITHM_JPS);
  const WaylayTrial *trial = waylay_study_get_trial(study, 1);
  g_autofree char *step = waylay_trial_describe_step(trial, 1);
  g_autofree char *cell = waylay_trial_describe_cell(trial, 1, (WaylayCell){1, 0});

  g_assert_nonnull(trial->refusal);
  g_assert_cmpstr(step, ==, trial->refusal);
  g_assert_cmpstr(cell, ==, "not reached");
  g_assert_null(waylay_session_get_scene(session, 1).trace);
  g_assert_nonnull(waylay_session_get_scene(session, 0).trace);
}

static void
test_table(void)
{
  g_autoptr(WaylaySession) session = harness_new(MAP);
  WaylayStudy *study = begin_study(session, WAYLAY_ALGORITHM_ASTAR, WAYLAY_NO_ALGORITHM);

  g_assert_null(waylay_study_get_row(study, WAYLAY_ALGORITHM_ASTAR));
  waylay_study_want_table(study, TRUE);
  waylay_session_place(session, WAYLAY_PIECE_TARGET, (WaylayCell){5, 0});
  harness_settle(session);
  for (WaylayAlgorithm algorithm = 0; algorithm < WAYLAY_N_ALGORITHMS; algorithm++) {
    const WaylayTrial *row = waylay_study_get_row(study, algorithm);

    g_assert_cmpint(row->algorithm, ==, algorithm);
    g_assert_true(row->found || row->refusal != NULL);
    if (row->optimal)
      g_assert_cmpfloat(row->cost, ==, 9);
  }
}

static void
test_example_sets_panes(void)
{
  g_autoptr(WaylaySession) session = waylay_session_new();

  for (guint i = 0; i < waylay_n_examples(); i++) {
    const WaylayExample *example = waylay_example_at(i);

    waylay_session_open_example(session, example);
    harness_settle(session);
    g_assert_cmpstr(message_of(session), ==, example->sentence);
    g_assert_cmpuint(waylay_session_get_n_panes(session), ==, example->for_search ? 2 : 1);
    g_assert_cmpuint(waylay_session_get_period(session), >, 0);
    g_assert_cmpint(waylay_session_get_legend(session) >> WAYLAY_LEGEND_SLOW & 1, ==,
                    waylay_grid_census(grid_of(session)).slow > 0);
  }
}

static void
test_each_pane_names_its_own_pieces(void)
{
  g_autoptr(WaylaySession) session = harness_new("H...T/..c..");
  g_autofree char *without = NULL;
  g_autofree char *with = NULL;

  begin_study(session, WAYLAY_ALGORITHM_ASTAR, WAYLAY_ALGORITHM_CAUTIOUS);
  without = waylay_session_inspect(session, (WaylaySpot){0, {2, 1}});
  with = waylay_session_inspect(session, (WaylaySpot){1, {2, 1}});
  assert_holds(without, "Floor");
  assert_holds(with, "Enemy");
}

static void
test_seek_cell_too_early(void)
{
  g_autoptr(WaylaySession) session = harness_new(MAP);

  waylay_session_set_mode(session, WAYLAY_MODE_SEARCH);
  waylay_session_seek_cell(session, (WaylaySpot){0, {4, 2}});
  g_assert_cmpstr(message_of(session), ==, "");

  harness_settle(session);
  waylay_session_seek_cell(session, (WaylaySpot){0, {4, 0}});
  assert_holds(message_of(session), "never expands (4, 0)");
}

static void
test_seek_cell_past_cut(void)
{
  const WaylayCell far = {2047, 2047};
  g_autoptr(WaylaySession) session = waylay_session_new();
  const WaylayRecipe recipe = {WAYLAY_GENERATOR_BLANK, far.x + 1, far.y + 1, 1, 0};
  WaylayStudy *study = begin_study(session, WAYLAY_ALGORITHM_BFS, WAYLAY_NO_ALGORITHM);

  waylay_document_generate(waylay_session_get_document(session), &recipe);
  while (waylay_document_is_busy(waylay_session_get_document(session)))
    g_main_context_iteration(NULL, TRUE);
  waylay_session_place(session, WAYLAY_PIECE_HERO, (WaylayCell){0, 0});
  waylay_session_place(session, WAYLAY_PIECE_TARGET, far);
  harness_settle(session);
  g_assert_true(waylay_trace_is_cut(waylay_study_get_trial(study, 0)->trace));

  waylay_session_seek_cell(session, (WaylaySpot){0, far});
  assert_holds(message_of(session), "trace was cut");
}

int
main(int argc, char **argv)
{
  scratch_test_init(&argc, &argv);
  g_test_add_func("/study/playback", test_playback);
  g_test_add_func("/study/inspection", test_inspection);
  g_test_add_func("/study/inspection-by-pane", test_each_pane_names_its_own_pieces);
  g_test_add_func("/study/seek-cell/too-early", test_seek_cell_too_early);
  g_test_add_func("/study/seek-cell/past-cut", test_seek_cell_past_cut);
  g_test_add_func("/study/placing-shows-result", test_placing_shows_result);
  g_test_add_func("/study/no-route", test_no_route);
  g_test_add_func("/study/refused-algorithm", test_refused_algorithm);
  g_test_add_func("/study/table", test_table);
  g_test_add_func("/study/example-sets-panes", test_example_sets_panes);
  return g_test_run();
}
