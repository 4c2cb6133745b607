#include "session/edit/tools.h"

#include "session/edit/aiming.h"
#include "session/edit/pieces.h"
#include "session/edit/stops.h"
#include "session/edit/strokes.h"

#include <glib/gi18n.h>

typedef struct {
  WaylayDrag drag;
  gboolean extends;
} Band;

static gboolean
is_between(int value, int a, int b)
{
  return value >= MIN(a, b) && value <= MAX(a, b);
}

static void
drop_band(WaylayEditor *self, WaylayDrag *drag)
{
  WaylaySelection *selection = waylay_editor_get_selection(self);
  const WaylayLevel *level = waylay_editor_get_level(self);
  g_autoptr(GArray) ids = waylay_ids_new();

  for (guint i = 0; i < level->n_entities; i++) {
    const WaylayEntity *piece = &level->entities[i];

    if ((is_between(piece->cell.x, drag->anchor.x, drag->cell.x) &&
         is_between(piece->cell.y, drag->anchor.y, drag->cell.y)) ||
        (((Band *)drag)->extends && waylay_selection_contains(selection, piece->id)))
      g_array_append_val(ids, piece->id);
  }
  waylay_selection_set_all(selection, ids);
}

static void
drop_crop(WaylayEditor *self, WaylayDrag *drag)
{
  const WaylayGrid *grid = waylay_editor_get_level(self)->grid;
  const WaylayCell first = {MAX(MIN(drag->anchor.x, drag->cell.x), 0),
                            MAX(MIN(drag->anchor.y, drag->cell.y), 0)};
  const int width = MIN(MAX(drag->anchor.x, drag->cell.x) + 1, grid->width) - first.x;
  const int height = MIN(MAX(drag->anchor.y, drag->cell.y) + 1, grid->height) - first.y;

  /* A stray click must not leave a map of one cell. */
  if (width < 1 || height < 1 || width * height == 1)
    waylay_messages_say(waylay_editor_get_messages(self), WAYLAY_MESSAGE_NOTICE,
                        _("Drag over the part of the map to keep."));
  else if (waylay_editor_reframe(self, first, width, height, _("Crop Map")))
    waylay_editor_set_tool(self, WAYLAY_TOOL_SELECT);
}

static void
begin_band(WaylayEditor *self, const WaylayPress *press, void (*drop)(WaylayEditor *, WaylayDrag *))
{
  const Band band = {{.drop = drop, .frames = TRUE, .anchor = press->cell}, press->is_shifted};

  waylay_editor_grab(self, &band.drag, sizeof band);
}

static void
press_stop(WaylayEditor *self, const WaylayPress *press)
{
  waylay_selection_set_stop(waylay_editor_get_selection(self), press->stop);
  if (press->is_secondary)
    waylay_editor_delete_stop(self);
  else
    waylay_editor_begin_moving_stop(self);
}

static void
press_piece(WaylayEditor *self, const WaylayPress *press)
{
  const WaylayEntity *piece = waylay_level_find(waylay_editor_get_level(self), press->piece);
  WaylaySelection *selection = waylay_editor_get_selection(self);

  if (piece == NULL)
    return;
  if (!waylay_selection_contains(selection, piece->id))
    waylay_selection_set(selection, piece->id);
  waylay_selection_set_stop(selection, WAYLAY_NO_STOP);
  if (press->is_secondary)
    waylay_editor_delete_pieces(self);
  else
    waylay_editor_begin_carry(self, piece->cell, press->is_shifted);
}

/* Stops come before pieces here, and a stop may lie on a door or on its own guard. */
static void
press_route(WaylayEditor *self, const WaylayPress *press)
{
  const WaylayEntity *walker = waylay_editor_get_walker(self);
  const WaylayEntity *piece = waylay_level_find(waylay_editor_get_level(self), press->piece);
  const gboolean insists = press->is_shifted && walker != NULL;

  if (press->stop != WAYLAY_NO_STOP && !insists)
    press_stop(self, press);
  else if (press->is_secondary)
    waylay_editor_set_tool(self, WAYLAY_TOOL_SELECT);
  else if (piece != NULL && piece != walker && !insists &&
           waylay_entity_has_trait(piece, WAYLAY_TRAIT_WALKS))
    waylay_selection_set(waylay_editor_get_selection(self), piece->id);
  else if (walker != NULL)
    waylay_editor_begin_new_stop(self, press->cell);
  else
    waylay_messages_say(waylay_editor_get_messages(self), WAYLAY_MESSAGE_NOTICE,
                        _("First click the patrol or guard that the route is for."));
}

static void
press_ground(WaylayEditor *self, WaylayBrush brush, const WaylayPress *press)
{
  if (waylay_tool_paints(brush.tool)) {
    if (press->is_secondary)
      brush.ground = WAYLAY_FLOOR;
    waylay_selection_set(waylay_editor_get_selection(self), WAYLAY_NO_ID);
    waylay_editor_begin_stroke(self, brush, press->cell);
  } else if (press->is_secondary) {
    waylay_editor_set_tool(self, WAYLAY_TOOL_SELECT);
  } else if (brush.tool == WAYLAY_TOOL_PLACE) {
    waylay_editor_begin_placing(self, press->cell);
  } else {
    begin_band(self, press, brush.tool == WAYLAY_TOOL_CROP ? drop_crop : drop_band);
  }
}

void
waylay_editor_press(WaylayEditor *self, const WaylayPress *press)
{
  const WaylayBrush brush = waylay_editor_get_brush(self);
  const gboolean only_ground =
      brush.tool == WAYLAY_TOOL_CROP || (press->is_secondary && waylay_tool_paints(brush.tool));

  waylay_editor_release(self);
  if (!only_ground && press->handle != WAYLAY_HANDLE_NONE && !press->is_secondary)
    waylay_editor_begin_aiming(self, press->handle, press->eye);
  else if (brush.tool == WAYLAY_TOOL_ROUTE)
    press_route(self, press);
  else if (!only_ground && press->piece != WAYLAY_NO_ID)
    press_piece(self, press);
  else if (!only_ground && press->stop != WAYLAY_NO_STOP)
    press_stop(self, press);
  else
    press_ground(self, brush, press);
}

void
waylay_editor_click(WaylayEditor *self, WaylayPress press)
{
  WaylaySelection *selection = waylay_editor_get_selection(self);

  waylay_editor_release(self);
  press.handle = WAYLAY_HANDLE_NONE;
  if (press.piece == WAYLAY_NO_ID || waylay_editor_get_brush(self).tool == WAYLAY_TOOL_ROUTE) {
    waylay_editor_press(self, &press);
    waylay_editor_release(self);
  } else if (press.is_shifted) {
    waylay_selection_toggle(selection, press.piece);
  } else {
    waylay_selection_set(selection, press.piece);
  }
}

void
waylay_editor_delete(WaylayEditor *self)
{
  waylay_editor_release(self);
  if (waylay_selection_get_stop(waylay_editor_get_selection(self)) != WAYLAY_NO_STOP)
    waylay_editor_delete_stop(self);
  else
    waylay_editor_delete_pieces(self);
}

void
waylay_editor_escape(WaylayEditor *self)
{
  WaylaySelection *selection = waylay_editor_get_selection(self);

  if (waylay_editor_is_dragging(self))
    waylay_editor_abandon(self);
  else if (waylay_editor_get_brush(self).tool >= WAYLAY_TOOL_ROUTE)
    waylay_editor_set_tool(self, WAYLAY_TOOL_SELECT);
  else if (waylay_selection_get_stop(selection) != WAYLAY_NO_STOP)
    waylay_selection_set_stop(selection, WAYLAY_NO_STOP);
  else
    waylay_selection_set(selection, WAYLAY_NO_ID);
}

void
waylay_editor_select_all(WaylayEditor *self)
{
  const WaylayLevel *level = waylay_editor_get_level(self);
  g_autoptr(GArray) ids = waylay_ids_new();

  waylay_editor_release(self);
  for (guint i = 0; i < level->n_entities; i++)
    g_array_append_val(ids, level->entities[i].id);
  waylay_selection_set_all(waylay_editor_get_selection(self), ids);
}

/* @position is -1 for none, from which the first or the last comes next. */
static int
next_position(int position, guint count, gboolean forward)
{
  return forward ? (position + 1) % (int)count : (position > 0 ? position : (int)count) - 1;
}

WaylayCell
waylay_editor_select_next(WaylayEditor *self, gboolean forward)
{
  WaylaySelection *selection = waylay_editor_get_selection(self);
  const WaylayLevel *level;
  const WaylayEntity *sole;
  int next;

  waylay_editor_release(self);
  level = waylay_editor_get_level(self);
  sole = waylay_selection_get_sole(selection);
  if (waylay_editor_get_brush(self).tool == WAYLAY_TOOL_ROUTE && sole != NULL &&
      waylay_entity_get_route(sole) != NULL) {
    next = next_position(waylay_selection_get_stop(selection), sole->route->n_stops, forward);
    waylay_selection_set_stop(selection, next);
    return sole->route->stops[next].cell;
  }
  next =
      next_position(sole != NULL ? (int)(sole - level->entities) : -1, level->n_entities, forward);
  waylay_selection_set(selection, level->entities[next].id);
  return level->entities[next].cell;
}
