/* The files that Waylay last opened or saved, kept in the desktop's own list. */
#pragma once

#include "app/window.h"

/* Keeps the menu of @button up to date, and notes each file that @window opens. */
void waylay_recent_install(WaylayWindow *window, GtkMenuButton *button);

/* Notes the document's file, if it has one. */
void waylay_recent_note(WaylayDocument *document);
