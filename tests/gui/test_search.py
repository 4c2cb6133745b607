"""Search mode: stepping, inspecting and comparing."""
from desktop import extents, has_state, until, xdotool
from harness import WindowTest

DIJKSTRA = 1
JUMP_POINT = 6


class SearchTest(WindowTest):
    def launch_searching(self, *arguments):
        app = self.launch(*arguments)
        app.click('Search')
        app.find('Replay')
        return app

    def test_steps_back_and_inspects_a_cell(self):
        app = self.launch_searching()
        app.expect('Present step', 'cost 130')
        app.choose('Algorithm', DIJKSTRA)
        app.expect('Status', 'Searching')
        app.click_cell(80, 77, holding='ctrl')
        app.expect('Status', 'Paused')
        app.expect('Present step', 'expanded (80, 77)')
        app.expect('Inspected cell', '(80, 77)', 'g = 3', 'parent (80, 78)', 'expanded at step')
        app.keys('alt+Left')
        app.expect('Inspected cell', 'g = 3', 'in the open set')
        app.set_value('Timeline', 0, 'slider')
        app.expect('Inspected cell', 'not reached')

        app.fill('Run until cell', '７５，８０')
        app.activate('Run until cell')
        app.expect('Present step', 'expanded (75, 80)')
        app.fill('Run until cell', '25,30')
        app.activate('Run until cell')
        app.expect('Message', 'wall')

        app.drag((15, 15), (80, 60))
        app.expect('Present step', 'cost 20')
        app.click('Reset')
        app.expect('Present step', 'The search begins')
        app.expect_pieces(target=(80, 60))
        self.quit(app)

    def test_compares_in_a_table_and_side_by_side(self):
        app = self.launch_searching()
        app.activate('Compare all algorithms')
        until(lambda: app.rows('Compare algorithms')[-1][1] != '…', 'the last row')
        rows = {row[0]: row[1:] for row in app.rows('Compare algorithms')}
        self.assertEqual(rows['A*'][:2], ['130', '0%'])
        self.assertGreater(int(rows['Dijkstra'][2]), 10 * int(rows['A*'][2]))

        app.activate('Compare all algorithms')
        app.choose('Second algorithm', DIJKSTRA + 1)
        app.expect('Tick count', f'of {rows["Dijkstra"][2]}')
        app.set_value('Timeline', 500, 'slider')
        app.expect('Present step', 'A*: Found')
        box = extents(app.find('Map'))
        xdotool('mousemove', box.x + 450, box.y + 300)
        app.expect('Present step', 'Dijkstra: Step 500')
        self.quit(app)

    def test_wide_maps_are_compared_one_above_the_other(self):
        app = self.launch_searching(self.make_map('wide.csv', ['.' * 30] * 10))
        app.choose('Second algorithm', DIJKSTRA + 1)
        box = extents(app.find('Map'))
        for y, name in (470, 'Dijkstra:'), (170, 'A*:'):
            xdotool('mousemove', box.x + 590, box.y + y)
            app.expect('Present step', name)
            app.expect('Cell under the pointer', '(29, 5)')
        self.quit(app)

    def test_an_algorithm_that_cannot_serve_is_disabled_with_the_reason(self):
        app = self.launch_searching(self.make_map('bog.csv', ['.....', '.999.', '.....']))
        app.expect('Algorithm notes', 'Jump point search')
        app.click('Algorithm', 'combo box')
        options = app.find('Algorithm', 'combo box')[0]
        until(lambda: not has_state(options[JUMP_POINT], 'sensitive'), 'the option disabled')
        self.assertTrue(has_state(options[DIJKSTRA], 'sensitive'))
        xdotool('key', 'Escape')
        app.find('Cost 2–9')
        self.quit(app)

    def test_no_route_is_said(self):
        app = self.launch_searching(self.make_map('cut.csv', ['..#..'] * 5))
        app.expect('Status', 'no route')
        app.expect('Present step', '(3, 0)', 'nearest')
        self.quit(app)

    def test_zoom_keeps_the_cell_under_the_pointer(self):
        app = self.launch_searching()
        x, y = app.point_of(70, 40)
        xdotool('mousemove', x, y, 'click', '--repeat', 6, '--delay', 30, 4)
        app.expect('Cell under the pointer', '(70, 40)')
        xdotool('mousemove', x + 30, y)
        until(lambda: app.text('Cell under the pointer')[:8] in ('(71, 40)', '(72, 40)'), 'zoom')
        xdotool('keydown', 'ctrl', 'mousedown', 1, 'mousemove', x - 200, y, 'mouseup', 1,
                'keyup', 'ctrl')
        until(lambda: app.text('Cell under the pointer')[:8] in ('(71, 40)', '(72, 40)'), 'pan')
        app.click('Fit')
        app.hover(5, 5)
        app.expect('Cell under the pointer', '(5, 5)')
        self.quit(app)
