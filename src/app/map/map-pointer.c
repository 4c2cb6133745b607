#include "app/map/map-pointer.h"

#include "app/map/map-picking.h"

#include <math.h>

#define SCROLL_PAN 40

/* What the button that is down is doing. */
typedef enum {
  IDLE,
  PRESSING,         /* on a piece or a handle: a click, unless the pointer goes on to move */
  CONTROL_PRESSING, /* likewise a click, unless it goes on to pan */
  CARRYING,         /* by placing it again and again */
  EDITING,          /* the editor has the drag */
  PANNING,
} Activity;

struct WaylayMapPointer {
  WaylayMapPanes *panes;
  GtkGesture *gesture;
  double scrolled; /* the part of a notch that smooth scrolling has gathered */

  Activity activity;
  guint pane;
  WaylayPress press;
  gboolean has_moved;
  WaylayCell cell;    /* where it last was */
  WaylayPoint panned; /* so far */
};

static WaylayEditor *
editor_of(WaylayMapPointer *self)
{
  return waylay_session_get_editor(self->panes->session);
}

static gboolean
is_in(WaylayMapPointer *self, WaylayMode mode)
{
  return waylay_map_panes_is_in(self->panes, mode);
}

static gboolean
is_editing_with(WaylayMapPointer *self, WaylayTool tool)
{
  return is_in(self, WAYLAY_MODE_EDIT) && waylay_editor_get_brush(editor_of(self)).tool == tool;
}

static void
set_cursor(WaylayMapPointer *self, const char *name)
{
  GtkWidget *widget = self->panes->widget;
  g_autoptr(GdkCursor) cursor =
      name != NULL ? gdk_cursor_new_from_name(gtk_widget_get_display(widget), name) : NULL;

  if (gtk_widget_get_realized(widget))
    gdk_window_set_cursor(gtk_widget_get_window(widget), cursor);
}

static gboolean
is_on_something(const WaylayPress *press)
{
  return press->piece != WAYLAY_NO_ID || press->handle != WAYLAY_HANDLE_NONE;
}

static Activity
place_enemy(WaylayMapPointer *self)
{
  if (is_in(self, WAYLAY_MODE_EDIT) &&
      waylay_session_get_enemy(self->panes->session) != WAYLAY_NO_ID)
    waylay_editor_hold(editor_of(self));
  if (!waylay_session_place_enemy(self->panes->session, self->press.cell))
    return IDLE;
  self->press.piece = waylay_session_get_enemy(self->panes->session);
  return CARRYING;
}

static Activity
begin_in_play(WaylayMapPointer *self)
{
  WaylaySession *session = self->panes->session;
  WaylayPress *press = &self->press;

  if (waylay_map_has_search_tool(self->panes, WAYLAY_SEARCH_TOOL_WALLS)) {
    waylay_map_begin_walls(self->panes, press->cell, press->is_secondary);
    return EDITING;
  }
  if (waylay_map_has_search_tool(self->panes, WAYLAY_SEARCH_TOOL_PREDICT) && !press->is_secondary) {
    waylay_search_session_activate(waylay_session_get_search(session), self->pane, press->cell);
    return IDLE;
  }
  press->piece = press->is_secondary ? WAYLAY_TARGET : WAYLAY_HERO;
  return waylay_session_place(session, press->piece, press->cell) ? CARRYING : IDLE;
}

/* In Edit, Shift belongs to the selection and to the route before it places an enemy. */
static gboolean
shift_places_enemy(WaylayMapPointer *self)
{
  return !is_in(self, WAYLAY_MODE_EDIT) ||
         !(is_on_something(&self->press) || is_editing_with(self, WAYLAY_TOOL_SELECT) ||
           is_editing_with(self, WAYLAY_TOOL_ROUTE));
}

static Activity
begin(WaylayMapPointer *self, guint button, GdkModifierType modifiers)
{
  const gboolean is_primary = button == GDK_BUTTON_PRIMARY;

  if (is_primary && (modifiers & GDK_CONTROL_MASK) != 0)
    return CONTROL_PRESSING;
  if (button == GDK_BUTTON_MIDDLE ||
      (is_primary && self->press.is_shifted && shift_places_enemy(self)))
    return place_enemy(self);
  if (is_primary && is_on_something(&self->press))
    return PRESSING;
  if (!is_in(self, WAYLAY_MODE_EDIT))
    return begin_in_play(self);
  waylay_editor_press(editor_of(self), &self->press);
  return EDITING;
}

static void
on_drag_begin(WaylayMapPointer *self, double x, double y)
{
  const guint button = gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(self->gesture));
  const WaylayPoint point = {x, y};
  GdkModifierType modifiers = 0;

  if (button > GDK_BUTTON_SECONDARY)
    return;
  gtk_get_current_event_state(&modifiers);
  gtk_widget_grab_focus(self->panes->widget);
  waylay_editor_release(editor_of(self));
  self->pane = waylay_map_panes_find(self->panes, point);
  self->press = waylay_map_pick(self->panes, self->pane,
                                waylay_map_panes_within(self->panes, self->pane, point));
  self->press.is_secondary = button == GDK_BUTTON_SECONDARY;
  self->press.is_shifted = (modifiers & GDK_SHIFT_MASK) != 0;
  self->cell = self->press.cell;
  self->has_moved = FALSE;
  self->panned = (WaylayPoint){0, 0};
  self->activity = begin(self, button, modifiers);
  waylay_session_hold(self->panes->session,
                      self->activity == PRESSING || self->activity == CARRYING);
}

/* Aiming and panning go by distance. Anything else has begun once it leaves its cell. */
static gboolean
counts_as_moved(WaylayMapPointer *self, WaylayCell cell, WaylayPoint offset)
{
  if (self->activity == CONTROL_PRESSING || self->press.handle != WAYLAY_HANDLE_NONE ||
      (self->activity == EDITING && is_editing_with(self, WAYLAY_TOOL_PLACE)))
    return gtk_drag_check_threshold(self->panes->widget, 0, 0, (int)offset.x, (int)offset.y);
  return !waylay_cell_equal(cell, self->press.cell);
}

static void
set_off(WaylayMapPointer *self)
{
  self->has_moved = TRUE;
  if (self->activity == CONTROL_PRESSING) {
    self->activity = PANNING;
    set_cursor(self, "move");
  } else if (self->activity == PRESSING) {
    self->activity = is_in(self, WAYLAY_MODE_EDIT) ? EDITING : CARRYING;
    if (self->activity == EDITING)
      waylay_editor_press(editor_of(self), &self->press);
    set_cursor(self, "grabbing");
  }
}

/* A piece that is carried over a wall waits for the far side. A shortcut may have removed it. */
static void
carry(WaylayMapPointer *self, WaylayCell cell)
{
  const WaylayLevel *level = waylay_session_get_level(self->panes->session);

  if (waylay_level_find(level, self->press.piece) != NULL && waylay_grid_is_free(level->grid, cell))
    waylay_session_place(self->panes->session, self->press.piece, cell);
}

static void
pan(WaylayMapPointer *self, WaylayPoint offset)
{
  const WaylayPoint total = {round(offset.x), round(offset.y)};

  waylay_map_panes_pan(self->panes,
                       (WaylayPoint){total.x - self->panned.x, total.y - self->panned.y});
  self->panned = total;
}

static void
on_drag_update(WaylayMapPointer *self, double dx, double dy)
{
  const WaylayViewport *viewport = waylay_map_panes_get_viewport(self->panes);
  WaylayPoint point;
  WaylayCell cell;

  gtk_gesture_drag_get_start_point(GTK_GESTURE_DRAG(self->gesture), &point.x, &point.y);
  point =
      waylay_map_panes_within(self->panes, self->pane, (WaylayPoint){point.x + dx, point.y + dy});
  cell = waylay_viewport_cell_at(viewport, point);
  if (!self->has_moved && counts_as_moved(self, cell, (WaylayPoint){dx, dy}))
    set_off(self);
  if (!self->has_moved)
    return;

  if (self->activity == PANNING)
    pan(self, (WaylayPoint){dx, dy});
  else if (self->activity == EDITING)
    waylay_editor_drag(editor_of(self),
                       (WaylayPoint){(point.x - viewport->origin.x) / viewport->cell_size - 0.5,
                                     (point.y - viewport->origin.y) / viewport->cell_size - 0.5});
  else if (self->activity == CARRYING && !waylay_cell_equal(cell, self->cell))
    carry(self, cell);
  self->cell = cell;
}

/* In play, a click on one enemy of several selects it; on any other piece it places the hero. */
static void
click(WaylayMapPointer *self)
{
  WaylaySession *session = self->panes->session;
  const WaylayPress *press = &self->press;

  if (is_in(self, WAYLAY_MODE_EDIT))
    waylay_editor_click(editor_of(self), *press);
  else if (waylay_map_has_search_tool(self->panes, WAYLAY_SEARCH_TOOL_PREDICT))
    waylay_search_session_activate(waylay_session_get_search(session), self->pane, press->cell);
  else if (waylay_id_type(press->piece) == WAYLAY_ENTITY_ENEMY &&
           waylay_session_get_level(session)->n_enemies > 1)
    waylay_selection_set(waylay_editor_get_selection(editor_of(self)), press->piece);
  else
    waylay_session_place(session, WAYLAY_HERO, press->cell);
}

static void
control_click(WaylayMapPointer *self)
{
  if (is_in(self, WAYLAY_MODE_SEARCH))
    waylay_search_session_seek_cell(waylay_session_get_search(self->panes->session), self->pane,
                                    self->press.cell);
  else if (is_in(self, WAYLAY_MODE_EDIT))
    waylay_selection_toggle(waylay_editor_get_selection(editor_of(self)), self->press.piece);
}

static void
on_drag_end(WaylayMapPointer *self)
{
  const Activity activity = self->activity;

  self->activity = IDLE;
  if (activity == PRESSING)
    click(self);
  else if (activity == CONTROL_PRESSING)
    control_click(self);
  else if (activity == CARRYING)
    waylay_session_check_cell(self->panes->session, self->cell);
  set_cursor(self, NULL);
  waylay_editor_release(editor_of(self));
  waylay_session_hold(self->panes->session, FALSE);
}

/* A dialog has come up. The drag still ends, but not in a click. */
static void
on_cancel(WaylayMapPointer *self)
{
  self->activity = IDLE;
}

static void
hover(WaylayMapPointer *self, WaylayPoint point)
{
  const guint pane = waylay_map_panes_find(self->panes, point);
  const WaylayPress press =
      waylay_map_pick(self->panes, pane, waylay_map_panes_within(self->panes, pane, point));

  if (self->activity == IDLE)
    set_cursor(self, is_on_something(&press) || press.stop != WAYLAY_NO_STOP ? "grab" : NULL);
  self->panes->by_keyboard = FALSE;
  waylay_session_point_at(self->panes->session, &(WaylaySpot){pane, press.cell});
}

static gboolean
on_motion(WaylayMapPointer *self, const GdkEventMotion *event)
{
  hover(self, (WaylayPoint){event->x, event->y});
  return GDK_EVENT_PROPAGATE;
}

static gboolean
on_crossing(WaylayMapPointer *self, const GdkEventCrossing *event)
{
  if (event->type == GDK_ENTER_NOTIFY && event->mode == GDK_CROSSING_NORMAL)
    hover(self, (WaylayPoint){event->x, event->y});
  else if (event->type == GDK_LEAVE_NOTIFY && !self->panes->by_keyboard)
    waylay_session_point_at(self->panes->session, NULL);
  return GDK_EVENT_PROPAGATE;
}

static WaylayPoint
scroll_deltas(const GdkEventScroll *event)
{
  static const WaylayPoint notches[] = {[GDK_SCROLL_UP] = {0, -1},
                                        [GDK_SCROLL_DOWN] = {0, 1},
                                        [GDK_SCROLL_LEFT] = {-1, 0},
                                        [GDK_SCROLL_RIGHT] = {1, 0}};

  return event->direction == GDK_SCROLL_SMOOTH ? (WaylayPoint){event->delta_x, event->delta_y}
                                               : notches[event->direction];
}

static gboolean
on_scroll(WaylayMapPointer *self, const GdkEventScroll *event)
{
  WaylayMapPanes *panes = self->panes;
  const WaylayPoint point = {event->x, event->y};
  const WaylayPoint deltas = scroll_deltas(event);

  waylay_map_panes_pan(panes, (WaylayPoint){round(-deltas.x * SCROLL_PAN), 0});
  self->scrolled += deltas.y;
  while (fabs(self->scrolled) >= 1) {
    waylay_map_panes_zoom(
        panes, self->scrolled < 0,
        waylay_map_panes_within(panes, waylay_map_panes_find(panes, point), point));
    self->scrolled -= copysign(1, self->scrolled);
  }
  hover(self, point);
  return GDK_EVENT_STOP;
}

WaylayMapPointer *
waylay_map_pointer_new(WaylayMapPanes *panes)
{
  WaylayMapPointer *self = g_new0(WaylayMapPointer, 1);
  GtkWidget *widget = panes->widget;

  self->panes = panes;
  self->gesture = gtk_gesture_drag_new(widget);
  gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(self->gesture), 0);
  g_signal_connect_swapped(self->gesture, "drag-begin", G_CALLBACK(on_drag_begin), self);
  g_signal_connect_swapped(self->gesture, "drag-update", G_CALLBACK(on_drag_update), self);
  g_signal_connect_swapped(self->gesture, "drag-end", G_CALLBACK(on_drag_end), self);
  g_signal_connect_swapped(self->gesture, "cancel", G_CALLBACK(on_cancel), self);

  gtk_widget_add_events(widget, GDK_BUTTON_PRESS_MASK | GDK_BUTTON_RELEASE_MASK |
                                    GDK_POINTER_MOTION_MASK | GDK_ENTER_NOTIFY_MASK |
                                    GDK_LEAVE_NOTIFY_MASK | GDK_SCROLL_MASK |
                                    GDK_SMOOTH_SCROLL_MASK);
  g_signal_connect_swapped(widget, "motion-notify-event", G_CALLBACK(on_motion), self);
  g_signal_connect_swapped(widget, "enter-notify-event", G_CALLBACK(on_crossing), self);
  g_signal_connect_swapped(widget, "leave-notify-event", G_CALLBACK(on_crossing), self);
  g_signal_connect_swapped(widget, "scroll-event", G_CALLBACK(on_scroll), self);
  return self;
}

void
waylay_map_pointer_free(WaylayMapPointer *self)
{
  g_signal_handlers_disconnect_by_data(self->panes->widget, self);
  g_signal_handlers_disconnect_by_data(self->gesture, self);
  g_object_unref(self->gesture);
  g_free(self);
}
