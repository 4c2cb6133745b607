/* The main menu, and the list of examples. */
#pragma once

#include <gtk/gtk.h>

void waylay_menus_install(GtkApplicationWindow *window, GtkMenuButton *main_button,
                          GtkMenuButton *examples_button);
