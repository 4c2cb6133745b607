#include "session/editing.h"

WaylaySession *
editing_new(const char *rows, WaylayTool tool)
{
  WaylaySession *session = harness_new(rows);

  waylay_session_set_mode(session, WAYLAY_MODE_EDIT);
  waylay_editor_set_tool(waylay_session_get_editor(session), tool);
  harness_settle(session);
  return session;
}

WaylayPress
editing_pick(WaylaySession *session, int x, int y)
{
  const WaylayLevel *level = waylay_session_get_level(session);
  const WaylayEntity *sole = waylay_selection_get_sole(selection_of(session));
  const WaylayRoute *route = sole != NULL ? waylay_entity_get_route(sole) : NULL;
  WaylayPress press = {.cell = {x, y}, .stop = WAYLAY_NO_STOP};

  for (guint i = 0; i < level->n_entities; i++)
    if (waylay_cell_equal(level->entities[i].cell, press.cell))
      press.piece = level->entities[i].id;
  for (guint i = 0; route != NULL && i < route->n_stops; i++)
    if (waylay_cell_equal(route->stops[i].cell, press.cell))
      press.stop = (int)i;
  return press;
}

void
editing_click(WaylaySession *session, int x, int y)
{
  waylay_editor_click(waylay_session_get_editor(session), editing_pick(session, x, y));
}

void
editing_drag(WaylaySession *session, WaylayPress press, const WaylayPoint *points, guint n_points)
{
  WaylayEditor *editor = waylay_session_get_editor(session);

  waylay_editor_press(editor, &press);
  for (guint i = 0; i < n_points; i++)
    waylay_editor_drag(editor, points[i]);
  waylay_editor_release(editor);
}

void
editing_take_piece(WaylaySession *session, WaylayEntityType type, WaylayKind kind)
{
  waylay_editor_set_brush(
      waylay_session_get_editor(session),
      (WaylayBrush){.tool = WAYLAY_TOOL_PLACE, .size = 1, .piece = type, .kind = kind});
}

void
assert_property(WaylaySession *session, WaylayId id, const char *name, const char *expected)
{
  const WaylayProperty *property = waylay_property_find(name, id);
  g_autofree char *actual = waylay_property_format(
      property, waylay_scenario_get_record(waylay_session_get_scenario(session), property, id));

  g_assert_cmpstr(actual, ==, expected);
}

void
assert_undoes(WaylaySession *session, const char *label)
{
  WaylayDocument *document = waylay_session_get_document(session);

  g_assert_cmpstr(waylay_document_get_undo_label(document), ==, label);
  waylay_document_undo(document);
}

WaylayCell
cell_of(WaylaySession *session, WaylayId id)
{
  return waylay_level_find(waylay_session_get_level(session), id)->cell;
}

WaylaySelection *
selection_of(WaylaySession *session)
{
  return waylay_editor_get_selection(waylay_session_get_editor(session));
}
