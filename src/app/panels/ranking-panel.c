/* One table of every algorithm on the present query. */
#include "app/panels/panels.h"
#include "render/text.h"

#include <glib/gi18n.h>
#include <math.h>

struct _WaylayRankingPanel {
  WaylayPanel parent_instance;
  GtkExpander *expander;
  GtkTreeView *table;
  GtkListStore *rows;
};

G_DEFINE_FINAL_TYPE(WaylayRankingPanel, waylay_ranking_panel, WAYLAY_TYPE_PANEL)

static void
on_expanded(WaylayRankingPanel *self)
{
  waylay_study_want_table(waylay_session_get_study(waylay_panel_get_session(self)),
                          gtk_expander_get_expanded(self->expander));
}

static void
on_row_activated(WaylayRankingPanel *self, GtkTreePath *path)
{
  WaylayStudy *study = waylay_session_get_study(waylay_panel_get_session(self));
  WaylayStudyChoice choice = waylay_study_get_choice(study);

  choice.algorithms[0] = gtk_tree_path_get_indices(path)[0];
  waylay_study_set_choice(study, choice);
}

/* An any-angle route can be cheaper than the best on the grid, and so has a negative excess. */
static char *
describe_excess(const WaylayTrial *trial, const WaylayTrial *best)
{
  if (best == NULL || !trial->found)
    return g_strdup("");
  if (fabs(trial->cost - best->cost) < 1e-6)
    return g_strdup("0%");
  return g_strdup_printf("%+.1f%%", 100 * (trial->cost / best->cost - 1));
}

static char *
describe_time(double microseconds)
{
  if (microseconds >= 1000)
    return g_strdup_printf(_("%.1f ms"), microseconds / 1000);
  return g_strdup_printf(_("%.*f µs"), microseconds < 10 ? 1 : 0, microseconds);
}

static GStrv
describe_trial(WaylayAlgorithm algorithm, const WaylayTrial *trial, const WaylayTrial *best)
{
  const WaylayAlgorithmInfo *info = waylay_algorithm_info(algorithm);
  g_autoptr(GStrvBuilder) row = g_strv_builder_new();

  g_strv_builder_add(row, _(info->title));
  if (trial == NULL) {
    g_strv_builder_add_many(row, "…", "", "", "", _(info->summary), NULL);
  } else if (trial->refusal != NULL) {
    g_strv_builder_add_many(row, "—", "", "", "", trial->refusal, NULL);
  } else {
    g_autofree char *cost = waylay_text_format_cost(trial->cost, 1);
    g_autofree char *excess = describe_excess(trial, best);
    g_autofree char *expanded = g_strdup_printf("%u", trial->expanded);
    g_autofree char *time = describe_time(trial->microseconds);

    g_strv_builder_add_many(row, trial->found ? cost : _("no route"), excess, expanded, time,
                            _(info->summary), NULL);
  }
  return g_strv_builder_end(row);
}

static void
refresh(gpointer panel, WaylaySession *session)
{
  WaylayRankingPanel *self = panel;
  WaylayStudy *study = waylay_session_get_study(session);
  /* Dijkstra has no heuristic to mislead it. */
  const WaylayTrial *best = waylay_study_get_row(study, WAYLAY_ALGORITHM_DIJKSTRA);

  for (WaylayAlgorithm algorithm = 0; algorithm < WAYLAY_N_ALGORITHMS; algorithm++)
    waylay_take_row(self->rows, algorithm,
                    describe_trial(algorithm, waylay_study_get_row(study, algorithm), best));
  waylay_show_row(self->table, waylay_study_get_choice(study).algorithms[0]);
}

static void
waylay_ranking_panel_class_init(WaylayRankingPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  waylay_panel_class_set_up(klass, "ranking-panel", WAYLAY_IN(SEARCH), refresh);
  gtk_widget_class_bind_template_child(widget_class, WaylayRankingPanel, expander);
  gtk_widget_class_bind_template_child(widget_class, WaylayRankingPanel, table);
  gtk_widget_class_bind_template_child(widget_class, WaylayRankingPanel, rows);
  gtk_widget_class_bind_template_callback(widget_class, on_expanded);
  gtk_widget_class_bind_template_callback(widget_class, on_row_activated);
}

static void
waylay_ranking_panel_init(WaylayRankingPanel *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
