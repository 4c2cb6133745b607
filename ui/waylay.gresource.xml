<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/waylay/Waylay">
    <file preprocess="xml-stripblanks">analysis-panel.ui</file>
    <file preprocess="xml-stripblanks">check-dialog.ui</file>
    <file preprocess="xml-stripblanks">edit-panel.ui</file>
    <file preprocess="xml-stripblanks">enemies-panel.ui</file>
    <file preprocess="xml-stripblanks">explain-panel.ui</file>
    <file preprocess="xml-stripblanks">help-panel.ui</file>
    <file preprocess="xml-stripblanks">import-dialog.ui</file>
    <file preprocess="xml-stripblanks">keep-panel.ui</file>
    <file preprocess="xml-stripblanks">legend-panel.ui</file>
    <file preprocess="xml-stripblanks">level-panel.ui</file>
    <file preprocess="xml-stripblanks">message-panel.ui</file>
    <file preprocess="xml-stripblanks">new-map-dialog.ui</file>
    <file preprocess="xml-stripblanks">open-list-panel.ui</file>
    <file preprocess="xml-stripblanks">pieces-panel.ui</file>
    <file preprocess="xml-stripblanks">play-panel.ui</file>
    <file preprocess="xml-stripblanks">ranking-panel.ui</file>
    <file preprocess="xml-stripblanks">recovery-panel.ui</file>
    <file preprocess="xml-stripblanks">resize-dialog.ui</file>
    <file preprocess="xml-stripblanks">rules-panel.ui</file>
    <file preprocess="xml-stripblanks">search-panel.ui</file>
    <file preprocess="xml-stripblanks">selection-panel.ui</file>
    <file preprocess="xml-stripblanks">shortcuts.ui</file>
    <file preprocess="xml-stripblanks">snapshot.ui</file>
    <file preprocess="xml-stripblanks">step-panel.ui</file>
    <file preprocess="xml-stripblanks">strategy-panel.ui</file>
    <file preprocess="xml-stripblanks">suggestion-row.ui</file>
    <file preprocess="xml-stripblanks">symbol-row.ui</file>
    <file preprocess="xml-stripblanks">timeline-panel.ui</file>
    <file preprocess="xml-stripblanks">verdict-panel.ui</file>
    <file preprocess="xml-stripblanks">window.ui</file>
    <file>style.css</file>

    <!-- GtkApplication finds these by their names. -->
    <file alias="gtk/menus.ui" preprocess="xml-stripblanks">menus.xml</file>
    <file alias="icons/scalable/apps/org.waylay.Waylay.svg">icons/org.waylay.Waylay.svg</file>
    <file alias="icons/48x48/apps/org.waylay.Waylay.png">icons/org.waylay.Waylay.png</file>
  </gresource>
</gresources>
