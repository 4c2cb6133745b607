#include "app/map/map-keys.h"

#include "app/controls.h"
#include "app/latin-keys.h"
#include "app/map/map-edit-keys.h"
#include "app/map/map-picking.h"
#include "session/playback.h"
#include "session/view.h"

#define LONG_STRIDE 10

struct WaylayMapKeys {
  WaylayMapPanes *panes;
  WaylaySpot cursor;
  gboolean has_cursor;
};

/* The keypad with and without Num Lock, and the keys that stand in the same places. */
static const guint direction_keys[][3] = {
    [WAYLAY_NORTH_WEST] = {GDK_KEY_Home, GDK_KEY_KP_Home, GDK_KEY_KP_7},
    [WAYLAY_NORTH] = {GDK_KEY_Up, GDK_KEY_KP_Up, GDK_KEY_KP_8},
    [WAYLAY_NORTH_EAST] = {GDK_KEY_Page_Up, GDK_KEY_KP_Page_Up, GDK_KEY_KP_9},
    [WAYLAY_WEST] = {GDK_KEY_Left, GDK_KEY_KP_Left, GDK_KEY_KP_4},
    [WAYLAY_EAST] = {GDK_KEY_Right, GDK_KEY_KP_Right, GDK_KEY_KP_6},
    [WAYLAY_SOUTH_WEST] = {GDK_KEY_End, GDK_KEY_KP_End, GDK_KEY_KP_1},
    [WAYLAY_SOUTH] = {GDK_KEY_Down, GDK_KEY_KP_Down, GDK_KEY_KP_2},
    [WAYLAY_SOUTH_EAST] = {GDK_KEY_Page_Down, GDK_KEY_KP_Page_Down, GDK_KEY_KP_3},
    [WAYLAY_WAIT] = {GDK_KEY_space, GDK_KEY_KP_Begin, GDK_KEY_KP_5},
};

static gboolean
find_direction(guint key, WaylayDirection *direction)
{
  for (*direction = 0; *direction < G_N_ELEMENTS(direction_keys); ++*direction)
    for (guint i = 0; i < G_N_ELEMENTS(direction_keys[0]); i++)
      if (direction_keys[*direction][i] == key)
        return TRUE;
  return FALSE;
}

static WaylayEditor *
editor_of(WaylayMapKeys *self)
{
  return waylay_session_get_editor(self->panes->session);
}

/* The cursor takes over from the mouse, and first appears on the hero. */
static void
summon_cursor(WaylayMapKeys *self)
{
  WaylaySession *session = self->panes->session;
  const WaylaySpot *pointed = waylay_session_get_pointed(session);
  const WaylayScene scene = waylay_view_get_scene(session, 0);

  if (pointed != NULL)
    self->cursor = *pointed;
  else if (!self->has_cursor || !waylay_grid_contains(scene.level->grid, self->cursor.cell))
    self->cursor.cell = waylay_scene_locate(&scene, WAYLAY_HERO);
  self->cursor.pane = MIN(self->cursor.pane, waylay_session_get_n_panes(session) - 1);
}

static void
show_cursor(WaylayMapKeys *self)
{
  WaylayMapPanes *panes = self->panes;
  const WaylayGrid *grid = waylay_session_get_level(panes->session)->grid;
  WaylayCell *cell = &self->cursor.cell;
  g_autofree char *description = NULL;

  /* A crop may have left it outside. */
  *cell = (WaylayCell){MIN(cell->x, grid->width - 1), MIN(cell->y, grid->height - 1)};
  description = waylay_view_inspect(panes->session, self->cursor);
  self->has_cursor = panes->by_keyboard = TRUE;
  waylay_session_point_at(panes->session, &self->cursor);
  waylay_map_panes_reveal(panes, *cell);
  atk_object_set_description(gtk_widget_get_accessible(panes->widget), description);
  waylay_announce(panes->widget, description);
}

static void
hide_cursor(WaylayMapKeys *self)
{
  if (self->panes->by_keyboard)
    waylay_session_point_at(self->panes->session, NULL);
  self->panes->by_keyboard = FALSE;
}

static void
move_cursor(WaylayMapKeys *self, WaylayDirection direction, int stride)
{
  const WaylayGrid *grid = waylay_session_get_level(self->panes->session)->grid;
  const WaylayCell step = waylay_cell_step((WaylayCell){0, 0}, direction);
  WaylayCell *cell = &self->cursor.cell;

  *cell = (WaylayCell){CLAMP(cell->x + stride * step.x, 0, grid->width - 1),
                       CLAMP(cell->y + stride * step.y, 0, grid->height - 1)};
  waylay_editor_drag(editor_of(self), waylay_cell_centre(*cell));
}

/* Selects the next enemy on the cursor's cell. */
static void
select_enemy(WaylayMapKeys *self)
{
  const WaylayScene scene = waylay_view_get_scene(self->panes->session, 0);
  const WaylayLevel *level = scene.level;
  const guint selected = (guint)MAX(waylay_level_enemy_index(level, scene.selected_enemy), 0);

  for (guint i = 1; i <= level->n_enemies; i++) {
    const WaylayId id = level->enemies[(selected + i) % level->n_enemies].id;

    if (waylay_cell_equal(waylay_scene_locate(&scene, id), self->cursor.cell)) {
      waylay_selection_set(waylay_editor_get_selection(editor_of(self)), id);
      return;
    }
  }
}

static void
enter(WaylayMapKeys *self)
{
  if (waylay_map_has_search_tool(self->panes, WAYLAY_SEARCH_TOOL_WALLS)) {
    waylay_map_begin_walls(self->panes, self->cursor.cell, FALSE);
    waylay_editor_release(editor_of(self));
  } else if (waylay_map_panes_is_in(self->panes, WAYLAY_MODE_SEARCH)) {
    waylay_search_session_activate(waylay_session_get_search(self->panes->session),
                                   self->cursor.pane, self->cursor.cell);
  } else {
    select_enemy(self);
  }
}

static void
place(WaylayMapKeys *self, guint key)
{
  waylay_editor_release(editor_of(self));
  if (key == GDK_KEY_e)
    waylay_session_place_enemy(self->panes->session, self->cursor.cell);
  else
    waylay_session_place(self->panes->session, key == GDK_KEY_h ? WAYLAY_HERO : WAYLAY_TARGET,
                         self->cursor.cell);
}

static gboolean
act_at_cursor(WaylayMapKeys *self, guint key, gboolean shifted)
{
  WaylayDirection direction;

  if (find_direction(key, &direction) && direction != WAYLAY_WAIT)
    move_cursor(self, direction, shifted ? LONG_STRIDE : 1);
  else if (key == GDK_KEY_h || key == GDK_KEY_t || key == GDK_KEY_e)
    place(self, key);
  else if (waylay_map_panes_is_in(self->panes, WAYLAY_MODE_EDIT))
    return waylay_map_edit_at(self->panes, key, shifted, &self->cursor.cell);
  else if (key == GDK_KEY_Return)
    enter(self);
  else
    return FALSE;
  return TRUE;
}

static void
steer(WaylayMapKeys *self, WaylayDirection direction)
{
  const WaylayScene scene = waylay_view_get_scene(self->panes->session, 0);

  waylay_map_panes_reveal(self->panes,
                          waylay_cell_step(waylay_scene_locate(&scene, WAYLAY_HERO), direction));
  waylay_chase_steer(waylay_session_get_chase(self->panes->session), direction);
}

static void
escape(WaylayMapKeys *self)
{
  if (waylay_map_panes_is_in(self->panes, WAYLAY_MODE_EDIT))
    waylay_editor_escape(editor_of(self));
  else
    waylay_editor_abandon(editor_of(self));
  waylay_session_set_steered(self->panes->session, FALSE);
  hide_cursor(self);
}

static gboolean
handle_key(WaylayMapKeys *self, guint key, gboolean shifted)
{
  WaylaySession *session = self->panes->session;
  WaylayDirection direction;

  if (key == GDK_KEY_Escape) {
    escape(self);
  } else if (waylay_session_is_steered(session) && find_direction(key, &direction)) {
    steer(self, direction);
  } else if (key == GDK_KEY_space && !waylay_map_panes_is_in(self->panes, WAYLAY_MODE_EDIT)) {
    waylay_playback_toggle(session);
  } else {
    summon_cursor(self);
    if (!act_at_cursor(self, key, shifted))
      return FALSE;
    show_cursor(self);
  }
  return TRUE;
}

static gboolean
on_key_press(WaylayMapKeys *self, const GdkEventKey *event)
{
  const GdkModifierType modifiers = event->state & gtk_accelerator_get_default_mod_mask();
  const guint key = event->keyval == GDK_KEY_KP_Enter ? GDK_KEY_Return : waylay_latin_keyval(event);

  if (waylay_map_panes_is_in(self->panes, WAYLAY_MODE_EDIT) &&
      waylay_map_edit_command(self->panes, key, modifiers))
    return GDK_EVENT_STOP;
  return (modifiers & ~GDK_SHIFT_MASK) == 0 && handle_key(self, key, modifiers != 0);
}

static gboolean
on_focus_out(WaylayMapKeys *self)
{
  waylay_editor_release(editor_of(self));
  hide_cursor(self);
  gtk_widget_queue_draw(self->panes->widget);
  return GDK_EVENT_PROPAGATE;
}

WaylayMapKeys *
waylay_map_keys_new(WaylayMapPanes *panes)
{
  WaylayMapKeys *self = g_new0(WaylayMapKeys, 1);

  self->panes = panes;
  g_signal_connect_swapped(panes->widget, "key-press-event", G_CALLBACK(on_key_press), self);
  g_signal_connect_swapped(panes->widget, "focus-out-event", G_CALLBACK(on_focus_out), self);
  return self;
}

void
waylay_map_keys_free(WaylayMapKeys *self)
{
  g_signal_handlers_disconnect_by_data(self->panes->widget, self);
  g_free(self);
}
