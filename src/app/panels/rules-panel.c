/* The settings that hold for the whole level. */
#include "app/panels/panels.h"

struct _WaylayRulesPanel {
  WaylayPanel parent_instance;
  GtkComboBox *diagonal;
  GtkSpinButton *radius;
  GtkSpinButton *weight;
  GtkSpinButton *reach;
  GtkSpinButton *hero_pace;
  GtkSpinButton *budget;
  GtkSpinButton *memory;
};

G_DEFINE_FINAL_TYPE(WaylayRulesPanel, waylay_rules_panel, WAYLAY_TYPE_PANEL)

static void
on_edited(WaylayRulesPanel *self)
{
  g_autoptr(WaylayScenario) level = waylay_panel_dup_level(self);

  level->diagonal = gtk_combo_box_get_active(self->diagonal);
  level->radius = gtk_spin_button_get_value_as_int(self->radius);
  level->weight = gtk_spin_button_get_value_as_int(self->weight);
  level->reach = gtk_spin_button_get_value_as_int(self->reach);
  level->hero_pace = gtk_spin_button_get_value_as_int(self->hero_pace);
  level->budget = gtk_spin_button_get_value_as_int(self->budget);
  level->memory = gtk_spin_button_get_value_as_int(self->memory);
  waylay_session_configure(waylay_panel_get_session(self), level);
}

static void
refresh(gpointer panel, WaylaySession *session)
{
  WaylayRulesPanel *self = panel;
  const WaylayScenario *level = waylay_session_get_level(session);
  /* A search is affected only by what classic and cautious avoid, and has its own diagonals. */
  const gpointer for_chases[] = {self->diagonal, self->reach, self->hero_pace, self->budget,
                                 self->memory};

  for (guint i = 0; i < G_N_ELEMENTS(for_chases); i++)
    waylay_show_field(for_chases[i], waylay_session_get_mode(session) != WAYLAY_MODE_SEARCH);
  waylay_show_choice(self, self->diagonal, level->diagonal);
  waylay_show_number(self, self->radius, level->radius);
  waylay_show_number(self, self->weight, level->weight);
  waylay_show_number(self, self->reach, level->reach);
  waylay_show_number(self, self->hero_pace, level->hero_pace);
  waylay_show_number(self, self->budget, level->budget);
  waylay_show_number(self, self->memory, level->memory);
}

static void
waylay_rules_panel_class_init(WaylayRulesPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  waylay_panel_class_set_up(klass, "rules-panel", WAYLAY_IN_EVERY_MODE, refresh);
  gtk_widget_class_bind_template_child(widget_class, WaylayRulesPanel, diagonal);
  gtk_widget_class_bind_template_child(widget_class, WaylayRulesPanel, radius);
  gtk_widget_class_bind_template_child(widget_class, WaylayRulesPanel, weight);
  gtk_widget_class_bind_template_child(widget_class, WaylayRulesPanel, reach);
  gtk_widget_class_bind_template_child(widget_class, WaylayRulesPanel, hero_pace);
  gtk_widget_class_bind_template_child(widget_class, WaylayRulesPanel, budget);
  gtk_widget_class_bind_template_child(widget_class, WaylayRulesPanel, memory);
  gtk_widget_class_bind_template_callback(widget_class, on_edited);
}

static void
waylay_rules_panel_init(WaylayRulesPanel *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  waylay_limit_number(self, self->radius, 0, WAYLAY_MAX_RANGE);
  waylay_limit_number(self, self->weight, 0, WAYLAY_MAX_WEIGHT);
  waylay_limit_number(self, self->reach, 0, WAYLAY_MAX_RANGE);
  waylay_limit_number(self, self->hero_pace, 1, WAYLAY_MAX_PACE);
  waylay_limit_number(self, self->budget, 1, WAYLAY_MAX_BUDGET);
  waylay_limit_number(self, self->memory, WAYLAY_MIN_SOLVER_MB, WAYLAY_MAX_SOLVER_MB);
  gtk_spin_button_set_increments(self->budget, 1e6, 1e7);
  gtk_spin_button_set_increments(self->memory, 64, 512);
}
