/* The panels that ui/window.ui lays out. None has functions of its own: see panel.h. */
#pragma once

#include "app/panels/panel.h"

G_DECLARE_FINAL_TYPE(WaylayAnalysisPanel, waylay_analysis_panel, WAYLAY, ANALYSIS_PANEL,
                     WaylayPanel)
G_DECLARE_FINAL_TYPE(WaylayEditPanel, waylay_edit_panel, WAYLAY, EDIT_PANEL, WaylayPanel)
G_DECLARE_FINAL_TYPE(WaylayEnemiesPanel, waylay_enemies_panel, WAYLAY, ENEMIES_PANEL, WaylayPanel)
G_DECLARE_FINAL_TYPE(WaylayExplainPanel, waylay_explain_panel, WAYLAY, EXPLAIN_PANEL, WaylayPanel)
G_DECLARE_FINAL_TYPE(WaylayHelpPanel, waylay_help_panel, WAYLAY, HELP_PANEL, WaylayPanel)
G_DECLARE_FINAL_TYPE(WaylayKeepPanel, waylay_keep_panel, WAYLAY, KEEP_PANEL, WaylayPanel)
G_DECLARE_FINAL_TYPE(WaylayLegendPanel, waylay_legend_panel, WAYLAY, LEGEND_PANEL, WaylayPanel)
G_DECLARE_FINAL_TYPE(WaylayLevelPanel, waylay_level_panel, WAYLAY, LEVEL_PANEL, WaylayPanel)
G_DECLARE_FINAL_TYPE(WaylayMessagePanel, waylay_message_panel, WAYLAY, MESSAGE_PANEL, WaylayPanel)
G_DECLARE_FINAL_TYPE(WaylayOpenListPanel, waylay_open_list_panel, WAYLAY, OPEN_LIST_PANEL,
                     WaylayPanel)
G_DECLARE_FINAL_TYPE(WaylayPiecesPanel, waylay_pieces_panel, WAYLAY, PIECES_PANEL, WaylayPanel)
G_DECLARE_FINAL_TYPE(WaylayPlayPanel, waylay_play_panel, WAYLAY, PLAY_PANEL, WaylayPanel)
G_DECLARE_FINAL_TYPE(WaylayRankingPanel, waylay_ranking_panel, WAYLAY, RANKING_PANEL, WaylayPanel)
G_DECLARE_FINAL_TYPE(WaylayRecoveryPanel, waylay_recovery_panel, WAYLAY, RECOVERY_PANEL,
                     WaylayPanel)
G_DECLARE_FINAL_TYPE(WaylayRulesPanel, waylay_rules_panel, WAYLAY, RULES_PANEL, WaylayPanel)
G_DECLARE_FINAL_TYPE(WaylaySearchPanel, waylay_search_panel, WAYLAY, SEARCH_PANEL, WaylayPanel)
G_DECLARE_FINAL_TYPE(WaylaySelectionPanel, waylay_selection_panel, WAYLAY, SELECTION_PANEL,
                     WaylayPanel)
G_DECLARE_FINAL_TYPE(WaylayStepPanel, waylay_step_panel, WAYLAY, STEP_PANEL, WaylayPanel)
G_DECLARE_FINAL_TYPE(WaylayStrategyPanel, waylay_strategy_panel, WAYLAY, STRATEGY_PANEL,
                     WaylayPanel)
G_DECLARE_FINAL_TYPE(WaylayTimelinePanel, waylay_timeline_panel, WAYLAY, TIMELINE_PANEL,
                     WaylayPanel)
G_DECLARE_FINAL_TYPE(WaylayVerdictPanel, waylay_verdict_panel, WAYLAY, VERDICT_PANEL, WaylayPanel)

/* GtkBuilder knows only the types that have been used. */
static inline void
waylay_panels_ensure_types(void)
{
  g_type_ensure(waylay_analysis_panel_get_type());
  g_type_ensure(waylay_edit_panel_get_type());
  g_type_ensure(waylay_enemies_panel_get_type());
  g_type_ensure(waylay_explain_panel_get_type());
  g_type_ensure(waylay_help_panel_get_type());
  g_type_ensure(waylay_keep_panel_get_type());
  g_type_ensure(waylay_legend_panel_get_type());
  g_type_ensure(waylay_level_panel_get_type());
  g_type_ensure(waylay_message_panel_get_type());
  g_type_ensure(waylay_open_list_panel_get_type());
  g_type_ensure(waylay_pieces_panel_get_type());
  g_type_ensure(waylay_play_panel_get_type());
  g_type_ensure(waylay_ranking_panel_get_type());
  g_type_ensure(waylay_recovery_panel_get_type());
  g_type_ensure(waylay_rules_panel_get_type());
  g_type_ensure(waylay_search_panel_get_type());
  g_type_ensure(waylay_selection_panel_get_type());
  g_type_ensure(waylay_step_panel_get_type());
  g_type_ensure(waylay_strategy_panel_get_type());
  g_type_ensure(waylay_timeline_panel_get_type());
  g_type_ensure(waylay_verdict_panel_get_type());
}
