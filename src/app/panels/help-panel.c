/* What the mouse does in the present mode. */
#include "app/panels/panels.h"

#include <glib/gi18n.h>

struct _WaylayHelpPanel {
  WaylayPanel parent_instance;
  GtkLabel *help;
};

G_DEFINE_FINAL_TYPE(WaylayHelpPanel, waylay_help_panel, WAYLAY_TYPE_PANEL)

static void
refresh(gpointer panel, WaylaySession *session)
{
  static const char *const instructions[WAYLAY_N_MODES] = {
      [WAYLAY_MODE_CHASE] =
          N_("Left click places the hero, right click the target, middle or "
             "Shift+click the enemy. Drag any piece. Scroll to zoom, Ctrl+drag to pan."),
      [WAYLAY_MODE_SEARCH] =
          N_("Left click places the hero, right click the target. Ctrl+click runs "
             "until that cell is expanded. Scroll to zoom in on the numbers, Ctrl+drag to pan."),
      [WAYLAY_MODE_EDIT] =
          N_("The left button paints, the right one erases. Drag any piece to move "
             "it. Scroll to zoom, Ctrl+drag to pan."),
  };
  WaylayHelpPanel *self = panel;

  waylay_show_text(self->help, _(instructions[waylay_session_get_mode(session)]));
}

static void
waylay_help_panel_class_init(WaylayHelpPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  waylay_panel_class_set_up(klass, "help-panel", WAYLAY_IN_EVERY_MODE, refresh);
  gtk_widget_class_bind_template_child(widget_class, WaylayHelpPanel, help);
}

static void
waylay_help_panel_init(WaylayHelpPanel *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
