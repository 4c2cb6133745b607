/* Who decides the hero’s steps: one of the strategies, or the user. */
#include "app/panels/panels.h"
#include "session/policy.h"

#include <glib/gi18n.h>

struct _WaylayStrategyPanel {
  WaylayPanel parent_instance;
  GtkComboBoxText *strategy;
};

G_DEFINE_FINAL_TYPE(WaylayStrategyPanel, waylay_strategy_panel, WAYLAY_TYPE_PANEL)

static void
on_strategy_changed(WaylayStrategyPanel *self)
{
  waylay_policy_set_strategy(waylay_session_get_document(waylay_panel_get_session(self)),
                             gtk_combo_box_get_active(GTK_COMBO_BOX(self->strategy)));
}

static void
refresh(gpointer panel, WaylaySession *session)
{
  WaylayStrategyPanel *self = panel;
  const WaylayStrategy strategy = waylay_session_get_scenario(session)->policy.strategy;

  waylay_show_choice(self, self->strategy, strategy);
  waylay_show_tooltip(self->strategy, _(waylay_strategy_summaries[strategy]));
  gtk_widget_set_sensitive(GTK_WIDGET(self->strategy), !waylay_session_is_steered(session));
}

static void
waylay_strategy_panel_class_init(WaylayStrategyPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  waylay_panel_class_set_up(klass, "strategy-panel", WAYLAY_IN(CHASE), refresh);
  gtk_widget_class_bind_template_child(widget_class, WaylayStrategyPanel, strategy);
  gtk_widget_class_bind_template_callback(widget_class, on_strategy_changed);
}

static void
waylay_strategy_panel_init(WaylayStrategyPanel *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  for (WaylayStrategy strategy = 0; strategy < WAYLAY_N_STRATEGIES; strategy++)
    gtk_combo_box_text_append_text(self->strategy, _(waylay_strategy_titles[strategy]));
}
