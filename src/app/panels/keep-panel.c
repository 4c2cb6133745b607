/* Says when the run has parted from the level, and offers to keep what the user placed. */
#include "app/panels/panels.h"

struct _WaylayKeepPanel {
  WaylayPanel parent_instance;
  GtkWidget *bar;
  GtkLabel *difference;
};

G_DEFINE_FINAL_TYPE(WaylayKeepPanel, waylay_keep_panel, WAYLAY_TYPE_PANEL)

static void
refresh(gpointer panel, WaylaySession *session)
{
  WaylayKeepPanel *self = panel;
  const gboolean differs = waylay_session_run_differs(session) || waylay_session_can_keep(session);

  if (differs && !gtk_widget_get_visible(self->bar))
    waylay_announce(self->difference, gtk_label_get_text(self->difference));
  gtk_widget_set_visible(self->bar, differs);
}

static void
waylay_keep_panel_class_init(WaylayKeepPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  waylay_panel_class_set_up(klass, "keep-panel", WAYLAY_IN(CHASE) | WAYLAY_IN(SEARCH), refresh);
  gtk_widget_class_bind_template_child(widget_class, WaylayKeepPanel, bar);
  gtk_widget_class_bind_template_child(widget_class, WaylayKeepPanel, difference);
}

static void
waylay_keep_panel_init(WaylayKeepPanel *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
