"""The Import dialog."""
import pathlib
import shutil

from desktop import has_state, settled_extents, until, xdotool
from harness import FLOOR, WALL, WindowTest

IMPORTS = pathlib.Path(__file__).resolve().parents[1] / 'data' / 'imports'

# Positions in the list of roles.
AS_WALL, AS_CHASER = 0, 6


class ImportTest(WindowTest):
    def ask_about(self, name):
        app = self.launch()
        app.open(self.folder / name)
        app.find('Question')
        return app

    def test_an_ambiguous_grid_gets_its_roles_and_the_folder_remembers(self):
        (self.folder / 'cellar.txt').write_text('#######\n#S.Q.Z#\n#....E#\n#######\n')
        app = self.ask_about('cellar.txt')
        app.expect('Question', '“Q”')
        app.expect('Original text', '#S.Q.Z#')
        app.choose('Role of Q', AS_WALL)
        app.choose('Role of Z', AS_CHASER)
        app.activate('Remember for This Folder')
        app.expect('Remembered', 'Saved')
        app.click('Import', 'push button')

        app.expect_title('cellar.txt')
        app.size = (7, 4)
        app.hover(3, 1)
        app.expect('Cell under the pointer', '(3, 1) Wall')
        app.expect_pieces(target=(5, 2))
        self.assertEqual((self.folder / 'waylay-roles.ini').read_text().split(),
                         ['[Roles]', 'Q=wall', 'Z=chaser'])
        self.cli('convert', 'cellar.txt', 'same.waylay')
        self.assertIn('cell=5,1', (self.folder / 'same.waylay').read_text())
        self.quit(app)

    def test_a_scan_opens_on_the_automatic_threshold_and_takes_the_keyboard(self):
        shutil.copy(IMPORTS / 'scan.jpg', self.folder)
        app = self.ask_about('scan.jpg')
        app.expect('Result', '100 × 71')
        self.assertTrue(has_state(app.find('Auto'), 'checked'))
        box = settled_extents(app.windows()[-1])
        self.assertTrue(box.width <= 1280 and box.height <= 720, box)

        app.keys('alt+e', 'ctrl+a', '5', '0', 'Tab')
        app.expect('Result', '50 × 36')
        app.keys('alt+i')
        app.expect_title('scan.jpg')
        app.size = (50, 36)
        app.expect_colour(32, 26, FLOOR)
        self.quit(app)

    def test_inverting_swaps_the_colours_of_a_guess(self):
        shutil.copy(IMPORTS / 'minimap.jpg', self.folder)
        app = self.ask_about('minimap.jpg')
        app.expect('Result', '100 × 100')
        app.activate('Invert')
        app.click('Import', 'push button')
        app.expect_title('minimap.jpg')
        for cell, ground in ((2, 2), 'Floor'), ((50, 10), 'Wall'):
            app.hover(*cell)
            app.expect('Cell under the pointer', f'{cell} {ground}')
        self.quit(app)

    def test_the_eyedropper_leads_to_the_role_of_a_colour(self):
        shutil.copy(IMPORTS / 'minimap.jpg', self.folder)
        app = self.ask_about('minimap.jpg')
        app.expect('Result', '100 × 100')
        box = settled_extents(app.find('Original picture'))
        offset = min(box.width, box.height) // 100 * 20
        xdotool('mousemove', box.x + box.width // 2 - offset, box.y + box.height // 2 - offset,
                'click', 1)
        app.keys('Up')
        app.activate('Remember for This Folder')
        roles = self.folder / 'waylay-roles.ini'
        until(roles.exists, 'the roles file')
        self.assertRegex(roles.read_text(), '#2[0-9a-f]6[0-9a-f]a[0-9a-f]=wall')

        app.click('Import', 'push button')
        app.expect_title('minimap.jpg')
        app.expect_colour(30, 30, WALL)
        self.quit(app)
