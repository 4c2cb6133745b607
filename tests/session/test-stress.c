/* Thousands of random actions, most of them while earlier ones are still being worked on. */
#include "io/save.h"
#include "session/audit.h"
#include "session/edit/pieces.h"
#include "session/edit/tools.h"
#include "session/harness.h"
#include "session/policy.h"

#define N_SESSIONS 40
#define ACTIONS_PER_SESSION 250

static const char *const files[] = {"a.waylay", "b.waylay", "c.png", "d.csv", "e.map", "no/f.csv"};

static int
below(GRand *rand, int limit)
{
  return g_rand_int_range(rand, 0, limit);
}

/* Now and then off the map. */
static WaylayCell
any_cell(WaylaySession *session, GRand *rand)
{
  const int x = below(rand, grid_of(session)->width + 1);

  return (WaylayCell){x, below(rand, grid_of(session)->height + 1)};
}

static WaylayId
any_piece(const WaylayLevel *level, GRand *rand)
{
  return level->entities[below(rand, (int)level->n_entities)].id;
}

static char *
any_path(GRand *rand)
{
  return scratch_path(files[below(rand, G_N_ELEMENTS(files))]);
}

static WaylayScenario *
any_level(GRand *rand)
{
  WaylayScenario *level =
      g_rand_boolean(rand) ? fixture_random_scenario(rand, 9, 2) : fixture_random_heist(rand, 9, 2);

  level->budget.states = 2000;
  return level;
}

static void
write_any_level(GRand *rand, const char *path)
{
  g_autoptr(WaylayScenario) level = any_level(rand);

  waylay_save(path, level, FALSE, NULL, NULL);
}

static void
move_pieces(WaylaySession *session, GRand *rand)
{
  const WaylayLevel *level = waylay_session_get_level(session);
  const WaylayCell cell = any_cell(session, rand);
  const int choice = below(rand, 8);

  if (choice == 0 && level->n_enemies < 3)
    waylay_editor_add_enemy(waylay_session_get_editor(session), NULL);
  else if (choice == 1)
    waylay_editor_remove_enemy(waylay_session_get_editor(session));
  else if (choice == 2)
    waylay_selection_set(waylay_editor_get_selection(waylay_session_get_editor(session)),
                         any_piece(level, rand));
  else if (choice == 3)
    waylay_session_reset(session);
  else if (choice == 5)
    waylay_session_keep(session);
  else if (choice == 4)
    waylay_session_place_enemy(session, cell);
  else
    waylay_session_place(session, any_piece(level, rand), cell);
}

static void
change_settings(WaylaySession *session, GRand *rand)
{
  g_autoptr(WaylayScenario) edited = waylay_scenario_copy(waylay_session_get_scenario(session));
  const int choice = below(rand, 8);

  if (choice == 0)
    fixture_level(edited)->diagonal = (WaylayDiagonal)below(rand, WAYLAY_N_DIAGONALS);
  else if (choice == 1)
    edited->policy.strategy = (WaylayStrategy)below(rand, WAYLAY_N_STRATEGIES);
  else if (choice == 2)
    edited->policy.aim = (WaylayAim)below(rand, WAYLAY_N_AIMS);
  else if (choice == 3)
    edited->policy.weight = below(rand, 6);
  else if (choice == 4)
    fixture_level(edited)->reach = below(rand, 2);
  else if (choice == 5)
    edited->policy.radius = below(rand, 5);
  else if (edited->level->n_enemies > 0)
    fixture_randomize_enemy(rand, fixture_enemy(edited, 0));
  waylay_document_apply(waylay_session_get_document(session), edited, "Set");
}

static void
pass_time(WaylaySession *session, GRand *rand)
{
  WaylayChase *chase = waylay_session_get_chase(session);
  const int choice = below(rand, 10);

  if (choice == 0)
    waylay_playback_set_paused(session, below(rand, 3) == 0);
  else if (choice == 1)
    waylay_playback_step(session, TRUE);
  else if (choice == 2)
    waylay_playback_seek(session, (guint)below(rand, 4));
  else if (choice == 3)
    waylay_session_set_steered(session, below(rand, 3) == 0);
  else if (waylay_session_is_steered(session))
    waylay_chase_steer(chase, (WaylayDirection)below(rand, WAYLAY_WAIT + 1));
  else
    harness_play(session, (guint)below(rand, 3));
  waylay_playback_elapse(session, (guint)below(rand, 900));
}

static void
analyse(WaylaySession *session, GRand *rand)
{
  const int choice = below(rand, 6);

  if (choice == 0)
    waylay_analysis_stop(waylay_session_get_analysis(session));
  else if (choice == 1 && waylay_session_get_start(session)->budget.states < 10000)
    waylay_session_solve_longer(session);
  else if (choice == 2)
    waylay_policy_play(session, (WaylayStrategy)below(rand, WAYLAY_N_STRATEGIES));
  else if (choice == 3)
    waylay_survey_want_scores(waylay_session_get_survey(session), g_rand_boolean(rand));
  else
    waylay_chase_set_overlay(waylay_session_get_chase(session),
                             (WaylayOverlay)below(rand, WAYLAY_N_OVERLAYS));
}

static void
search(WaylaySession *session, GRand *rand)
{
  WaylaySearchSession *searches = waylay_session_get_search(session);
  WaylaySearchChoice panes[WAYLAY_MAX_PANES];

  for (guint i = 0; i < WAYLAY_MAX_PANES; i++) {
    panes[i] = waylay_search_choice_of((WaylayAlgorithm)below(rand, WAYLAY_N_ALGORITHMS));
    panes[i].heuristic = (WaylayHeuristic)(below(rand, WAYLAY_N_HEURISTICS + 1) - 1);
  }
  if (g_rand_boolean(rand))
    waylay_search_session_choose(searches, panes, 1 + (guint)below(rand, WAYLAY_MAX_PANES));
  else if (g_rand_boolean(rand))
    waylay_search_session_seek_cell(searches, 0, any_cell(session, rand));
  else
    waylay_ranking_set_wanted(waylay_search_session_get_ranking(searches), g_rand_boolean(rand));
}

static void
edit(WaylaySession *session, GRand *rand)
{
  WaylayEditor *editor = waylay_session_get_editor(session);
  WaylayBrush brush = {.tool = (WaylayTool)(WAYLAY_TOOL_BRUSH + below(rand, 4)), .size = 1};
  const WaylayCell cell = any_cell(session, rand);
  const int choice = below(rand, 8);

  brush.ground = (guint8)below(rand, 3);
  waylay_editor_set_brush(editor, brush);
  if (choice < 2 && waylay_grid_contains(grid_of(session), cell))
    waylay_editor_press(
        editor,
        &(WaylayPress){.cell = cell, .stop = WAYLAY_NO_STOP, .is_secondary = g_rand_boolean(rand)});
  else if (choice == 2)
    waylay_editor_drag(editor, waylay_cell_centre(cell));
  else if (choice == 3)
    waylay_editor_abandon(editor);
  else if (choice < 6)
    waylay_editor_release(editor);
  else if (below(rand, 3) == 0)
    waylay_document_redo(waylay_session_get_document(session));
  else
    waylay_document_undo(waylay_session_get_document(session));
}

static void
handle_files(WaylaySession *session, GRand *rand)
{
  WaylayDocument *document = waylay_session_get_document(session);
  WaylayReader *reader = waylay_session_get_reader(session);
  const WaylayRecipe recipe = {WAYLAY_GENERATOR_SCATTER, 5, 4, g_rand_int(rand), 0.2};
  g_autofree char *path = any_path(rand);
  const int choice = below(rand, 8);

  if (choice == 0)
    waylay_reader_generate(reader, &recipe);
  else if (choice == 1)
    waylay_writer_save_async(waylay_session_get_writer(session), path, NULL, TRUE, NULL, NULL);
  else if (choice == 2)
    write_any_level(rand, path);
  else if (choice < 5 && waylay_document_get_path(document) != NULL)
    waylay_reader_reload(reader);
  else
    waylay_reader_open(reader, path);
}

static void
switch_mode(WaylaySession *session, GRand *rand)
{
  waylay_session_set_mode(session, g_rand_boolean(rand) ? WAYLAY_MODE_CHASE
                                                        : (WaylayMode)below(rand, WAYLAY_N_MODES));
}

static void
act(WaylaySession *session, GRand *rand)
{
  static void (*const actions[])(WaylaySession *, GRand *) = {
      move_pieces, move_pieces,  change_settings, pass_time, pass_time,
      pass_time,   pass_time,    analyse,         search,    edit,
      edit,        handle_files, switch_mode,
  };
  const int patience = below(rand, 8);

  actions[below(rand, G_N_ELEMENTS(actions))](session, rand);
  if (patience == 0) {
    harness_settle(session);
    audit_completeness(session);
  }
  for (int i = 4; i < patience; i++)
    g_main_context_iteration(NULL, waylay_session_is_busy(session));
  if (patience == 0 || patience == 7)
    audit_results(session);
}

static void
test_random_actions(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(8);

  for (guint i = 0; i < G_N_ELEMENTS(files); i++) {
    g_autofree char *path = scratch_path(files[i]);

    write_any_level(rand, path);
  }
  for (int i = 0; i < N_SESSIONS; i++) {
    g_autoptr(WaylayScenario) level = any_level(rand);
    g_autoptr(WaylaySession) session = harness_new_from(level);
    WaylayDocument *document = waylay_session_get_document(session);

    g_signal_connect(session, "changed", G_CALLBACK(audit_glance), NULL);
    for (int action = 0; action < ACTIONS_PER_SESSION; action++)
      act(session, rand);
    /* The scratch folder is about to go, and nothing may still be writing to it. */
    while (i == N_SESSIONS - 1 && waylay_document_is_busy(document))
      g_main_context_iteration(NULL, TRUE);
  }
}

/* Each session is closed a little later than the last, with every sort of work under way. */
static void
test_close_during_work(void)
{
  for (int patience = 0; patience < 12; patience++) {
    WaylaySession *session = waylay_session_new();
    gpointer analysis = waylay_session_get_analysis(session);

    g_object_add_weak_pointer(analysis, &analysis);
    waylay_survey_want_scores(waylay_session_get_survey(session), TRUE);
    waylay_chase_set_overlay(waylay_session_get_chase(session), WAYLAY_OVERLAY_AMBUSH);
    waylay_ranking_set_wanted(waylay_search_session_get_ranking(waylay_session_get_search(session)),
                              TRUE);
    waylay_session_set_mode(session, (WaylayMode)(patience % WAYLAY_N_MODES));
    for (int i = 0; i < patience * patience / 3; i++)
      g_main_context_iteration(NULL, waylay_session_is_busy(session));
    g_object_unref(session);
    g_assert_null(analysis);
  }
}

int
main(int argc, char **argv)
{
  scratch_test_init(&argc, &argv);
  /* This comes first, so that the results it abandons arrive during the other. */
  g_test_add_func("/stress/close-during-work", test_close_during_work);
  g_test_add_func("/stress/random-actions", test_random_actions);
  return g_test_run();
}
