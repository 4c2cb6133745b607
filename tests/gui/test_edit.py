"""Edit mode: drawing, and keeping what was drawn."""
import shutil

from desktop import has_state, until
from harness import FLOOR, WALL, WindowTest


class EditTest(WindowTest):
    def launch_editing(self, *arguments):
        app = self.launch(*arguments)
        app.click('Edit')
        app.find('Brush')
        return app

    def draw_barrier(self, app):
        app.drag((50, 0), (50, 99))
        app.expect('Verdict', 'No escape')
        app.expect_title('*')

    def test_a_wall_flips_the_verdict_and_is_undone_saved_and_reopened(self):
        app = self.launch_editing()
        self.draw_barrier(app)
        app.click('Undo')
        app.expect('Verdict', 'Escapes in 171')
        app.expect_title('Opening Scene')
        app.keys('ctrl+shift+z')
        app.expect('Verdict', 'No escape')

        app.click('Save')
        app.use_chooser(self.folder / '关卡 <b>&"', 'Save')
        app.expect_title('关卡 <b>&".waylay')
        app.expect('Message', 'Saved 关卡 <b>&".waylay')
        self.quit(app)

        app = self.launch('关卡 <b>&".waylay')
        app.expect('Status', 'no route')
        app.expect_colour(50, 10, WALL)
        self.quit(app)

    def test_unsaved_edits_are_asked_about(self):
        other = self.make_map('other.csv', ['....'] * 4)
        app = self.launch_editing()
        self.draw_barrier(app)
        for discard in (lambda: app.keys('ctrl+q'), lambda: app.open(other),
                        lambda: (app.click('Examples'), app.click('No Escape')),
                        lambda: (app.keys('ctrl+n'), app.click('Create'))):
            discard()
            app.find('Discard')
            app.click('Cancel')
            app.wait_for_windows(1)
            app.expect_title('*Opening Scene')

        app.keys('ctrl+q')
        app.find('Discard')
        app.click('Save')
        app.use_chooser(self.folder / 'kept.waylay', 'Save')
        self.expect_clean_exit(app)
        self.assertIn('#' + '.' * 49 + '#', (self.folder / 'kept.waylay').read_text())

    def test_a_failed_save_says_why_and_keeps_the_window(self):
        (self.folder / 'gone').mkdir()
        self.cli('generate', 'blank', 'gone/level.waylay')
        app = self.launch_editing('gone/level.waylay')
        self.draw_barrier(app)
        shutil.rmtree(self.folder / 'gone')
        app.keys('ctrl+q')
        app.find('Discard')
        app.click('Save')
        app.expect('Message', 'level.waylay', 'folder does not exist')
        app.expect_title('*level.waylay')
        self.quit(app, 'Discard')

    def test_saving_asks_before_replacing_and_spares_an_imported_map(self):
        image = self.make_map('level.png', ['.' * 20] * 20)
        before = image.read_bytes()
        (self.folder / 'level.waylay').write_text('precious')
        app = self.launch_editing(image)
        app.size = (20, 20)
        app.click_cell(10, 2)
        app.expect_title('*level.png')
        app.keys('ctrl+s')
        app.use_chooser(self.folder / 'level', 'Save')
        app.find('Replace “level.waylay”?')
        self.assertEqual((self.folder / 'level.waylay').read_text(), 'precious')
        app.click('Replace')
        app.expect_title('level.waylay')
        self.assertEqual(image.read_bytes(), before)
        self.quit(app)

    def test_tools_paint_and_spare_the_pieces(self):
        app = self.launch_editing()
        app.click('Rectangle')
        app.drag((85, 5), (95, 15))
        app.expect_colour(90, 10, WALL)
        app.click('Fill')
        app.click_cell(90, 10, button=3)
        app.expect_colour(90, 10, FLOOR)
        app.click('Line')
        app.click('Slow Ground')
        app.drag((85, 20), (95, 20))
        app.hover(90, 20)
        app.expect('Cell under the pointer', 'Cost 5')
        app.click('Wall', 'radio button')
        app.drag((80, 75), (80, 85))
        app.expect('Message', 'Hero stands on (80, 80)')
        self.quit(app, 'Discard')

    def test_a_new_map_is_the_one_that_the_command_line_makes(self):
        app = self.launch_editing()
        app.click('New…')
        app.choose('Kind of map', 1)
        app.fill('Width', '5000')
        app.expect('Problem', 'Width', '1 to 4096')
        self.assertFalse(has_state(app.find('Create'), 'sensitive'))
        for name, value in (('Width', '31'), ('Height', '21'), ('Seed', '4000000000')):
            app.fill(name, value)
        app.click('Create')
        app.expect('Map size', '31 × 21')

        app.keys('ctrl+e')
        app.use_chooser(self.folder / 'window.txt', 'Save')
        app.expect('Message', 'Exported window.txt', 'pieces')
        self.cli('generate', 'maze', 'cli.txt', '--size', '31x21', '--seed', 4000000000)
        self.assertEqual((self.folder / 'window.txt').read_text(),
                         (self.folder / 'cli.txt').read_text())
        self.quit(app)

    def test_the_view_is_exported_as_a_picture(self):
        app = self.launch()
        for name, magic in (('a.png', b'\x89PNG'), ('a.svg', b'<?xml'), ('a.pdf', b'%PDF'),
                            ('a.gif', b'GIF89a')):
            app.keys('ctrl+shift+e')
            app.use_chooser(self.folder / name, 'Save')
            app.expect('Message', f'Exported {name}')
            self.assertTrue((self.folder / name).read_bytes().startswith(magic))
        tick = app.text('Tick count')
        until(lambda: app.text('Tick count') != tick, 'play go on')
        self.assertFalse(has_state(app.find('Recent files'), 'sensitive'))
        self.quit(app)
