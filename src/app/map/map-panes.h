/* Which part of the map a widget shows, in one pane or two, and where on it the user points. The
 * drawing, the pointer and the keys all work through this, and it knows none of them. */
#pragma once

#include "render/viewport.h"
#include "session/session.h"

#include <gtk/gtk.h>

typedef struct {
  GtkWidget *widget;
  WaylaySession *session;
  gboolean by_keyboard; /* whether the cell that is pointed at is the keyboard's cursor */

  WaylayViewport viewport; /* private, as is the rest */
  gboolean is_zoomed;
  gboolean is_stacked;
} WaylayMapPanes;

/* That of every pane, brought up to date with the size of the widget and of the map. */
WaylayViewport *waylay_map_panes_get_viewport(WaylayMapPanes *self);

/* The top left corner of @pane's viewport, in the widget. */
WaylayPoint waylay_map_panes_get_origin(WaylayMapPanes *self, guint pane);

/* The room to the left of each viewport and above it: for rulers, and then for a caption. */
WaylayPoint waylay_map_panes_get_inset(WaylayMapPanes *self);
int waylay_map_panes_get_caption_height(WaylayMapPanes *self);

/* @point is in the widget. */
guint waylay_map_panes_find(WaylayMapPanes *self, WaylayPoint point);
WaylayPoint waylay_map_panes_within(WaylayMapPanes *self, guint pane, WaylayPoint point);

/* @pivot is in a pane. */
void waylay_map_panes_zoom(WaylayMapPanes *self, gboolean in, WaylayPoint pivot);
void waylay_map_panes_pan(WaylayMapPanes *self, WaylayPoint offset);
void waylay_map_panes_reveal(WaylayMapPanes *self, WaylayCell cell);
void waylay_map_panes_fit(WaylayMapPanes *self);

static inline gboolean
waylay_map_panes_is_in(const WaylayMapPanes *self, WaylayMode mode)
{
  return waylay_session_get_mode(self->session) == mode;
}
