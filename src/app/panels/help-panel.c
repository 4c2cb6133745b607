/* What the mouse does in Chase and Search. Edit has a hint for each of its tools. */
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
  static const char *const by_tool[] = {
      [WAYLAY_SEARCH_TOOL_PLACE] =
          N_("Left click places the hero, right click the target. Ctrl+click runs to that cell."),
      [WAYLAY_SEARCH_TOOL_WALLS] = N_("Drag to draw walls. Begin on a wall to rub them out."),
      [WAYLAY_SEARCH_TOOL_PREDICT] = N_("Click the cell that you think is expanded next."),
  };

  waylay_show_text(
      WAYLAY_HELP_PANEL(panel)->help,
      waylay_session_get_mode(session) == WAYLAY_MODE_CHASE
          ? _("Left click places the hero, right click the target, Shift+click the enemy. Drag any "
              "piece.")
          : _(by_tool[waylay_search_session_get_tool(waylay_session_get_search(session))]));
}

static void
waylay_help_panel_class_init(WaylayHelpPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  waylay_panel_class_set_up(klass, "help-panel", WAYLAY_IN(CHASE) | WAYLAY_IN(SEARCH), refresh);
  gtk_widget_class_bind_template_child(widget_class, WaylayHelpPanel, help);
}

static void
waylay_help_panel_init(WaylayHelpPanel *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
