<?xml version="1.0" encoding="UTF-8"?>
<!-- View preferences only: whatever affects a result is part of the scenario. -->
<schemalist>
  <schema id="org.waylay.Waylay" path="/org/waylay/Waylay/">
    <key name="window-size" type="(ii)">
      <default>(0, 0)</default>
      <summary>The window’s width and height; zeros give the map 600 × 600</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
    <key name="tick-interval" type="u">
      <range min="10" max="2000"/>
      <default>500</default>
      <summary>Milliseconds from one tick of a chase to the next</summary>
    </key>
    <key name="search-speed" type="u">
      <range min="1" max="100000"/>
      <default>100</default>
      <summary>Steps a second when a search is played</summary>
    </key>
    <key name="map-theme" type="s">
      <choices>
        <choice value="auto"/>
        <choice value="light"/>
        <choice value="dark"/>
      </choices>
      <default>'auto'</default>
      <summary>A light map, a dark one, or whichever suits the desktop’s theme</summary>
    </key>
    <key name="colour-blind" type="b">
      <default>false</default>
      <summary>Whether the map uses the colour-blind-safe palette</summary>
    </key>
  </schema>
</schemalist>
