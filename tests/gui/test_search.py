"""Search mode: stepping, inspecting and comparing."""
import math

from desktop import extents, has_state, settled_extents, until, xdotool
from harness import WALL, WindowTest

DIJKSTRA = 1
JUMP_POINT = 6
CHEBYSHEV = 4
ROOM = ['....', '.#..', '....']


def point_inside_rulers(app, x, y):
    box = settled_extents(app.find('Map'))
    columns, rows = app.size
    left, top = math.ceil(7.26 * len(str(rows - 1))) + 8, 17
    width, height = box.width - left, box.height - top
    side = min(width // columns, height // rows)
    return (box.x + left + (width - side * columns) // 2 + x * side + side // 2,
            box.y + top + (height - side * rows) // 2 + y * side + side // 2)


class SearchTest(WindowTest):
    def launch(self, *arguments, **environment):
        app = super().launch(*arguments, **environment)
        app.point_of = lambda x, y: point_inside_rulers(app, x, y)
        return app

    def launch_searching(self, *arguments):
        app = self.launch(*arguments)
        app.click('Search')
        app.find('Replay')
        return app

    def launch_lesson(self, *keys):
        path = self.make_map('room.waylay', ROOM, '--hero', '0,0', '--target', '3,1',
                             '--no-enemies')
        path.write_text('\n'.join([path.read_text(), '[Lesson]', 'mode=search', *keys, '']))
        app = self.launch(path)
        app.size = (4, 3)
        app.expect('Status', 'Paused')
        return app

    def expect_open_list(self, app, *rows):
        until(lambda: app.rows('Open list') == [*rows], lambda: app.rows('Open list'))

    def test_the_open_list_is_linked_with_the_map(self):
        app = self.launch_lesson('step=2')
        self.expect_open_list(app, ['(1, 0)', '1', '3', '4'], ['(0, 2)', '2', '4', '6'])
        app.hover(0, 2)
        table = app.find('Open list', 'table').queryTable()
        until(lambda: list(table.getSelectedRows()) == [1], 'its row selected')
        row = extents(table.getAccessibleAt(0, 0))
        xdotool('mousemove', row.x + 5, row.y + row.height // 2)
        app.expect('Inspected cell', '(1, 0)', 'in the open list')
        xdotool('click', 1)
        app.expect('Present step', 'Step 3 expanded (1, 0)', 'was the lowest, ahead of 6')

        app.click('By neighbour')
        self.expect_open_list(app, ['(0, 2)', '2', '4', '6'])
        app.keys('alt+Right', 'alt+Right')
        app.expect('Present step', '(2, 0) is new')
        self.assertIn('if it is new', app.find('Pseudocode').description)
        self.quit(app)

    def test_predict_takes_any_tie(self):
        app = self.launch_lesson('step=1')
        app.click('Predict')
        app.expect('Open list heading', 'reading order')
        app.click_cell(3, 2)
        app.expect('Present step', 'No: (3, 2)')
        app.click_cell(1, 0)
        app.expect('Present step', 'Right: (1, 0) tied')
        app.expect('Inspected cell', '1 of 2')
        self.quit(app)

    def test_the_search_follows_walls_and_keeps_its_pause(self):
        app = self.launch_lesson('second-algorithm=astar')
        app.choose('Second heuristic', CHEBYSHEV)
        app.choose('Second algorithm', 0)
        app.expect('Present step', 'The search begins')
        app.expect('Status', 'Paused')
        app.click('Resume')
        app.expect('Present step', 'cost 4')
        app.click('Draw walls')
        app.click_cell(2, 0)
        app.expect_colour(2, 0, WALL)
        app.expect('Present step', 'cost 6')
        app.keys('ctrl+z')
        app.expect('Present step', 'cost 4')
        self.quit(app)

    def test_a_small_example_is_one_click_away(self):
        app = self.launch_searching()
        app.click('Small examples')
        app.click('Greedy in a Trap')
        app.expect_title('Greedy in a Trap')
        app.expect('Open list heading', 'Greedy best-first')
        self.quit(app)

    def test_a_trace_opens_at_its_wrong_step(self):
        (self.folder / 'trace.txt').write_text('0,0\n0,1\n0,2\n')
        app = self.launch(self.make_map('room.csv', ROOM), '--trace', 'trace.txt', '--from', '0,0',
                          '--to', '3,1')
        app.expect('Present step', 'Step 3 is wrong', '(1, 0) has a lower f')
        (self.folder / 'short.txt').write_text('0,0\n')
        app.click('Mark a trace')
        app.use_chooser(self.folder / 'short.txt', 'Open')
        app.expect('Present step', 'Step 2 is wrong', 'stops before')
        app.choose('Second algorithm', 0)
        until(lambda: app.text('Open list heading').startswith('Open list'), 'one pane')
        self.quit(app)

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
        app.expect('Inspected cell', 'g = 3', 'in the open list')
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
        app.expect_pieces(target=(15, 15))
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
        xdotool('mousemove', box.x + box.width * 3 // 4, box.y + box.height // 2)
        app.expect('Present step', 'Dijkstra: Step 500')
        self.quit(app)

    def test_wide_maps_are_compared_one_above_the_other(self):
        app = self.launch_searching(self.make_map('wide.csv', ['.' * 30] * 10))
        app.choose('Second algorithm', DIJKSTRA + 1)
        box = extents(app.find('Map'))
        cells = []
        for quarter, name in (3, 'Dijkstra:'), (1, 'A*:'):
            xdotool('mousemove', box.x + box.width * 3 // 4, box.y + box.height * quarter // 4)
            app.expect('Present step', name)
            cells.append(app.text('Cell under the pointer'))
        self.assertEqual(cells[0], cells[1])
        self.assertRegex(cells[0], r'\(2\d, [345]\)')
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
        # Of the view's shape, since a map that does not fill the view is kept in its middle.
        app = self.launch_searching(self.make_map('open.csv', ['.' * 112] * 90))
        app.size = (112, 90)
        x, y = app.point_of(70, 40)
        xdotool('mousemove', x, y, 'click', '--repeat', 6, '--delay', 30, 4)
        app.expect('Cell under the pointer', '(70, 40)')
        xdotool('mousemove', x + 30, y)
        until(lambda: app.text('Cell under the pointer')[:8] in ('(71, 40)', '(72, 40)'), 'zoom')
        xdotool('keydown', 'ctrl', 'mousedown', 1, 'mousemove', x - 200, y, 'mouseup', 1,
                'keyup', 'ctrl', 'mousemove', x - 199, y)
        until(lambda: app.text('Cell under the pointer')[:8] in ('(71, 40)', '(72, 40)'), 'pan')
        app.click('Fit')
        app.hover(5, 5)
        app.expect('Cell under the pointer', '(5, 5)')
        self.quit(app)
