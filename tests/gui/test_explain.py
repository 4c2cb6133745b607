"""From a lost level to its fix, and checking a folder."""
import pathlib
import shutil

from desktop import pixel, settled_extents, until, xdotool
from harness import WALL, WindowTest

HEISTS = pathlib.Path(__file__).resolve().parents[1] / 'data' / 'levels' / 'heists'
WHY = 'Why, and What to Change'


class ExplainTest(WindowTest):
    def test_a_fix_is_applied_and_undone(self):
        app = self.launch(shutil.copy(HEISTS / 'small-14.waylay', self.folder))
        app.expect('Verdict', 'No escape')
        app.expect('Cause', 'Guard 2 alone')
        self.assertIsNone(app.look_for('Apply'))
        app.activate(WHY)
        app.expect('Explanation status', 'Point at a change')
        app.activate('Apply')
        app.expect('Verdict', 'Escapes unseen')
        app.expect('Tightest moment', 'Tightest at tick')
        app.keys('ctrl+z')
        app.expect('Verdict', 'No escape')
        app.expect('Cause', 'Guard 2 alone')
        self.quit(app)

    def test_the_pointer_or_the_focus_previews_a_fix(self):
        rows = ['#' * 9] * 2 + ['....#....'] + ['#' * 9] * 2
        app = self.launch(self.make_map('shut.waylay', rows, '--hero', '0,2', '--target', '8,2',
                                        '--no-enemies'))
        app.size = (9, 5)
        app.expect('Cause', 'Walls')
        app.activate(WHY)
        row = settled_extents(app.find('Open the wall at (4, 2)'))
        x, y = app.point_of(4, 2)
        app.expect_colour(4, 2, WALL)
        xdotool('mousemove', row.x + 5, row.y + 5)
        until(lambda: pixel(x, y) != WALL, 'the wall opened')
        app.hover(0, 0)
        app.expect_colour(4, 2, WALL)

        app.find(WHY).queryComponent().grabFocus()
        app.keys('Tab')
        until(lambda: pixel(x, y) != WALL, 'the wall opened from the keyboard')
        app.keys('space')
        app.expect('Verdict', 'Escapes in 8 ticks')
        app.keys('ctrl+z')
        app.expect_colour(4, 2, WALL)
        self.quit(app)

    def test_make_it_harder(self):
        app = self.launch(shutil.copy(HEISTS / 'small-1.waylay', self.folder))
        app.expect('Verdict', '156 ticks')
        app.activate(WHY)
        app.expect('Idle enemies', 'idle')
        app.activate('Make It Harder')
        app.expect('Explanation status', 'Point at a change')
        app.activate('Apply')
        until(lambda: 'Escapes' in app.text('Verdict') and '156' not in app.text('Verdict'),
              'another escape')
        app.keys('ctrl+z')
        app.expect('Verdict', '156 ticks')
        self.quit(app)

    def test_a_row_of_a_checked_folder_opens_its_level(self):
        (self.folder / 'game').mkdir()
        shutil.copy(HEISTS / 'small-1.waylay', self.folder / 'game' / '1 <b>.waylay')
        shutil.copy(HEISTS / 'small-14.waylay', self.folder / 'game' / '2.waylay')
        app = self.launch(self.folder / 'game' / '1 <b>.waylay')
        app.expect('Verdict', '156 ticks')
        app.click('Main menu')
        app.click('Check Folder…')
        app.wait_for_windows(2)
        app.activate('Check', 'push button')
        app.expect('Check summary', '2 levels: 1 passed, 1 failed')
        table = app.find('Checked levels').queryTable()
        self.assertEqual([table.getAccessibleAt(row, 1).name for row in range(table.nRows)],
                         ['1 <b>.waylay', '2.waylay'])
        table.addRowSelection(1)
        app.click('Open Level')
        app.expect_title('2.waylay')
        app.click('Close', 'push button')
        app.wait_for_windows(1)
        self.quit(app)
