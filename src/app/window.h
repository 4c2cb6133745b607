/* The main window. It only composes: a session, the widgets that observe it, and their actions. */
#pragma once

#include "app/map/map-view.h"

#define WAYLAY_TYPE_WINDOW (waylay_window_get_type())
G_DECLARE_FINAL_TYPE(WaylayWindow, waylay_window, WAYLAY, WINDOW, GtkApplicationWindow)

WaylayWindow *waylay_window_new(GtkApplication *application);

/* These outlast the window's destruction, for as long as it is referenced. */
WaylaySession *waylay_window_get_session(WaylayWindow *self);
WaylayDocument *waylay_window_get_document(WaylayWindow *self);

WaylayMapView *waylay_window_get_map(WaylayWindow *self);

/* Closes it at once, whatever is unsaved. */
void waylay_window_discard(WaylayWindow *self);
