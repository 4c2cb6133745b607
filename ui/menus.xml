<?xml version="1.0" encoding="UTF-8"?>
<!-- Apart from the .ui files, since Glade drops menus when it saves. -->
<interface domain="waylay">
  <menu id="main-menu">
    <section>
      <item>
        <attribute name="label" translatable="yes">_New Map…</attribute>
        <attribute name="action">win.new</attribute>
      </item>
      <item>
        <attribute name="label" translatable="yes">_Reload</attribute>
        <attribute name="action">win.reload</attribute>
      </item>
      <item>
        <attribute name="label" translatable="yes">_Import…</attribute>
        <attribute name="action">win.import</attribute>
      </item>
      <item>
        <attribute name="label" translatable="yes">Check _Folder…</attribute>
        <attribute name="action">win.check-folder</attribute>
      </item>
    </section>
    <section>
      <item>
        <attribute name="label" translatable="yes">_Save</attribute>
        <attribute name="action">win.save</attribute>
      </item>
      <item>
        <attribute name="label" translatable="yes">Save _As…</attribute>
        <attribute name="action">win.save-as</attribute>
      </item>
      <item>
        <attribute name="label" translatable="yes">_Export Map…</attribute>
        <attribute name="action">win.export</attribute>
      </item>
      <item>
        <attribute name="label" translatable="yes">Export _Picture…</attribute>
        <attribute name="action">win.export-picture</attribute>
      </item>
      <item>
        <attribute name="label" translatable="yes">Export Ani_mation…</attribute>
        <attribute name="action">win.export-animation</attribute>
      </item>
    </section>
    <section>
      <item>
        <attribute name="label" translatable="yes">Presen_t</attribute>
        <attribute name="action">win.present</attribute>
      </item>
      <submenu>
        <attribute name="label" translatable="yes">Map _Colours</attribute>
        <section>
          <item>
            <attribute name="label" translatable="yes">Match the _Desktop</attribute>
            <attribute name="action">app.map-theme</attribute>
            <attribute name="target">auto</attribute>
          </item>
          <item>
            <attribute name="label" translatable="yes">_Light</attribute>
            <attribute name="action">app.map-theme</attribute>
            <attribute name="target">light</attribute>
          </item>
          <item>
            <attribute name="label" translatable="yes">Dar_k</attribute>
            <attribute name="action">app.map-theme</attribute>
            <attribute name="target">dark</attribute>
          </item>
        </section>
        <section>
          <item>
            <attribute name="label" translatable="yes">Colour-_Blind Safe</attribute>
            <attribute name="action">app.colour-blind</attribute>
          </item>
        </section>
      </submenu>
    </section>
    <section>
      <item>
        <attribute name="label" translatable="yes">_Keyboard Shortcuts</attribute>
        <attribute name="action">app.shortcuts</attribute>
      </item>
      <item>
        <attribute name="label" translatable="yes">A_bout Waylay</attribute>
        <attribute name="action">app.about</attribute>
      </item>
      <item>
        <attribute name="label" translatable="yes">_Quit</attribute>
        <attribute name="action">app.quit</attribute>
      </item>
    </section>
  </menu>
</interface>
