/* Asks for the recipe of a new map, with a preview. */
#pragma once

#include "core/generate.h"

#include <gtk/gtk.h>

G_DECLARE_FINAL_TYPE(WaylayNewMapDialog, waylay_new_map_dialog, WAYLAY, NEW_MAP_DIALOG, GtkDialog)

GtkWindow *waylay_new_map_dialog_new(GtkWindow *parent);

/* The last valid one; the dialog cannot be accepted while its fields hold any other. */
WaylayRecipe waylay_new_map_dialog_get_recipe(WaylayNewMapDialog *self);
