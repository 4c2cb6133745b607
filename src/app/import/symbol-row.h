/* One symbol in the Import dialog: how it looks, its count, and its role to choose.
 *
 * Signal "chosen": the user has changed the role. */
#pragma once

#include "io/symbols.h"

#include <gtk/gtk.h>

G_DECLARE_FINAL_TYPE(WaylaySymbolRow, waylay_symbol_row, WAYLAY, SYMBOL_ROW, GtkBox)

WaylaySymbolRow *waylay_symbol_row_new(const char *symbol);

const char *waylay_symbol_row_get_symbol(WaylaySymbolRow *self);
WaylayRole waylay_symbol_row_get_role(WaylaySymbolRow *self);

void waylay_symbol_row_show(WaylaySymbolRow *self, gsize count, WaylayRole role);
void waylay_symbol_row_focus(WaylaySymbolRow *self);
