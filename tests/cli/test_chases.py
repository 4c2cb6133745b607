"""run, solve and ambush, and the scene flags that they share."""
import csv

from harness import DATA, NO, UNKNOWN, YES, CliTest, cell, flag

# The simulation's own tests take every row; a spread is enough to check the flags and fields.
EVERY = 19
LANE = ['lane.txt', '--hero', '0,0', '--target', '9,0']


def known_chases():
    with open(DATA / 'chases/expected.tsv', encoding='utf-8') as table:
        for row in list(csv.DictReader(table, delimiter='\t'))[::EVERY]:
            row['enemies'] = row['enemies'].replace(';', ' ').split()
            yield row, [DATA / 'chases' / row['map'], '--reach', row['reach'],
                        '--hero', row['hero'], '--target', row['target'],
                        *(f'--enemy={enemy}' for enemy in row['enemies'])]


class ChaseTest(CliTest):
    def setUp(self):
        super().setUp()
        self.write('lane.txt', '..........', '#########.', '..........')


class Run(ChaseTest):
    def test_known_outcomes(self):
        for row, scene in known_chases():
            for strategy in 'direct', 'classic':
                with self.subTest(scene=scene, strategy=strategy):
                    result = self.json('run', *scene, '--strategy', strategy,
                                       status=YES if 'arrived' in row[strategy] else NO)
                    tracks = [result['hero'], *result['enemies']]
                    self.assertIn(row[strategy], [result['outcome'],
                                                  f'{result["outcome"]}:{result["ticks"]}'])
                    self.assertEqual([track[0] for track in tracks],
                                     [cell(text) for text in [row['hero'], *row['enemies']]])
                    self.assertEqual({len(track) for track in tracks}, {result['ticks'] + 1})

    def test_the_opening_scene_is_outwitted_by_default(self):
        self.assertEqual(self.cli('run').stdout, 'The hero arrived at tick 171\n')

    def test_ends_before_the_first_tick(self):
        self.write('cut.txt', '..#..')
        for flags, outcome, status in [(['--target', '0,0', '--enemy', '1,0'], 'caught', NO),
                                       (['--target', '0,0', '--no-enemies'], 'arrived', YES),
                                       (['--target', '4,0', '--no-enemies'], 'no-route', NO)]:
            result = self.json('run', 'cut.txt', '--hero', '0,0', *flags, status=status)
            self.assertEqual((result['outcome'], result['ticks']), (outcome, 0))

    def test_paces(self):
        result = self.json('run', *LANE, '--enemy', '0,2', '--hero-pace', '2', '--enemy-pace', '3')
        self.assertEqual([x for x, _ in result['hero'][:5]], [0, 1, 1, 2, 2])
        self.assertEqual([x for x, _ in result['enemies'][0][:5]], [0, 1, 1, 1, 2])

    def test_kinds_and_headings(self):
        result = self.json('run', *LANE, '--enemy', '2,2,patrol,west', '--enemy', '0,2,patrol',
                           '--strategy', 'direct')
        self.assertEqual([[x for x, _ in track[:5]] for track in result['enemies']],
                         [[2, 1, 0, 0, 1], [0, 1, 2, 3, 4]])

    def test_a_guard_chases_only_what_is_in_sight(self):
        guard = [*LANE, '--enemy', '6,0,guard', '--strategy', 'direct']
        for sight, second_cell in ('8', [5, 0]), ('2', [7, 0]):
            result = self.json('run', *guard, '--sight', sight, status=NO)
            self.assertEqual(result['enemies'][0][1], second_cell)

    def test_opening_pieces_move_aloud_and_given_ones_never(self):
        self.write('map.txt', '#...', '....')
        self.assertIn('invented, at (3, 1) and (1, 0)',
                      self.cli('run', 'map.txt', status=None).stderr)
        given = ['--hero', '3,1', '--target', '2,0', '--enemy', '0,1']
        self.assertEqual(self.cli('run', 'map.txt', *given).stderr, '')
        for piece in '--hero', '--target', '--enemy':
            self.assert_refused(f'{piece}: (0, 0) is a wall', 'run', 'map.txt', piece, '0,0')
            self.assert_refused(f'{piece}: (1, 2) is off the map', 'run', 'map.txt', piece, '1,2')


class Solve(ChaseTest):
    def test_known_escapes(self):
        for row, scene in known_chases():
            with self.subTest(scene=scene):
                result = self.json('solve', *scene, '--radius', '0')
                self.assertEqual(result['ticks'], int(row['fewest_ticks']))
                self.assertEqual(len(result['hero']), result['ticks'] + 1)

    def test_the_opening_scene(self):
        result = self.json('solve')
        self.assertEqual(result.pop('hero'), self.json('run')['hero'])
        self.assertGreater(result.pop('states'), 0)
        self.assertEqual(result, {'verdict': 'escape', 'ticks': 171, 'berth': 20, 'optimal': True,
                                  'outruns': False, 'method': 'state-search', 'notices': []})

    def test_outrunning(self):
        self.assertTrue(self.json('solve', *LANE, '--enemy', '0,2')['outruns'])

    def test_no_escape(self):
        result = self.json('solve', *LANE, '--enemy', '5,0', status=NO)
        self.assertCountEqual(result, ['verdict', 'states', 'method', 'notices'])
        self.assertEqual(result['verdict'], 'no-escape')

    def test_only_the_tick_limit_gives_within(self):
        late = DATA / 'levels/faults/past-the-tick-limit.waylay'
        self.assertEqual(self.json('solve', late, status=NO)['within'], 11800)
        self.assertIn('No escape within 11800 ticks', self.cli('solve', late, status=NO).stdout)
        result = self.json('solve', DATA / 'levels/faults/blocked-door.waylay', status=NO)
        self.assertNotIn('within', result)
        self.assertEqual(result['blockers'], [6])

    def test_margin(self):
        heist = DATA / 'levels/heists/small-1.waylay'
        result = self.json('solve', heist)
        self.assertEqual((result['margin'], result['ticks']), (3, 156))
        self.assertIn('3 ticks early or late', self.cli('solve', heist).stdout)
        self.assertEqual(self.json('solve', heist, '--aim', 'quickest')['ticks'], 109)
        self.assertEqual(self.json('run', heist)['hero'], result['hero'])

    def test_any_escape(self):
        result = self.json('solve', DATA / 'levels/faults/slow-yes.waylay', '--any')
        self.assertLess(result['states'], 50_000)
        self.assertFalse(result['optimal'])
        self.assertNotIn('outruns', result)

    def test_out_of_budget(self):
        result = self.json('solve', '--budget', '1', status=UNKNOWN)
        self.assertEqual((result['verdict'], result['at_least']), ('unknown', 130))
        self.assertIn('plays cautious', self.cli('run', '--budget', '1', status=None).stderr)


class Ambush(ChaseTest):
    def test_it_agrees_with_solve(self):
        floor = [[x, y] for y, row in enumerate(self.read('lane.txt').split())
                 for x, symbol in enumerate(row) if symbol == '.']
        deadly = [place for place in floor if NO == self.cli(
            'solve', *LANE, '--enemy', flag(place), status=None).returncode]
        self.assertTrue(0 < len(deadly) < len(floor))
        self.assertEqual(self.json('ambush', *LANE, '--no-enemies'),
                         {'cells': deadly, 'unknown': [], 'notices': []})

    def test_unsettled_cells(self):
        self.write('room.txt', '.......', '.......', '..###..', '.......', '.......')
        self.assertTrue(self.json('ambush', 'room.txt', '--budget', '1', status=UNKNOWN)['unknown'])
