"""The base of the window tests. Each ends by quitting, and fails on any warning."""
import os
import pathlib
import re
import subprocess
import tempfile
import unittest

from desktop import PATIENCE, Program, pixel, settled_extents, until, xdotool

FLOOR = '#F5F5F5'
WALL = '#1E1E1E'

# GLib drops its first table of quarks on purpose once it is full. A suppression cannot name it
# without slow stack traces, so a report of that one block and no other is let through.
OUTGROWN_QUARKS = re.compile(
    r'\s*=+\n==\d+==ERROR: LeakSanitizer.* 16384 byte\(s\) leaked in 1 allocation\(s\)\.\s*',
    re.DOTALL)


class Waylay(Program):
    """Knows where the cells are, as long as the whole map shows in one pane."""
    size = (100, 100)
    map_name = 'Map'

    def title(self):
        return self.windows()[0].name

    def expect_title(self, start):
        until(lambda: self.title().startswith(start),
              lambda: f'{start!r} in the title {self.title()!r}')

    def point_of(self, x, y):
        box = settled_extents(self.find(self.map_name))
        columns, rows = self.size
        side = min(box.width // columns, box.height // rows)
        return (box.x + (box.width - side * columns) // 2 + x * side + side // 2,
                box.y + (box.height - side * rows) // 2 + y * side + side // 2)

    def hover(self, x, y):
        xdotool('mousemove', *self.point_of(x, y))

    def click_cell(self, x, y, button=1, holding=None):
        self.hover(x, y)
        if holding:
            xdotool('keydown', holding, 'click', button, 'keyup', holding)
        else:
            xdotool('click', button)

    def drag(self, start, end, button=1):
        xdotool('mousemove', *self.point_of(*start), 'mousedown', button,
                'mousemove', *self.point_of(*end), 'sleep', 0.1, 'mouseup', button)

    def expect_colour(self, x, y, colour):
        point = self.point_of(x, y)
        until(lambda: pixel(*point) == colour, lambda: f'{colour} at {x, y}, but {pixel(*point)}')

    def expect_pieces(self, hero=None, target=None, enemy=None):
        for name, cell in (('Hero', hero), ('Target', target), ('Enemy', enemy)):
            if cell is not None:
                self.expect(f'{name} position', '({}, {})'.format(*cell))

    def expect_tick(self, tick):
        until(lambda: self.text('Tick count') == f'Tick {tick}',
              lambda: f'tick {tick}, but {self.text("Tick count")!r}')

    def pause_at_start(self):
        self.click('Pause')
        self.expect('Status', 'Paused')
        self.click('Reset')
        self.expect_tick(0)

    def hurry(self):
        self.set_value('Speed', 10, 'slider')

    def open(self, path):
        self.click('Open')
        self.use_chooser(path, 'Open')


class WindowTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = pathlib.Path(folder.name)

    def launch(self, *arguments, **environment):
        xdotool('mousemove', 1270, 710)
        app = Waylay([os.environ['WAYLAY'], *arguments], cwd=self.folder,
                     env={**os.environ, 'G_DEBUG': 'fatal-warnings',
                          'XDG_DATA_HOME': str(self.folder / '.data'),
                          'XDG_STATE_HOME': str(self.folder / '.state'), **environment})
        self.addCleanup(app.kill)
        app.wait_for_windows(1)
        return app

    def quit(self, app, answer=None):
        app.keys('ctrl+q')
        if answer:
            app.click(answer, 'push button')
        self.expect_clean_exit(app)

    def expect_clean_exit(self, app):
        status = app.process.wait(PATIENCE)
        if not OUTGROWN_QUARKS.fullmatch(app.output()):
            self.assertEqual((status, app.output()), (0, ''), app.output())

    def cli(self, *arguments):
        return subprocess.run([os.environ['WAYLAY_CLI'], *map(str, arguments)], cwd=self.folder,
                              check=True, capture_output=True, text=True).stdout

    def make_map(self, name, rows, *flags):
        """Writes rows of . and # in the format that the ending of `name` names."""
        (self.folder / 'rows.txt').write_text('\n'.join(rows) + '\n')
        self.cli('convert', 'rows.txt', name, *flags)
        return self.folder / name
