#include "app/import/symbol-list.h"

#include "app/import/symbol-row.h"

#define MAX_ROWS 200

static WaylaySymbolRow *
find_row(GtkBox *list, const char *symbol)
{
  g_autoptr(GList) rows = gtk_container_get_children(GTK_CONTAINER(list));

  for (const GList *row = rows; row != NULL; row = row->next)
    if (strcmp(waylay_symbol_row_get_symbol(row->data), symbol) == 0)
      return row->data;
  return NULL;
}

static void
on_chosen(WaylaySymbolRow *row, WaylayDraft *draft)
{
  waylay_draft_set_role(draft, waylay_symbol_row_get_symbol(row), waylay_symbol_row_get_role(row));
}

static void
drop_stale_rows(GtkBox *list, const WaylaySymbols *symbols)
{
  g_autoptr(GList) rows = gtk_container_get_children(GTK_CONTAINER(list));

  for (const GList *row = rows; row != NULL; row = row->next)
    if (waylay_symbols_find(symbols, waylay_symbol_row_get_symbol(row->data)) == NULL)
      gtk_widget_destroy(row->data);
}

guint
waylay_symbol_list_show(GtkBox *list, WaylayDraft *draft)
{
  const WaylaySymbols *symbols = waylay_draft_get_loaded(draft)->symbols;
  const WaylaySymbols *given = waylay_draft_get_settings(draft)->roles;
  guint n_wanted = 0;

  drop_stale_rows(list, symbols);
  for (guint i = 0; i < waylay_symbols_count(symbols); i++) {
    const WaylaySymbol *symbol = waylay_symbols_get(symbols, i);
    const WaylaySymbol *choice = waylay_symbols_find(given, symbol->name);
    WaylaySymbolRow *row;

    if ((symbol->count == 0 && choice == NULL) || ++n_wanted > MAX_ROWS)
      continue;
    row = find_row(list, symbol->name);
    if (row == NULL) {
      row = waylay_symbol_row_new(symbol->name);
      g_signal_connect_object(row, "chosen", G_CALLBACK(on_chosen), draft, 0);
      gtk_container_add(GTK_CONTAINER(list), GTK_WIDGET(row));
    }
    waylay_symbol_row_show(row, symbol->count, choice != NULL ? choice->role : symbol->role);
  }
  return n_wanted - MIN(n_wanted, MAX_ROWS);
}

gboolean
waylay_symbol_list_focus(GtkBox *list, const char *symbol)
{
  WaylaySymbolRow *row = find_row(list, symbol);

  if (row != NULL)
    waylay_symbol_row_focus(row);
  return row != NULL;
}
