/* Letter shortcuts under a keyboard layout that has no Latin letters, such as Russian or Greek. */
#pragma once

#include <gtk/gtk.h>

/* The key of @event in lower case. Under such a layout, a letter key is the one that the user's
 * Latin layout has in that place or, with none, QWERTY. */
guint waylay_latin_keyval(const GdkEventKey *event);

/* Activates the application's accelerator for that key, where GTK would find none. Returns whether
 * there was one. */
gboolean waylay_activate_latin_accelerator(GtkWindow *window, const GdkEventKey *event);
