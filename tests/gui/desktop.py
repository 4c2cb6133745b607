"""A program on the display, seen as a screen reader sees it and worked with real input."""
import os
import subprocess
import tempfile
import time

import gi
import pyatspi

gi.require_version('Gdk', '3.0')
from gi.repository import Gdk, GLib  # noqa: E402

# Only a failure waits this long.
PATIENCE = int(os.environ.get('WAYLAY_TEST_PATIENCE', 120))
WINDOW_ROLES = ('frame', 'dialog', 'alert', 'file chooser')


def until(probe, what):
    """Returns the first true value that probe() gives. `what` may be a function."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        try:
            if value := probe():
                return value
        except GLib.Error:
            pass  # A widget went away while it was being asked.
        time.sleep(0.05)
    raise AssertionError(f'never saw {what() if callable(what) else what}')


def xdotool(*words):
    return subprocess.run(['xdotool', *map(str, words)], check=True, capture_output=True,
                          text=True).stdout


def has_state(node, state):
    node.clearCache()
    return node.getState().contains(getattr(pyatspi, 'STATE_' + state.upper()))


def showing(node):
    """The node's descendants that are on screen, leaving out the cells of tables."""
    for child in node:
        if child is not None and has_state(child, 'showing'):
            yield child
            if child.getRoleName() not in ('table', 'tree table'):
                yield from showing(child)


def extents(node):
    return node.queryComponent().getExtents(pyatspi.DESKTOP_COORDS)


def settled_extents(node):
    """Where the node is, once the layout has stopped moving it."""
    def probe():
        before = list(extents(node))
        time.sleep(0.1)
        return list(extents(node)) == before and before[2] > 1 and extents(node)
    return until(probe, f'{node.name} stand still')


def text_of(node):
    return node.queryText().getText(0, -1)


def pixel(x, y):
    root = Gdk.get_default_root_window()
    colour = Gdk.pixbuf_get_from_window(root, x, y, 1, 1).get_pixels()[:3]
    return '#' + bytes(colour).hex().upper()


class Program:
    def __init__(self, command, **options):
        self.log = tempfile.TemporaryFile()
        self.process = subprocess.Popen(command, stdout=self.log, stderr=self.log, **options)
        self.root = until(self._find_root, 'the program on the accessibility bus')

    def _find_root(self):
        assert self.process.poll() is None, f'the program ended:\n{self.output()}'
        for app in pyatspi.Registry.getDesktop(0):
            if app is not None and app.get_process_id() == self.process.pid and len(app) > 0:
                return app

    def output(self):
        self.log.seek(0)
        return self.log.read().decode(errors='replace')

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.log.close()

    def windows(self):
        assert self.process.poll() is None, f'the program ended:\n{self.output()}'
        self.root.clearCache()
        return [node for node in self.root if node is not None and has_state(node, 'showing')
                and node.getRoleName() in WINDOW_ROLES]

    def look_for(self, name, role=None):
        """A widget in the topmost window, or None."""
        return next((node for window in self.windows()[-1:] for node in showing(window)
                     if node.name == name and role in (None, node.getRoleName())), None)

    def find(self, name, role=None):
        return until(lambda: self.look_for(name, role), f'a widget named {name!r}')

    def wait_for_windows(self, count):
        until(lambda: len(self.windows()) == count, f'{count} windows')

    def click(self, name, role=None):
        node = self.find(name, role)
        until(lambda: has_state(node, 'sensitive'), f'{name!r} enabled')
        box = settled_extents(node)
        xdotool('mousemove', box.x + box.width // 2, box.y + box.height // 2, 'click', 1)

    def activate(self, name, role=None):
        """Works a widget through its action, wherever it has been scrolled to."""
        node = self.find(name, role)
        until(lambda: has_state(node, 'sensitive'), f'{name!r} enabled')
        node.queryAction().doAction(0)

    def _top_x_window(self):
        box = settled_extents(self.windows()[-1])
        return next(window for window in
                    xdotool('search', '--onlyvisible', '--pid', self.process.pid).split()
                    if f'{box.width}x{box.height}' in xdotool('getwindowgeometry', window))

    def keys(self, *keys):
        """Types into the topmost window. With no window manager, nothing else gives it focus."""
        xdotool('windowfocus', '--sync', self._top_x_window())
        xdotool('key', '--delay', 30, *keys)

    def resize(self, width, height):
        xdotool('windowsize', '--sync', self._top_x_window(), width, height)

    def fill(self, name, text):
        self.find(name, 'text').queryEditableText().setTextContents(text)

    def choose(self, name, position):
        self.find(name, 'combo box').querySelection().selectChild(position)

    def set_value(self, name, value, role='spin button'):
        self.find(name, role).queryValue().currentValue = value

    def text(self, name):
        return text_of(self.find(name))

    def rows(self, name):
        table = self.find(name, 'table').queryTable()
        return [[text_of(table.getAccessibleAt(row, column)) for column in range(table.nColumns)]
                for row in range(table.nRows)]

    def expect(self, name, *parts):
        """Waits until the widget's text holds every one of the parts."""
        until(lambda: all(part in self.text(name) for part in parts),
              lambda: f'{parts} in {name!r}, which says {self.text(name)!r}')

    def use_chooser(self, path, button):
        chooser = until(lambda: [w for w in self.windows() if w.getRoleName() == 'file chooser'],
                        'a file chooser')[0]
        settled_extents(chooser)
        self.keys('ctrl+l')
        entry = until(lambda: next((node for node in showing(chooser)
                                    if node.getRoleName() == 'text' and has_state(node, 'focused')),
                                   None), 'the chooser’s entry')
        entry.queryEditableText().setTextContents(str(path))
        self.activate(button, 'push button')
