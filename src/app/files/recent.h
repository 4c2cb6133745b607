/* The files that Waylay last opened or saved, kept in the desktop's own list. */
#pragma once

#include "session/document/document.h"

#include <gtk/gtk.h>

/* Keeps the menu of @button up to date, and notes each file that @document is read from. */
void waylay_recent_install(WaylayDocument *document, GtkMenuButton *button);

/* Notes the document's file, if it has one. */
void waylay_recent_note(WaylayDocument *document);
