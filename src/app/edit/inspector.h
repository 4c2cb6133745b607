/* Controls for rows of the table of properties, so that a new row needs no window code. Each keeps
 * its place whether or not it applies, so that none moves as the selection changes. */
#pragma once

#include "session/edit/editor.h"

#include <gtk/gtk.h>

#define WAYLAY_TYPE_INSPECTOR (waylay_inspector_get_type())
G_DECLARE_FINAL_TYPE(WaylayInspector, waylay_inspector, WAYLAY, INSPECTOR, GtkGrid)

typedef enum {
  WAYLAY_INSPECT_PIECES, /* any selection, without routes; each sort of piece reuses the places */
  WAYLAY_INSPECT_ENEMY,
  WAYLAY_INSPECT_RULES, /* with the hero's own properties */
} WaylayInspection;

void waylay_inspector_set_up(WaylayInspector *self, WaylayInspection inspection);
void waylay_inspector_attach(WaylayInspector *self, WaylayEditor *editor);

/* Shows what applies to @n_ids pieces: to the enemies among them, or else to their keys and doors,
 * or else to the hero. */
void waylay_inspector_show(WaylayInspector *self, const WaylayId *ids, guint n_ids);

/* Hides @widget, but leaves its room empty. */
void waylay_show_in_place(gpointer widget, gboolean shown);
