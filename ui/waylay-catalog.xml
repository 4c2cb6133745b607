<?xml version="1.0" encoding="UTF-8"?>
<!-- Teaches Glade the custom widgets: GLADE_CATALOG_SEARCH_PATH=ui glade ui/window.ui -->
<glade-catalog name="waylay" version="1.0" depends="gtk+">
  <glade-widget-classes>
    <glade-widget-class name="WaylayAnalysisPanel" parent="GtkBox" generic-name="analysis-panel" title="Analysis panel"/>
    <glade-widget-class name="WaylayEditPanel" parent="GtkBox" generic-name="edit-panel" title="Edit panel"/>
    <glade-widget-class name="WaylayEnemiesPanel" parent="GtkBox" generic-name="enemies-panel" title="Enemies panel"/>
    <glade-widget-class name="WaylayExplainPanel" parent="GtkBox" generic-name="explain-panel" title="Explain panel"/>
    <glade-widget-class name="WaylayHelpPanel" parent="GtkBox" generic-name="help-panel" title="Help panel"/>
    <glade-widget-class name="WaylayInspector" parent="GtkGrid" generic-name="inspector" title="Inspector"/>
    <glade-widget-class name="WaylayKeepPanel" parent="GtkBox" generic-name="keep-panel" title="Keep panel"/>
    <glade-widget-class name="WaylayLegendPanel" parent="GtkBox" generic-name="legend-panel" title="Legend panel"/>
    <glade-widget-class name="WaylayLevelPanel" parent="GtkBox" generic-name="level-panel" title="Level panel"/>
    <glade-widget-class name="WaylayMapView" parent="GtkDrawingArea" generic-name="map-view" title="Map view"/>
    <glade-widget-class name="WaylayMessagePanel" parent="GtkBox" generic-name="message-panel" title="Message panel"/>
    <glade-widget-class name="WaylayOpenListPanel" parent="GtkBox" generic-name="open-list-panel" title="Open list panel"/>
    <glade-widget-class name="WaylayOriginalView" parent="GtkDrawingArea" generic-name="original-view" title="Original view"/>
    <glade-widget-class name="WaylayPanel" parent="GtkBox" generic-name="panel" title="Panel"/>
    <glade-widget-class name="WaylayPiecesPanel" parent="GtkBox" generic-name="pieces-panel" title="Pieces panel"/>
    <glade-widget-class name="WaylayPlayPanel" parent="GtkBox" generic-name="play-panel" title="Play panel"/>
    <glade-widget-class name="WaylayPreview" parent="GtkDrawingArea" generic-name="preview" title="Preview"/>
    <glade-widget-class name="WaylayRankingPanel" parent="GtkBox" generic-name="ranking-panel" title="Ranking panel"/>
    <glade-widget-class name="WaylayRecoveryPanel" parent="GtkBox" generic-name="recovery-panel" title="Recovery panel"/>
    <glade-widget-class name="WaylayRulesPanel" parent="GtkBox" generic-name="rules-panel" title="Rules panel"/>
    <glade-widget-class name="WaylaySearchPanel" parent="GtkBox" generic-name="search-panel" title="Search panel"/>
    <glade-widget-class name="WaylaySelectionPanel" parent="GtkBox" generic-name="selection-panel" title="Selection panel"/>
    <glade-widget-class name="WaylayStepPanel" parent="GtkBox" generic-name="step-panel" title="Step panel"/>
    <glade-widget-class name="WaylayStrategyPanel" parent="GtkBox" generic-name="strategy-panel" title="Strategy panel"/>
    <glade-widget-class name="WaylaySuggestionRow" parent="GtkEventBox" generic-name="suggestion-row" title="Suggestion row"/>
    <glade-widget-class name="WaylaySymbolRow" parent="GtkBox" generic-name="symbol-row" title="Symbol row"/>
    <glade-widget-class name="WaylayTimelinePanel" parent="GtkBox" generic-name="timeline-panel" title="Timeline panel"/>
    <glade-widget-class name="WaylayVerdictPanel" parent="GtkBox" generic-name="verdict-panel" title="Verdict panel"/>
  </glade-widget-classes>
  <glade-widget-group name="waylay" title="Waylay">
    <glade-widget-class-ref name="WaylayAnalysisPanel"/>
    <glade-widget-class-ref name="WaylayEditPanel"/>
    <glade-widget-class-ref name="WaylayEnemiesPanel"/>
    <glade-widget-class-ref name="WaylayExplainPanel"/>
    <glade-widget-class-ref name="WaylayHelpPanel"/>
    <glade-widget-class-ref name="WaylayInspector"/>
    <glade-widget-class-ref name="WaylayKeepPanel"/>
    <glade-widget-class-ref name="WaylayLegendPanel"/>
    <glade-widget-class-ref name="WaylayLevelPanel"/>
    <glade-widget-class-ref name="WaylayMapView"/>
    <glade-widget-class-ref name="WaylayMessagePanel"/>
    <glade-widget-class-ref name="WaylayOpenListPanel"/>
    <glade-widget-class-ref name="WaylayOriginalView"/>
    <glade-widget-class-ref name="WaylayPanel"/>
    <glade-widget-class-ref name="WaylayPiecesPanel"/>
    <glade-widget-class-ref name="WaylayPlayPanel"/>
    <glade-widget-class-ref name="WaylayPreview"/>
    <glade-widget-class-ref name="WaylayRankingPanel"/>
    <glade-widget-class-ref name="WaylayRecoveryPanel"/>
    <glade-widget-class-ref name="WaylayRulesPanel"/>
    <glade-widget-class-ref name="WaylaySearchPanel"/>
    <glade-widget-class-ref name="WaylaySelectionPanel"/>
    <glade-widget-class-ref name="WaylayStepPanel"/>
    <glade-widget-class-ref name="WaylayStrategyPanel"/>
    <glade-widget-class-ref name="WaylaySuggestionRow"/>
    <glade-widget-class-ref name="WaylaySymbolRow"/>
    <glade-widget-class-ref name="WaylayTimelinePanel"/>
    <glade-widget-class-ref name="WaylayVerdictPanel"/>
  </glade-widget-group>
</glade-catalog>
