/* Choosing the searches to watch, and words for what they are doing. */
#include "app/panels/panels.h"
#include "core/parse.h"

#include <glib/gi18n.h>

struct _WaylaySearchPanel {
  WaylayPanel parent_instance;
  GtkLabel *step;
  GtkLabel *cell;
  GtkLabel *notes;
  GtkComboBox *first;
  GtkComboBox *second;
  GtkComboBox *heuristic;
  GtkComboBox *diagonal;
  GtkSpinButton *weight;
  GtkEntry *until;
};

G_DEFINE_FINAL_TYPE(WaylaySearchPanel, waylay_search_panel, WAYLAY_TYPE_PANEL)

static void
on_choice_changed(WaylaySearchPanel *self)
{
  /* The lists of second algorithms and of heuristics each begin with an extra row. */
  const int second = gtk_combo_box_get_active(self->second) - 1;
  const WaylayStudyChoice choice = {
      {gtk_combo_box_get_active(self->first), second < 0 ? WAYLAY_NO_ALGORITHM : second},
      {gtk_combo_box_get_active(self->heuristic) - 1, gtk_spin_button_get_value(self->weight)},
  };

  waylay_study_set_choice(waylay_session_get_study(waylay_panel_get_session(self)), choice);
}

static void
on_diagonal_changed(WaylaySearchPanel *self)
{
  g_autoptr(WaylayScenario) level = waylay_panel_dup_level(self);

  level->diagonal = gtk_combo_box_get_active(self->diagonal);
  waylay_session_configure(waylay_panel_get_session(self), level);
}

static void
on_until_activated(WaylaySearchPanel *self)
{
  WaylaySession *session = waylay_panel_get_session(self);
  g_autoptr(GError) error = NULL;
  WaylaySpot spot = {0};

  if (waylay_parse_cell(gtk_entry_get_text(self->until), &spot.cell, &error) &&
      waylay_grid_check_cell(waylay_session_get_level(session)->grid, spot.cell, &error))
    waylay_session_seek_cell(session, spot);
  else
    waylay_messages_say(waylay_session_get_messages(session), WAYLAY_MESSAGE_ERROR,
                        _("Run until: %s."), error->message);
}

/* Disables the algorithms that cannot serve @graph, and adds their reasons to @notes. */
static void
list_algorithms(WaylaySearchPanel *self, const WaylayGraph *graph, GStrvBuilder *notes)
{
  waylay_show_option(self->second, 0, _("Nothing"), TRUE);
  for (WaylayAlgorithm algorithm = 0; algorithm < WAYLAY_N_ALGORITHMS; algorithm++) {
    const char *title = _(waylay_algorithm_info(algorithm)->title);
    g_autoptr(GError) error = NULL;
    const gboolean serves = graph == NULL || waylay_algorithm_check(algorithm, graph, &error);

    waylay_show_option(self->first, (int)algorithm, title, serves);
    waylay_show_option(self->second, (int)algorithm + 1, title, serves);
    if (!serves) {
      /* Translators: %s is a reason, such as "Theta* needs all ground to cost 1". */
      g_autofree char *note = g_strdup_printf(_("Not on offer here: %s"), error->message);

      g_strv_builder_add(notes, note);
    }
  }
}

static void
list_heuristics(WaylaySearchPanel *self, WaylayAlgorithm algorithm, WaylayDiagonal diagonal)
{
  g_autofree char *usual = g_strdup_printf(
      _("Default (%s)"),
      waylay_heuristic_title(waylay_algorithm_default_heuristic(algorithm, diagonal)));

  waylay_show_option(self->heuristic, 0, usual, TRUE);
  for (WaylayHeuristic heuristic = 0; heuristic < WAYLAY_N_HEURISTICS; heuristic++) {
    const char *title = waylay_heuristic_title(heuristic);
    g_autofree char *risky = g_strdup_printf(_("%s (may lose the shortest route)"), title);

    waylay_show_option(
        self->heuristic, heuristic + 1,
        waylay_heuristic_may_overestimate(heuristic, algorithm, diagonal) ? risky : title, TRUE);
  }
}

static void
refresh_choices(WaylaySearchPanel *self, WaylayStudy *study, WaylayDiagonal diagonal)
{
  const WaylayStudyChoice choice = waylay_study_get_choice(study);
  const gboolean is_pair = choice.algorithms[1] != WAYLAY_NO_ALGORITHM;
  const WaylayAlgorithmInfo *first = waylay_algorithm_info(choice.algorithms[0]);
  const WaylayAlgorithmInfo *last = waylay_algorithm_info(choice.algorithms[is_pair]);
  const WaylayAlgorithm guided = choice.algorithms[is_pair && !first->takes_heuristic];
  const WaylayHeuristic heuristic = choice.tuning.heuristic;
  const gboolean takes_heuristic = first->takes_heuristic || last->takes_heuristic;
  g_autoptr(GStrvBuilder) notes = g_strv_builder_new();
  g_auto(GStrv) lines = NULL;

  waylay_show_tooltip(self->first, _(first->summary));
  if (takes_heuristic && heuristic != WAYLAY_HEURISTIC_DEFAULT &&
      waylay_heuristic_may_overestimate(heuristic, guided, diagonal))
    g_strv_builder_add(notes,
                       _("This heuristic can overestimate, and so may lose the shortest route"));
  list_algorithms(self, waylay_study_get_graph(study), notes);
  list_heuristics(self, guided, diagonal);
  lines = g_strv_builder_end(notes);
  waylay_take_text(self->notes, g_strjoinv("\n", lines));
  gtk_widget_set_visible(GTK_WIDGET(self->notes), lines[0] != NULL);

  waylay_show_choice(self, self->first, choice.algorithms[0]);
  waylay_show_choice(self, self->second, is_pair ? (int)choice.algorithms[1] + 1 : 0);
  waylay_show_choice(self, self->heuristic, heuristic + 1);
  waylay_show_choice(self, self->diagonal, diagonal);
  waylay_show_number(self, self->weight, choice.tuning.weight);
  gtk_widget_set_sensitive(GTK_WIDGET(self->heuristic), takes_heuristic);
  waylay_show_field(self->weight, first->takes_weight || last->takes_weight);
}

/* It tells of the pane that is pointed at, and otherwise of the first. */
static void
refresh_narration(WaylaySearchPanel *self, WaylaySession *session)
{
  WaylayStudy *study = waylay_session_get_study(session);
  const WaylaySpot *spot = waylay_session_get_pointed(session);
  const WaylayTrial *trial = waylay_study_get_trial(study, spot != NULL ? spot->pane : 0);
  g_autofree char *step = trial != NULL
                              ? waylay_trial_describe_step(trial, waylay_study_get_step(study))
                              : g_strdup("");

  if (trial != NULL && waylay_study_get_n_panes(study) > 1)
    waylay_take_text(
        self->step,
        g_strdup_printf(_("%s: %s"), _(waylay_algorithm_info(trial->algorithm)->title), step));
  else
    waylay_show_text(self->step, step);
  waylay_take_text(self->cell, spot != NULL
                                   ? waylay_session_inspect(session, *spot)
                                   : g_strdup(_("Point at a cell to see its g, h and f.")));
}

static void
refresh(gpointer self, WaylaySession *session)
{
  refresh_choices(self, waylay_session_get_study(session),
                  waylay_session_get_level(session)->diagonal);
  refresh_narration(self, session);
}

static void
waylay_search_panel_class_init(WaylaySearchPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  waylay_panel_class_set_up(klass, "search-panel", WAYLAY_IN(SEARCH), refresh);
  gtk_widget_class_bind_template_child(widget_class, WaylaySearchPanel, step);
  gtk_widget_class_bind_template_child(widget_class, WaylaySearchPanel, cell);
  gtk_widget_class_bind_template_child(widget_class, WaylaySearchPanel, notes);
  gtk_widget_class_bind_template_child(widget_class, WaylaySearchPanel, first);
  gtk_widget_class_bind_template_child(widget_class, WaylaySearchPanel, second);
  gtk_widget_class_bind_template_child(widget_class, WaylaySearchPanel, heuristic);
  gtk_widget_class_bind_template_child(widget_class, WaylaySearchPanel, diagonal);
  gtk_widget_class_bind_template_child(widget_class, WaylaySearchPanel, weight);
  gtk_widget_class_bind_template_child(widget_class, WaylaySearchPanel, until);
  gtk_widget_class_bind_template_callback(widget_class, on_choice_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_diagonal_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_until_activated);
}

static void
waylay_search_panel_init(WaylaySearchPanel *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  waylay_prepare_options(self->first);
  waylay_prepare_options(self->second);
  waylay_prepare_options(self->heuristic);
}
