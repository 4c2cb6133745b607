/* The header bar's main menu, and its menu of examples. */
#pragma once

#include "app/window.h"

void waylay_menus_install(WaylayWindow *window, GtkMenuButton *main_button,
                          GtkMenuButton *examples_button);
