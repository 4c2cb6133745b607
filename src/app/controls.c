#include "app/controls.h"

static void
mute(gpointer owner, gpointer control)
{
  g_signal_handlers_block_matched(control, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, owner);
}

static void
unmute(gpointer owner, gpointer control)
{
  g_signal_handlers_unblock_matched(control, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, owner);
}

gboolean
waylay_show_text(GtkLabel *label, const char *text)
{
  if (g_str_equal(text, gtk_label_get_text(label)))
    return FALSE;
  gtk_label_set_text(label, text);
  return TRUE;
}

gboolean
waylay_take_text(GtkLabel *label, char *text)
{
  const gboolean changed = waylay_show_text(label, text);

  g_free(text);
  return changed;
}

void
waylay_show_label(gpointer button, const char *text)
{
  if (!g_str_equal(text, gtk_button_get_label(button)))
    gtk_button_set_label(button, text);
}

void
waylay_show_icon(GtkImage *image, const char *name)
{
  const char *shown = NULL;

  gtk_image_get_icon_name(image, &shown, NULL);
  if (g_strcmp0(shown, name) != 0)
    gtk_image_set_from_icon_name(image, name, GTK_ICON_SIZE_BUTTON);
}

void
waylay_show_tooltip(gpointer widget, const char *text)
{
  g_autofree char *before = gtk_widget_get_tooltip_text(widget);

  if (g_strcmp0(before, text) != 0)
    gtk_widget_set_tooltip_text(widget, text);
}

void
waylay_show_number(gpointer owner, GtkSpinButton *spin, double value)
{
  mute(owner, spin);
  gtk_adjustment_set_value(gtk_spin_button_get_adjustment(spin), value);
  unmute(owner, spin);
}

void
waylay_show_position(gpointer owner, GtkRange *range, double value)
{
  mute(owner, range);
  gtk_range_set_value(range, value);
  unmute(owner, range);
}

void
waylay_show_choice(gpointer owner, gpointer combo, int position)
{
  mute(owner, combo);
  gtk_combo_box_set_active(combo, position);
  unmute(owner, combo);
}

void
waylay_show_class(gpointer widget, const char *style_class, gboolean shown)
{
  GtkStyleContext *style = gtk_widget_get_style_context(widget);

  if (shown)
    gtk_style_context_add_class(style, style_class);
  else
    gtk_style_context_remove_class(style, style_class);
}

void
waylay_show_radio(gpointer owner, GtkContainer *box, int position)
{
  g_autoptr(GList) buttons = gtk_container_get_children(box);

  for (GList *link = buttons; link != NULL; link = link->next)
    mute(owner, link->data);
  gtk_toggle_button_set_active(g_list_nth_data(buttons, (guint)position), TRUE);
  for (GList *link = buttons; link != NULL; link = link->next)
    unmute(owner, link->data);
}

int
waylay_read_radio(GtkContainer *box)
{
  g_autoptr(GList) buttons = gtk_container_get_children(box);

  for (GList *link = buttons; link != NULL; link = link->next)
    if (gtk_toggle_button_get_active(link->data))
      return g_list_position(buttons, link);
  g_return_val_if_reached(0);
}

void
waylay_take_row(GtkListStore *rows, int row, GStrv texts)
{
  GtkTreeModel *model = GTK_TREE_MODEL(rows);
  GtkTreeIter iter;

  if (!gtk_tree_model_iter_nth_child(model, &iter, NULL, row))
    gtk_list_store_append(rows, &iter);
  for (int column = 0; texts[column] != NULL; column++) {
    /* GTK reads a row's tooltip as markup. */
    g_autofree char *text = texts[column + 1] == NULL ? g_markup_escape_text(texts[column], -1)
                                                      : g_strdup(texts[column]);
    g_autofree char *before = NULL;

    gtk_tree_model_get(model, &iter, column, &before, -1);
    if (g_strcmp0(before, text) != 0)
      gtk_list_store_set(rows, &iter, column, text, -1);
  }
  g_strfreev(texts);
}

void
waylay_show_row(GtkTreeView *table, int row)
{
  g_autoptr(GtkTreePath) path = gtk_tree_path_new_from_indices(row, -1);

  /* Someone who is moving through the rows by keyboard keeps their place. */
  if (!gtk_widget_is_focus(GTK_WIDGET(table)))
    gtk_tree_selection_select_path(gtk_tree_view_get_selection(table), path);
}

void
waylay_limit_number(gpointer owner, GtkSpinButton *spin, int min, int max)
{
  mute(owner, spin);
  gtk_spin_button_set_adjustment(spin, gtk_adjustment_new(min, min, max, 1, 10, 0));
  unmute(owner, spin);
}

void
waylay_prepare_options(GtkComboBox *combo)
{
  g_autoptr(GtkListStore) options = gtk_list_store_new(2, G_TYPE_STRING, G_TYPE_BOOLEAN);
  GtkCellRenderer *cell = gtk_cell_renderer_text_new();

  g_object_set(cell, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  gtk_combo_box_set_model(combo, GTK_TREE_MODEL(options));
  gtk_combo_box_set_popup_fixed_width(combo, FALSE);
  gtk_cell_layout_pack_start(GTK_CELL_LAYOUT(combo), cell, TRUE);
  gtk_cell_layout_set_attributes(GTK_CELL_LAYOUT(combo), cell, "text", 0, "sensitive", 1, NULL);
}

void
waylay_show_option(GtkComboBox *combo, int position, const char *text, gboolean enabled)
{
  GtkTreeModel *options = gtk_combo_box_get_model(combo);
  g_autofree char *old_text = NULL;
  gboolean was_enabled;
  GtkTreeIter iter;

  if (!gtk_tree_model_iter_nth_child(options, &iter, NULL, position))
    gtk_list_store_append(GTK_LIST_STORE(options), &iter);
  gtk_tree_model_get(options, &iter, 0, &old_text, 1, &was_enabled, -1);
  if (g_strcmp0(old_text, text) != 0 || was_enabled != enabled)
    gtk_list_store_set(GTK_LIST_STORE(options), &iter, 0, text, 1, enabled, -1);
}

void
waylay_announce(gpointer widget, const char *text)
{
  g_signal_emit_by_name(gtk_widget_get_accessible(widget), "announcement", text);
}
