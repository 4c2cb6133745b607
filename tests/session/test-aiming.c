/* The route tool, and the handles on a cone. */
#include "session/edit/aiming.h"
#include "session/edit/stops.h"
#include "session/editing.h"

#define HALL "H......T/......../...g..../......../......#."

static WaylayHandles
handles_of(WaylaySession *session)
{
  harness_settle(session);
  return waylay_editor_get_handles(waylay_session_get_editor(session),
                                   waylay_view_get_scene(session, 0).overlays);
}

static WaylayPress
grip(WaylaySession *session, WaylayHandle handle)
{
  return (WaylayPress){.stop = WAYLAY_NO_STOP, .handle = handle, .eye = handles_of(session).eye};
}

static void
test_stops(void)
{
  g_autoptr(WaylaySession) session = editing_new(HALL, WAYLAY_TOOL_ROUTE);
  WaylayPress press;

  editing_click(session, 6, 2);
  assert_holds(message_of(session), "First click the patrol or guard");
  editing_click(session, 3, 2);
  editing_click(session, 6, 2);
  EDITING_DRAG(session, editing_pick(session, 5, 3), {5, 4}, {6, 4});
  assert_property(session, ENEMY(1), "route", "3,2;6,2;5,4");
  editing_click(session, 6, 4);
  assert_holds(message_of(session), "(6, 4) is a wall");

  editing_click(session, 3, 2);
  editing_click(session, 4, 1);
  assert_property(session, ENEMY(1), "route", "3,2;4,1;6,2;5,4");
  EDITING_DRAG(session, editing_pick(session, 3, 2), {2, 2}, {1, 2});
  assert_cell(cell_of(session, ENEMY(1)), 1, 2);
  press = editing_pick(session, 6, 2);
  press.is_secondary = TRUE;
  waylay_editor_press(waylay_session_get_editor(session), &press);
  assert_property(session, ENEMY(1), "route", "1,2;4,1;5,4");

  assert_undoes(session, "Remove Stop");
  assert_undoes(session, "Move Stop");
  for (int i = 0; i < 3; i++)
    assert_undoes(session, "Add Stop");
  assert_property(session, ENEMY(1), "route", "");
}

static void
test_65th_stop(void)
{
  g_autoptr(WaylaySession) session = editing_new(HALL, WAYLAY_TOOL_ROUTE);

  editing_click(session, 3, 2);
  for (int i = 1; i <= WAYLAY_MAX_STOPS + 1; i++)
    g_assert_cmpint(waylay_editor_add_stop(waylay_session_get_editor(session), (WaylayCell){3, 2}),
                    ==, i <= WAYLAY_MAX_STOPS);
  assert_holds(message_of(session), "at most 64 stops");
  harness_settle(session);
}

static void
test_a_facing_needs_a_pause(void)
{
  g_autoptr(WaylaySession) session = editing_new(HALL, WAYLAY_TOOL_ROUTE);
  WaylayEditor *editor = waylay_session_get_editor(session);

  editing_click(session, 3, 2);
  editing_click(session, 3, 0);
  g_assert_cmpint(handles_of(session).eye.facing, ==, WAYLAY_NORTH);
  EDITING_DRAG(session, grip(session, WAYLAY_HANDLE_FACING), {1, 2});
  assert_property(session, ENEMY(1), "route", "3,2;3,0,3,south-west");
  waylay_editor_set_pause(editor, 7);
  waylay_editor_set_facing(editor, WAYLAY_WEST);
  assert_property(session, ENEMY(1), "route", "3,2;3,0,7,west");
  waylay_editor_set_pause(editor, 0);
  assert_property(session, ENEMY(1), "route", "3,2;3,0");
}

static void
test_turn(void)
{
  g_autoptr(WaylaySession) session = editing_new(HALL, WAYLAY_TOOL_SELECT);

  editing_click(session, 3, 2);
  EDITING_DRAG(session, grip(session, WAYLAY_HANDLE_FACING), {5, 4}, {3.4, 4});
  assert_property(session, ENEMY(1), "heading", "south");
  assert_property(session, ENEMY(1), "route", "");
  g_assert_cmpstr(message_of(session), ==, "");

  EDITING_DRAG(session, grip(session, WAYLAY_HANDLE_FACING), {1, 0});
  assert_property(session, ENEMY(1), "route", "3,2,3,north-west");
  assert_holds(message_of(session), "stands still");
  harness_settle(session);
  waylay_playback_seek(session, 1);
  harness_settle(session);
  g_assert_cmpint(moment_of(session)->world.enemies[0].facing, ==, WAYLAY_NORTH_WEST);

  EDITING_DRAG(session, grip(session, WAYLAY_HANDLE_FACING), {3, 0});
  assert_property(session, ENEMY(1), "route", "3,2,3,north");
  assert_property(session, ENEMY(1), "heading", "north");
  waylay_editor_set_facing(waylay_session_get_editor(session), WAYLAY_EAST);
  assert_property(session, ENEMY(1), "route", "3,2,3,east");
}

static void
test_view_and_sight(void)
{
  g_autoptr(WaylaySession) session = editing_new(HALL, WAYLAY_TOOL_SELECT);

  editing_click(session, 3, 2);
  EDITING_DRAG(session, grip(session, WAYLAY_HANDLE_VIEW), {9, 2});
  assert_property(session, ENEMY(1), "view", "5");
  EDITING_DRAG(session, grip(session, WAYLAY_HANDLE_VIEW), {0, 2}, {5, 0});
  assert_property(session, ENEMY(1), "view", "90");
  EDITING_DRAG(session, grip(session, WAYLAY_HANDLE_SIGHT), {20, 2}, {7, 5});
  assert_property(session, ENEMY(1), "sight", "5");
  assert_undoes(session, "Aim Enemy");
  assert_property(session, ENEMY(1), "sight", "8");
}

static void
test_place_and_aim(void)
{
  g_autoptr(WaylaySession) session = editing_new(HALL, WAYLAY_TOOL_PLACE);

  editing_take_piece(session, WAYLAY_ENTITY_ENEMY, WAYLAY_KIND_GUARD);
  EDITING_DRAG(session, editing_pick(session, 5, 1), {3, 3}, {2, 1});
  assert_cell(cell_of(session, ENEMY(2)), 5, 1);
  assert_property(session, ENEMY(2), "heading", "west");
  assert_property(session, ENEMY(2), "route", "");
  assert_undoes(session, "Add Enemy 2");
  g_assert_cmpuint(waylay_session_get_level(session)->n_enemies, ==, 1);
}

static int
unreached_of(WaylaySession *session)
{
  harness_settle(session);
  return waylay_find_unreached_stop(waylay_session_get_level(session)->enemies,
                                    waylay_view_get_scene(session, 0).overlays);
}

static void
test_unreached(void)
{
  g_autoptr(WaylaySession) session = editing_new("H.g.~./T...D.", WAYLAY_TOOL_SELECT);

  harness_set(session, ENEMY(1), "route", "2,0;2,0,4;3,1;5,0;2,1");
  g_assert_cmpint(unreached_of(session), ==, WAYLAY_NO_STOP);
  harness_stroke(session,
                 (WaylayBrush){.tool = WAYLAY_TOOL_BRUSH, .ground = WAYLAY_WALL, .size = 1},
                 (WaylayCell){5, 1}, (WaylayCell){5, 1});
  g_assert_cmpint(unreached_of(session), ==, 3);
}

/* However far a guard sees and however small the cells, each handle can be found in the view. */
static void
test_handles_are_within_reach(void)
{
  static const int sights[] = {0, 8, WAYLAY_MAX_RANGE};
  static const int views[] = {1, 90, WAYLAY_MAX_VIEW};
  g_autoptr(WaylayGrid) grid = waylay_grid_new(100, 100);
  const WaylayViewport viewport = waylay_viewport_fit(grid, 300, 300, 1);
  const WaylayEntity guard = {0};

  for (guint i = 0; i < G_N_ELEMENTS(sights) * G_N_ELEMENTS(views); i++) {
    const WaylayHandles handles = {
        &guard, WAYLAY_NO_STOP, {{30, 60}, WAYLAY_SOUTH_WEST, sights[i / 3], views[i % 3]}, TRUE};
    guint found = 0;

    for (int y = 0; y < viewport.height; y += 3)
      for (int x = 0; x < viewport.width; x += 3)
        found |= 1U << waylay_handles_find(&handles, &viewport, (WaylayPoint){x, y});
    g_assert_cmphex(found, ==, 0xF);
  }
}

int
main(int argc, char **argv)
{
  scratch_test_init(&argc, &argv);
  g_test_add_func("/aiming/stops", test_stops);
  g_test_add_func("/aiming/65th-stop", test_65th_stop);
  g_test_add_func("/aiming/a-facing-needs-a-pause", test_a_facing_needs_a_pause);
  g_test_add_func("/aiming/turn", test_turn);
  g_test_add_func("/aiming/view-and-sight", test_view_and_sight);
  g_test_add_func("/aiming/place-and-aim", test_place_and_aim);
  g_test_add_func("/aiming/unreached", test_unreached);
  g_test_add_func("/aiming/handles-are-within-reach", test_handles_are_within_reach);
  return g_test_run();
}
