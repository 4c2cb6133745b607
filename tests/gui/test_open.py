"""Every way in which a file gets into the window."""
import json
import os
import pathlib
import sys

from desktop import Program, settled_extents, xdotool
from harness import FLOOR, WALL, WindowTest

from gi.repository import GdkPixbuf

ROOM = ['.' * 20] * 9 + ['#' * 10 + '.' * 10] + ['.' * 20] * 10


class OpenTest(WindowTest):
    def make_image(self, name, side, background, square):
        """An image with a square of another grey in its top right quarter."""
        image = GdkPixbuf.Pixbuf.new(GdkPixbuf.Colorspace.RGB, False, 8, side, side)
        image.fill(background * 0x01010100)
        image.new_subpixbuf(side // 2, 0, side // 2, side // 2).fill(square * 0x01010100)
        image.savev(str(self.folder / name), 'png', [], [])
        return self.folder / name

    def test_the_chooser_opens_a_map_and_a_bad_file_changes_nothing(self):
        (self.folder / 'broken.png').write_text('not a picture')
        room = self.make_map('room.png', ROOM)
        app = self.launch()
        app.pause_at_start()
        app.click('Step')
        app.expect_tick(1)
        app.open(self.folder / 'broken.png')
        app.expect('Message', 'broken.png')
        app.expect_tick(1)
        app.expect_title('Opening Scene')

        app.keys('ctrl+o')
        app.use_chooser(room, 'Open')
        app.expect_pieces((16, 16), (3, 3), (6, 10))
        app.size = (20, 20)
        app.hover(0, 9)
        app.expect('Cell under the pointer', '(0, 9) Wall')

        app.click('Examples')
        app.click('Three-Lane Arena')
        app.expect_title('Three-Lane Arena')
        app.click('Recent files')
        app.click(f'room.png – {self.folder.name}')
        app.expect_title('room.png')
        self.quit(app)

    def test_map_png_is_found_at_start_up(self):
        self.make_map('map.png', ROOM)
        app = self.launch()
        app.expect_pieces(target=(3, 3))
        self.quit(app)

        (self.folder / 'map.png').write_bytes(b'\x89PNG')
        app = self.launch()
        app.expect('Message', 'map.png')
        app.expect_pieces(target=(15, 15))
        self.quit(app)

    def test_a_name_that_is_not_utf8_opens(self):
        name = os.fsdecode(b'caf\xe9_<i>.csv')
        self.make_map('room.csv', ROOM).rename(self.folder / name)
        app = self.launch(name)
        app.expect_title('caf\ufffd_<i>.csv')
        app.click('Recent files')
        app.find(f'caf\ufffd_<i>.csv – {self.folder.name}')
        app.keys('Escape')
        self.quit(app)

    def test_a_dropped_file_opens(self):
        room = self.make_map('room.map', ROOM)
        app = self.launch()
        source = Program([sys.executable, pathlib.Path(__file__).with_name('drag_source.py'), room])
        self.addCleanup(source.kill)
        box = settled_extents(source.find('File'))
        xdotool('mousemove', box.x + 20, box.y + 20, 'mousedown', 1)
        for x in range(box.x, 300, -100):
            xdotool('mousemove', x, box.y + 20, 'sleep', 0.2)
        xdotool('mouseup', 1)
        app.expect_title('room.map')
        self.quit(app)

    def test_a_changed_file_is_reloaded_unless_that_would_lose_edits(self):
        app = self.launch(self.make_map('room.png', ROOM))
        app.size = (20, 20)
        app.pause_at_start()
        app.click_cell(2, 17, button=2)
        app.expect_pieces(enemy=(2, 17))
        self.make_map('room.png', ['.' * 19 + '#'] + ROOM[1:])
        app.expect('Message', 'Reloaded room.png')
        app.expect_pieces(enemy=(2, 17))

        app.click('Edit')
        app.expect_colour(19, 0, WALL)
        app.click_cell(18, 0)
        app.expect_title('*')
        self.make_map('room.png', ROOM)
        app.click('Reload')
        app.expect_title('room.png')
        app.hover(10, 10)
        app.expect_colour(19, 0, FLOOR)
        self.quit(app)

    def test_a_fitted_image_can_be_read_at_one_cell_per_pixel(self):
        app = self.launch(self.make_image('large.png', 200, 255, 0))
        app.expect_pieces(target=(15, 15))
        app.click('Import…')
        app.click('One per pixel')
        app.expect('Result', '200')
        app.click('Import', 'push button')
        app.expect_pieces(target=(30, 30))
        self.quit(app)

    def test_an_image_with_no_floor_raises_the_import_dialog(self):
        app = self.launch()
        app.open(self.make_image('dim.png', 20, 150, 40))
        app.find('Question')
        app.activate('Cancel')
        app.expect('Message', 'dim.png')
        app.expect_title('Opening Scene')

        app.click('Import…')
        app.expect('Result', '20 × 20')
        app.click('Import', 'push button')
        app.expect_title('dim.png')
        app.size = (20, 20)
        app.expect_colour(19, 0, WALL)
        self.quit(app)

    def test_dots_after_a_linked_folder_lead_where_the_system_says(self):
        (self.folder / 'real/inner').mkdir(parents=True)
        (self.folder / 'shortcut').symlink_to('real/inner')
        self.make_map('a.waylay', ROOM, '--hero', '1,1')
        self.make_map('real/a.waylay', ROOM, '--target', '2,2')
        app = self.launch('shortcut/../a.waylay')
        app.expect_pieces(target=(2, 2))
        self.make_map('real/a.waylay', ROOM, '--target', '4,2')
        app.expect_pieces(target=(4, 2))
        self.quit(app)

    def write_project(self, **walls):
        """An LDtk project of 20 by 20 levels, each with one wall in its first row."""
        layer = {'identifier': 'Walls', 'type': 'IntGrid', '__type': 'IntGrid', 'uid': 1,
                 'gridSize': 8, 'intGridValues': [{'value': 1, 'identifier': 'wall'}]}
        levels = [{'identifier': name, 'pxWid': 160, 'pxHei': 160, 'layerInstances': [{
            '__identifier': 'Walls', '__type': 'IntGrid', '__cWid': 20, '__cHei': 20,
            '__gridSize': 8, 'layerDefUid': 1, 'intGridCsv': [int(i == x) for i in range(400)]}]}
            for name, x in walls.items()]
        (self.folder / 'game.ldtk').write_text(json.dumps(
            {'jsonVersion': '1.5.3', 'defs': {'layers': [layer]}, 'levels': levels}))

    def test_the_chosen_level_stays_when_its_project_changes(self):
        self.write_project(Hall=10, Vault=12)
        app = self.launch('game.ldtk')
        app.size = (20, 20)
        app.expect_title('game.ldtk')
        app.expect_colour(10, 0, WALL)
        app.choose('Level', 1)
        app.expect_colour(12, 0, WALL)

        self.write_project(Porch=8, Hall=10, Vault=14)
        app.expect_colour(14, 0, WALL)
        self.write_project(Porch=8, Hall=10)
        app.expect('Message', 'no longer has the level “Vault”')
        app.expect_colour(8, 0, WALL)
        self.quit(app)

    def test_a_trace_opens_at_its_first_wrong_step(self):
        (self.folder / 'trace.txt').write_text('0,0\n1,0\n7,7\n')
        app = self.launch(self.make_map('room.png', ROOM), '--trace', 'trace.txt',
                          '--from', '0,0', '--to', '5,0')
        app.expect('Tick count', 'Step 3')
        self.quit(app)
