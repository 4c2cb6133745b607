/* Random edits, placements, ticks, undos and redos, held against a plain list of the states that
 * the document has been in. */
#include "session/edit/pieces.h"
#include "session/harness.h"

#define N_LEVELS 40
#define ACTIONS_PER_LEVEL 60

typedef struct {
  WaylaySession *session;
  WaylaySession *other; /* opens what the first has saved */
  WaylayDocument *document;
  GRand *rand;
  GPtrArray *states; /* of WaylayScenario; the first is the one on disk */
  guint present;
  WaylayScenario *kept; /* the present state with the pieces placed since */
  guint n_keeps;
} Model;

static int
below(Model *model, int limit)
{
  return g_rand_int_range(model->rand, 0, limit);
}

static WaylayCell
any_cell(Model *model)
{
  const int x = below(model, grid_of(model->session)->width);

  return (WaylayCell){x, below(model, grid_of(model->session)->height)};
}

static const WaylayScenario *
shown(Model *model)
{
  return waylay_session_get_scenario(model->session);
}

static void
forget_placements(Model *model)
{
  g_clear_pointer(&model->kept, waylay_scenario_free);
  model->kept = waylay_scenario_copy(shown(model));
}

static void
assert_back_at_start(Model *model)
{
  harness_settle(model->session);
  forget_placements(model);
  g_assert_cmpuint(moment_of(model->session)->tick, ==, 0);
  g_assert_true(
      waylay_level_equal(waylay_view_get_scene(model->session, 0).level, shown(model)->level));
}

/* After what may have been an edit. */
static void
note_edit(Model *model)
{
  if (waylay_scenario_equal(shown(model), model->states->pdata[model->present]))
    return;
  g_ptr_array_set_size(model->states, (int)++model->present);
  g_ptr_array_add(model->states, waylay_scenario_copy(shown(model)));
  assert_back_at_start(model);
}

static void
edit(Model *model)
{
  static const char *const rules[][2] = {{"reach", "0"},      {"reach", "1"},
                                         {"stealth", "true"}, {"stealth", "false"},
                                         {"radius", "2"},     {"diagonal", "never"}};
  WaylayEditor *editor = waylay_session_get_editor(model->session);
  const WaylayId enemy = waylay_session_get_enemy(model->session);
  const WaylayBrush brush = {
      .tool = WAYLAY_TOOL_LINE, .ground = (guint8)below(model, WAYLAY_N_GROUNDS), .size = 1};
  const WaylayCell from = any_cell(model);
  const char *const *rule = rules[below(model, G_N_ELEMENTS(rules))];
  const int choice = below(model, 6);

  if (choice == 0)
    harness_stroke(model->session, brush, from, any_cell(model));
  else if (choice == 1 && shown(model)->level->n_enemies < 3)
    waylay_editor_add_enemy(editor, NULL);
  else if (choice == 2)
    waylay_editor_remove_enemy(editor);
  else if (choice == 3)
    waylay_editor_move_piece(editor, WAYLAY_HERO, from);
  else if (choice == 4 && enemy != WAYLAY_NO_ID)
    harness_set(model->session, enemy, "kind", waylay_kind_names[below(model, WAYLAY_N_KINDS)]);
  else
    harness_set(model->session, WAYLAY_NO_ID, rule[0], rule[1]);
  note_edit(model);
}

static void
place(Model *model)
{
  const WaylayLevel *level = shown(model)->level;
  const WaylayId id = level->entities[below(model, 2 + (int)level->n_enemies)].id;
  const WaylayCell cell = any_cell(model);

  if (waylay_session_place(model->session, id, cell))
    waylay_level_edit(fixture_level(model->kept), id)->cell = cell;
}

static void
play(Model *model)
{
  const int choice = below(model, 8);

  if (choice == 0) {
    waylay_session_reset(model->session);
    assert_back_at_start(model);
  } else if (choice == 1 && waylay_session_get_start(model->session)->budget.states < 10000) {
    waylay_session_solve_longer(model->session);
  } else if (choice == 2) {
    waylay_session_set_steered(model->session, TRUE);
    waylay_playback_step(model->session, TRUE);
    harness_settle(model->session);
    waylay_session_set_steered(model->session, FALSE);
  } else {
    harness_play(model->session, (guint)below(model, 5));
  }
}

static void
keep(Model *model)
{
  const gboolean differs = !waylay_scenario_equal(model->kept, shown(model));

  g_assert_cmpint(waylay_session_can_keep(model->session), ==, differs);
  waylay_session_keep(model->session);
  g_assert_true(waylay_scenario_equal(model->kept, shown(model)));
  model->n_keeps += (guint)differs;
  note_edit(model);
}

static void
undo(Model *model)
{
  waylay_document_undo(model->document);
  if (model->present > 0) {
    model->present--;
    assert_back_at_start(model);
  }
}

static void
redo(Model *model)
{
  waylay_document_redo(model->document);
  if (model->present + 1 < model->states->len) {
    model->present++;
    assert_back_at_start(model);
  }
}

static void
assert_saved_whole(Model *model)
{
  g_assert_true(harness_save(model->session, "saved.waylay"));
  harness_open(model->other, "saved.waylay");
  g_assert_true(waylay_scenario_equal(waylay_session_get_scenario(model->other),
                                      model->states->pdata[model->present]));
}

static void
try_level(Model *model)
{
  static void (*const actions[])(Model *) = {edit, edit, place, place, place, play,
                                             play, play, keep,  undo,  redo};

  forget_placements(model);
  for (int i = 0; i < ACTIONS_PER_LEVEL; i++) {
    actions[below(model, G_N_ELEMENTS(actions))](model);
    g_assert_true(waylay_scenario_equal(shown(model), model->states->pdata[model->present]));
    g_assert_cmpint(waylay_document_is_modified(model->document), ==, model->present > 0);
  }
  assert_saved_whole(model);
  while (model->present > 0)
    undo(model);
  g_assert_true(waylay_scenario_equal(shown(model), model->states->pdata[0]));
  g_assert_null(waylay_document_get_undo_label(model->document));
}

static void
test_random(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(11);
  g_autoptr(WaylaySession) other = harness_new("HT");
  Model model = {.other = other, .rand = rand};

  for (int i = 0; i < N_LEVELS; i++) {
    g_autoptr(GPtrArray) states =
        g_ptr_array_new_with_free_func((GDestroyNotify)waylay_scenario_free);
    WaylayScenario *opened = fixture_random_heist(rand, 9, 2);
    g_autoptr(WaylaySession) session = NULL;

    opened->budget.states = 2000;
    g_ptr_array_add(states, opened);
    model.session = session = harness_new_from(opened);
    model.document = waylay_session_get_document(session);
    model.states = states;
    try_level(&model);
  }
  g_assert_cmpuint(model.n_keeps, >, N_LEVELS);
  waylay_scenario_free(model.kept);
}

int
main(int argc, char **argv)
{
  scratch_test_init(&argc, &argv);
  g_test_add_func("/edits-and-play/random", test_random);
  return g_test_run();
}
