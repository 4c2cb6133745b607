/* One table of every algorithm on the present query. */
#include "app/panels/panels.h"
#include "search/route.h"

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
  WaylaySearchSession *search = waylay_session_get_search(waylay_panel_get_session(self));

  waylay_ranking_set_wanted(waylay_search_session_get_ranking(search),
                            gtk_expander_get_expanded(self->expander));
}

static void
on_row_activated(WaylayRankingPanel *self, GtkTreePath *path)
{
  WaylaySearchSession *search = waylay_session_get_search(waylay_panel_get_session(self));
  WaylayLesson lesson = waylay_search_session_get_lesson(search);

  lesson.panes[0].algorithm = gtk_tree_path_get_indices(path)[0];
  waylay_search_session_choose(search, lesson.panes, lesson.n_panes);
}

/* An any-angle route can be cheaper than the best on the grid, and so has a negative excess. */
static char *
describe_excess(const WaylaySearchResult *result, const WaylaySearchResult *best)
{
  if (best == NULL || !result->found)
    return g_strdup("");
  if (fabs(result->cost - best->cost) < 1e-6)
    return g_strdup("0%");
  return g_strdup_printf("%+.1f%%", 100 * (result->cost / best->cost - 1));
}

static char *
describe_time(double microseconds)
{
  if (microseconds >= 1000)
    return g_strdup_printf(_("%.1f ms"), microseconds / 1000);
  return g_strdup_printf(_("%.*f µs"), microseconds < 10 ? 1 : 0, microseconds);
}

static GStrv
describe_result(WaylayAlgorithm algorithm, const WaylaySearchResult *result,
                const WaylaySearchResult *best)
{
  const WaylayAlgorithmInfo *info = waylay_algorithm_info(algorithm);
  g_autoptr(GStrvBuilder) row = g_strv_builder_new();

  g_strv_builder_add(row, _(info->title));
  if (result == NULL) {
    g_strv_builder_add_many(row, "…", "", "", "", _(info->summary), NULL);
  } else if (result->refusal != NULL) {
    g_strv_builder_add_many(row, "—", "", "", "", result->refusal, NULL);
  } else {
    g_autofree char *cost = waylay_format_cost(result->cost, 1);
    g_autofree char *excess = describe_excess(result, best);
    g_autofree char *expanded = g_strdup_printf("%u", result->expanded);
    g_autofree char *time = describe_time(result->microseconds);

    g_strv_builder_add_many(row, result->found ? cost : _("no route"), excess, expanded, time,
                            _(info->summary), NULL);
  }
  return g_strv_builder_end(row);
}

static void
refresh(gpointer panel, WaylaySession *session)
{
  WaylayRankingPanel *self = panel;
  WaylaySearchSession *search = waylay_session_get_search(session);
  WaylayRanking *ranking = waylay_search_session_get_ranking(search);
  /* Dijkstra has no heuristic to mislead it. */
  const WaylaySearchResult *best = waylay_ranking_get_row(ranking, WAYLAY_ALGORITHM_DIJKSTRA);

  for (WaylayAlgorithm algorithm = 0; algorithm < WAYLAY_N_ALGORITHMS; algorithm++)
    waylay_take_row(self->rows, algorithm,
                    describe_result(algorithm, waylay_ranking_get_row(ranking, algorithm), best));
  waylay_show_row(self->table, waylay_search_session_get_lesson(search).panes[0].algorithm);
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
