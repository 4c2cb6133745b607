/* Thousands of random actions, most of them while earlier ones are still being worked on. */
#include "io/save.h"
#include "session/audit.h"
#include "session/harness.h"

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

static char *
any_path(GRand *rand)
{
  return scratch_path(files[below(rand, G_N_ELEMENTS(files))]);
}

static WaylayScenario *
any_level(GRand *rand)
{
  WaylayScenario *level = fixture_random_scenario(rand, 9, 2);

  level->budget = 2000;
  return level;
}

static void
write_any_level(GRand *rand, const char *path)
{
  g_autoptr(WaylayScenario) level = any_level(rand);

  waylay_save(path, level->grid, level, NULL, NULL);
}

static void
move_pieces(WaylaySession *session, GRand *rand)
{
  const WaylayScenario *level = waylay_session_get_level(session);
  const WaylayCell cell = any_cell(session, rand);
  const int choice = below(rand, 8);

  if (choice == 0 && level->n_enemies < 3)
    waylay_session_add_enemy(session);
  else if (choice == 1)
    waylay_session_remove_enemy(session);
  else if (choice == 2)
    waylay_session_select(session, (guint)below(rand, 3));
  else if (choice == 3)
    waylay_session_reset(session);
  else if (choice == 4)
    waylay_session_place_enemy(session, cell);
  else
    waylay_session_place(session, (WaylayPiece)below(rand, 2), cell);
}

static void
change_settings(WaylaySession *session, GRand *rand)
{
  g_autoptr(WaylayScenario) edited = waylay_scenario_copy(waylay_session_get_level(session));
  WaylayEnemySpec *enemy = &edited->enemies[waylay_session_get_selected(session)];
  const int choice = below(rand, 8);

  if (choice == 0)
    edited->diagonal = (WaylayDiagonal)below(rand, WAYLAY_N_DIAGONALS);
  else if (choice == 1)
    edited->strategy = (WaylayStrategy)below(rand, WAYLAY_N_STRATEGIES);
  else if (choice == 2)
    edited->aim = (WaylayAim)below(rand, WAYLAY_N_AIMS);
  else if (choice == 3)
    edited->weight = below(rand, 6);
  else if (choice == 4)
    edited->reach = below(rand, 2);
  else if (choice == 5)
    edited->radius = below(rand, 5);
  else
    fixture_randomize_enemy(rand, enemy);
  waylay_session_configure(session, edited);
}

static void
pass_time(WaylaySession *session, GRand *rand)
{
  WaylayChase *chase = waylay_session_get_chase(session);
  const int choice = waylay_session_get_mode(session) == WAYLAY_MODE_CHASE ? below(rand, 10) : 9;

  if (choice == 0)
    waylay_chase_set_paused(chase, below(rand, 3) == 0);
  else if (choice == 1)
    waylay_chase_step(chase);
  else if (choice == 2)
    waylay_chase_seek(chase, (guint)below(rand, 4));
  else if (choice == 3)
    waylay_session_set_steered(session, below(rand, 3) == 0);
  else if (waylay_chase_get_options(chase).steered)
    waylay_chase_steer(chase, (WaylayDirection)below(rand, WAYLAY_WAIT + 1));
  else
    harness_play(session, (guint)below(rand, 3));
  waylay_session_elapse(session, (guint)below(rand, 900));
}

static void
analyse(WaylaySession *session, GRand *rand)
{
  const int choice = below(rand, 6);

  if (choice == 0)
    waylay_session_stop_solving(session);
  else if (choice == 1 && waylay_session_get_level(session)->budget < 10000)
    waylay_session_solve_longer(session);
  else if (choice == 2)
    waylay_session_play_strategy(session, (WaylayStrategy)below(rand, WAYLAY_N_STRATEGIES));
  else if (choice == 3)
    waylay_analysis_want_scores(waylay_session_get_analysis(session), g_rand_boolean(rand));
  else
    waylay_chase_set_overlay(waylay_session_get_chase(session),
                             (WaylayOverlay)below(rand, WAYLAY_N_OVERLAYS));
}

static void
study(WaylaySession *session, GRand *rand)
{
  WaylayStudy *searches = waylay_session_get_study(session);
  WaylayStudyChoice choice = waylay_study_get_choice(searches);

  choice.algorithms[0] = (WaylayAlgorithm)below(rand, WAYLAY_N_ALGORITHMS);
  choice.algorithms[1] = (WaylayAlgorithm)below(rand, WAYLAY_N_ALGORITHMS + 1);
  choice.tuning.heuristic = (WaylayHeuristic)(below(rand, WAYLAY_N_HEURISTICS + 1) - 1);
  if (g_rand_boolean(rand))
    waylay_study_set_choice(searches, choice);
  else if (g_rand_boolean(rand))
    waylay_study_seek_cell(searches, 0, any_cell(session, rand));
  else
    waylay_study_want_table(searches, g_rand_boolean(rand));
}

static void
edit(WaylaySession *session, GRand *rand)
{
  WaylayEditor *editor = waylay_session_get_editor(session);
  WaylayBrush brush = {.tool = (WaylayTool)below(rand, WAYLAY_N_TOOLS), .size = 1};
  const WaylayCell cell = any_cell(session, rand);
  const int choice = below(rand, 8);

  brush.ground = (guint8)below(rand, 3);
  waylay_editor_set_brush(editor, brush);
  if (choice < 2)
    waylay_editor_begin(editor, cell, g_rand_boolean(rand));
  else if (choice == 2)
    waylay_editor_drag(editor, cell);
  else if (choice == 3)
    waylay_editor_abandon(editor);
  else if (choice < 6)
    waylay_editor_end(editor);
  else
    waylay_editor_go(editor, below(rand, 3) == 0);
}

static void
handle_files(WaylaySession *session, GRand *rand)
{
  WaylayDocument *document = waylay_session_get_document(session);
  const WaylayRecipe recipe = {WAYLAY_GENERATOR_SCATTER, 5, 4, g_rand_int(rand), 0.2};
  g_autofree char *path = any_path(rand);
  const int choice = below(rand, 8);

  if (choice == 0)
    waylay_document_generate(document, &recipe);
  else if (choice == 1)
    waylay_document_save_async(document, path, NULL, NULL);
  else if (choice == 2)
    write_any_level(rand, path);
  else if (choice < 5 && waylay_document_get_path(document) != NULL)
    waylay_document_reload(document);
  else
    waylay_document_open(document, path);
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
      pass_time,   pass_time,    analyse,         study,     edit,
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
    waylay_analysis_want_scores(analysis, TRUE);
    waylay_chase_set_overlay(waylay_session_get_chase(session), WAYLAY_OVERLAY_AMBUSH);
    waylay_study_want_table(waylay_session_get_study(session), TRUE);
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
