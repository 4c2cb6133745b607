#include "app/map/map-edit-keys.h"

#include "app/map/map-picking.h"
#include "session/edit/aiming.h"
#include "session/edit/pieces.h"

static const guint tool_keys[] = {
    [WAYLAY_TOOL_SELECT] = GDK_KEY_v, [WAYLAY_TOOL_BRUSH] = GDK_KEY_b,
    [WAYLAY_TOOL_LINE] = GDK_KEY_l,   [WAYLAY_TOOL_RECTANGLE] = GDK_KEY_r,
    [WAYLAY_TOOL_FILL] = GDK_KEY_f,   [WAYLAY_TOOL_ROUTE] = GDK_KEY_p,
    [WAYLAY_TOOL_CROP] = GDK_KEY_c,
};

static gboolean
is_delete(guint key)
{
  return key == GDK_KEY_Delete || key == GDK_KEY_BackSpace;
}

static gboolean
control_command(WaylayMapPanes *panes, guint key)
{
  WaylayEditor *editor = waylay_session_get_editor(panes->session);
  const WaylaySpot *pointed = waylay_session_get_pointed(panes->session);

  if (key == GDK_KEY_a) {
    waylay_editor_select_all(editor);
  } else if (key == GDK_KEY_d) {
    waylay_editor_release(editor);
    waylay_editor_duplicate_pieces(editor, pointed != NULL ? &pointed->cell : NULL);
  }
  return key == GDK_KEY_a || key == GDK_KEY_d;
}

gboolean
waylay_map_edit_command(WaylayMapPanes *panes, guint key, GdkModifierType modifiers)
{
  WaylayEditor *editor = waylay_session_get_editor(panes->session);

  if (modifiers != 0)
    return modifiers == GDK_CONTROL_MASK && control_command(panes, key);
  if (is_delete(key) && waylay_selection_get_ids(waylay_editor_get_selection(editor))->len > 0) {
    waylay_editor_delete(editor);
    return TRUE;
  }
  for (WaylayTool tool = 0; tool < G_N_ELEMENTS(tool_keys); tool++) {
    if (key == tool_keys[tool]) {
      waylay_editor_set_tool(editor, tool);
      return TRUE;
    }
  }
  return FALSE;
}

/* Handles lie between cells, so the cursor passes them by: see aim(). */
static WaylayPress
pick(WaylayMapPanes *panes, WaylayCell cell, gboolean shifted)
{
  WaylayPress press =
      waylay_map_pick(panes, 0, waylay_viewport_centre(waylay_map_panes_get_viewport(panes), cell));

  press.handle = WAYLAY_HANDLE_NONE;
  press.is_shifted = shifted;
  return press;
}

static void
aim(WaylayEditor *editor, WaylayHandle handle, WaylayCell cell)
{
  const WaylayHandles handles = waylay_editor_get_handles(editor, NULL);

  if (handles.walker == NULL || (handle != WAYLAY_HANDLE_FACING && !handles.has_cone))
    return;
  waylay_editor_begin_aiming(editor, handle, handles.eye);
  waylay_editor_drag(editor, waylay_cell_centre(cell));
  waylay_editor_release(editor);
}

gboolean
waylay_map_edit_at(WaylayMapPanes *panes, guint key, gboolean shifted, WaylayCell *cursor)
{
  WaylayEditor *editor = waylay_session_get_editor(panes->session);
  WaylayPress press = pick(panes, *cursor, shifted);

  if (key == GDK_KEY_Return && waylay_editor_is_dragging(editor)) {
    waylay_editor_release(editor);
  } else if (key == GDK_KEY_Return) {
    waylay_editor_press(editor, &press);
  } else if (key == GDK_KEY_space) {
    waylay_editor_click(editor, press);
  } else if (is_delete(key)) {
    press.is_secondary = TRUE;
    waylay_editor_press(editor, &press);
    waylay_editor_release(editor);
  } else if (key == GDK_KEY_n) {
    *cursor = waylay_editor_select_next(editor, !shifted);
  } else if (key == GDK_KEY_a) {
    aim(editor, shifted ? WAYLAY_HANDLE_SIGHT : WAYLAY_HANDLE_FACING, *cursor);
  } else {
    return FALSE;
  }
  return TRUE;
}
