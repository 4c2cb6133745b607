/* The settings that hold for the whole level. */
#include "app/edit/inspector.h"
#include "app/panels/panels.h"

struct _WaylayRulesPanel {
  WaylayPanel parent_instance;
  WaylayInspector *inspector;
};

G_DEFINE_FINAL_TYPE(WaylayRulesPanel, waylay_rules_panel, WAYLAY_TYPE_PANEL)

static void
attach(gpointer panel, WaylaySession *session)
{
  waylay_inspector_attach(WAYLAY_RULES_PANEL(panel)->inspector, waylay_session_get_editor(session));
}

static void
refresh(gpointer panel, G_GNUC_UNUSED WaylaySession *session)
{
  waylay_inspector_show(WAYLAY_RULES_PANEL(panel)->inspector, &(WaylayId){WAYLAY_HERO}, 1);
}

static void
waylay_rules_panel_class_init(WaylayRulesPanelClass *klass)
{
  g_type_ensure(WAYLAY_TYPE_INSPECTOR);
  waylay_panel_class_set_up(klass, "rules-panel", WAYLAY_IN(CHASE) | WAYLAY_IN(EDIT), refresh);
  WAYLAY_PANEL_CLASS(klass)->attach = attach;
  gtk_widget_class_bind_template_child(GTK_WIDGET_CLASS(klass), WaylayRulesPanel, inspector);
}

static void
waylay_rules_panel_init(WaylayRulesPanel *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  waylay_inspector_set_up(self->inspector, WAYLAY_INSPECT_RULES);
}
