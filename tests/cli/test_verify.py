"""verify: marking a student's trace."""
from harness import NO, YES, CliTest

ROOM = ['....', '.#..', '....']
ENDS = ['--from', '0,0', '--to', '3,1']
RIGHT = [(0, 0), (1, 0), (2, 0), (2, 1), (3, 1)]


class Verify(CliTest):
    def setUp(self):
        super().setUp()
        self.write('map.txt', *ROOM)

    def mark(self, cells, *flags, status=NO):
        self.write('trace.txt', *(f'{x},{y}' for x, y in cells))
        return self.json('verify', 'map.txt', 'trace.txt', *ENDS, *flags, status=status)

    def test_any_tie_break_is_right(self):
        for cells in RIGHT, [(0, 0), (0, 1), (1, 0), (2, 0), (3, 0), (2, 1), (3, 1)]:
            result = self.mark(cells, status=YES)
            self.assertEqual([result['right'], result['first_wrong'], result['steps']],
                             [True, None, len(cells)])
        self.assertIn('cost 4', self.cli('verify', 'map.txt', 'trace.txt', *ENDS).stdout)

    def test_a_higher_f_names_the_better_cell(self):
        result = self.mark([(0, 0), (0, 1), (0, 2)])
        self.assertEqual([result[key] for key in ('first_wrong', 'reason', 'cell', 'expected')],
                         [3, 'not-lowest', [0, 2], [1, 0]])
        self.assertIn('(0, 2) has f = 6.00, but the open cell (1, 0) has a lower f, 4.00',
                      self.cli('verify', 'map.txt', 'trace.txt', *ENDS, status=NO).stdout)

    def test_a_cell_that_is_not_open_says_why(self):
        for cell, cause in [((1, 1), 'stand'), ((3, 2), 'not reached'), ((0, 0), 'at step 1'),
                            ((9, -1), 'off the map')]:
            result = self.mark([*RIGHT[:2], cell])
            self.assertEqual([result['first_wrong'], result['reason']], [3, 'not-open'])
            self.assertIn(cause, result['message'])

    def test_it_must_end_on_the_target(self):
        for cells, step, reason in [(RIGHT[:-1], 5, 'stops-early'), ([], 1, 'stops-early'),
                                    ([*RIGHT, (3, 0)], 6, 'goes-on')]:
            result = self.mark(cells)
            self.assertEqual([result['first_wrong'], result['reason']], [step, reason])

    def test_with_no_route_it_must_run_out_of_cells(self):
        self.write('map.txt', '.#..', '.#..')
        self.assertIn('no route', self.mark([(0, 0), (0, 1)], status=YES)['message'])
        self.assertEqual(self.mark([(0, 0)])['first_wrong'], 2)

    def test_swapped_axes_are_pointed_out(self):
        result = self.mark([(y, x) for x, y in RIGHT])
        self.assertTrue(result['swapped'])
        self.assertIn('swapped', result['message'])
        self.assertFalse(self.mark(RIGHT[:2])['swapped'])

    def test_the_flags_are_those_of_path(self):
        down = [(0, 0), (0, 1)]
        self.assertEqual(self.mark(down)['first_wrong'], 3)
        self.assertEqual(self.mark(down, '--diagonal', 'always')['first_wrong'], 2)
        self.assertEqual(self.mark(down, '--heuristic', 'chebyshev')['first_wrong'], 2)
        self.assertEqual(self.mark(RIGHT, '--algorithm', 'dijkstra')['first_wrong'], 3)
        self.assert_refused('cannot be marked', 'verify', 'map.txt', 'trace.txt', *ENDS,
                            '--algorithm', 'jps')

    def test_cells_as_programs_print_them(self):
        for heading, form in [('', '({x}, {y})'), ('', '[{x}.0, {y}.0],'), ('', '{x}\t{y}\r'),
                              ('\ufeffx;y', '"{x}";"{y}"'), ('Exercise 3', '{x}，{y}  # mine\n'),
                              ('f,row,col', '4.5,{y},{x}'), ('', '{x}.0e+00 {y}.0e+00')]:
            with self.subTest(form):
                self.write('trace.txt', heading, *(form.format(x=x, y=y) for x, y in RIGHT))
                self.assertEqual(self.json('verify', 'map.txt', 'trace.txt', *ENDS)['steps'], 5)

    def test_anything_else_is_refused_with_its_line(self):
        for lines in ['0,0', '1,0,4'], ['0,0', '1.5,0'], ['0,0', 'done'],\
                ['', 'at 0,0', '1,0'], ['', 'NaN,0', '1,0'], ['', '#N/A,0', '1,0']:
            with self.subTest(lines):
                self.assert_refused(f'“{lines[1]}” is not a cell', 'verify', 'map.txt',
                                    self.write('trace.txt', *lines), *ENDS)
        self.assert_refused('no cells', 'verify', 'map.txt', self.write('t', 'oops'), *ENDS)
        self.assert_refused('absent', 'verify', 'map.txt', 'absent', *ENDS)
