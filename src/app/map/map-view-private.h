/* Shared by the files that make up WaylayMapView. */
#pragma once

#include "app/map/map-view.h"

/* Above each pane, when there are two. */
#define WAYLAY_CAPTION_HEIGHT 24

typedef enum {
  WAYLAY_GESTURE_NONE,
  WAYLAY_GESTURE_PRESS, /* on a piece: a click, unless the pointer goes on to leave the cell */
  WAYLAY_GESTURE_CARRY,
  WAYLAY_GESTURE_PAINT,
  WAYLAY_GESTURE_CONTROL_PRESS, /* likewise a click, unless it goes on to pan */
  WAYLAY_GESTURE_PAN,
} WaylayGestureKind;

/* What the mouse button that is down is doing. */
typedef struct {
  WaylayGestureKind kind;
  guint button;
  WaylayPiece piece;
  WaylaySpot spot;   /* where it last was */
  WaylayPoint point; /* and the same in the widget's units */
} WaylayGesture;

struct _WaylayMapView {
  GtkDrawingArea parent_instance;
  WaylaySession *session;

  WaylayViewport viewport; /* of every pane; see waylay_map_view_get_viewport() */
  gboolean zoomed;

  WaylayGesture gesture;
  double scrolled; /* the part of a notch that smooth scrolling has gathered */

  WaylaySpot cursor; /* the keyboard's */
  gboolean has_cursor;
  gboolean shows_cursor;

  guint flash_timeout;
  guint glide_callback;
  guint glide_tick;
  gint64 glide_end;
  gint64 glide_length;
};

/* Brought up to date with the size of the widget and of the map. */
WaylayViewport *waylay_map_view_get_viewport(WaylayMapView *self);

WaylayPoint waylay_map_view_get_pane_origin(WaylayMapView *self, guint pane);
const WaylayGrid *waylay_map_view_get_grid(WaylayMapView *self);
void waylay_map_view_zoom_at(WaylayMapView *self, gboolean in, WaylayPoint pivot);

/* Each fills in its own methods of the class. */
void waylay_map_view_class_init_drawing(GtkWidgetClass *klass);
void waylay_map_view_class_init_pointer(GtkWidgetClass *klass);
void waylay_map_view_class_init_keys(GtkWidgetClass *klass);

void waylay_map_view_start_glide(WaylayMapView *self);
void waylay_map_view_start_flash(WaylayMapView *self);
