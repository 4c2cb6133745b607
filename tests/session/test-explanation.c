/* The why behind a verdict as the window gets it: folded, filling in, previewed and applied. */
#include "session/explain/folder-check.h"
#include "session/harness.h"

#define BLOCKED "#########/H...c...T/#########"
#define ROOMY "H.......T/........./........./........./....p...."

static WaylaySuggestion *
first_suggestion(WaylayExplanation *explanation)
{
  const GPtrArray *suggestions = waylay_explanation_get_suggestions(explanation);

  g_assert_cmpuint(suggestions->len, >, 0);
  return suggestions->pdata[0];
}

static WaylayScene
fill_scene(WaylaySession *session)
{
  WaylayScene scene = {.level = waylay_session_get_level(session)};

  waylay_explanation_fill_scene(waylay_session_get_explanation(session), &scene);
  waylay_explanation_show_preview(waylay_session_get_explanation(session), &scene);
  return scene;
}

static WaylayExplanation *
unfold(WaylaySession *session)
{
  waylay_explanation_set_unfolded(waylay_session_get_explanation(session), TRUE);
  harness_settle(session);
  return waylay_session_get_explanation(session);
}

static void
test_only_the_cause_comes_unasked(void)
{
  g_autoptr(WaylaySession) session = harness_new(BLOCKED);
  WaylayExplanation *explanation = waylay_session_get_explanation(session);

  g_assert_cmpuint(waylay_explanation_get_diagnosis(explanation)->finished, ==, WAYLAY_TOPIC_CAUSE);
  g_assert_true(waylay_ids_contain(fill_scene(session).findings.culprits, ENEMY(1)));
  g_assert_null(fill_scene(session).findings.safe);

  unfold(session);
  g_assert_true(
      fill_scene(session).findings.safe[waylay_grid_index(grid_of(session), (WaylayCell){0, 1})]);
  g_assert_false(
      fill_scene(session).findings.safe[waylay_grid_index(grid_of(session), (WaylayCell){8, 1})]);
}

static void
test_a_fix_is_previewed_applied_and_undone(void)
{
  g_autoptr(WaylaySession) session = harness_new("H..#..T");
  g_autoptr(WaylayLevel) before = waylay_level_ref(waylay_session_get_level(session));
  WaylayDocument *document = waylay_session_get_document(session);
  WaylayExplanation *explanation = unfold(session);

  waylay_explanation_preview(explanation, first_suggestion(explanation));
  harness_settle(session);
  g_assert_true(waylay_grid_is_free(fill_scene(session).level->grid, (WaylayCell){3, 0}));
  g_assert_cmpuint(fill_scene(session).plan->len, ==, 7);
  g_assert_false(waylay_document_is_modified(document));

  waylay_explanation_apply(explanation, first_suggestion(explanation));
  g_assert_null(waylay_explanation_get_previewed(explanation));
  harness_settle(session);
  g_assert_cmpint(solution_of(session)->verdict, ==, WAYLAY_VERDICT_ESCAPE);
  g_assert_cmpstr(waylay_document_get_undo_label(document), ==, "Open the wall at (3, 0)");
  waylay_document_undo(document);
  g_assert_true(waylay_level_equal(waylay_session_get_level(session), before));
  harness_settle(session);
}

static void
test_an_edit_cancels(void)
{
  g_autoptr(WaylaySession) session = harness_new(BLOCKED);
  WaylayExplanation *explanation = waylay_session_get_explanation(session);

  waylay_explanation_set_unfolded(explanation, TRUE);
  g_assert_true(waylay_explanation_is_looking(explanation));
  harness_set(session, ENEMY(1), "pace", "2");
  g_assert_true(waylay_level_equal(waylay_explanation_get_level(explanation),
                                   waylay_session_get_level(session)));
  g_assert_cmpint(first_suggestion(explanation)->level->enemies[0].pace, >=, 2);
}

static void
test_a_placed_piece_is_never_applied(void)
{
  g_autoptr(WaylaySession) session = harness_new(BLOCKED);
  WaylayExplanation *explanation = unfold(session);

  g_assert_true(waylay_explanation_can_apply(explanation));
  waylay_session_place(session, ENEMY(1), (WaylayCell){5, 1});
  harness_settle(session);
  g_assert_false(waylay_explanation_can_apply(explanation));
  waylay_session_keep(session);
  harness_settle(session);
  g_assert_true(waylay_explanation_can_apply(explanation));
}

static void
test_tuning(void)
{
  g_autoptr(WaylaySession) session = harness_new(ROOMY);
  WaylayExplanation *explanation = waylay_session_get_explanation(session);
  const guint berth = solution_of(session)->berth;
  guint tick;

  g_assert_false(waylay_explanation_get_tightest(explanation, &tick));
  unfold(session);
  g_assert_true(waylay_explanation_get_tightest(explanation, &tick));
  g_assert_null(waylay_explanation_get_suggestions(explanation));

  waylay_explanation_set_tuning(explanation, WAYLAY_TOPIC_HARDER);
  harness_settle(session);
  waylay_explanation_apply(explanation, first_suggestion(explanation));
  harness_settle(session);
  g_assert_cmpint(solution_of(session)->verdict, ==, WAYLAY_VERDICT_ESCAPE);
  g_assert_cmpuint(solution_of(session)->berth, <, berth);
}

static void
test_a_folder_check_fills_in(void)
{
  g_autofree char *folder = fixture_path("levels/tiny");
  g_autoptr(WaylayFolderCheck) check = waylay_folder_check_new(folder);

  g_object_unref(waylay_folder_check_new(folder));
  waylay_folder_check_restart(check);
  while (waylay_folder_check_is_busy(check))
    g_main_context_iteration(NULL, TRUE);
  g_assert_cmpuint(waylay_folder_check_get_results(check)->len, ==, 120);
}

int
main(int argc, char **argv)
{
  scratch_test_init(&argc, &argv);
  g_test_add_func("/explanation/a-folder-check-fills-in", test_a_folder_check_fills_in);
  g_test_add_func("/explanation/only-the-cause-comes-unasked", test_only_the_cause_comes_unasked);
  g_test_add_func("/explanation/a-fix-is-previewed-applied-and-undone",
                  test_a_fix_is_previewed_applied_and_undone);
  g_test_add_func("/explanation/an-edit-cancels", test_an_edit_cancels);
  g_test_add_func("/explanation/a-placed-piece-is-never-applied",
                  test_a_placed_piece_is_never_applied);
  g_test_add_func("/explanation/tuning", test_tuning);
  return g_test_run();
}
