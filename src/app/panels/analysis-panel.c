/* The overlays, and a table of how each strategy fares on this scene. */
#include "app/panels/panels.h"
#include "session/policy.h"
#include "solve/report.h"

#include <glib/gi18n.h>

struct _WaylayAnalysisPanel {
  WaylayPanel parent_instance;
  GtkExpander *expander;
  GtkComboBox *overlay;
  GtkLabel *summary;
  GtkTreeView *table;
  GtkListStore *rows;
};

G_DEFINE_FINAL_TYPE(WaylayAnalysisPanel, waylay_analysis_panel, WAYLAY_TYPE_PANEL)

static void
on_overlay_changed(WaylayAnalysisPanel *self)
{
  waylay_chase_set_overlay(waylay_session_get_chase(waylay_panel_get_session(self)),
                           gtk_combo_box_get_active(self->overlay));
}

static void
on_expanded(WaylayAnalysisPanel *self)
{
  waylay_survey_want_scores(waylay_session_get_survey(waylay_panel_get_session(self)),
                            gtk_expander_get_expanded(self->expander));
}

static void
on_row_activated(WaylayAnalysisPanel *self, GtkTreePath *path)
{
  WaylaySession *session = waylay_panel_get_session(self);

  waylay_policy_play(session, gtk_tree_path_get_indices(path)[0]);
}

static char *
describe_overlay(WaylayOverlay overlay, const WaylayAmbush *ambush)
{
  static const char *const summaries[WAYLAY_N_OVERLAYS] = {
      [WAYLAY_OVERLAY_NONE] = N_("An overlay tints every cell of the map."),
      [WAYLAY_OVERLAY_TERRITORY] = N_("Who would reach each cell first."),
      [WAYLAY_OVERLAY_DANGER] = N_("The extra cost that Cautious sees in each cell."),
      [WAYLAY_OVERLAY_AMBUSH] = N_("Where one chaser, alone, would leave no escape."),
      [WAYLAY_OVERLAY_WATCHED] = N_("The share of time that each cell is in a guard’s view."),
  };
  g_autofree char *tally =
      ambush != NULL ? waylay_report_ambush(waylay_ambush_tally(ambush)) : NULL;

  return g_strjoin("\n", _(summaries[overlay]), tally, NULL);
}

static char *
describe_closest(const WaylayScore *score, const WaylayScenario *start)
{
  if (start->level->n_enemies == 0)
    return g_strdup("—");
  return g_strdup_printf(score->closest < waylay_run_horizon(start->level, start->policy) ? "%u"
                                                                                          : "≥ %u",
                         score->closest);
}

static GStrv
describe_score(WaylayStrategy strategy, const WaylayScore *score, const WaylayScenario *start)
{
  static const char *const outcomes[] = {
      [WAYLAY_OUTCOME_ARRIVED] = N_("arrived"),     [WAYLAY_OUTCOME_CAUGHT] = N_("caught"),
      [WAYLAY_OUTCOME_STALEMATE] = N_("stalemate"), [WAYLAY_OUTCOME_NO_ROUTE] = N_("no route"),
      [WAYLAY_OUTCOME_SEEN] = N_("seen"),
  };
  g_autoptr(GStrvBuilder) row = g_strv_builder_new();

  g_strv_builder_add(row, _(waylay_strategy_titles[strategy]));
  if (score == NULL) {
    g_strv_builder_add_many(row, "…", "", "", NULL);
  } else {
    g_autofree char *ticks = g_strdup_printf("%u", score->ticks);
    g_autofree char *closest = describe_closest(score, start);

    g_strv_builder_add_many(row, _(outcomes[score->outcome]), ticks, closest, NULL);
  }
  g_strv_builder_add(row, _(waylay_strategy_summaries[strategy]));
  return g_strv_builder_end(row);
}

static void
refresh(gpointer panel, WaylaySession *session)
{
  WaylayAnalysisPanel *self = panel;
  WaylaySurvey *survey = waylay_session_get_survey(session);
  const WaylayScenario *start = waylay_session_get_start(session);
  const WaylayOverlay overlay = waylay_chase_get_overlay(waylay_session_get_chase(session));

  waylay_show_choice(self, self->overlay, overlay);
  waylay_take_text(self->summary, describe_overlay(overlay, waylay_survey_get_ambush(survey)));
  for (WaylayStrategy strategy = 0; strategy < WAYLAY_N_STRATEGIES; strategy++)
    waylay_take_row(self->rows, strategy,
                    describe_score(strategy, waylay_survey_get_score(survey, strategy), start));
  waylay_show_row(self->table, start->policy.strategy);
}

static void
waylay_analysis_panel_class_init(WaylayAnalysisPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  waylay_panel_class_set_up(klass, "analysis-panel", WAYLAY_IN(CHASE) | WAYLAY_IN(EDIT), refresh);
  gtk_widget_class_bind_template_child(widget_class, WaylayAnalysisPanel, expander);
  gtk_widget_class_bind_template_child(widget_class, WaylayAnalysisPanel, overlay);
  gtk_widget_class_bind_template_child(widget_class, WaylayAnalysisPanel, summary);
  gtk_widget_class_bind_template_child(widget_class, WaylayAnalysisPanel, table);
  gtk_widget_class_bind_template_child(widget_class, WaylayAnalysisPanel, rows);
  gtk_widget_class_bind_template_callback(widget_class, on_overlay_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_expanded);
  gtk_widget_class_bind_template_callback(widget_class, on_row_activated);
}

static void
waylay_analysis_panel_init(WaylayAnalysisPanel *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
