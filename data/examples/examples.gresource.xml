<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/waylay/Waylay/examples">
    <file>arena.png</file>
    <file>lure.waylay</file>
    <file>no-escape.waylay</file>
    <file>patrols.waylay</file>
    <file>swamp.waylay</file>
  </gresource>
</gresources>
