/* Reading the entries of a dialog. An error begins with the entry's accessible name. */
#pragma once

#include <gtk/gtk.h>

gboolean waylay_read_side(GtkEntry *entry, int *side, GError **error);
gboolean waylay_read_seed(GtkEntry *entry, guint32 *seed, GError **error);
