/* The list of enemies, and the settings of the selected one. */
#include "app/edit/inspector.h"
#include "app/edit/options.h"
#include "app/panels/panels.h"

#include <glib/gi18n.h>

struct _WaylayEnemiesPanel {
  WaylayPanel parent_instance;
  GtkComboBox *list;
  WaylayInspector *inspector;
  GtkLabel *summary;
  WaylayRevision listed;
};

G_DEFINE_FINAL_TYPE(WaylayEnemiesPanel, waylay_enemies_panel, WAYLAY_TYPE_PANEL)

static void
on_selected(WaylayEnemiesPanel *self)
{
  WaylayEditor *editor = waylay_session_get_editor(waylay_panel_get_session(self));
  const WaylayLevel *level = waylay_editor_get_level(editor);
  const guint position = (guint)gtk_combo_box_get_active(self->list);

  if (position < level->n_enemies)
    waylay_selection_set(waylay_editor_get_selection(editor), level->enemies[position].id);
}

static void
list_enemies(WaylayEnemiesPanel *self, const WaylayLevel *level)
{
  for (guint i = 0; i < level->n_enemies; i++) {
    g_autofree char *text = waylay_describe_piece(level, &level->enemies[i]);

    waylay_show_option(self->list, (int)i, text, TRUE);
  }
  waylay_trim_options(self, self->list, level->n_enemies);
}

static void
attach(gpointer panel, WaylaySession *session)
{
  waylay_inspector_attach(WAYLAY_ENEMIES_PANEL(panel)->inspector,
                          waylay_session_get_editor(session));
}

static void
refresh(gpointer panel, WaylaySession *session)
{
  WaylayEnemiesPanel *self = panel;
  const WaylayLevel *level = waylay_session_get_level(session);
  const WaylayRevision revision =
      waylay_document_get_revision(waylay_session_get_document(session));
  const WaylayId id = waylay_session_get_enemy(session);
  const WaylayEntity *enemy = waylay_level_find(level, id);

  if (revision != self->listed)
    list_enemies(self, level);
  self->listed = revision;
  waylay_show_choice(self, self->list, waylay_level_enemy_index(level, id));
  waylay_inspector_show(self->inspector, &id, enemy != NULL ? 1 : 0);
  waylay_show_text(self->summary, enemy != NULL ? _(waylay_kind_summaries[enemy->kind]) : "");
}

static void
waylay_enemies_panel_class_init(WaylayEnemiesPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  g_type_ensure(WAYLAY_TYPE_INSPECTOR);
  waylay_panel_class_set_up(klass, "enemies-panel", WAYLAY_IN(CHASE), refresh);
  WAYLAY_PANEL_CLASS(klass)->attach = attach;
  gtk_widget_class_bind_template_child(widget_class, WaylayEnemiesPanel, list);
  gtk_widget_class_bind_template_child(widget_class, WaylayEnemiesPanel, inspector);
  gtk_widget_class_bind_template_child(widget_class, WaylayEnemiesPanel, summary);
  gtk_widget_class_bind_template_callback(widget_class, on_selected);
}

static void
waylay_enemies_panel_init(WaylayEnemiesPanel *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  waylay_prepare_options(self->list);
  waylay_inspector_set_up(self->inspector, WAYLAY_INSPECT_ENEMY);
}
