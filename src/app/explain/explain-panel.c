/* Why the verdict is what it is, and what to change. It is folded away until asked for. */
#include "app/explain/suggestion-row.h"
#include "app/panels/panels.h"
#include "explain/words.h"

#include <glib/gi18n.h>

struct _WaylayExplainPanel {
  WaylayPanel parent_instance;
  GtkExpander *expander;
  GtkLabel *region;
  GtkLabel *tightest;
  GtkLabel *idle;
  GtkWidget *tunings;
  GtkToggleButton *harder_button;
  GtkToggleButton *easier_button;
  GtkContainer *list;
  GtkLabel *status;
  gboolean follows_list;
  WaylaySuggestionRow *rows[WAYLAY_MAX_SUGGESTIONS];
};

G_DEFINE_FINAL_TYPE(WaylayExplainPanel, waylay_explain_panel, WAYLAY_TYPE_PANEL)

static WaylayExplanation *
get_explanation(WaylayExplainPanel *self)
{
  return waylay_session_get_explanation(waylay_panel_get_session(self));
}

/* A row lags behind the explanation until the next refresh. */
static gboolean
is_on_offer(WaylayExplanation *explanation, WaylaySuggestion *suggestion)
{
  const GPtrArray *offer = waylay_explanation_get_suggestions(explanation);

  return offer != NULL && g_ptr_array_find((GPtrArray *)offer, suggestion, NULL);
}

/* The pointer outranks the focus. */
static void
update_preview(WaylayExplainPanel *self)
{
  WaylaySuggestion *wanted = NULL;

  for (guint i = 0; i < WAYLAY_MAX_SUGGESTIONS; i++)
    if (waylay_suggestion_row_is_pointed_at(self->rows[i]) ||
        (wanted == NULL && waylay_suggestion_row_has_focus(self->rows[i])))
      wanted = waylay_suggestion_row_get(self->rows[i]);
  if (!is_on_offer(get_explanation(self), wanted))
    wanted = NULL;
  waylay_explanation_preview(get_explanation(self), wanted);
  self->follows_list &= wanted == NULL;
  for (guint i = 0; i < WAYLAY_MAX_SUGGESTIONS; i++)
    waylay_show_class(gtk_bin_get_child(GTK_BIN(self->rows[i])), "previewed",
                      wanted != NULL && waylay_suggestion_row_get(self->rows[i]) == wanted);
}

static void
on_attention(WaylayExplainPanel *self)
{
  if (!gtk_widget_in_destruction(gtk_widget_get_toplevel(GTK_WIDGET(self))))
    update_preview(self);
}

static void
on_apply(WaylayExplainPanel *self, WaylaySuggestionRow *row)
{
  if (!is_on_offer(get_explanation(self), waylay_suggestion_row_get(row)))
    return;
  /* The row is about to go. */
  if (waylay_suggestion_row_has_focus(row))
    gtk_widget_grab_focus(GTK_WIDGET(self->expander));
  waylay_explanation_apply(get_explanation(self), waylay_suggestion_row_get(row));
}

/* The list fills in after the column has scrolled to the expander, so it follows until the list
 * is whole or the user turns to a row. */
static void
on_size_allocate(WaylayExplainPanel *self, const GtkAllocation *allocation)
{
  GtkWidget *scroller = gtk_widget_get_ancestor(GTK_WIDGET(self), GTK_TYPE_SCROLLED_WINDOW);

  if (!self->follows_list || scroller == NULL)
    return;
  gtk_adjustment_clamp_page(gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scroller)),
                            allocation->y, allocation->y + allocation->height);
  self->follows_list = waylay_explanation_is_looking(get_explanation(self));
}

static void
on_expanded(WaylayExplainPanel *self)
{
  self->follows_list = gtk_expander_get_expanded(self->expander);
  waylay_explanation_set_unfolded(get_explanation(self), self->follows_list);
}

static void
on_tuning_toggled(WaylayExplainPanel *self, GtkToggleButton *button)
{
  const WaylayTopics topic =
      button == self->harder_button ? WAYLAY_TOPIC_HARDER : WAYLAY_TOPIC_EASIER;
  const WaylayTopics present = waylay_explanation_get_tuning(get_explanation(self));

  if (gtk_toggle_button_get_active(button) == (present == topic))
    return;
  self->follows_list = TRUE;
  waylay_explanation_set_tuning(get_explanation(self), present == topic ? 0 : topic);
}

/* Takes @text. With none, the label goes. */
static void
show_sentence(GtkLabel *label, char *text)
{
  gtk_widget_set_visible(GTK_WIDGET(label), text != NULL);
  if (text != NULL)
    waylay_take_text(label, text);
}

static char *
describe_status(WaylayExplanation *explanation)
{
  const WaylaySolution *solution = waylay_explanation_get_solution(explanation);
  const WaylayTopics offer = waylay_explanation_get_offer(explanation);
  const GPtrArray *suggestions = waylay_explanation_get_suggestions(explanation);
  char *shortfall;

  if (solution == NULL)
    return g_strdup(_("Waiting for the verdict…"));
  if (solution->verdict == WAYLAY_VERDICT_UNKNOWN)
    return g_strdup(_("Nothing can be proved without a verdict."));
  if (waylay_explanation_is_looking(explanation))
    return g_strdup(offer == WAYLAY_TOPIC_FIXES ? _("Looking for fixes…") : _("Trying changes…"));
  if (offer == 0)
    return NULL;
  if (suggestions->len > 0 && !waylay_explanation_can_apply(explanation))
    return g_strdup(_("The run differs from the level. Keep or reset it to apply a change."));
  shortfall = waylay_describe_shortfall(waylay_explanation_get_diagnosis(explanation),
                                        waylay_explanation_get_level(explanation), offer);
  return shortfall != NULL ? shortfall
                           : g_strdup(_("Point at a change to see it with its escape."));
}

static void
refresh(gpointer panel, WaylaySession *session)
{
  WaylayExplainPanel *self = panel;
  WaylayExplanation *explanation = waylay_session_get_explanation(session);
  const WaylayLevel *level = waylay_explanation_get_level(explanation);
  const WaylaySolution *solution = waylay_explanation_get_solution(explanation);
  const WaylayDiagnosis *diagnosis = waylay_explanation_get_diagnosis(explanation);
  const GPtrArray *suggestions = waylay_explanation_get_suggestions(explanation);
  const WaylayTopics tuning = waylay_explanation_get_tuning(explanation);

  show_sentence(self->region, level != NULL ? waylay_describe_region(diagnosis) : NULL);
  show_sentence(self->tightest, level != NULL ? waylay_describe_tightest(diagnosis, level) : NULL);
  show_sentence(self->idle, level != NULL ? waylay_describe_idle(diagnosis, level) : NULL);
  show_sentence(self->status, describe_status(explanation));
  if (solution != NULL)
    gtk_widget_set_visible(self->tunings, solution->verdict == WAYLAY_VERDICT_ESCAPE);
  gtk_toggle_button_set_active(self->harder_button, tuning == WAYLAY_TOPIC_HARDER);
  gtk_toggle_button_set_active(self->easier_button, tuning == WAYLAY_TOPIC_EASIER);
  for (guint i = 0; i < WAYLAY_MAX_SUGGESTIONS; i++)
    waylay_suggestion_row_show(
        self->rows[i], suggestions != NULL && i < suggestions->len ? suggestions->pdata[i] : NULL,
        level, waylay_explanation_get_offer(explanation),
        waylay_explanation_can_apply(explanation));
  update_preview(self);
}

static void
waylay_explain_panel_class_init(WaylayExplainPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  waylay_panel_class_set_up(klass, "explain-panel", WAYLAY_IN(CHASE) | WAYLAY_IN(EDIT), refresh);
  gtk_widget_class_bind_template_child(widget_class, WaylayExplainPanel, expander);
  gtk_widget_class_bind_template_child(widget_class, WaylayExplainPanel, region);
  gtk_widget_class_bind_template_child(widget_class, WaylayExplainPanel, tightest);
  gtk_widget_class_bind_template_child(widget_class, WaylayExplainPanel, idle);
  gtk_widget_class_bind_template_child(widget_class, WaylayExplainPanel, tunings);
  gtk_widget_class_bind_template_child(widget_class, WaylayExplainPanel, harder_button);
  gtk_widget_class_bind_template_child(widget_class, WaylayExplainPanel, easier_button);
  gtk_widget_class_bind_template_child(widget_class, WaylayExplainPanel, list);
  gtk_widget_class_bind_template_child(widget_class, WaylayExplainPanel, status);
  gtk_widget_class_bind_template_callback(widget_class, on_expanded);
  gtk_widget_class_bind_template_callback(widget_class, on_size_allocate);
  gtk_widget_class_bind_template_callback(widget_class, on_tuning_toggled);
}

static void
waylay_explain_panel_init(WaylayExplainPanel *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  for (guint i = 0; i < WAYLAY_MAX_SUGGESTIONS; i++) {
    self->rows[i] = g_object_new(WAYLAY_TYPE_SUGGESTION_ROW, NULL);
    g_signal_connect_swapped(self->rows[i], "attention", G_CALLBACK(on_attention), self);
    g_signal_connect_swapped(self->rows[i], "apply", G_CALLBACK(on_apply), self);
    gtk_container_add(self->list, GTK_WIDGET(self->rows[i]));
  }
}
