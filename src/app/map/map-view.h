/* The map: a Cairo view of the session's scene, or of two searches side by side. */
#pragma once

#include "render/picture.h"
#include "session/session.h"

#include <gtk/gtk.h>

#define WAYLAY_TYPE_MAP_VIEW (waylay_map_view_get_type())
G_DECLARE_FINAL_TYPE(WaylayMapView, waylay_map_view, WAYLAY, MAP_VIEW, GtkDrawingArea)

void waylay_map_view_attach(WaylayMapView *self, WaylaySession *session);

/* One notch, round the cell that is pointed at or else the middle. */
void waylay_map_view_zoom(WaylayMapView *self, gboolean in);
void waylay_map_view_fit(WaylayMapView *self);

/* Moves the map by @offset, as far as it can go. */
void waylay_map_view_pan(WaylayMapView *self, WaylayPoint offset);

/* The present view and its legend, without captions. It borrows from the session. */
WaylayPicture waylay_map_view_get_picture(WaylayMapView *self);
