"""Nothing is lost: the questions round Save, closing one window, logout, and a crash."""
import pathlib
import subprocess
import sys

from desktop import showing, until
from harness import WindowTest

ROOM = ['.' * 20] * 20
PIECES = ['--hero', '19,19', '--target', '0,19', '--enemy', '0,0,patrol']


class SaveTest(WindowTest):
    def launch_level(self):
        self.level = self.make_map('level.waylay', ROOM, *PIECES)
        app = self.launch(self.level)
        app.size = (20, 20)
        app.expect_title('level.waylay')
        return app

    def paint(self, app, x, y):
        app.click('Edit')
        app.click_cell(x, y)
        app.expect_title('*')

    def expect_text(self, app, part):
        until(lambda: any(part in node.name for node in showing(app.windows()[-1])),
              f'{part!r} in the topmost window')

    def copies(self):
        return [path.read_text() for path in self.folder.glob('.state/waylay/*/*/level.waylay')]

    def crash(self, app, n_copies=1):
        until(lambda: len(self.copies()) == n_copies, 'a recovery copy')
        app.process.kill()
        app.process.wait()

    def test_save_offers_to_keep_placed_pieces(self):
        app = self.launch_level()
        before = self.level.read_text()
        app.pause_at_start()
        app.click('Step')
        app.click_cell(9, 9, button=2)
        app.expect_pieces(enemy=(9, 9))

        app.keys('ctrl+s')
        app.click('Save Without')
        app.expect('Message', 'Saved')
        self.assertEqual(self.level.read_text(), before)

        app.keys('ctrl+s')
        app.wait_for_windows(2)
        app.click('Keep')
        until(lambda: self.level.read_text() == before.replace('cell=0,0', 'cell=9,9'),
              'only the placed piece saved')
        self.quit(app)

    def test_save_asks_before_it_overwrites_another_program(self):
        app = self.launch_level()
        self.paint(app, 5, 5)
        theirs = '# theirs\n' + self.level.read_text()
        self.level.write_text(theirs)
        self.expect_text(app, 'Reload it?')
        app.click('Cancel')
        app.wait_for_windows(1)

        app.keys('ctrl+s')
        self.expect_text(app, 'Overwrite it?')
        app.click('Cancel')
        app.wait_for_windows(1)
        self.assertEqual(self.level.read_text(), theirs)

        app.keys('ctrl+s')
        app.click('Overwrite')
        app.expect_title('level.waylay')
        self.assertIn('row0005=.....#', self.level.read_text())
        self.quit(app)

    def test_a_deleted_file_leaves_the_level_unsaved(self):
        app = self.launch_level()
        self.level.unlink()
        app.expect_title('*')
        self.quit(app, 'Save')
        self.assertTrue(self.level.exists())

    def test_export_refuses_other_endings_and_the_source(self):
        source = self.make_map('room.png', ROOM)
        before = source.read_bytes()
        app = self.launch(source)
        app.expect_title('room.png')
        app.keys('ctrl+e')
        for name, refusal in ('a.gif', '.png, '), ('room.png', 'read from that file'):
            app.use_chooser(self.folder / name, 'Save')
            self.expect_text(app, refusal)
            app.click('OK')
            app.wait_for_windows(2)
        app.use_chooser(self.folder / 'draft 1.5', 'Save')
        app.expect('Message', 'Exported draft 1.5.png')
        self.assertEqual(list(self.folder.glob('a.gif*')), [])
        self.assertEqual(source.read_bytes(), before)
        self.quit(app)

    def test_a_lesson_reopens_where_it_was_saved(self):
        app = self.launch_level()
        app.click('Search')
        app.expect('Tick count', 'Step')
        app.set_value('Timeline', 7, 'slider')
        app.expect('Tick count', 'Step 7')
        app.keys('ctrl+s')
        app.expect('Message', 'Saved')
        self.quit(app)

        app = self.launch(self.level)
        app.expect('Tick count', 'Step 7')
        self.quit(app)

    def test_unsaved_work_holds_up_logout(self):
        log = self.folder / 'session.log'
        with log.open('w') as output:
            manager = subprocess.Popen(
                [sys.executable, pathlib.Path(__file__).with_name('session_manager.py')],
                stdout=output)
        self.addCleanup(manager.wait)
        self.addCleanup(manager.kill)
        until(log.read_text, 'the session manager')

        app = self.launch_level()
        self.paint(app, 5, 5)
        until(lambda: log.read_text() == 'Ready\nInhibit 1\n', log.read_text)
        app.keys('ctrl+z')
        until(lambda: log.read_text() == 'Ready\nInhibit 1\nUninhibit 7\n', log.read_text)
        self.quit(app)

    def test_work_is_recovered_after_a_crash(self):
        app = self.launch_level()
        self.paint(app, 5, 5)
        self.crash(app)

        app = self.launch()
        app.size = (20, 20)
        app.click('Recover')
        app.expect_title('*level.waylay')
        app.hover(5, 5)
        app.expect('Cell under the pointer', '(5, 5) Wall')
        self.quit(app, 'Save')
        self.assertIn('row0005=.....#', self.level.read_text())
        self.assertEqual(self.copies(), [])

    def test_untitled_work_is_recovered_and_ctrl_w_closes_one_window(self):
        for n_copies in 1, 2:
            app = self.launch()
            self.paint(app, 50, 2)
            self.crash(app, n_copies)

        app = self.launch()
        app.click('Recover')
        app.expect_title('*Opening Scene')
        app.click('Recover')
        until(lambda: [window.name[0] for window in app.windows()] == ['*', '*'], 'a second window')
        self.assertIsNone(app.look_for('Recover'))

        app.keys('ctrl+w')
        app.click('Discard')
        app.wait_for_windows(1)
        self.assertEqual(len(self.copies()), 1)
        self.quit(app, 'Discard')
        self.assertEqual(self.copies(), [])

    def test_only_a_dead_window_is_offered_and_its_copy_can_be_deleted(self):
        first = self.launch_level()
        self.paint(first, 5, 5)
        until(self.copies, 'a recovery copy')
        second = self.launch()
        second.find('Map')
        self.assertIsNone(second.look_for('Recover'))
        self.quit(second)

        self.crash(first)
        third = self.launch()
        third.click('Delete Copy')
        until(lambda: not self.copies() and not third.look_for('Recover'), 'the copy go')
        self.quit(third)
