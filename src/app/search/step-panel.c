/* The strip under the map: the pseudocode, what the search has just done and why, and the tools. */
#include "app/panels/panels.h"
#include "session/search/narration.h"
#include "session/search/pseudocode.h"

#include <glib/gi18n.h>

struct _WaylayStepPanel {
  WaylayPanel parent_instance;
  GtkContainer *code; /* a label for each WaylayCodeLine */
  GtkLabel *step;
  GtkLabel *cell;
  GtkToggleButton *by_neighbour;
  GtkToggleButton *predict;
  GtkToggleButton *walls;
};

G_DEFINE_FINAL_TYPE(WaylayStepPanel, waylay_step_panel, WAYLAY_TYPE_PANEL)

static WaylaySearchSession *
get_search(WaylayStepPanel *self)
{
  return waylay_session_get_search(waylay_panel_get_session(self));
}

/* A button that refresh() sets agrees with the session already, so these do nothing then. */

static void
on_by_neighbour_toggled(WaylayStepPanel *self)
{
  const gboolean is_active = gtk_toggle_button_get_active(self->by_neighbour);

  if (is_active != waylay_search_session_get_by_neighbour(get_search(self)))
    waylay_search_session_set_by_neighbour(get_search(self), is_active);
}

static void
on_tool_toggled(WaylayStepPanel *self, GtkToggleButton *button)
{
  const WaylaySearchTool tool =
      button == self->predict ? WAYLAY_SEARCH_TOOL_PREDICT : WAYLAY_SEARCH_TOOL_WALLS;
  const gboolean is_active = gtk_toggle_button_get_active(button);

  if (is_active != (waylay_search_session_get_tool(get_search(self)) == tool))
    waylay_search_session_set_tool(get_search(self), is_active ? tool : WAYLAY_SEARCH_TOOL_PLACE);
}

static void
show_code(WaylayStepPanel *self, const WaylaySearchResult *result, const WaylaySearchView *view)
{
  g_autoptr(GList) labels = gtk_container_get_children(self->code);
  const WaylayCodeLine present = waylay_pseudocode_locate(result, view);
  WaylayCodeLine line = 0;

  for (GList *link = labels; link != NULL; link = link->next, line++) {
    waylay_show_text(link->data, waylay_pseudocode_get_text(result->choice.algorithm, line));
    waylay_show_class(link->data, "present", line == present && result->refusal == NULL);
  }
  atk_object_set_description(gtk_widget_get_accessible(GTK_WIDGET(self->code)),
                             waylay_pseudocode_get_text(result->choice.algorithm, present));
}

static char *
narrate(WaylaySearchSession *search, const WaylaySearchResult *result, const WaylaySearchView *view)
{
  const WaylayGuesses *guesses = waylay_search_session_get_guesses(search);
  g_autofree char *title = waylay_search_result_dup_title(result);
  g_autofree char *step = NULL;

  if (guesses->answer != NULL && !view->is_over)
    return g_strdup(guesses->answer);
  step = waylay_narrate_step(result, view);
  if (waylay_search_session_get_n_panes(search) == 1)
    return g_steal_pointer(&step);
  return g_strdup_printf(_("%s: %s"), title, step);
}

static char *
prompt(WaylaySession *session)
{
  WaylaySearchSession *search = waylay_session_get_search(session);
  const WaylayGuesses *guesses = waylay_search_session_get_guesses(search);
  const WaylaySpot *spot = waylay_session_get_pointed(session);

  if (waylay_search_session_get_tool(search) == WAYLAY_SEARCH_TOOL_PREDICT)
    return guesses->n_guesses == 0
               ? g_strdup(_("Click the cell that is expanded next. Any tie is right."))
               : g_strdup_printf(_("Which is next? Right so far: %u of %u."), guesses->n_right,
                                 guesses->n_guesses);
  if (spot != NULL)
    return waylay_view_inspect(session, *spot);
  return g_strdup(
      waylay_session_is_presenting(session) ? "" : _("Point at a cell to see its g, h and f."));
}

static void
refresh(gpointer panel, WaylaySession *session)
{
  WaylayStepPanel *self = panel;
  WaylaySearchSession *search = waylay_session_get_search(session);
  const WaylaySearchTool tool = waylay_search_session_get_tool(search);
  const guint pane = waylay_search_session_get_focus(search);
  const WaylaySearchResult *result = waylay_search_session_get_result(search, pane);
  const WaylaySearchView view = waylay_search_session_get_view(search, pane);

  gtk_toggle_button_set_active(self->by_neighbour, waylay_search_session_get_by_neighbour(search));
  gtk_toggle_button_set_active(self->predict, tool == WAYLAY_SEARCH_TOOL_PREDICT);
  gtk_toggle_button_set_active(self->walls, tool == WAYLAY_SEARCH_TOOL_WALLS);
  gtk_widget_set_sensitive(GTK_WIDGET(self->by_neighbour), tool != WAYLAY_SEARCH_TOOL_PREDICT);
  waylay_take_text(self->cell, prompt(session));
  if (result == NULL) {
    waylay_show_text(self->step, "");
    return;
  }
  show_code(self, result, &view);
  if (waylay_take_text(self->step, narrate(search, result, &view)) &&
      !waylay_search_session_is_playing(search))
    waylay_announce(self->step, gtk_label_get_text(self->step));
}

static void
waylay_step_panel_class_init(WaylayStepPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  waylay_panel_class_set_up(klass, "step-panel", WAYLAY_IN(SEARCH) | WAYLAY_ALSO_PRESENTING,
                            refresh);
  gtk_widget_class_bind_template_child(widget_class, WaylayStepPanel, code);
  gtk_widget_class_bind_template_child(widget_class, WaylayStepPanel, step);
  gtk_widget_class_bind_template_child(widget_class, WaylayStepPanel, cell);
  gtk_widget_class_bind_template_child(widget_class, WaylayStepPanel, by_neighbour);
  gtk_widget_class_bind_template_child(widget_class, WaylayStepPanel, predict);
  gtk_widget_class_bind_template_child(widget_class, WaylayStepPanel, walls);
  gtk_widget_class_bind_template_callback(widget_class, on_by_neighbour_toggled);
  gtk_widget_class_bind_template_callback(widget_class, on_tool_toggled);
}

static void
waylay_step_panel_init(WaylayStepPanel *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
