"""Edit mode: pieces, routes and cones, and taking each change back."""
import subprocess

from desktop import extents, has_state, settled_extents, until, xdotool
from harness import WindowTest

ROOM = ['.' * 20] * 20
KEYCODES = {'e': 26, 't': 28, 'h': 43, 'v': 55, 'z': 52, 'a': 38}


class LevelDesignTest(WindowTest):
    def edit(self, *flags, rows=ROOM, **environment):
        path = self.make_map('level.waylay', rows, '--hero', '1,10', '--target', '18,10',
                             *(flags or ['--no-enemies']))
        app = self.launch(path, **environment)
        app.size = (len(rows[0]), len(rows))
        app.keys('ctrl+3')
        app.find('Brush')
        return app

    def saved(self, app):
        """Saves an unsaved level, and returns its file."""
        app.expect_title('*')
        app.keys('ctrl+s')
        app.expect_title('level.waylay')
        return (self.folder / 'level.waylay').read_text()

    def pick(self, app, name):
        app.click(name, 'radio button')

    def expect_value(self, app, name, text):
        until(lambda: app.text(name) == text, lambda: f'{name} {text!r}, but {app.text(name)!r}')

    def test_a_guard_with_a_route_and_a_cone_changes_the_verdict_under_stealth(self):
        corridor = ['#' * 20] * 9 + ['.' * 20] * 3 + ['#' * 20] * 8
        app = self.edit('--no-enemies', '--reach', 0, rows=corridor)
        self.pick(app, 'Guard')
        app.drag((14, 10), (11, 10))
        app.expect('Selection', 'Guard')
        app.drag((6, 10), (7, 10))
        self.expect_value(app, 'Enemy sight', '7')
        app.drag((9, 5), (19, 10))
        self.expect_value(app, 'Enemy view', '360')
        app.set_value('Enemy pace', 9)
        self.pick(app, 'Route')
        app.click_cell(19, 10)
        app.set_value('Pause at stop', 2)
        app.choose('Facing at stop', 7)
        app.drag((19, 10), (19, 9))
        app.expect('Verdict', 'Escapes')

        app.click('Stealth', 'check box')
        app.expect('Verdict', 'No escape')
        app.click('Stealth', 'check box')
        app.expect('Verdict', 'Escapes')
        app.keys('ctrl+z')
        app.expect('Verdict', 'No escape')
        text = self.saved(app)
        for line in 'stealth=true', 'route=14,10;19,9,2,west', 'view=360', 'sight=7':
            self.assertIn(line + '\n', text)
        self.quit(app)

    def test_each_kind_of_edit_is_one_step(self):
        app = self.edit('--enemy', '10,4,guard')

        def select():
            self.pick(app, 'Select')
            app.click_cell(10, 4)
            app.expect('Selection', 'Guard')

        def hold_spin_button():
            box = settled_extents(app.find('Enemy sight'))
            xdotool('mousemove', box.x + box.width - 12, box.y + box.height // 2, 'mousedown', 1)
            until(lambda: int(app.text('Enemy sight')) > 11, 'the sight count up')
            xdotool('mouseup', 1)

        def resize():
            app.click('Resize…')
            app.fill('Width', '12')
            app.click('Resize', 'push button')
            app.expect('Message', 'Target moved')

        edits = {
            'Paint Wall': lambda: app.drag((3, 15), (8, 18)),
            'Add Loot': lambda: (self.pick(app, 'Loot'), app.click_cell(3, 3)),
            'Move Enemy': lambda: (select(), app.drag((10, 4), (12, 16))),
            'Aim Enemy': lambda: (select(), app.drag((18, 4), (14, 4))),
            'Set Sight': lambda: (select(), hold_spin_button()),
            'Set Kind': lambda: (select(), app.choose('Enemy kind', 0)),
            'Add Stop': lambda: (select(), self.pick(app, 'Route'), app.drag((5, 5), (6, 7))),
            'Duplicate Enemy': lambda: (select(), app.click('Duplicate')),
            'Remove Enemy': lambda: (select(), app.keys('Delete')),
            'Set Stealth': lambda: app.click('Stealth', 'check box'),
            'Crop Map': lambda: (self.pick(app, 'Crop'), app.drag((0, 8), (9, 12))),
            'Resize Map': resize,
        }
        for label, edit in edits.items():
            edit()
            until(lambda: label in app.find('Undo').description, f'{label!r} to undo')
            app.expect_title('*level')
            app.click('Undo')
            app.expect_title('level')
            self.assertFalse(has_state(app.find('Undo'), 'sensitive'), label)
        app.expect_pieces((1, 10), (18, 10), (10, 4))
        self.quit(app)

    def test_several_pieces_are_selected_set_and_moved(self):
        app = self.edit('--enemy', '4,2,guard', '--enemy', '8,2,guard', '--enemy', '12,16,guard')
        self.pick(app, 'Select')
        app.click_cell(8, 2)
        app.expect('Selection', 'Enemy 2')
        app.set_value('Enemy sight', 3)
        app.drag((2, 0), (10, 1))
        app.expect('Selection', 'No selection')
        app.drag((2, 0), (10, 5))
        app.expect('Selection', '2 pieces')
        self.expect_value(app, 'Enemy sight', '')
        app.click_cell(12, 16, holding='ctrl')
        app.expect('Selection', '3 pieces')
        app.click_cell(4, 2, holding='shift')
        app.expect('Selection', '2 pieces')

        app.find('Enemy view').queryComponent().grabFocus()
        app.keys('ctrl+a', '0', 'Return')
        app.expect('Message', 'View', '1 to 360')
        self.expect_value(app, 'Enemy view', '360')
        app.find('Enemy sight').queryComponent().grabFocus()
        app.keys('3', 'Return')
        app.drag((8, 2), (9, 4))
        app.expect_pieces(enemy=(13, 18))
        text = self.saved(app)
        self.assertEqual((text.count('sight=3\n'), text.count('sight=8\n')), (2, 1))
        self.assertIn('cell=9,4\n', text)
        self.quit(app)

    def test_the_inspector_shows_what_applies_and_nothing_jumps(self):
        app = self.edit('--enemy', '4,2,guard', '--enemy', '8,16')
        names = 'Enemy pace', 'Enemy view', 'Selected stop', 'Lock', 'Hero pace'
        self.pick(app, 'Key')
        app.click_cell(15, 15)
        app.find('Lock', 'text')
        places = {}
        for cell, title, shown in (((4, 2), 'Guard', names[:3]), ((8, 16), 'Chaser', names[:1]),
                                   ((15, 15), 'Key', names[3:4]), ((1, 10), 'Hero', names[4:])):
            app.click_cell(*cell)
            app.expect('Selection', title)
            until(lambda: tuple(filter(app.look_for, names)) == shown, f'just {shown}')
            for name in 'Stealth', 'Delete', *shown:
                place = list(settled_extents(app.find(name)))
                self.assertEqual(places.setdefault(name, place), place, name)
        app.click_cell(4, 2)
        box = settled_extents(app.find('Facing at stop'))
        window = extents(app.windows()[0])
        self.assertLessEqual(box.y + box.height, min(window.y + window.height, 720))
        self.quit(app, 'Discard')

    def test_a_route_is_built_from_the_keyboard_and_warned_of(self):
        app = self.edit(rows=ROOM[:12] + ['#' * 20] + ROOM[:7])
        app.find('Guard', 'radio button').queryComponent().grabFocus()
        app.keys('space', 'ctrl+m', 'shift+Right', 'space', 'p', 'Down', 'Down', 'space')
        app.expect('Message', '(11, 12) is a wall')
        app.keys('Down', 'space')
        app.expect('Route warning', 'cannot reach stop 2')
        app.keys('Return', 'shift+Up', 'Return', 'Left', 'Up', 'a')
        self.expect_value(app, 'Route warning', '')
        app.keys('v', 'n', 'n')
        app.expect('Selection', 'Target')
        self.assertIn('route=11,10;11,3,3,north-west\n', self.saved(app))
        self.quit(app)

    def test_letter_keys_work_under_a_russian_layout(self):
        self.addCleanup(subprocess.run, ['setxkbmap', 'us'], check=True)
        for layouts in 'ru', 'ru,us':
            subprocess.run(['setxkbmap', 'us'], check=True)
            app = self.edit('--enemy', '4,2')
            subprocess.run(['setxkbmap', layouts], check=True)
            app.keys('Up', KEYCODES['h'], 'Up', KEYCODES['t'], 'Up', KEYCODES['e'])
            app.expect_pieces((1, 9), (1, 8), (1, 7))
            app.keys(f'ctrl+{KEYCODES["z"]}', f'ctrl+{KEYCODES["a"]}', KEYCODES['v'])
            app.expect_pieces(enemy=(4, 2))
            app.expect('Selection', '3 pieces')
            until(lambda: has_state(app.find('Select'), 'checked'), 'the Select tool')
            subprocess.run(['setxkbmap', 'us'], check=True)
            self.quit(app, 'Discard')

    def test_a_new_heist_is_the_one_that_the_command_line_makes(self):
        app = self.edit()
        app.click('New…')
        app.choose('Kind of map', 4)
        app.click('Create')
        app.expect('Map size', '41 × 31')
        self.assertTrue(has_state(app.find('Stealth', 'check box'), 'checked'))
        app.keys('ctrl+s')
        app.use_chooser(self.folder / 'window.waylay', 'Save')
        app.expect_title('window.waylay')
        self.cli('generate', 'heist', 'cli.waylay', '--size', '41x31', '--seed', 1)
        self.assertEqual((self.folder / 'window.waylay').read_text(),
                         (self.folder / 'cli.waylay').read_text())
        self.quit(app)
