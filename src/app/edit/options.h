/* What the lists of enemies and of stops share. */
#pragma once

#include "core/level.h"

#include <gtk/gtk.h>

/* Drops the options of @combo after the first @count, without @owner's handlers hearing of it. */
void waylay_trim_options(gpointer owner, GtkComboBox *combo, guint count);

/* Translated: its name and, for an enemy, its kind. */
char *waylay_describe_piece(const WaylayLevel *level, const WaylayEntity *piece);
