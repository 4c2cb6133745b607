"""The check command."""
import json
import os
import shutil
import subprocess
from xml.etree import ElementTree

from harness import BAD_INPUT, DATA, NO, UNKNOWN, YES, CliTest

HEISTS = DATA / 'levels' / 'heists'
WON = HEISTS / 'small-1.waylay'  # in 109 ticks at best; or with margin 3, in 156
LOST = HEISTS / 'small-14.waylay'
AWKWARD = '<b>&"%s 迷宫'


def ldtk_level(name, walls):
    def entity(kind, x):
        return {'__identifier': kind, 'px': [16 * x, 0], '__pivot': [0, 0], 'width': 16,
                'height': 16, 'fieldInstances': []}

    layer = {'__cWid': 3, '__cHei': 2, '__gridSize': 16, '__pxTotalOffsetX': 0,
             '__pxTotalOffsetY': 0}
    return {'identifier': name, 'pxWid': 48, 'pxHei': 32, 'fieldInstances': [], 'layerInstances': [
        {**layer, '__identifier': 'Entities', '__type': 'Entities', 'layerDefUid': 1,
         'entityInstances': [entity('Player', 0), entity('Exit', 2)]},
        {**layer, '__identifier': 'Walls', '__type': 'IntGrid', 'layerDefUid': 2,
         'intGridCsv': walls}]}


class Check(CliTest):
    def copy(self, source, name):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(source, self.folder / name)

    def statuses(self, *arguments, status):
        return [(level['file'], level['status'])
                for level in self.json('check', *arguments, status=status)['levels']]

    def test_every_heist_gets_its_verdict(self):
        rows = [line.split('\t') for line in (HEISTS / 'expected.tsv').read_text().splitlines()[1:]]
        levels = {os.path.basename(level['file']): level
                  for level in self.json('check', HEISTS, status=NO)['levels']}
        self.assertEqual(len(levels), len(rows))
        for name, fewest, margin, ticks in rows:
            level = levels[name]
            self.assertNotIn('hero', level)
            if fewest == 'no-escape':
                self.assertEqual((level['status'], level['verdict']), ('fail', 'no-escape'))
                self.assertIn('Guard', level['reason'])
            else:
                self.assertEqual((level['status'], level['margin'], level['ticks']),
                                 ('pass', int(margin), int(ticks)))

    def test_what_a_folder_gives_and_in_what_order(self):
        for name in 'game/10.waylay', 'game/9.waylay', 'game/act/1.waylay', 'game/.git/0.waylay':
            self.copy(WON, name)
        self.write('game/README.md', '# My game')
        self.write('game/tiles.tsx', '<tileset name="tiles"/>')
        self.write('game/package.json', '{"name": "game"}')
        self.write('game/stats.csv', 'id,hp', '1,5', '2,7')
        self.write('game/more.csv', 'id,hp,attack', '1,5,3', '2,7,4', '3,9,9')
        self.write('game/pointer.png', 'version 1', 'size 12345')
        self.cli('generate', 'caves', 'game/art.png')
        (self.folder / 'game/act/loop').symlink_to('..')
        os.mkfifo(self.folder / 'game/pipe.waylay')
        self.assertEqual(self.statuses('game', 'game/9.waylay', status=YES),
                         [(f'game/{name}.waylay', 'pass') for name in ('9', '10', 'act/1')])

    def test_a_damaged_level_does_not_drop_out(self):
        self.copy(WON, 'won.waylay')
        self.cli('generate', 'caves', 'a.png')
        os.truncate(self.folder / 'a.png', 200)
        self.write('b.json', '{"map":[', '"#####",', '"#S.E#",', '"##')
        self.write('c.json', '[[1,1,1,1,1],[1,"S",0,"E",1],[1,1,')
        (self.folder / 'd.txt').write_text('#####\n#S.E#\n#####\n', encoding='utf-16')
        self.assertEqual([status for _, status in self.statuses('.', status=BAD_INPUT)],
                         ['error'] * 4 + ['pass'])

    def test_no_enemy_is_invented(self):
        self.cli('check', self.write('bare.txt', '#####', '#...#', '#####'),
                 '--hero', '1,1', '--target', '3,1')

    def test_the_two_reports_cannot_share_a_name(self):
        self.assert_refused('--junit', 'check', WON, '--junit', 'a.pdf', '--report', 'a.pdf')

    def test_the_worst_status_decides_and_no_file_stops_the_rest(self):
        self.copy(WON, 'won.waylay')
        self.copy(LOST, 'lost.waylay')
        self.cli('convert', HEISTS / 'medium-1.waylay', 'hard.waylay', '--budget', '1')
        self.cli('check', 'won.waylay', 'hard.waylay', status=UNKNOWN)
        self.cli('check', '.', status=NO)
        self.write('broken.waylay', '[Waylay]', 'version=two')
        self.assertEqual([status for _, status in self.statuses('.', 'gone.tmx', status=BAD_INPUT)],
                         ['error', 'unknown', 'fail', 'pass', 'error'])
        lines = self.cli('check', '.', status=BAD_INPUT).stdout.splitlines()
        self.assertRegex(lines[0], 'error .*broken.waylay.*line 2')
        self.assertEqual(lines[4],
                         '4 levels: 1 passed, 1 failed, 1 unknown, 1 could not be checked')

    def test_no_levels(self):
        self.assert_refused('no level was found', 'check', '.')

    def test_an_invented_piece_is_an_error(self):
        self.write('bare.txt', '.....', '.....')
        self.write('half.txt', 'S....', '.....')
        levels = self.json('check', 'bare.txt', 'half.txt', status=BAD_INPUT)['levels']
        self.assertEqual([level['status'] for level in levels], ['error', 'error'])
        self.assertIn('no target', levels[1]['reason'])
        self.cli('check', 'half.txt', '--target', '4,1')

    def test_each_level_of_a_project(self):
        self.write('game.ldtk', json.dumps({
            'jsonVersion': '1.5.3', 'defaultGridSize': 16,
            'defs': {'layers': [{'uid': 2, 'identifier': 'Walls', '__type': 'IntGrid',
                                 'intGridValues': [{'value': 1, 'identifier': 'wall'}]}]},
            'levels': [ldtk_level('Broken', [1]), ldtk_level('Open', [0, 1, 0, 0, 0, 0]),
                       ldtk_level('Shut', [0, 1, 0, 0, 1, 0])]}))
        levels = self.json('check', '.', status=BAD_INPUT)['levels']
        self.assertEqual([(level['level'], level['status']) for level in levels],
                         [('Broken', 'error'), ('Open', 'pass'), ('Shut', 'fail')])
        self.assertEqual(len(self.statuses('game.ldtk', '--level', 'Open', status=YES)), 1)

    def test_thresholds_are_inclusive(self):
        for aim in 'safest', 'quickest':
            for flag, passing, failing in [('--min-margin', 3, 4), ('--min-ticks', 109, 110),
                                           ('--max-ticks', 109, 108)]:
                self.cli('check', WON, '--aim', aim, flag, passing)
                self.cli('check', WON, '--aim', aim, flag, failing, status=NO)

    def test_a_berth_is_judged_beyond_the_radius(self):
        self.write('a.txt', 'S.......E', *['.' * 9] * 5)
        flags = 'a.txt', '--enemy', '4,5,patrol', '--radius', '2'
        self.cli('check', *flags, '--min-berth', '5')
        self.cli('check', *flags, '--min-berth', '10', status=NO)
        self.assertIn('no margin', self.cli('check', *flags, '--min-margin', '1', status=NO).stdout)
        self.cli('check', *flags, '--min-margin', '1', '--min-berth', '2')

    def test_mistakes(self):
        for cause, *flags in [('--min-margin: 11 is out', '--min-margin', '11'),
                              ('more than --max-ticks', '--min-ticks', '9', '--max-ticks', '8'),
                              ('--budget: 0 is out', '--budget', '0'),
                              ('--invert applies to none', '--invert'),
                              ('must end in .pdf', '--report', 'a.html')]:
            self.assert_refused(cause, 'check', WON, *flags)

    def test_no_level_is_replaced_by_a_report(self):
        self.copy(WON, 'a.waylay')
        self.copy(WON, 'b.waylay')
        self.assert_refused('would replace', 'check', '--junit', 'a.waylay', 'b.waylay')
        self.assert_refused('would replace', 'check', '.', '--junit', 'b.waylay')
        self.cli('check', '.')

    def test_junit(self):
        self.copy(WON, f'{AWKWARD}.waylay')
        self.copy(LOST, 'lost\x1b.waylay')
        self.write('z.waylay', '[Waylay]', 'version=<&>')
        for _ in range(2):
            self.cli('check', '.', '--junit', 'report.xml', status=BAD_INPUT)
        suite = ElementTree.parse(self.folder / 'report.xml').find('testsuite')
        self.assertEqual([suite.get(key) for key in ('tests', 'failures', 'errors')], list('311'))
        cases = {case.get('name'): case for case in suite}
        self.assertEqual([child.tag for child in cases[f'./{AWKWARD}.waylay']], ['system-out'])
        self.assertIn('Guard 2', cases['./lost\ufffd.waylay'].find('failure').get('message'))
        self.assertIn('<&>', cases['./z.waylay'].find('error').text)

    def test_the_report_has_a_page_for_each_level(self):
        if not shutil.which('pdftotext'):
            self.skipTest('needs pdftotext')
        self.copy(WON, '<b>fine&.waylay')
        self.copy(LOST, 'lost.waylay')
        self.cli('check', '<b>fine&.waylay', 'lost.waylay', 'gone.waylay', '--report', 'a.pdf',
                 status=BAD_INPUT)
        summary, won, lost, gone, rest = subprocess.check_output(
            ['pdftotext', 'a.pdf', '-'], cwd=self.folder, encoding='utf-8').split('\f')
        for page, parts in [(summary, ['3 levels', 'Margin in ticks', 'lost.waylay']),
                            (won, ['<b>fine&.waylay', '156 ticks', 'Margin 3', 'Hero']),
                            (lost, ['Guard 2 alone', 'Put cover at']), (gone, ['No such file'])]:
            for part in parts:
                self.assertIn(part, page)
        self.assertEqual(rest, '')
