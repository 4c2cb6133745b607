/* Placing, selecting, moving, copying and removing pieces, and resizing the map. */
#include "session/edit/pieces.h"
#include "session/edit/settings.h"
#include "session/editing.h"

#define KEY(number) WAYLAY_ID(WAYLAY_ENTITY_KEY, number)
#define DOOR(number) WAYLAY_ID(WAYLAY_ENTITY_DOOR, number)

static gboolean
is_modified(WaylaySession *session)
{
  return waylay_document_is_modified(waylay_session_get_document(session));
}

static guint
count_selected(WaylaySession *session)
{
  return waylay_selection_get_ids(selection_of(session))->len;
}

static gboolean
set_on_selection(WaylaySession *session, WaylayId like, const char *name, const char *text)
{
  return waylay_editor_set_property(waylay_session_get_editor(session),
                                    waylay_property_find(name, like),
                                    waylay_selection_get_ids(selection_of(session)), text);
}

static void
test_place(void)
{
  g_autoptr(WaylaySession) session = editing_new("H..#.T/......", WAYLAY_TOOL_PLACE);

  editing_take_piece(session, WAYLAY_ENTITY_ENEMY, WAYLAY_KIND_GUARD);
  editing_click(session, 3, 0);
  assert_holds(message_of(session), "(3, 0) is a wall");
  g_assert_false(is_modified(session));

  editing_click(session, 1, 0);
  assert_property(session, ENEMY(1), "view", "90");
  set_on_selection(session, ENEMY(1), "sight", "3");
  editing_click(session, 2, 0);
  assert_property(session, ENEMY(2), "sight", "3");

  editing_take_piece(session, WAYLAY_ENTITY_KEY, 0);
  editing_click(session, 0, 1);
  set_on_selection(session, KEY(1), "lock", "红");
  editing_take_piece(session, WAYLAY_ENTITY_DOOR, 0);
  editing_click(session, 1, 1);
  assert_property(session, DOOR(1), "lock", "红");

  editing_take_piece(session, WAYLAY_ENTITY_HERO, 0);
  editing_click(session, 4, 1);
  assert_cell(cell_of(session, WAYLAY_HERO), 4, 1);
  assert_undoes(session, "Move Hero");
  assert_undoes(session, "Add Door");
  g_assert_cmpuint(waylay_session_get_level(session)->n_doors, ==, 0);
}

static void
test_select(void)
{
  g_autoptr(WaylaySession) session = editing_new("H.g.p./..K..T", WAYLAY_TOOL_SELECT);
  WaylayPress shifted = editing_pick(session, 2, 0);

  EDITING_DRAG(session, editing_pick(session, 4, 1), {1, -3});
  g_assert_cmpuint(count_selected(session), ==, 3);
  shifted.is_shifted = TRUE;
  waylay_editor_click(waylay_session_get_editor(session), shifted);
  g_assert_false(waylay_selection_contains(selection_of(session), ENEMY(1)));

  shifted = editing_pick(session, 0, 1);
  shifted.is_shifted = TRUE;
  EDITING_DRAG(session, shifted, {0, 0});
  g_assert_cmpuint(count_selected(session), ==, 3);
  g_assert_true(waylay_selection_contains(selection_of(session), WAYLAY_HERO));

  editing_click(session, 4, 0);
  g_assert_cmpuint(count_selected(session), ==, 1);
  assert_cell(waylay_editor_select_next(waylay_session_get_editor(session), TRUE), 2, 1);
  editing_click(session, 1, 1);
  g_assert_cmpuint(count_selected(session), ==, 0);
  g_assert_cmpuint(waylay_session_get_enemy(session), ==, ENEMY(2));
  g_assert_false(is_modified(session));
}

static void
test_carry_several(void)
{
  g_autoptr(WaylaySession) session = editing_new("Hg.K.T/....../...#../......", WAYLAY_TOOL_SELECT);

  harness_set(session, ENEMY(1), "route", "1,0;2,0");
  EDITING_DRAG(session, editing_pick(session, 4, 1), {1, 0});
  EDITING_DRAG(session, editing_pick(session, 1, 0), {1, 3}, {1, 1}, {1, 2});
  assert_holds(message_of(session), "(3, 2) is a wall");
  assert_cell(cell_of(session, KEY(1)), 3, 1);
  assert_property(session, ENEMY(1), "route", "1,1;2,1");
  assert_undoes(session, "Move 2 pieces");
  assert_cell(cell_of(session, KEY(1)), 3, 0);

  EDITING_DRAG(session, editing_pick(session, 1, 0), {1, 3}, {1, 0});
  assert_undoes(session, "route");
}

static void
test_carry_one(void)
{
  g_autoptr(WaylaySession) session = editing_new("Hg...T/......", WAYLAY_TOOL_BRUSH);
  WaylayPress press;

  harness_set(session, ENEMY(1), "route", "1,0,2,south;3,0");
  EDITING_DRAG(session, editing_pick(session, 1, 0), {3, 0}, {2, 0});
  assert_property(session, ENEMY(1), "route", "2,0,2,south;3,0");

  press = editing_pick(session, 2, 0);
  press.is_shifted = TRUE;
  EDITING_DRAG(session, press, {2, 1});
  assert_property(session, ENEMY(1), "route", "2,1,2,south;3,1");
}

static void
test_duplicate_and_delete(void)
{
  g_autoptr(WaylaySession) session = editing_new("Hg.K.T/....../....#.", WAYLAY_TOOL_SELECT);
  WaylayEditor *editor = waylay_session_get_editor(session);

  harness_set(session, ENEMY(1), "route", "1,0;4,0");
  waylay_editor_select_all(editor);
  waylay_editor_duplicate_pieces(editor, &(WaylayCell){1, 2});
  g_assert_cmpuint(count_selected(session), ==, 2);
  assert_cell(cell_of(session, KEY(2)), 3, 2);
  assert_property(session, ENEMY(2), "route", "1,2;4,1");

  waylay_editor_select_all(editor);
  waylay_editor_delete(editor);
  g_assert_cmpuint(waylay_session_get_level(session)->n_entities, ==, 2);
  waylay_editor_delete(editor);
  assert_holds(message_of(session), "one hero and one target");
  assert_undoes(session, "Remove 4 pieces");
  assert_undoes(session, "Duplicate 2 pieces");
  g_assert_cmpuint(waylay_session_get_level(session)->n_entities, ==, 4);
}

/* The keyboard can hold a piece while the pointer clicks a button. */
static void
test_a_command_ends_a_drag(void)
{
  g_autoptr(WaylaySession) session = editing_new("Hg...T/......", WAYLAY_TOOL_SELECT);
  WaylayEditor *editor = waylay_session_get_editor(session);
  const WaylayPress press = editing_pick(session, 1, 0);

  waylay_editor_press(editor, &press);
  waylay_editor_drag(editor, (WaylayPoint){2, 0});
  waylay_editor_duplicate_pieces(editor, NULL);
  waylay_editor_drag(editor, (WaylayPoint){4, 0});
  assert_cell(cell_of(session, ENEMY(1)), 2, 0);
  assert_cell(cell_of(session, ENEMY(2)), 3, 1);
  assert_undoes(session, "Duplicate Enemy");
  assert_undoes(session, "Move Enemy");
}

static void
test_set_on_all(void)
{
  g_autoptr(WaylaySession) session = editing_new("HggcKT", WAYLAY_TOOL_SELECT);
  WaylayEditor *editor = waylay_session_get_editor(session);
  gboolean is_mixed;

  harness_set(session, ENEMY(2), "sight", "5");
  waylay_editor_select_all(editor);
  waylay_settings_survey(waylay_session_get_scenario(session),
                         waylay_property_find("sight", ENEMY(1)),
                         waylay_selection_get_ids(selection_of(session)), &is_mixed);
  g_assert_true(is_mixed);

  waylay_editor_hold(editor);
  set_on_selection(session, ENEMY(1), "sight", "2");
  set_on_selection(session, ENEMY(1), "sight", "3");
  waylay_editor_release(editor);
  assert_property(session, ENEMY(1), "sight", "3");
  assert_property(session, ENEMY(2), "sight", "3");
  assert_property(session, ENEMY(3), "sight", "8");

  g_assert_false(set_on_selection(session, ENEMY(1), "view", "0"));
  assert_holds(message_of(session), "1 to 360");
  assert_undoes(session, "Set Sight");
  assert_property(session, ENEMY(2), "sight", "5");
}

static void
test_ninth_lock(void)
{
  g_autoptr(WaylaySession) session = editing_new("HKKKKKKKKKT", WAYLAY_TOOL_SELECT);

  for (int number = 2; number <= 9; number++) {
    g_autofree char *lock = g_strdup_printf("lock %d", number);

    waylay_selection_set(selection_of(session), KEY(number));
    g_assert_cmpint(set_on_selection(session, KEY(1), "lock", lock), ==,
                    number <= WAYLAY_MAX_LOCKS);
  }
  assert_holds(message_of(session), "at most 8 locks");
  assert_property(session, KEY(9), "lock", "key");
}

static void
test_resize(void)
{
  g_autoptr(WaylaySession) session = editing_new("H#g/*.T", WAYLAY_TOOL_SELECT);

  harness_set(session, ENEMY(1), "route", "2,0;1,1");
  g_assert_true(waylay_editor_reframe(waylay_session_get_editor(session), (WaylayCell){-1, -1}, 5,
                                      3, "Grow"));
  assert_grid(grid_of(session), "...../..#../.*...");
  assert_cell(cell_of(session, WAYLAY_TARGET), 3, 2);
  assert_property(session, ENEMY(1), "route", "3,1;2,2");
  assert_undoes(session, "Grow");
  assert_grid(grid_of(session), ".#./*..");
}

static void
test_crop(void)
{
  g_autoptr(WaylaySession) session = editing_new("H..##K/.g.##./.....T", WAYLAY_TOOL_CROP);

  harness_set(session, ENEMY(1), "route", "1,1;4,2");
  editing_click(session, 1, 2);
  EDITING_DRAG(session, editing_pick(session, 3, 0), {4, 1});
  assert_holds(message_of(session), "no free cell");

  EDITING_DRAG(session, editing_pick(session, 3, 2), {-4, 1});
  assert_grid(grid_of(session), "...#/....");
  assert_holds(message_of(session), "1 piece lay outside");
  assert_cell(cell_of(session, WAYLAY_TARGET), 3, 1);
  assert_property(session, ENEMY(1), "route", "1,0;3,1");

  assert_undoes(session, "Crop Map");
  assert_cell(cell_of(session, WAYLAY_TARGET), 5, 2);
  assert_cell(cell_of(session, KEY(1)), 5, 0);
  assert_undoes(session, "route");
}

static WaylayPoint
random_point(WaylaySession *session, GRand *rand)
{
  const double x = g_rand_double_range(rand, -2, grid_of(session)->width + 1);

  return (WaylayPoint){x, g_rand_double_range(rand, -2, grid_of(session)->height + 1)};
}

static void
use_a_random_tool(WaylaySession *session, GRand *rand)
{
  WaylayEditor *editor = waylay_session_get_editor(session);
  const WaylayPoint start = random_point(session, rand);
  WaylayPress press = editing_pick(session, (int)start.x, (int)start.y);
  WaylayBrush brush = {.size = 1};
  WaylayPoint points[3];

  brush.tool = (WaylayTool)g_rand_int_range(rand, 0, WAYLAY_N_TOOLS);
  brush.ground = (guint8)g_rand_int_range(rand, 0, WAYLAY_N_GROUNDS);
  brush.piece = (WaylayEntityType)g_rand_int_range(rand, 0, WAYLAY_N_ENTITY_TYPES);
  brush.kind = (WaylayKind)g_rand_int_range(rand, 0, WAYLAY_N_KINDS);
  press.is_secondary = g_rand_int_range(rand, 0, 8) == 0;
  press.is_shifted = g_rand_int_range(rand, 0, 4) == 0;
  for (guint i = 0; i < G_N_ELEMENTS(points); i++)
    points[i] = random_point(session, rand);
  waylay_editor_set_brush(editor, brush);
  editing_drag(session, press, points, (guint)g_rand_int_range(rand, 0, 4));
  while (waylay_editor_is_busy(editor))
    g_main_context_iteration(NULL, TRUE);
}

/* Whatever is dragged wherever, the level can be played, and one undo takes it back. */
static void
test_any_drag_is_one_step(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(3);

  for (int round = 0; round < 20; round++) {
    g_autoptr(WaylayScenario) heist = fixture_random_heist(rand, 8, 4);
    g_autoptr(WaylayDocument) document = NULL;
    g_autoptr(WaylaySession) session = NULL;

    heist->budget.states = 100;
    session = harness_new_from(heist);
    document = g_object_ref(waylay_session_get_document(session));
    waylay_session_set_mode(session, WAYLAY_MODE_EDIT);
    for (int action = 0; action < 40; action++) {
      g_autoptr(WaylayLevel) before = waylay_level_ref(waylay_session_get_level(session));

      use_a_random_tool(session, rand);
      g_assert_true(waylay_level_check(waylay_session_get_level(session), NULL));
      if (waylay_level_equal(before, waylay_session_get_level(session)))
        continue;
      waylay_document_undo(document);
      g_assert_true(waylay_level_equal(before, waylay_session_get_level(session)));
      /* Crops stay undone, or there would soon be no map left. */
      if (!g_str_equal(waylay_document_get_redo_label(document), "Crop Map"))
        waylay_document_redo(document);
    }
    harness_settle(session);
  }
}

int
main(int argc, char **argv)
{
  scratch_test_init(&argc, &argv);
  g_test_add_func("/arranging/place", test_place);
  g_test_add_func("/arranging/select", test_select);
  g_test_add_func("/arranging/carry/several", test_carry_several);
  g_test_add_func("/arranging/carry/one", test_carry_one);
  g_test_add_func("/arranging/duplicate-and-delete", test_duplicate_and_delete);
  g_test_add_func("/arranging/a-command-ends-a-drag", test_a_command_ends_a_drag);
  g_test_add_func("/arranging/set-on-all", test_set_on_all);
  g_test_add_func("/arranging/ninth-lock", test_ninth_lock);
  g_test_add_func("/arranging/resize", test_resize);
  g_test_add_func("/arranging/crop", test_crop);
  g_test_add_func("/arranging/any-drag-is-one-step", test_any_drag_is_one_step);
  return g_test_run();
}
