/* Check Folder…: a table of every level in a folder, whose rows open their levels. */
#pragma once

#include "session/session.h"

#include <gtk/gtk.h>

/* Adds win.check-folder. */
void waylay_check_actions_install(GtkApplicationWindow *window, WaylaySession *session);
