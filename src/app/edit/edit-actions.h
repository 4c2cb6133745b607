/* The window's actions add-enemy, remove-enemy and resize. */
#pragma once

#include "session/session.h"

#include <gtk/gtk.h>

void waylay_edit_actions_install(GtkApplicationWindow *window, WaylaySession *session);
