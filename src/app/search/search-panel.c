/* Choosing what to watch: the searches, a small example, or a student's trace. */
#include "app/files/chooser.h"
#include "app/panels/panels.h"
#include "core/parse.h"

#include <glib/gi18n.h>

/* The second list of algorithms begins with a row for none, and may end with one for a trace. */
#define ROW_OF_TRACE (WAYLAY_N_ALGORITHMS + 1)

typedef struct {
  GtkComboBox *algorithm;
  GtkComboBox *heuristic; /* its first row is the default */
  GtkSpinButton *weight;
} Chooser;

struct _WaylaySearchPanel {
  WaylayPanel parent_instance;
  GtkMenuButton *examples;
  Chooser choosers[WAYLAY_MAX_PANES];
  GtkComboBox *diagonal;
  GtkEntry *until;
  GtkLabel *notes;
};

G_DEFINE_FINAL_TYPE(WaylaySearchPanel, waylay_search_panel, WAYLAY_TYPE_PANEL)

static WaylaySearchSession *
get_search(WaylaySearchPanel *self)
{
  return waylay_session_get_search(waylay_panel_get_session(self));
}

static void
on_choice_changed(WaylaySearchPanel *self, gpointer control)
{
  WaylayLesson lesson = waylay_search_session_get_lesson(get_search(self));
  const int second = gtk_combo_box_get_active(self->choosers[1].algorithm);

  /* A weight keeps the decimals that its file gave it, unless it is the thing that changed. */
  for (guint pane = 0; pane < WAYLAY_MAX_PANES; pane++) {
    const Chooser *chooser = &self->choosers[pane];

    if (control == chooser->heuristic)
      lesson.panes[pane].heuristic = gtk_combo_box_get_active(control) - 1;
    else if (control == chooser->weight)
      lesson.panes[pane].weight = gtk_spin_button_get_value(control);
  }
  lesson.panes[0].algorithm = gtk_combo_box_get_active(self->choosers[0].algorithm);
  if (second > 0 && second != ROW_OF_TRACE)
    lesson.panes[1].algorithm = second - 1;
  if (second == 0 && waylay_search_session_has_trace(get_search(self)))
    waylay_search_session_close_trace(get_search(self));
  waylay_search_session_choose(get_search(self), lesson.panes,
                               second == 0 || second == ROW_OF_TRACE ? 1 : 2);
}

static void
on_diagonal_changed(WaylaySearchPanel *self)
{
  WaylayDocument *document = waylay_session_get_document(waylay_panel_get_session(self));
  g_autoptr(WaylayScenario) changed = waylay_scenario_copy(waylay_document_get_scenario(document));

  waylay_scenario_edit_level(changed)->diagonal = gtk_combo_box_get_active(self->diagonal);
  waylay_document_apply(document, changed, _("Diagonals"));
}

static void
on_until_activated(WaylaySearchPanel *self)
{
  WaylaySession *session = waylay_panel_get_session(self);
  g_autoptr(GError) error = NULL;
  WaylayCell cell;

  if (waylay_parse_cell(gtk_entry_get_text(self->until), &cell, &error) &&
      waylay_grid_check_cell(waylay_session_get_level(session)->grid, cell, &error))
    waylay_search_session_seek_cell(get_search(self),
                                    waylay_search_session_get_focus(get_search(self)), cell);
  else
    waylay_messages_say(waylay_session_get_messages(session), WAYLAY_MESSAGE_ERROR,
                        _("Run until: %s."), error->message);
}

static void
on_trace_chosen(G_GNUC_UNUSED GObject *window, GAsyncResult *result, gpointer data)
{
  g_autoptr(WaylaySession) session = data;
  g_autofree char *path = waylay_choose_finish(result);

  if (path != NULL)
    waylay_search_session_open_trace(waylay_session_get_search(session), path);
}

static void
on_mark_clicked(WaylaySearchPanel *self)
{
  WaylaySession *session = waylay_panel_get_session(self);

  waylay_choose_trace_async(GTK_WINDOW(gtk_widget_get_toplevel(GTK_WIDGET(self))),
                            waylay_session_get_document(session), on_trace_chosen,
                            g_object_ref(session));
}

/* Disables the algorithms that cannot serve @graph. Returns a note that names them, or NULL. */
static char *
list_algorithms(WaylaySearchPanel *self, const WaylayGraph *graph)
{
  g_autoptr(GString) titles = g_string_new(NULL);
  g_autoptr(GString) reasons = g_string_new(NULL);

  waylay_show_option(self->choosers[1].algorithm, 0, _("Nothing beside it"), TRUE);
  for (WaylayAlgorithm algorithm = 0; algorithm < WAYLAY_N_ALGORITHMS; algorithm++) {
    const char *title = _(waylay_algorithm_info(algorithm)->title);
    g_autoptr(GError) error = NULL;
    const gboolean serves = graph == NULL || waylay_algorithm_check(algorithm, graph, &error);

    waylay_show_option(self->choosers[0].algorithm, (int)algorithm, title, serves);
    waylay_show_option(self->choosers[1].algorithm, (int)algorithm + 1, title, serves);
    if (!serves) {
      g_string_append_printf(titles, "%s%s", titles->len > 0 ? C_("list", ", ") : "", title);
      g_string_append_printf(reasons, "%s%s", reasons->len > 0 ? "\n" : "", error->message);
    }
  }
  waylay_show_tooltip(self->notes, reasons->len > 0 ? reasons->str : NULL);
  if (titles->len == 0)
    return NULL;
  /* Translators: %s is a list of algorithms. */
  return g_strdup_printf(graph->has_slow_ground ? _("Not on slow ground: %s")
                                                : _("Not without diagonals: %s"),
                         titles->str);
}

static void
show_heuristics(WaylaySearchPanel *self, const Chooser *chooser, WaylaySearchChoice choice,
                WaylayDiagonal diagonal, gboolean is_shown)
{
  const WaylayAlgorithmInfo *info = waylay_algorithm_info(choice.algorithm);
  g_autofree char *usual = g_strdup_printf(
      _("%s (default)"),
      waylay_heuristic_title(waylay_algorithm_default_heuristic(choice.algorithm, diagonal)));

  waylay_show_option(chooser->heuristic, 0, usual, TRUE);
  for (WaylayHeuristic heuristic = 0; heuristic < WAYLAY_N_HEURISTICS; heuristic++) {
    const char *title = waylay_heuristic_title(heuristic);
    g_autofree char *risky = g_strdup_printf(_("%s (may lose the shortest route)"), title);

    waylay_show_option(
        chooser->heuristic, heuristic + 1,
        waylay_heuristic_may_overestimate(heuristic, choice.algorithm, diagonal) ? risky : title,
        TRUE);
  }
  waylay_show_choice(self, chooser->heuristic, choice.heuristic + 1);
  waylay_show_number(self, chooser->weight, choice.weight);
  gtk_widget_set_visible(GTK_WIDGET(chooser->heuristic), is_shown && info->takes_heuristic);
  gtk_widget_set_visible(GTK_WIDGET(chooser->weight), is_shown && info->takes_weight);
}

static void
show_algorithms(WaylaySearchPanel *self, const WaylayLesson *lesson, gboolean has_trace)
{
  GtkComboBox *second = self->choosers[1].algorithm;
  GtkTreeModel *options = gtk_combo_box_get_model(second);
  const int row = lesson->n_panes > 1 ? (int)lesson->panes[1].algorithm + 1 : 0;
  GtkTreeIter iter;

  waylay_show_choice(self, self->choosers[0].algorithm, lesson->panes[0].algorithm);
  waylay_show_tooltip(self->choosers[0].algorithm,
                      _(waylay_algorithm_info(lesson->panes[0].algorithm)->summary));
  if (has_trace)
    waylay_show_option(second, ROW_OF_TRACE, _("Student’s trace"), TRUE);
  waylay_show_choice(self, second, has_trace ? ROW_OF_TRACE : row);
  if (!has_trace && gtk_tree_model_iter_nth_child(options, &iter, NULL, ROW_OF_TRACE))
    gtk_list_store_remove(GTK_LIST_STORE(options), &iter);
}

static void
refresh(gpointer panel, WaylaySession *session)
{
  WaylaySearchPanel *self = panel;
  WaylaySearchSession *search = waylay_session_get_search(session);
  const WaylayLesson lesson = waylay_search_session_get_lesson(search);
  const WaylaySearchResult *result = waylay_search_session_get_result(search, 0);
  const WaylayDiagonal diagonal = waylay_session_get_level(session)->diagonal;
  g_autofree char *unserved = list_algorithms(self, result != NULL ? result->graph : NULL);
  const char *note = unserved;

  show_algorithms(self, &lesson, waylay_search_session_has_trace(search));
  waylay_show_choice(self, self->diagonal, diagonal);
  for (guint pane = 0; pane < WAYLAY_MAX_PANES; pane++) {
    const WaylaySearchChoice choice = lesson.panes[pane];

    show_heuristics(self, &self->choosers[pane], choice, diagonal, pane < lesson.n_panes);
    if (pane < lesson.n_panes &&
        waylay_heuristic_may_overestimate(choice.heuristic, choice.algorithm, diagonal))
      note = _("This heuristic can overestimate, and so may lose the shortest route");
  }
  if (result == NULL)
    return;
  waylay_show_text(self->notes, note != NULL ? note : "");
  gtk_widget_set_visible(GTK_WIDGET(self->notes), note != NULL);
}

static void
list_examples(WaylaySearchPanel *self)
{
  g_autoptr(GMenu) menu = g_menu_new();

  for (guint i = 0; i < waylay_n_examples(); i++) {
    g_autofree char *action = g_strdup_printf("win.example(uint32 %u)", i);

    if (waylay_example_at(i)->for_search)
      g_menu_append(menu, _(waylay_example_at(i)->title), action);
  }
  gtk_menu_button_set_menu_model(self->examples, G_MENU_MODEL(menu));
}

static void
bind_chooser(GtkWidgetClass *klass, guint pane, const char *algorithm, const char *heuristic,
             const char *weight)
{
  const gssize start = G_STRUCT_OFFSET(WaylaySearchPanel, choosers) + pane * sizeof(Chooser);

  gtk_widget_class_bind_template_child_full(klass, algorithm, FALSE,
                                            start + G_STRUCT_OFFSET(Chooser, algorithm));
  gtk_widget_class_bind_template_child_full(klass, heuristic, FALSE,
                                            start + G_STRUCT_OFFSET(Chooser, heuristic));
  gtk_widget_class_bind_template_child_full(klass, weight, FALSE,
                                            start + G_STRUCT_OFFSET(Chooser, weight));
}

static void
waylay_search_panel_class_init(WaylaySearchPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  waylay_panel_class_set_up(klass, "search-panel", WAYLAY_IN(SEARCH), refresh);
  bind_chooser(widget_class, 0, "first_algorithm", "first_heuristic", "first_weight");
  bind_chooser(widget_class, 1, "second_algorithm", "second_heuristic", "second_weight");
  gtk_widget_class_bind_template_child(widget_class, WaylaySearchPanel, examples);
  gtk_widget_class_bind_template_child(widget_class, WaylaySearchPanel, diagonal);
  gtk_widget_class_bind_template_child(widget_class, WaylaySearchPanel, until);
  gtk_widget_class_bind_template_child(widget_class, WaylaySearchPanel, notes);
  gtk_widget_class_bind_template_callback(widget_class, on_choice_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_diagonal_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_until_activated);
  gtk_widget_class_bind_template_callback(widget_class, on_mark_clicked);
}

static void
waylay_search_panel_init(WaylaySearchPanel *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  for (guint pane = 0; pane < WAYLAY_MAX_PANES; pane++) {
    waylay_prepare_options(self->choosers[pane].algorithm);
    waylay_prepare_options(self->choosers[pane].heuristic);
  }
  waylay_prepare_options(self->diagonal);
  for (WaylayDiagonal diagonal = 0; diagonal < WAYLAY_N_DIAGONALS; diagonal++)
    waylay_show_option(self->diagonal, (int)diagonal, _(waylay_diagonal_titles[diagonal]), TRUE);
  list_examples(self);
}
