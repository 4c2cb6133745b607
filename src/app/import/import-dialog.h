/* The Import dialog: a file beside the map that it gives, with a role to choose for each symbol.
 * It responds with GTK_RESPONSE_ACCEPT, and leaves the opening to its caller. */
#pragma once

#include "io/options.h"

#include <gtk/gtk.h>

G_DECLARE_FINAL_TYPE(WaylayImportDialog, waylay_import_dialog, WAYLAY, IMPORT_DIALOG, GtkDialog)

/* @options may be NULL. */
GtkWindow *waylay_import_dialog_new(GtkWindow *parent, const char *path,
                                    const WaylayImportOptions *options);

/* The options with which the file reads as the dialog shows it. */
WaylayImportOptions *waylay_import_dialog_dup_options(GtkWindow *dialog);
