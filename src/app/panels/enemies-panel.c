/* The list of enemies, and the settings of the selected one. */
#include "app/panels/panels.h"
#include "sim/kinds.h"

#include <glib/gi18n.h>

struct _WaylayEnemiesPanel {
  WaylayPanel parent_instance;
  GtkComboBoxText *list;
  GtkComboBoxText *kind;
  GtkWidget *details;
  GtkLabel *summary;
  GtkComboBox *heading;
  GtkSpinButton *pace;
  GtkSpinButton *sight;
  GtkSpinButton *patience;

  const WaylayKind *listed[WAYLAY_MAX_ENEMIES];
  guint n_listed;
};

G_DEFINE_FINAL_TYPE(WaylayEnemiesPanel, waylay_enemies_panel, WAYLAY_TYPE_PANEL)

static void
on_selected(WaylayEnemiesPanel *self)
{
  const int position = gtk_combo_box_get_active(GTK_COMBO_BOX(self->list));

  if (position >= 0)
    waylay_session_select(waylay_panel_get_session(self), (guint)position);
}

static void
on_edited(WaylayEnemiesPanel *self)
{
  WaylaySession *session = waylay_panel_get_session(self);
  g_autoptr(WaylayScenario) level = waylay_panel_dup_level(self);
  WaylayEnemySpec *enemy = &level->enemies[waylay_session_get_selected(session)];

  g_strlcpy(enemy->kind, gtk_combo_box_get_active_id(GTK_COMBO_BOX(self->kind)),
            sizeof enemy->kind);
  enemy->heading = gtk_combo_box_get_active(self->heading);
  enemy->pace = gtk_spin_button_get_value_as_int(self->pace);
  enemy->sight = gtk_spin_button_get_value_as_int(self->sight);
  enemy->patience = gtk_spin_button_get_value_as_int(self->patience);
  waylay_session_configure(session, level);
}

static gboolean
list_is_current(WaylayEnemiesPanel *self, const WaylayScenario *level)
{
  for (guint i = 0; i < MIN(level->n_enemies, self->n_listed); i++)
    if (self->listed[i] != waylay_kind_of(&level->enemies[i]))
      return FALSE;
  return self->n_listed == level->n_enemies;
}

static void
fill_list(WaylayEnemiesPanel *self, const WaylayScenario *level)
{
  gtk_combo_box_text_remove_all(self->list);
  for (self->n_listed = 0; self->n_listed < level->n_enemies; self->n_listed++) {
    const WaylayKind *kind = waylay_kind_of(&level->enemies[self->n_listed]);
    g_autofree char *name = waylay_scenario_name_piece(level, WAYLAY_PIECE_ENEMY(self->n_listed));
    g_autofree char *text = g_strjoin(" · ", name, _(kind->title), NULL);

    self->listed[self->n_listed] = kind;
    gtk_combo_box_text_append_text(self->list, text);
  }
}

static void
show_enemy(WaylayEnemiesPanel *self, const WaylayEnemySpec *enemy)
{
  const WaylayKind *kind = waylay_kind_of(enemy);

  waylay_show_choice(self, self->kind, (int)(kind - waylay_kind_at(0)));
  waylay_show_text(self->summary, _(kind->summary));
  waylay_show_choice(self, self->heading, enemy->heading);
  waylay_show_number(self, self->pace, enemy->pace);
  waylay_show_number(self, self->sight, enemy->sight);
  waylay_show_number(self, self->patience, enemy->patience);
  waylay_show_field(self->heading, kind->has_heading);
  waylay_show_field(self->sight, kind->has_sight);
  waylay_show_field(self->patience, kind->has_sight);
}

static void
refresh(gpointer panel, WaylaySession *session)
{
  WaylayEnemiesPanel *self = panel;
  const WaylayScenario *level = waylay_session_get_level(session);
  const guint selected = waylay_session_get_selected(session);

  if (!list_is_current(self, level))
    fill_list(self, level);
  gtk_widget_set_visible(self->details, level->n_enemies > 0);
  if (level->n_enemies > 0) {
    waylay_show_choice(self, self->list, (int)selected);
    show_enemy(self, &level->enemies[selected]);
  }
}

static void
waylay_enemies_panel_class_init(WaylayEnemiesPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  waylay_panel_class_set_up(klass, "enemies-panel", WAYLAY_IN(CHASE) | WAYLAY_IN(EDIT), refresh);
  gtk_widget_class_bind_template_child(widget_class, WaylayEnemiesPanel, list);
  gtk_widget_class_bind_template_child(widget_class, WaylayEnemiesPanel, kind);
  gtk_widget_class_bind_template_child(widget_class, WaylayEnemiesPanel, details);
  gtk_widget_class_bind_template_child(widget_class, WaylayEnemiesPanel, summary);
  gtk_widget_class_bind_template_child(widget_class, WaylayEnemiesPanel, heading);
  gtk_widget_class_bind_template_child(widget_class, WaylayEnemiesPanel, pace);
  gtk_widget_class_bind_template_child(widget_class, WaylayEnemiesPanel, sight);
  gtk_widget_class_bind_template_child(widget_class, WaylayEnemiesPanel, patience);
  gtk_widget_class_bind_template_callback(widget_class, on_selected);
  gtk_widget_class_bind_template_callback(widget_class, on_edited);
}

static void
waylay_enemies_panel_init(WaylayEnemiesPanel *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  for (guint i = 0; i < waylay_n_kinds(); i++)
    gtk_combo_box_text_append(self->kind, waylay_kind_at(i)->name, _(waylay_kind_at(i)->title));
  waylay_limit_number(self, self->pace, 1, WAYLAY_MAX_PACE);
  waylay_limit_number(self, self->sight, 0, WAYLAY_MAX_RANGE);
  waylay_limit_number(self, self->patience, 0, WAYLAY_MAX_PATIENCE);
}
