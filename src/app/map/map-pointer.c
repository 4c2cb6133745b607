/* What the mouse does on the map. */
#include "app/map/map-view-private.h"
#include "render/marks.h"

#include <math.h>

/* While painting, a piece is grabbed only from this near, so that a stroke can start beside it. */
#define EDIT_GRAB_RADIUS 4
#define SCROLL_PAN 40

static WaylayPoint
within_pane(WaylayMapView *self, guint pane, WaylayPoint point)
{
  const WaylayPoint origin = waylay_map_view_get_pane_origin(self, pane);

  return (WaylayPoint){point.x - origin.x, point.y - origin.y};
}

static guint
pane_at(WaylayMapView *self, WaylayPoint point)
{
  const guint last = waylay_session_get_n_panes(self->session) - 1;
  const WaylayPoint within = within_pane(self, last, point);

  return within.x >= 0 && within.y >= 0 ? last : 0;
}

static WaylaySpot
spot_at(WaylayMapView *self, guint pane, WaylayPoint point)
{
  return (WaylaySpot){pane, waylay_viewport_cell_at(waylay_map_view_get_viewport(self),
                                                    within_pane(self, pane, point))};
}

static gboolean
is_in_mode(WaylayMapView *self, WaylayMode mode)
{
  return waylay_session_get_mode(self->session) == mode;
}

/* The piece whose marker or cell lies under @point; of several, the nearest. */
static gboolean
find_piece(WaylayMapView *self, WaylaySpot spot, WaylayPoint point, WaylayPiece *found)
{
  const WaylayViewport *viewport = waylay_map_view_get_viewport(self);
  const WaylayScene scene = waylay_session_get_scene(self->session, spot.pane);
  const double radius = is_in_mode(self, WAYLAY_MODE_EDIT)
                            ? EDIT_GRAB_RADIUS
                            : waylay_piece_radius(viewport->cell_size);
  const WaylayPoint at = within_pane(self, spot.pane, point);
  double least = G_MAXDOUBLE;

  for (WaylayPiece piece = 0; piece < waylay_scene_n_pieces(&scene); piece++) {
    const WaylayCell cell = waylay_scene_get_piece(&scene, piece);
    const WaylayPoint centre = waylay_viewport_centre(viewport, cell);
    const double distance = hypot(centre.x - at.x, centre.y - at.y);

    if (distance < least && (distance <= radius || waylay_cell_equal(cell, spot.cell))) {
      least = distance;
      *found = piece;
    }
  }
  return least < G_MAXDOUBLE;
}

static void
set_cursor(WaylayMapView *self, const char *name)
{
  GtkWidget *widget = GTK_WIDGET(self);
  g_autoptr(GdkCursor) cursor =
      name != NULL ? gdk_cursor_new_from_name(gtk_widget_get_display(widget), name) : NULL;

  gdk_window_set_cursor(gtk_widget_get_window(widget), cursor);
}

static WaylayGestureKind
begin_gesture(WaylayMapView *self, GdkModifierType modifiers)
{
  WaylayGesture *gesture = &self->gesture;
  const gboolean is_primary = gesture->button == GDK_BUTTON_PRIMARY;
  const WaylayCell cell = gesture->spot.cell;
  gboolean placed;

  if (is_primary && (modifiers & GDK_CONTROL_MASK) != 0)
    return WAYLAY_GESTURE_CONTROL_PRESS;
  if (gesture->button == GDK_BUTTON_MIDDLE || (is_primary && (modifiers & GDK_SHIFT_MASK) != 0)) {
    placed = waylay_session_place_enemy(self->session, cell);
    gesture->piece = WAYLAY_PIECE_ENEMY(waylay_session_get_selected(self->session));
  } else if (is_primary && find_piece(self, gesture->spot, gesture->point, &gesture->piece)) {
    return WAYLAY_GESTURE_PRESS;
  } else if (is_in_mode(self, WAYLAY_MODE_EDIT)) {
    waylay_editor_begin(waylay_session_get_editor(self->session), cell, !is_primary);
    return WAYLAY_GESTURE_PAINT;
  } else {
    gesture->piece = is_primary ? WAYLAY_PIECE_HERO : WAYLAY_PIECE_TARGET;
    placed = waylay_session_place(self->session, gesture->piece, cell);
  }
  return placed ? WAYLAY_GESTURE_CARRY : WAYLAY_GESTURE_NONE;
}

static gboolean
button_press_event(GtkWidget *widget, GdkEventButton *event)
{
  WaylayMapView *self = WAYLAY_MAP_VIEW(widget);
  const WaylayPoint point = {event->x, event->y};

  /* A quick second click arrives twice: once plainly, and once as a double click. */
  if (event->type != GDK_BUTTON_PRESS || event->button > GDK_BUTTON_SECONDARY ||
      self->gesture.kind != WAYLAY_GESTURE_NONE)
    return GDK_EVENT_PROPAGATE;

  gtk_widget_grab_focus(widget);
  self->gesture = (WaylayGesture){
      .button = event->button, .spot = spot_at(self, pane_at(self, point), point), .point = point};
  self->gesture.kind = begin_gesture(self, event->state);
  waylay_session_hold(self->session, self->gesture.kind == WAYLAY_GESTURE_PRESS ||
                                         self->gesture.kind == WAYLAY_GESTURE_CARRY);
  return GDK_EVENT_STOP;
}

/* A shortcut may have removed the piece while the button was down. */
static gboolean
piece_exists(WaylayMapView *self)
{
  return self->gesture.piece < waylay_scenario_n_pieces(waylay_session_get_level(self->session));
}

static void
enter_cell(WaylayMapView *self, WaylayCell cell)
{
  WaylayGesture *gesture = &self->gesture;

  if (gesture->kind == WAYLAY_GESTURE_PAINT) {
    waylay_editor_drag(waylay_session_get_editor(self->session), cell);
    return;
  }
  gesture->kind = WAYLAY_GESTURE_CARRY;
  set_cursor(self, "grabbing");
  /* A piece that is carried over a wall waits for the far side. */
  if (piece_exists(self) && waylay_grid_get(waylay_map_view_get_grid(self), cell) != WAYLAY_WALL)
    waylay_session_place(self->session, gesture->piece, cell);
}

static void
pan_by(WaylayMapView *self, WaylayPoint offset)
{
  waylay_viewport_pan(waylay_map_view_get_viewport(self), waylay_map_view_get_grid(self), offset);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void
pan_to(WaylayMapView *self, WaylayPoint point)
{
  WaylayGesture *gesture = &self->gesture;
  const WaylayPoint offset = {round(point.x - gesture->point.x), round(point.y - gesture->point.y)};

  if (gesture->kind == WAYLAY_GESTURE_CONTROL_PRESS &&
      !gtk_drag_check_threshold(GTK_WIDGET(self), 0, 0, (int)offset.x, (int)offset.y))
    return;
  gesture->kind = WAYLAY_GESTURE_PAN;
  gesture->point = (WaylayPoint){gesture->point.x + offset.x, gesture->point.y + offset.y};
  set_cursor(self, "move");
  pan_by(self, offset);
}

static void
hover(WaylayMapView *self, WaylayPoint point)
{
  const WaylaySpot spot = spot_at(self, pane_at(self, point), point);
  WaylayPiece piece;

  if (self->gesture.kind == WAYLAY_GESTURE_NONE)
    set_cursor(self, find_piece(self, spot, point, &piece) ? "grab" : NULL);
  self->shows_cursor = FALSE;
  waylay_session_point_at(self->session, &spot);
}

static gboolean
motion_notify_event(GtkWidget *widget, GdkEventMotion *event)
{
  WaylayMapView *self = WAYLAY_MAP_VIEW(widget);
  WaylayGesture *gesture = &self->gesture;
  const WaylayPoint point = {event->x, event->y};
  const WaylaySpot spot = spot_at(self, gesture->spot.pane, point);

  if (gesture->kind == WAYLAY_GESTURE_CONTROL_PRESS || gesture->kind == WAYLAY_GESTURE_PAN) {
    pan_to(self, point);
  } else if (gesture->kind != WAYLAY_GESTURE_NONE &&
             !waylay_cell_equal(spot.cell, gesture->spot.cell)) {
    gesture->spot = spot;
    enter_cell(self, spot.cell);
  }
  hover(self, point);
  return GDK_EVENT_STOP;
}

/* A click on one enemy of several selects it; on any other piece, it is a click like any other. */
static void
click_piece(WaylayMapView *self)
{
  const WaylayGesture *gesture = &self->gesture;
  WaylayEditor *editor = waylay_session_get_editor(self->session);

  if (gesture->piece >= WAYLAY_PIECE_ENEMY(0) &&
      waylay_session_get_level(self->session)->n_enemies > 1)
    waylay_session_select(self->session, gesture->piece - WAYLAY_PIECE_ENEMY(0));
  else if (is_in_mode(self, WAYLAY_MODE_EDIT))
    waylay_editor_begin(editor, gesture->spot.cell, FALSE);
  else
    waylay_session_place(self->session, WAYLAY_PIECE_HERO, gesture->spot.cell);
}

static void
end_gesture(WaylayMapView *self)
{
  self->gesture.kind = WAYLAY_GESTURE_NONE;
  set_cursor(self, NULL);
  waylay_editor_end(waylay_session_get_editor(self->session));
  waylay_session_hold(self->session, FALSE);
}

static gboolean
button_release_event(GtkWidget *widget, GdkEventButton *event)
{
  WaylayMapView *self = WAYLAY_MAP_VIEW(widget);
  const WaylayGesture *gesture = &self->gesture;

  if (event->button != gesture->button)
    return GDK_EVENT_PROPAGATE;
  if (gesture->kind == WAYLAY_GESTURE_PRESS && piece_exists(self))
    click_piece(self);
  else if (gesture->kind == WAYLAY_GESTURE_CONTROL_PRESS && is_in_mode(self, WAYLAY_MODE_SEARCH))
    waylay_session_seek_cell(self->session, gesture->spot);
  else if (gesture->kind == WAYLAY_GESTURE_CARRY)
    waylay_session_check_cell(self->session, gesture->spot.cell);
  end_gesture(self);
  return GDK_EVENT_STOP;
}

/* A dialog has come up, and the release will never arrive. */
static void
grab_notify(GtkWidget *widget, gboolean was_grabbed)
{
  if (!was_grabbed && WAYLAY_MAP_VIEW(widget)->gesture.kind != WAYLAY_GESTURE_NONE)
    end_gesture(WAYLAY_MAP_VIEW(widget));
}

static gboolean
enter_notify_event(GtkWidget *widget, GdkEventCrossing *event)
{
  if (event->mode == GDK_CROSSING_NORMAL)
    hover(WAYLAY_MAP_VIEW(widget), (WaylayPoint){event->x, event->y});
  return GDK_EVENT_PROPAGATE;
}

static gboolean
leave_notify_event(GtkWidget *widget, G_GNUC_UNUSED GdkEventCrossing *event)
{
  WaylayMapView *self = WAYLAY_MAP_VIEW(widget);

  if (!self->shows_cursor)
    waylay_session_point_at(self->session, NULL);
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
scroll_event(GtkWidget *widget, GdkEventScroll *event)
{
  WaylayMapView *self = WAYLAY_MAP_VIEW(widget);
  const WaylayPoint point = {event->x, event->y};
  const WaylayPoint deltas = scroll_deltas(event);

  pan_by(self, (WaylayPoint){round(-deltas.x * SCROLL_PAN), 0});
  self->scrolled += deltas.y;
  while (fabs(self->scrolled) >= 1) {
    waylay_map_view_zoom_at(self, self->scrolled < 0,
                            within_pane(self, pane_at(self, point), point));
    self->scrolled -= copysign(1, self->scrolled);
  }
  hover(self, point);
  return GDK_EVENT_STOP;
}

void
waylay_map_view_class_init_pointer(GtkWidgetClass *klass)
{
  klass->button_press_event = button_press_event;
  klass->button_release_event = button_release_event;
  klass->motion_notify_event = motion_notify_event;
  klass->enter_notify_event = enter_notify_event;
  klass->leave_notify_event = leave_notify_event;
  klass->scroll_event = scroll_event;
  klass->grab_notify = grab_notify;
}
