"""Tiled and LDtk files from outside: real games' levels, and trips through Tiled itself."""
import configparser
import filecmp
import json
import os
import shutil
import subprocess
import unittest
from pathlib import Path

from harness import BAD_INPUT, DATA, YES, CliTest, cell, environment

REFERENCE = os.environ['WAYLAY_REFERENCE_DATA']
TILED = shutil.which('tiled')
ANSWER = ('verdict', 'ticks', 'margin')


class EditorsTest(CliTest):
    def scenario(self, path, *flags):
        """The level as `convert` writes it, and the notices."""
        done = self.cli('convert', path, 'level.waylay', *flags)
        level = configparser.ConfigParser(interpolation=None, comment_prefixes=())
        level.read_string(self.read('level.waylay'))
        return level, done.stderr

    def answer(self, path):
        solved = self.json('solve', path, status=None)
        return [solved.get(field) for field in ANSWER]


def cells_of(level, kind):
    return sorted(cell(level[name]['cell']) for name in level if name.split()[0] == kind)


@unittest.skipUnless(REFERENCE, 'needs the reference data')
class RealLevels(EditorsTest):
    def check(self, path, entry):
        flags = entry.get('flags', [])
        if entry.get('asks'):
            self.assertIn('--role ', self.cli('solve', path, *flags, status=BAD_INPUT).stderr)
            return
        level, notices = self.scenario(path, *flags)
        rows = [row for name, row in level['Map'].items() if name.startswith('row')]
        found = {
            'size': [len(rows[0]), len(rows)],
            'walls': ''.join(rows).count('#'),
            'hero': cell(level['Hero']['cell']),
            'target': cell(level['Hero']['target']),
            'enemies': cells_of(level, 'Enemy'),
            'enemy_count': len(cells_of(level, 'Enemy')),
            'keys': cells_of(level, 'Key'),
            'doors': cells_of(level, 'Door'),
            'notice': bool(notices),
        }
        if 'fewest_ticks' in entry:
            found['fewest_ticks'] = self.json('solve', path, *flags, '--aim', 'quickest')['ticks']
        wanted = {name: value for name, value in entry.items() if name not in ('file', 'flags')}
        self.assertEqual({name: found[name] for name in wanted}, wanted)

    def test_every_expected_reading(self):
        folder = Path(REFERENCE) / 'editors'
        entries = json.loads((folder / 'expected.json').read_text(encoding='utf-8'))
        self.assertTrue(entries)
        for entry in entries:
            with self.subTest(entry['file'], flags=entry.get('flags')):
                self.check(folder / entry['file'], entry)


@unittest.skipUnless(TILED, 'needs Tiled')
class ThroughTiled(EditorsTest):
    def export(self, syntax, source, target):
        home = str(self.folder)
        subprocess.run([TILED, '--export-map', syntax, source, target], cwd=self.folder, check=True,
                       capture_output=True,
                       env=environment(QT_QPA_PLATFORM='offscreen', HOME=home, XDG_CONFIG_HOME=home,
                                       XDG_DATA_HOME=home, XDG_CACHE_HOME=home,
                                       XDG_RUNTIME_DIR=home))

    def test_a_heist_that_tiled_saved_again_is_the_same(self):
        heists = sorted((DATA / 'levels/heists').glob('small-*.waylay'))[:3]
        self.assertTrue(heists)
        for heist in heists:
            self.cli('convert', heist, 'heist.tmx')
            self.export('tmx', 'heist.tmx', 'again.tmx')
            self.export('json', 'heist.tmx', 'again.json')
            level = self.scenario(heist)[0]
            answer = self.answer(heist)
            for name in 'heist.tmx', 'again.tmx', 'again.json':
                with self.subTest(heist.name, read_from=name):
                    self.assertEqual(self.scenario(name), (level, ''))
                    self.assertEqual(self.answer(name), answer)


class Commands(EditorsTest):
    def setUp(self):
        super().setUp()
        shutil.copytree(DATA / 'editors', self.folder, dirs_exist_ok=True)

    def test_a_map_with_the_usual_names_needs_no_flags(self):
        self.assertEqual(self.json('solve', 'vault.tmx')['verdict'], 'escape')

    def test_the_flag_that_a_question_offers_settles_it(self):
        self.write('plain.tmx', self.read('vault.tmx').replace('"Walls"', '"Stone"'))
        self.write('vault.tsx', self.read('vault.tsx').replace('solid', 'heavy'))
        self.assert_refused('--role layer:Stone=wall', 'solve', 'plain.tmx')
        self.cli('solve', 'plain.tmx', '--role', 'layer:Stone=wall')

    def test_one_roles_file_serves_the_whole_game(self):
        (self.folder / 'maps').mkdir()
        self.write('maps/plain.tmx', self.read('vault.tmx').replace('"Walls"', '"Stone"')
                   .replace('source="', 'source="../').replace('template="', 'template="../'))
        self.write('waylay-roles.ini', '[Roles]', 'layer:Stone=wall', 'object:Absent=loot')
        self.assertEqual(self.answer('maps/plain.tmx'), self.answer('vault.tmx'))

    def test_a_level_is_chosen_by_name(self):
        self.assertEqual(self.json('solve', 'keep.ldtk')['verdict'], 'escape')
        cellar = self.json('solve', 'keep.ldtk', '--level', 'Cellar', status=None)
        self.assertEqual(cellar['verdict'], 'no-escape')
        self.assert_refused('Hall, Cellar', 'solve', 'keep.ldtk', '--level', 'Attic')
        self.assert_refused('--level', 'solve', 'vault.tmx', '--level', 'Hall')

    def test_check_takes_every_level_and_nothing_else(self):
        levels = self.json('check', '.', status=None)['levels']
        self.assertEqual([(Path(row['file']).name, row['level'], row['status']) for row in levels],
                         [('keep.ldtk', 'Hall', 'pass'), ('keep.ldtk', 'Cellar', 'fail'),
                          ('vault.tmx', None, 'pass')])

    def test_render_draws_the_art_if_it_is_there(self):
        self.cli('render', 'vault.tmx', 'with.png')
        self.cli('render', 'vault.tmx', 'off.png', '--no-art')
        (self.folder / 'vault.png').unlink()
        self.assertIn('vault.png', self.cli('render', 'vault.tmx', 'lost.png').stderr)
        self.assertFalse(filecmp.cmp(self.folder / 'with.png', self.folder / 'off.png', False))
        self.assertTrue(filecmp.cmp(self.folder / 'lost.png', self.folder / 'off.png', False))

    def test_the_editors_files_are_never_written(self):
        before = {path: path.read_bytes() for path in self.folder.glob('vault.*')}
        self.cli('convert', 'vault.tmx', 'vault.tmx', status=BAD_INPUT)
        self.cli('convert', 'vault.tmx', 'vault.png', status=BAD_INPUT)
        self.cli('render', 'vault.tmx', 'vault.png', status=BAD_INPUT)
        self.cli('convert', 'vault.tmx', 'copy.tmx', status=YES)
        self.assertEqual({path: path.read_bytes() for path in before}, before)
