"""The keyboard, screen readers, languages, themes and what is remembered."""
import pyatspi

from desktop import extents, has_state, settled_extents, until
from harness import FLOOR, WALL, WindowTest

CONTROLS = ('push button', 'toggle button', 'radio button', 'check box', 'combo box', 'slider',
            'spin button', 'text', 'table')
LOOKS = [({}, {}),
         ({'LANGUAGE': 'zh_CN', 'GTK_THEME': 'Adwaita:dark'},
          {'Map': '地图', 'Instructions': '操作说明', 'Legend': '图例', 'Predict': '预测',
           'Brush size': '画笔粗细', 'Rules': '规则', 'Cause': '原因', 'Keep': '保留'})]


class AccessTest(WindowTest):
    def test_the_cursor_places_paints_and_inspects(self):
        app = self.launch()
        app.keys('space', 'ctrl+r')
        app.expect('Status', 'Paused')
        app.keys('shift+Up', 'Left', 'h')
        app.expect('Message', '(79, 70)', 'wall')
        until(lambda: app.find('Map').description == '(79, 70) Wall', 'the cursor reported')
        app.keys('Up', 'h', 'shift+Up', 't', 'shift+Left', 'e')
        app.expect_pieces((79, 69), (79, 59), (69, 59))

        app.keys('ctrl+2')
        app.find('Replay')
        app.keys('shift+Right', 'Down', 'Return')
        app.expect('Inspected cell', '(79, 60)', 'g = 9', 'h = 1')
        app.expect('Present step', 'expanded (79, 60)')

        app.keys('ctrl+3', 'shift+Right', 'Return', 'shift+Up', 'Return', 'Left', 'Escape')
        app.expect_colour(89, 55, WALL)
        app.keys('ctrl+z')
        app.expect_colour(89, 55, FLOOR)
        self.quit(app)

    def test_shortcuts_leave_an_entry_its_keys(self):
        app = self.launch()
        app.pause_at_start()
        app.click('Enemy X')
        app.keys('ctrl+a', 'h', 'space', 't', 'plus', '0', 'Home', 'e')
        app.expect('Enemy X', 'eh t+0')
        app.expect('Status', 'Paused')
        app.expect_pieces((80, 80), (15, 15), (30, 50))
        self.quit(app)

    def test_tab_passes_over_what_is_folded_away(self):
        app = self.launch()
        app.find('Enemies').queryComponent().grabFocus()
        for name in 'Rules', 'Overlay and comparison':
            app.keys('Tab')
            until(lambda: has_state(app.find(name), 'focused'), f'the focus on {name}')
        self.quit(app)

    def test_every_control_is_named(self):
        app = self.launch()
        for expander in [app.find(name) for name in ('Enemies', 'Rules', 'Overlay and comparison')]:
            expander.queryAction().doAction(0)
        for keys, n_windows in ((['ctrl+2'], 1), (['ctrl+3', 'ctrl+n'], 2)):
            app.keys(*keys)
            app.wait_for_windows(n_windows)
        controls = pyatspi.findAllDescendants(app.root, lambda node: node.getRoleName() in CONTROLS)
        self.assertLessEqual({'Radius', 'Heuristic', 'Brush size', 'Seed'},
                             {node.name for node in controls})
        # An info bar has a close button of GTK's own, which is never shown here.
        unnamed = [node for node in controls if not node.name and not pyatspi.findAncestor(
            node, lambda above: above.getRoleName() == 'info bar')]
        self.assertEqual([node.getRoleName() for node in unnamed], [])
        app.click('Cancel')
        app.wait_for_windows(1)
        self.quit(app)

    def test_nothing_is_clipped_at_1280_by_720(self):
        for environment, names in LOOKS:
            app = self.launch(**environment)
            for key, landmark in [('ctrl+2', 'Predict'), ('ctrl+3', 'Brush size'),
                                  ('ctrl+1', 'Instructions')]:
                app.keys(key)
                app.find(names.get(landmark, landmark))
                with self.subTest(environment=environment, key=key):
                    box = settled_extents(app.find(names.get('Map', 'Map')))
                    self.assertEqual(box.width, 600)
                    box = extents(app.windows()[0])
                    self.assertLessEqual(box.x + box.width, 1280)
                    self.assertLessEqual(box.y + box.height, 720)
            box = extents(app.find(names.get('Instructions', 'Instructions')))
            legend = extents(app.find(names.get('Legend', 'Legend')))
            self.assertLessEqual(box.y + box.height, legend.y)
            self.quit(app)

    def test_controls_stay_put_as_the_verdict_changes(self):
        for environment, names in LOOKS:
            app = self.launch(**environment)
            app.keys('space', 'ctrl+r')
            rules = app.find(names.get('Rules', 'Rules'))
            before = list(settled_extents(rules))
            app.map_name = names.get('Map', 'Map')
            app.click_cell(80, 79, button=2)
            app.find(names.get('Cause', 'Cause'))
            app.find(names.get('Keep', 'Keep'))
            self.assertEqual(list(settled_extents(rules)), before)
            self.quit(app)

    def test_presenting_hides_the_settings(self):
        app = self.launch()
        small = settled_extents(app.find('Narration')).height
        app.keys('F11')
        until(lambda: app.look_for('Update Enemy') is None, 'the entries go')
        self.assertIsNone(app.look_for('Rules'))
        app.find('Verdict')
        self.assertGreater(settled_extents(app.find('Narration')).height, small * 1.2)
        app.keys('Escape')
        app.find('Update Enemy')
        self.quit(app)

    def test_view_options_are_remembered(self):
        keeping = {'GSETTINGS_BACKEND': 'keyfile', 'XDG_CONFIG_HOME': str(self.folder / '.config')}
        app = self.launch(**keeping)
        app.set_value('Speed', 1500, 'slider')
        app.click('Main menu')
        app.click('Map Colours')
        app.click('Dark')
        app.keys('Escape')
        app.expect_colour(90, 90, '#23252A')
        app.resize(1100, 700)
        size = settled_extents(app.windows()[0])
        self.quit(app)

        app = self.launch(**keeping)
        self.assertEqual(app.find('Speed', 'slider').queryValue().currentValue, 1500)
        app.expect_colour(90, 90, '#23252A')
        self.assertEqual(list(settled_extents(app.windows()[0]))[2:], [size.width, size.height])
        self.quit(app)

    def test_about_and_shortcuts_open(self):
        app = self.launch()
        for item, landmark in [('Keyboard Shortcuts', 'Place the hero'),
                               ('About Waylay', 'Waylay')]:
            app.keys('F10')
            app.click(item)
            app.wait_for_windows(2)
            self.assertIsNotNone(pyatspi.findDescendant(app.windows()[-1],
                                                        lambda node: node.name == landmark))
            app.keys('Escape')
            app.wait_for_windows(1)
        self.quit(app)
