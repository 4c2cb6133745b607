"""convert, generate and render, and the flags for reading images."""
import configparser
from unittest.mock import ANY
from xml.etree import ElementTree

from harness import DATA, CliTest

ROWS = ['#...#', '.#...', '...##']
SCENARIO = DATA / 'version-1.waylay'


class Convert(CliTest):
    def test_every_format_gives_the_map_back(self):
        self.write('map.txt', *ROWS)
        for ending in 'png', 'map', 'csv', 'tsv', 'txt', 'lua', 'json', 'waylay':
            self.assertEqual(self.json('convert', 'map.txt', f'out.{ending}'),
                             {'file': f'out.{ending}', 'width': 5, 'height': 3, 'notices': ANY})
            self.cli('convert', f'out.{ending}', 'back.txt')
            self.assertEqual(self.read('back.txt').split(), ROWS, ending)

    def test_between_map_formats_no_pieces_are_placed(self):
        self.assertEqual(self.cli('convert', self.write('map.txt', '##'), 'out.map').stderr, '')

    def test_what_is_left_out_is_named(self):
        notices = self.cli('convert', SCENARIO, 'out.map').stderr
        self.assertIn('2 slow cells', notices)
        self.assertIn('pieces and settings', notices)

    def test_scene_flags_override_the_file(self):
        self.cli('convert', SCENARIO, 'out.waylay', *'''--hero 1,0 --target 2,2 --reach 2
                 --enemy 3,0,guard,north --radius 11 --weight 12 --hero-pace 4 --enemy-pace 5
                 --sight 13 --patience 14 --budget 015 --diagonal always'''.split())
        saved = configparser.ConfigParser()
        saved.read_string(self.read('out.waylay'))
        self.assertEqual({group: dict(saved[group]) for group in saved.sections()[1:-1]}, {
            'Rules': {'diagonal': 'always', 'reach': '2', 'budget': '15', 'memory': '256'},
            'Hero': {'cell': '1,0', 'target': '2,2', 'pace': '4', 'strategy': 'cautious',
                     'aim': 'quickest', 'radius': '11', 'weight': '12'},
            'Enemy 1': {'cell': '3,0', 'kind': 'guard', 'heading': 'north', 'pace': '5',
                        'sight': '13', 'patience': '14'},
        })

    def test_an_unknown_ending(self):
        self.assert_refused('out.jpg: the name must end in', 'convert', SCENARIO, 'out.jpg')
        self.assertEqual(list(self.folder.iterdir()), [])


class Images(CliTest):
    def rows_of(self, image, *flags):
        self.notices = self.cli('convert', DATA / 'images' / image, 'out.txt', *flags).stderr
        return self.read('out.txt').split()

    def test_native(self):
        self.assertEqual(len(self.rows_of('special/wide200x100.png')), 50)
        self.assertIn('--native', self.notices)
        self.assertEqual(len(self.rows_of('special/wide200x100.png', '--native')), 100)
        self.assertEqual(self.notices, '')

    def test_threshold(self):
        self.assertNotIn('#', ''.join(self.rows_of('special/wall_grey230.png')))
        self.assertIn('No walls', self.notices)
        self.assertIn('#', ''.join(self.rows_of('special/wall_grey230.png', '--threshold', '240')))

    def test_invert(self):
        swap = str.maketrans('#.', '.#')
        self.assertEqual(self.rows_of('same/1bit.png', '--invert'),
                         [row.translate(swap) for row in self.rows_of('same/1bit.png')])

    def test_refused(self):
        for name, cause in [('empty.png', 'the file is empty'),
                            ('floor_grey200.png', 'The image has no floor'),
                            ('text.png', 'this is not an image'),
                            ('trunc.gif', 'the image is damaged'),
                            ('trunc.png', 'the image is damaged')]:
            self.assert_refused(f'{name}: {cause}', 'run', DATA / 'images/refused' / name)


class Generate(CliTest):
    def generate(self, *arguments):
        self.cli('generate', arguments[0], 'out.txt', '--size', '41x21', *arguments[1:])
        return self.read('out.txt')

    def test_the_seed_decides_and_the_pieces_are_connected(self):
        for kind in 'scatter', 'maze', 'rooms', 'caves':
            first = self.generate(kind, '--seed', '5')
            self.assertEqual([len(row) for row in first.split()], [41] * 21)
            self.assertEqual(self.json('run', 'out.txt', '--no-enemies')['outcome'], 'arrived')
            self.assertEqual(self.generate(kind, '--seed', '5'), first)
            self.assertNotEqual(self.generate(kind, '--seed', '6'), first)

    def test_density(self):
        for flags, share in ([], 0.25), (['--density', '0.1'], 0.1), (['--density', '0'], 0):
            walls = self.generate('scatter', *flags).count('#')
            self.assertAlmostEqual(walls / (41 * 21), share, delta=0.04)


class Render(CliTest):
    def render(self, name, *flags):
        self.notices = self.cli('render', SCENARIO, name, *flags).stderr
        return (self.folder / name).read_bytes()

    def test_the_ending_names_the_format(self):
        self.assertEqual(self.render('a.png')[:4], b'\x89PNG')
        self.assertEqual(self.render('a.PDF')[:4], b'%PDF')
        self.assertEqual(ElementTree.fromstring(self.render('a.svg')).tag.split('}')[1], 'svg')
        self.assert_refused('.png, .svg, .pdf or .gif', 'render', SCENARIO, 'a.map')

    def test_a_gif_has_a_frame_for_each_tick_or_step(self):
        frame_mark = b'\x21\xf9\x04'
        whole = self.render('a.gif')
        self.assertEqual(whole[:6], b'GIF89a')
        self.assertEqual(whole.count(frame_mark), 5)
        self.assertEqual(self.render('a.gif', '--tick', '2').count(frame_mark), 3)

        flags = ['--algorithm', 'bfs', '--from', '1,0', '--to', '0,1']
        self.cli('render', self.write('map.txt', *ROWS), 'b.gif', *flags)
        self.assertGreater((self.folder / 'b.gif').read_bytes().count(frame_mark),
                           self.json('path', 'map.txt', *flags)['expanded'])

    def test_ticks(self):
        last = self.render('a.png')
        self.assertNotEqual(self.render('a.png', '--tick', '0'), last)
        self.assertEqual(self.render('a.png', '--tick', '999'), last)
        self.assertIn('The run ended at tick 4', self.notices)

    def test_overlays_differ(self):
        overlays = ['none', 'territory', 'danger', 'ambush']
        pictures = {self.render('a.png', '--tick', '0', '--overlay', name) for name in overlays}
        self.assertEqual(len(pictures), len(overlays))
