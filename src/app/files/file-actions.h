/* Everything that a window does with files: its actions, drops, recent files and recovery. */
#pragma once

#include "session/session.h"

#include <gtk/gtk.h>

/* The action "close" destroys @window, once nothing is unsaved. */
void waylay_file_actions_install(GtkApplicationWindow *window, WaylaySession *session,
                                 GtkMenuButton *recent_button);
