"""path and bench."""
import json
import math
import os
from pathlib import Path

from harness import DATA, NO, YES, CliTest, flag

OPTIMAL = ['astar', 'dijkstra', 'bidirectional']
ALGORITHMS = [*OPTIMAL, 'bfs', 'greedy', 'weighted-astar', 'jps', 'theta']
ROOM = ['.....', '.###.', '.....']
ENDS = ['--from', '0,0', '--to', '4,2']


class Routes(CliTest):
    def test_known_costs(self):
        for case in json.loads((DATA / 'routes.json').read_text()):
            self.write('map.txt', *case['rows'])
            for rule, cost in case['cost'].items():
                with self.subTest(case['about'], rule=rule):
                    result = self.json('path', 'map.txt', '--from', flag(case['from']), '--to',
                                       flag(case['to']), '--diagonal', rule,
                                       status=NO if cost is None else YES)
                    self.assertEqual(result['found'], cost is not None)
                    self.assertAlmostEqual(result['cost'], cost, places=4)

    def test_every_algorithm_joins_the_ends(self):
        self.write('map.txt', *ROOM)
        for algorithm in ALGORITHMS:
            with self.subTest(algorithm):
                result = self.json('path', 'map.txt', *ENDS, '--algorithm', algorithm,
                                   '--diagonal', 'one-corner')
                route = result['route']
                steps = [math.dist(a, b) for a, b in zip(route, route[1:])]
                self.assertEqual([route[0], route[-1]], [[0, 0], [4, 2]])
                self.assertAlmostEqual(result['cost'], sum(steps), places=4)
                self.assertEqual(max(steps) > 1.5, algorithm == 'theta', 'only theta skips cells')
                self.assertGreater(result['expanded'], 0)

    def test_no_route_gives_the_nearest_cell(self):
        self.write('map.txt', '...#.', '..##.', '...#.')
        for algorithm in 'astar', 'jps', 'bfs':
            result = self.json('path', 'map.txt', *ENDS, '--algorithm', algorithm, status=NO)
            self.assertEqual([result['nearest'], result['route']], [[2, 2], []])
        self.assertIn('reached is 2,2', self.cli('path', 'map.txt', *ENDS, status=NO).stdout)
        self.assertIsNone(self.json('path', 'map.txt', *ENDS, '--to', '2,0')['nearest'])

    def test_no_diagonals_by_default(self):
        self.assertRegex(self.cli('path', self.write('map.txt', '..', '#.'), '--from', '0,0',
                                  '--to', '1,1').stdout, r'^Cost 2\.0000.*\n0,0 1,0 1,1\n$')

    def test_an_algorithm_that_cannot_serve_says_why(self):
        self.write('map.txt', '.5...', *ROOM[1:])
        self.assert_refused('slow ground', 'path', 'map.txt', *ENDS, '--algorithm', 'jps')
        self.assert_refused('diagonal', 'path', self.write('map.txt', *ROOM), *ENDS,
                            '--algorithm', 'theta')

    def test_ends_are_never_moved(self):
        self.write('map.txt', *ROOM)
        self.assert_refused('--from: (1, 1) is a wall', 'path', 'map.txt', *ENDS, '--from', '1,1')
        self.assert_refused('--to: (2, 4) is off the map', 'path', 'map.txt', *ENDS, '--to', '2,4')
        self.assert_refused('--to X,Y is missing', 'path', 'map.txt', '--from', '0,0')

    def test_a_scenario_gives_the_ends_and_the_enemies_to_avoid(self):
        self.write('map.txt', *['.......'] * 5)
        self.cli('convert', 'map.txt', 'a.waylay', '--hero', '0,2', '--target', '6,2', '--enemy',
                 '3,2', '--radius', '2')
        self.assertEqual(self.json('path', 'a.waylay')['route'], [[x, 2] for x in range(7)])
        wary = self.json('path', 'a.waylay', '--algorithm', 'cautious')['route']
        self.assertEqual(min(abs(x - 3) + abs(y - 2) for x, y in wary), 2)

    def test_a_flag_that_does_nothing_gets_a_notice(self):
        self.write('map.txt', *ROOM)
        for flags, notice in [(['--heuristic-weight', '3'], 'no effect on astar'),
                              (['--algorithm', 'bfs', '--heuristic', 'octile'], 'no effect on bfs'),
                              (['--algorithm', 'classic'], 'no enemies'),
                              (['--diagonal', 'always', '--heuristic', 'manhattan'], 'overestim')]:
            self.assertIn(notice, self.cli('path', 'map.txt', *ENDS, *flags).stderr)


class Bench(CliTest):
    def write_benchmark(self, *lengths):
        self.write('a.map', 'type octile', 'height 2', 'width 3', 'map', '.@.', '...')
        self.write('a.scen', 'version 1', *[f'0\ta.map\t3\t2\t0\t0\t2\t0\t{length}'
                                            for length in lengths])

    def test_corners_are_not_cut_by_default(self):
        self.write_benchmark(4, 4)
        result = self.json('bench', 'a.map', 'a.scen')
        self.assertCountEqual(result, ['queries', 'wrong', 'mean_us', 'mean_expanded', 'notices',
                                       'prepare_us'])
        self.assertEqual((result['queries'], result['wrong']), (2, 0))

    def test_wrong_answers_are_counted(self):
        self.write_benchmark(4, 2.83, 2.83)
        self.assertEqual(self.json('bench', 'a.map', 'a.scen', status=NO)['wrong'], 2)
        self.assertEqual(self.json('bench', 'a.map', 'a.scen', '--diagonal', 'always',
                                   status=NO)['wrong'], 1)

    def test_queries_for_another_map(self):
        self.write_benchmark(4)
        self.assert_refused('a.scen: line 2: this query is for a 3×2 map', 'bench',
                            self.write('b.txt', *ROOM), 'a.scen')

    def test_a_published_benchmark(self):
        if not os.environ['WAYLAY_REFERENCE_DATA']:
            self.skipTest('needs the reference_data build option')
        arena = Path(os.environ['WAYLAY_REFERENCE_DATA'], 'movingai/arena.map')
        for algorithm in [*OPTIMAL, 'jps']:
            result = self.json('bench', arena, f'{arena}.scen', '--algorithm', algorithm)
            self.assertEqual((result['queries'], result['wrong']), (160, 0))
