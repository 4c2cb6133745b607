"""Other people's pictures and grids: imports/expected.json, the flags, and the roles file."""
import configparser
import json
import shlex

from harness import BAD_INPUT, DATA, NO, YES, CliTest, cell, flag

IMPORTS = DATA / 'imports'


class ImportTest(CliTest):
    def level(self, path, *flags):
        """The rows of the map, and the scenario that holds them."""
        self.notices = self.json('convert', path, 'out.waylay', *flags)['notices']
        scenario = configparser.ConfigParser(interpolation=None)
        scenario.read_string(self.read('out.waylay'))
        (self.folder / 'out.waylay').unlink()
        return [row for key, row in scenario['Map'].items() if key.startswith('row')], scenario

    def rows(self, path, *flags):
        return self.level(path, *flags)[0]


class Expected(ImportTest):
    def cost(self, entry, start, goal):
        done = self.cli('path', IMPORTS / entry['file'], *entry.get('flags', []), '--json',
                        '--diagonal', 'never', '--from', flag(start), '--to', flag(goal),
                        status=None)
        self.assertIn(done.returncode, [YES, NO], done.stderr)
        return json.loads(done.stdout)['cost'] if done.returncode == YES else None

    def check_pixels(self, entry, rows):
        width, height = entry['pixels']

        def under(pixel):
            return pixel[0] * len(rows[0]) // width, pixel[1] * len(rows) // height

        for pair in entry.get('joined', []):
            cost = self.cost(entry, *map(under, pair))
            self.assertIsNotNone(cost)
            if 'length' in entry:
                self.assertAlmostEqual(cost * width / len(rows[0]) / entry['length'], 1, delta=0.1)
        for pair in entry.get('apart', []):
            self.assertIsNone(self.cost(entry, *map(under, pair)))
        for pixel, ground in entry.get('ground', []):
            x, y = under(pixel)
            self.assertEqual(rows[y][x], ground)

    def check_reading(self, entry):
        rows, scenario = self.level(IMPORTS / entry['file'], *entry.get('flags', []))
        walls = ''.join(rows).count('#')
        found = {'size': [len(rows[0]), len(rows)], 'walls': walls,
                 'hero': cell(scenario['Hero']['cell']), 'target': cell(scenario['Hero']['target']),
                 'enemies': [group for group in scenario if group.startswith('Enemy')],
                 'notice': any('invented' not in notice for notice in self.notices)}
        for key in found.keys() & entry.keys():
            self.assertEqual(found[key], entry[key], key)
        self.assertLessEqual(walls / len(''.join(rows)), entry.get('most_walls', 1))
        if 'route' in entry:
            self.assertEqual(self.cost(entry, *entry['route'][:2]), entry['route'][2])
        if 'pixels' in entry:
            self.check_pixels(entry, rows)

    def check_question(self, path):
        """Every line of advice must settle it."""
        question = self.cli('convert', path, 'out.txt', status=BAD_INPUT).stderr
        advice = question.split('Flags that would settle it:\n')[1].splitlines()
        self.assertTrue(advice)
        for line in advice:
            self.cli('convert', path, 'out.txt', *shlex.split(line.split('    (')[0]))

    def test_every_entry(self):
        for entry in json.loads((IMPORTS / 'expected.json').read_text()):
            with self.subTest(entry['file'], flags=entry.get('flags')):
                if entry.get('asks'):
                    self.check_question(IMPORTS / entry['file'])
                elif entry.get('refused'):
                    self.assert_refused(entry['file'], 'convert', IMPORTS / entry['file'], 'a.txt')
                else:
                    self.check_reading(entry)


class Flags(ImportTest):
    def test_a_flag_that_cannot_apply_is_refused(self):
        grid = self.write('map.csv', '0,1', '0,0')
        picture = IMPORTS / 'marks.png'
        colours = ['--role', '#000000=wall', '--role', '#ffffff=floor']
        for path, *flags in [(grid, '--threshold', '100'), (grid, '--native'),
                             (grid, '--cells', '9'), (grid, '--level', 'a'),
                             (grid, '--role', '7=wall'),
                             (grid, '--role', 'layer:Walls=wall'), (picture, '--role', 'X=wall'),
                             (picture, '--role', '#0000ff=water'),
                             (picture, '--keep-headings'), (picture, '--invert', *colours),
                             (DATA / 'version-1.waylay', '--invert'),
                             (DATA / 'version-1.waylay', '--role', '2=wall')]:
            self.assert_refused('cannot apply', 'convert', path, 'out.txt', *flags)
        self.assert_refused('no file was named', 'run', '--invert')

    def test_bad_values_name_what_is_allowed(self):
        picture = IMPORTS / 'marks.png'
        self.assert_refused('SYMBOL=ROLE', 'run', picture, '--role', 'wall')
        self.assert_refused('guard', 'run', picture, '--role', '#000000=gaurd')
        self.assert_refused('auto', 'run', picture, '--threshold', 'high')
        self.assert_refused('4096', 'run', picture, '--cells', '0')
        self.assert_refused('contradict', 'run', picture, '--cells', '9', '--native')

    def test_cells(self):
        rows = self.rows(IMPORTS / 'narrow-doors.png', '--cells', '40')
        self.assertEqual((len(rows[0]), len(rows)), (40, 40))
        self.rows(IMPORTS / 'fine.png', '--cells', '50')
        self.assertIn('too few', self.notices[0])

    def test_invented_pieces_are_named_unless_flags_place_them(self):
        grid = self.write('map.txt', '...', '...')
        self.assertIn('invented', ' '.join(self.json('solve', grid, status=None)['notices']))
        self.assertEqual(self.json('solve', grid, '--hero', '0,0', '--target', '2,1',
                                   '--no-enemies')['notices'], [])
        _, scenario = self.level(self.write('start.txt', 'S..', '...'))
        self.assertNotIn('Enemy 1', scenario)
        self.assertIn('no target', ' '.join(self.notices))


class RolesFile(ImportTest):
    def setUp(self):
        super().setUp()
        (self.folder / 'game' / 'act').mkdir(parents=True)
        self.grid = self.write('game/act/map.txt', 'W.#', '2.=')

    def test_nearer_files_and_then_flags_outrank(self):
        self.write('waylay-roles.ini', '# Our game', '[Roles]', 'W=wall', '==water', '#=floor',
                   '2=wall', 'layer:Unused=wall', '[Pictures]', 'invert=true')
        self.assertEqual(self.rows(self.grid), ['#..', '#.~'])
        self.write('game/waylay-roles.ini', '\ufeffW = Cover\r')
        self.assertEqual(self.rows(self.grid), ['*..', '#.~'])
        self.write('other.ini', 'W=3', '2=4')
        self.assertEqual(self.rows(self.grid, '--roles', 'other.ini', '--role', '2=5'),
                         ['3..', '5.~'])

    def test_picture_settings(self):
        (self.folder / 'scan.jpg').write_bytes((IMPORTS / 'scan.jpg').read_bytes())
        self.write('waylay-roles.ini', '[Pictures]', 'threshold=auto', 'cells=90')
        self.assertEqual(self.rows('scan.jpg'),
                         self.rows(IMPORTS / 'scan.jpg', '--threshold', 'auto', '--cells', '90'))
        self.assertEqual(self.rows(self.write('map.txt', '.#')), ['.#'])

    def test_a_fault_names_the_file_and_line(self):
        self.write('game/waylay-roles.ini', '[Roles]', 'W=wal')
        self.assert_refused('waylay-roles.ini: line 2: “wal”', 'run', self.grid)
        self.assert_refused('missing.ini', 'run', self.grid, '--roles', 'missing.ini')
