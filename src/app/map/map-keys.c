/* What the keyboard does while the map has the focus: a cell cursor, and steering the hero. */
#include "app/controls.h"
#include "app/map/map-view-private.h"

#define LONG_STRIDE 10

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

/* The cursor takes over from the mouse, and first appears on the hero. */
static void
summon_cursor(WaylayMapView *self)
{
  const WaylaySpot *pointed = waylay_session_get_pointed(self->session);
  const WaylayScene scene = waylay_session_get_scene(self->session, 0);

  if (pointed != NULL)
    self->cursor = *pointed;
  else if (!self->has_cursor || !waylay_grid_contains(scene.scenario->grid, self->cursor.cell))
    self->cursor.cell = waylay_scene_get_piece(&scene, WAYLAY_PIECE_HERO);
  self->cursor.pane = MIN(self->cursor.pane, waylay_session_get_n_panes(self->session) - 1);
  self->has_cursor = TRUE;
}

static void
show_cursor(WaylayMapView *self)
{
  g_autofree char *description = waylay_session_inspect(self->session, self->cursor);

  self->shows_cursor = TRUE;
  waylay_session_point_at(self->session, &self->cursor);
  waylay_viewport_reveal(waylay_map_view_get_viewport(self), waylay_map_view_get_grid(self),
                         self->cursor.cell);
  atk_object_set_description(gtk_widget_get_accessible(GTK_WIDGET(self)), description);
  waylay_announce(self, description);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void
hide_cursor(WaylayMapView *self)
{
  if (self->shows_cursor)
    waylay_session_point_at(self->session, NULL);
  self->shows_cursor = FALSE;
}

static void
move_cursor(WaylayMapView *self, WaylayDirection direction, int stride)
{
  const WaylayGrid *grid = waylay_map_view_get_grid(self);
  const WaylayCell step = waylay_cell_step((WaylayCell){0, 0}, direction);
  WaylayCell *cell = &self->cursor.cell;

  *cell = (WaylayCell){CLAMP(cell->x + stride * step.x, 0, grid->width - 1),
                       CLAMP(cell->y + stride * step.y, 0, grid->height - 1)};
  waylay_editor_drag(waylay_session_get_editor(self->session), *cell);
}

/* Selects the next enemy on the cursor's cell. */
static void
select_enemy(WaylayMapView *self)
{
  const WaylayScene scene = waylay_session_get_scene(self->session, 0);

  for (guint i = 1; i <= scene.scenario->n_enemies; i++) {
    const guint enemy = (scene.selected_enemy + i) % scene.scenario->n_enemies;

    if (waylay_cell_equal(waylay_scene_get_piece(&scene, WAYLAY_PIECE_ENEMY(enemy)),
                          self->cursor.cell)) {
      waylay_session_select(self->session, enemy);
      return;
    }
  }
}

static gboolean
is_enter(guint key)
{
  return key == GDK_KEY_Return || key == GDK_KEY_KP_Enter;
}

static gboolean
paint_by_key(WaylayMapView *self, guint key)
{
  WaylayEditor *editor = waylay_session_get_editor(self->session);
  const gboolean erases = key == GDK_KEY_Delete || key == GDK_KEY_BackSpace;

  if (is_enter(key) && !waylay_editor_is_drawing(editor)) {
    waylay_editor_begin(editor, self->cursor.cell, FALSE);
    return TRUE;
  }
  if (key == GDK_KEY_space || erases)
    waylay_editor_begin(editor, self->cursor.cell, erases);
  else if (!is_enter(key))
    return FALSE;
  waylay_editor_end(editor);
  return TRUE;
}

static gboolean
act_at_cursor(WaylayMapView *self, guint key, gboolean shifted)
{
  const WaylayMode mode = waylay_session_get_mode(self->session);
  WaylayDirection direction;

  if (find_direction(key, &direction) && direction != WAYLAY_WAIT)
    move_cursor(self, direction, shifted ? LONG_STRIDE : 1);
  else if (key == GDK_KEY_h || key == GDK_KEY_t)
    waylay_session_place(self->session, key == GDK_KEY_h ? WAYLAY_PIECE_HERO : WAYLAY_PIECE_TARGET,
                         self->cursor.cell);
  else if (key == GDK_KEY_e)
    waylay_session_place_enemy(self->session, self->cursor.cell);
  else if (mode == WAYLAY_MODE_EDIT)
    return paint_by_key(self, key);
  else if (!is_enter(key))
    return FALSE;
  else if (mode == WAYLAY_MODE_SEARCH)
    waylay_session_seek_cell(self->session, self->cursor);
  else
    select_enemy(self);
  return TRUE;
}

static void
steer(WaylayMapView *self, WaylayDirection direction)
{
  const WaylayScene scene = waylay_session_get_scene(self->session, 0);

  waylay_viewport_reveal(
      waylay_map_view_get_viewport(self), waylay_map_view_get_grid(self),
      waylay_cell_step(waylay_scene_get_piece(&scene, WAYLAY_PIECE_HERO), direction));
  waylay_chase_steer(waylay_session_get_chase(self->session), direction);
}

static gboolean
handle_key(WaylayMapView *self, guint key, gboolean shifted)
{
  WaylaySession *session = self->session;
  WaylayDirection direction;

  if (key == GDK_KEY_Escape) {
    waylay_editor_abandon(waylay_session_get_editor(session));
    waylay_session_set_steered(session, FALSE);
    hide_cursor(self);
  } else if (waylay_chase_get_options(waylay_session_get_chase(session)).steered &&
             find_direction(key, &direction)) {
    steer(self, direction);
  } else if (key == GDK_KEY_space && waylay_session_get_mode(session) != WAYLAY_MODE_EDIT) {
    waylay_session_set_paused(session, !waylay_session_is_paused(session));
  } else {
    summon_cursor(self);
    if (!act_at_cursor(self, key, shifted))
      return FALSE;
    show_cursor(self);
  }
  return TRUE;
}

static gboolean
key_press_event(GtkWidget *widget, GdkEventKey *event)
{
  const GdkModifierType modifiers = event->state & gtk_accelerator_get_default_mod_mask();

  return (modifiers & ~GDK_SHIFT_MASK) == 0 &&
         handle_key(WAYLAY_MAP_VIEW(widget), gdk_keyval_to_lower(event->keyval), modifiers != 0);
}

static gboolean
focus_out_event(GtkWidget *widget, G_GNUC_UNUSED GdkEventFocus *event)
{
  WaylayMapView *self = WAYLAY_MAP_VIEW(widget);

  waylay_editor_end(waylay_session_get_editor(self->session));
  hide_cursor(self);
  gtk_widget_queue_draw(widget);
  return GDK_EVENT_PROPAGATE;
}

void
waylay_map_view_class_init_keys(GtkWidgetClass *klass)
{
  klass->key_press_event = key_press_event;
  klass->focus_out_event = focus_out_event;
}
