"""Stands in for GNOME's session manager, and prints what it is asked to inhibit."""
from gi.repository import Gio, GLib

NAME = 'org.gnome.SessionManager'
PATH = '/org/gnome/SessionManager'
INTERFACE = f'''<node><interface name="{NAME}">
  <method name="RegisterClient"><arg type="s"/><arg type="s"/>
    <arg type="o" direction="out"/></method>
  <method name="Inhibit"><arg type="s"/><arg type="u"/><arg type="s"/><arg type="u"/>
    <arg type="u" direction="out"/></method>
  <method name="Uninhibit"><arg type="u"/></method>
</interface></node>'''
REPLIES = {'RegisterClient': GLib.Variant('(o)', [f'{PATH}/Client1']),
           'Inhibit': GLib.Variant('(u)', [7])}


def answer(_connection, _sender, _path, _interface, method, arguments, invocation):
    if method != 'RegisterClient':
        print(method, arguments[-1], flush=True)
    invocation.return_value(REPLIES.get(method))


bus = Gio.bus_get_sync(Gio.BusType.SESSION)
bus.register_object(PATH, Gio.DBusNodeInfo.new_for_xml(INTERFACE).interfaces[0], answer)
Gio.bus_own_name_on_connection(bus, NAME, Gio.BusNameOwnerFlags.NONE,
                               lambda *_: print('Ready', flush=True), None)
GLib.MainLoop().run()
