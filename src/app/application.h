/* The program: its command line, its settings, and the actions that belong to no window. */
#pragma once

#include <gtk/gtk.h>

#define WAYLAY_TYPE_APPLICATION (waylay_application_get_type())
G_DECLARE_FINAL_TYPE(WaylayApplication, waylay_application, WAYLAY, APPLICATION, GtkApplication)

GApplication *waylay_application_new(void);
