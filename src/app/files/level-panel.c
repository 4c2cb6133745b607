/* Chooses among the levels of a file that has several. With only one, it takes no room. */
#include "app/panels/panels.h"
#include "session/document/origin.h"

struct _WaylayLevelPanel {
  WaylayPanel parent_instance;
  GtkWidget *row;
  GtkComboBoxText *chooser;

  GStrv levels; /* those listed, or NULL */
};

G_DEFINE_FINAL_TYPE(WaylayLevelPanel, waylay_level_panel, WAYLAY_TYPE_PANEL)

static void
list_levels(WaylayLevelPanel *self, GStrv levels)
{
  if (self->levels != NULL &&
      g_strv_equal((const char *const *)self->levels, (const char *const *)levels))
    return;
  g_strfreev(self->levels);
  self->levels = g_strdupv(levels);
  gtk_combo_box_text_remove_all(self->chooser);
  for (GStrv level = levels; *level != NULL; level++)
    gtk_combo_box_text_append(self->chooser, *level, *level);
}

static void
refresh(gpointer panel, WaylaySession *session)
{
  WaylayLevelPanel *self = panel;
  WaylayDocument *document = waylay_session_get_document(session);
  const WaylayOrigin *origin = waylay_document_get_origin(document);
  const gboolean has_choice =
      origin != NULL && origin->levels != NULL && g_strv_length(origin->levels) > 1;

  gtk_widget_set_visible(self->row, has_choice);
  /* The level that was chosen stays on show while it is being read. */
  if (!has_choice || waylay_document_is_busy(document))
    return;
  g_signal_handlers_block_matched(self->chooser, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, self);
  list_levels(self, origin->levels);
  gtk_combo_box_set_active_id(GTK_COMBO_BOX(self->chooser), origin->options->level);
  g_signal_handlers_unblock_matched(self->chooser, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, self);
}

static void
on_level_chosen(WaylayLevelPanel *self)
{
  WaylaySession *session = waylay_panel_get_session(self);
  const char *path = waylay_document_get_path(waylay_session_get_document(session));
  const char *level = gtk_combo_box_get_active_id(GTK_COMBO_BOX(self->chooser));

  if (path == NULL || level == NULL)
    return;
  g_action_group_activate_action(G_ACTION_GROUP(gtk_widget_get_toplevel(GTK_WIDGET(self))),
                                 "open-level", g_variant_new("(^ays)", path, level));
  /* There may be a question first, and the answer may be no. */
  refresh(self, session);
}

static void
waylay_level_panel_finalize(GObject *object)
{
  g_strfreev(WAYLAY_LEVEL_PANEL(object)->levels);
  G_OBJECT_CLASS(waylay_level_panel_parent_class)->finalize(object);
}

static void
waylay_level_panel_class_init(WaylayLevelPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = waylay_level_panel_finalize;
  waylay_panel_class_set_up(klass, "level-panel", WAYLAY_IN_EVERY_MODE, refresh);
  gtk_widget_class_bind_template_child(widget_class, WaylayLevelPanel, row);
  gtk_widget_class_bind_template_child(widget_class, WaylayLevelPanel, chooser);
  gtk_widget_class_bind_template_callback(widget_class, on_level_chosen);
}

static void
waylay_level_panel_init(WaylayLevelPanel *self)
{
  g_autoptr(GList) cells = NULL;

  gtk_widget_init_template(GTK_WIDGET(self));
  /* A long name must not widen the side panel. */
  cells = gtk_cell_layout_get_cells(GTK_CELL_LAYOUT(self->chooser));
  g_object_set(cells->data, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, NULL);
}
