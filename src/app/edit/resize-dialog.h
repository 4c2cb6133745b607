/* Asks for a new size for the map, and applies it as one edit. */
#pragma once

#include "session/edit/editor.h"

#include <gtk/gtk.h>

G_DECLARE_FINAL_TYPE(WaylayResizeDialog, waylay_resize_dialog, WAYLAY, RESIZE_DIALOG, GtkDialog)

/* It destroys itself when it is answered. */
GtkWindow *waylay_resize_dialog_new(GtkWindow *parent, WaylayEditor *editor);
