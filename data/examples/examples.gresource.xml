<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/waylay/Waylay/examples">
    <file>arena.png</file>
    <file>charger.waylay</file>
    <file>lanes.waylay</file>
    <file>lure.waylay</file>
    <file>museum.waylay</file>
    <file>no-escape.waylay</file>
    <file>patrols.waylay</file>
    <file>search-jumps.waylay</file>
    <file>search-overestimate.waylay</file>
    <file>search-slow.waylay</file>
    <file>search-ties.waylay</file>
    <file>search-trap.waylay</file>
    <file>search-wall.waylay</file>
    <file>swamp.waylay</file>
  </gresource>
</gresources>
