/* The rows of the Import dialog's list, kept in step with the symbols of a draft. */
#pragma once

#include "session/import/draft.h"

#include <gtk/gtk.h>

/* A row that is still wanted stays as it is, so that it keeps the focus. Returns how many symbols
 * found no room. */
guint waylay_symbol_list_show(GtkBox *list, WaylayDraft *draft);

/* Returns FALSE if @symbol has no row yet. */
gboolean waylay_symbol_list_focus(GtkBox *list, const char *symbol);
