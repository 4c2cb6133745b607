/* The main window. It only composes: a session, the widgets that observe it, and their actions.
 * Each area is handed what it needs, and never calls back. */
#pragma once

#include "session/session.h"

#include <gtk/gtk.h>

#define WAYLAY_TYPE_WINDOW (waylay_window_get_type())
G_DECLARE_FINAL_TYPE(WaylayWindow, waylay_window, WAYLAY, WINDOW, GtkApplicationWindow)

WaylayWindow *waylay_window_new(GtkApplication *application);

/* It outlasts the window's destruction, for as long as the window is referenced. */
WaylaySession *waylay_window_get_session(WaylayWindow *self);
