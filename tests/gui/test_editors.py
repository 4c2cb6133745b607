"""The window beside a level editor: art, reloading and the choice of level."""
import json
import pathlib
import shutil

from desktop import pixel, until
from harness import FLOOR, WALL, WindowTest

DATA = pathlib.Path(__file__).resolve().parents[1] / 'data/editors'
LAWN = (19, 8)  # a cell of the vault that no guard sees and no route crosses


class BesideAnEditor(WindowTest):
    def setUp(self):
        super().setUp()
        shutil.copytree(DATA, self.folder, dirs_exist_ok=True)

    def change(self, name, old, new):
        """Saves as the editors do, by renaming a new file over the old."""
        path = self.folder / name
        text = path.read_text()
        self.assertIn(old, text)
        draft = path.with_suffix('.saving')
        draft.write_text(text.replace(old, new))
        draft.replace(path)

    def expect_verdict_of(self, app, *arguments):
        ticks = json.loads(self.cli('solve', *arguments, '--json'))['ticks']
        app.expect('Verdict', f'in {ticks} ticks')
        return ticks

    def open_vault(self):
        app = self.launch('vault.tmx')
        app.size = (22, 14)
        app.expect_title('vault.tmx')
        app.pause_at_start()
        return app

    def test_the_art_can_be_switched_off(self):
        app = self.open_vault()
        point = app.point_of(*LAWN)

        def is_green():
            red, green, blue = bytes.fromhex(pixel(*point)[1:])
            return green > max(red, blue)

        until(is_green, 'grass')
        app.click('Original picture or art')
        app.expect_colour(*LAWN, FLOOR)
        app.keys('ctrl+b')
        until(is_green, 'grass again')
        self.quit(app)

    def test_each_file_of_a_map_reloads_it_and_the_view_stays(self):
        app = self.open_vault()
        app.keys('ctrl+b')
        app.expect_colour(0, 6, WALL)
        edge = app.point_of(0, 6)
        app.keys('ctrl+plus', 'ctrl+plus')
        until(lambda: pixel(*edge) != WALL, 'the map enlarged')

        seen = [self.expect_verdict_of(app, 'vault.tmx')]
        for change in (('vault.tsx', '"solid"', '"light"'),
                       ('guard.tx', 'value="4"', 'value="2"'),
                       ('vault.tmx', 'name="Exit" x="320" y="192"', 'name="Exit" x="272" y="192"')):
            self.change(*change)
            seen.append(self.expect_verdict_of(app, 'vault.tmx'))
            self.assertNotEqual(seen[-1], seen[-2], change)
            self.assertNotEqual(pixel(*edge), WALL)

        self.change('vault.tmx', '</map>', '')
        app.expect('Message', 'vault.tmx', 'the XML is broken')
        app.expect('Verdict', f'{seen[-1]} ticks')
        self.quit(app)

    def test_roles_from_the_dialog_outlast_a_reload(self):
        self.change('vault.tmx', '"Walls"', '"Stone"')
        self.change('vault.tsx', '"solid"', '"light"')
        app = self.launch()
        app.open(self.folder / 'vault.tmx')
        app.find('Question')
        app.click('Import', 'push button')
        app.wait_for_windows(1)
        role = ('--role', 'layer:Stone=wall')
        before = self.expect_verdict_of(app, 'vault.tmx', *role)

        self.change('vault.tmx', 'name="Exit" x="320"', 'name="Exit" x="272"')
        self.assertNotEqual(self.expect_verdict_of(app, 'vault.tmx', *role), before)
        self.assertEqual(len(app.windows()), 1)
        self.quit(app)

    def test_the_chosen_level_follows_its_own_file(self):
        app = self.launch('keep.ldtk')
        self.expect_verdict_of(app, 'keep.ldtk')
        app.choose('Level', 1)
        app.expect('Verdict', 'No escape')

        self.change('keep/Cellar.ldtkl', '1,0,1,0,0,1,1,0,1', '1,0,0,0,0,1,1,0,1')
        app.expect('Verdict', 'Escapes in 4 ticks')
        self.quit(app)
