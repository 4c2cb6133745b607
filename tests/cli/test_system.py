"""What the system can do to a command: odd files, odd names, full disks, pipes and locales."""
import os
import shutil
import signal
import subprocess
import unittest
from pathlib import Path
from xml.etree import ElementTree

from harness import BAD_INPUT, CLI, DATA, NO, SANITIZED, YES, CliTest, environment

SCENARIO = DATA / 'version-1.waylay'
NOBODY = 65534

# As given, and as shown.
AWKWARD_NAMES = [('<b>&"%s\\', '<b>&"%s\\'), ('迷宫 地图', '迷宫 地图'),
                 (os.fsdecode(b'caf\xe9'), 'caf\ufffd')]


class Files(CliTest):
    def test_what_is_no_file(self):
        (self.folder / 'folder.map').mkdir()
        os.mkfifo(self.folder / 'pipe.map')
        for name, cause in ('folder.map', 'this is a folder'), ('pipe.map', 'this is a device'):
            self.assert_refused(f'{name}: {cause}', 'run', name)
            self.assert_refused(f'{name}: {cause}', 'convert', SCENARIO, name)

    def test_what_is_missing(self):
        self.assert_refused('gone.map: No such file', 'run', 'gone.map')
        self.assert_refused('gone/a.png: the folder does not exist', 'render', SCENARIO,
                            'gone/a.png')

    def test_without_permission(self):
        # Root may read anything, and another user may be unable to reach the source tree.
        options = {'program': [shutil.copy(CLI, self.folder)], 'env': environment(LSAN_OPTIONS='')}
        if os.geteuid() == 0:
            options['user'] = NOBODY
        (self.folder / self.write('secret.txt', '..')).chmod(0)
        self.folder.chmod(0o555)
        self.assert_refused('secret.txt: Permission denied', 'run', 'secret.txt', **options)
        self.assert_refused('a.map: the folder is read-only', 'generate', 'maze', 'a.map',
                            **options)

    def test_a_limit_on_file_size_leaves_nothing_behind(self):
        self.assert_refused('a.map', 'generate', 'maze', 'a.map',
                            program=['sh', '-c', 'ulimit -f 1; exec "$0" "$@"', CLI])
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_a_full_disk_keeps_the_old_file(self):
        private = ['unshare', '--map-root-user', '--mount', 'sh', '-ec']
        mount = 'mount -t tmpfs -o size=16k tmpfs disk'
        (self.folder / 'disk').mkdir()
        if subprocess.run([*private, mount], cwd=self.folder, capture_output=True,
                          check=False).returncode != 0:
            self.skipTest('needs to mount a small file system in a namespace')
        script = f'{mount}; echo old >disk/a.map; trap "ls -A disk; cat disk/*" EXIT; "$0" "$@"'
        done = self.cli('generate', 'maze', 'disk/a.map', '--size', '300x300',
                        program=[*private, script, CLI], status=BAD_INPUT)
        self.assertIn('disk/a.map: the disk is full', done.stderr)
        self.assertEqual(done.stdout, 'a.map\nold\n')


class Inputs(CliTest):
    def test_none_is_replaced_by_any_path_or_link(self):
        self.cli('generate', 'maze', 'a.png')
        (self.folder / 'folder').mkdir()
        (self.folder / 'soft.png').symlink_to('a.png')
        (self.folder / 'soft.waylay').symlink_to('a.png')
        os.link(self.folder / 'a.png', self.folder / 'hard.png')
        before = (self.folder / 'a.png').read_bytes()
        for command in 'convert', 'render':
            for name in 'a.png', './a.png', 'folder/../a.png', 'soft.png', 'hard.png':
                self.assert_refused('would replace the input', command, 'a.png', name)
                self.assert_refused('would replace the input', command, name, 'a.png')
        self.assert_refused('would replace the input', 'convert', 'a.png', 'soft.waylay')
        self.assertEqual((self.folder / 'a.png').read_bytes(), before)

    def test_a_scenario_is_rewritten_with_its_comments(self):
        self.write('a.waylay', '# Mine.', SCENARIO.read_text(encoding='utf-8'))
        self.cli('convert', 'a.waylay', './a.waylay', '--reach', '7')
        self.assertIn('# Mine.\n', self.read('a.waylay'))
        self.assertIn('reach=7\n', self.read('a.waylay'))


class Output(CliTest):
    def test_every_json_answer_has_notices(self):
        self.write('a.txt', '....', '....')
        for line in ['run', 'solve', 'explain', 'check', 'ambush', 'path --from 0,0 --to 1,0',
                     'convert b.map', 'render b.svg']:
            command, *rest = line.split()
            self.assertIsInstance(self.json(command, 'a.txt', *rest, status=None)['notices'], list)
        self.assertEqual(self.json('generate', 'maze', 'c.map')['notices'], [])
        self.assertIn('pieces', self.json('generate', 'heist', 'c.map')['notices'][-1])

    def test_a_full_disk(self):
        with open('/dev/full', 'wb') as full:
            for arguments in ['run'], ['run', '--json'], ['--help'], ['run', '--help']:
                self.assert_refused('cannot write the output: No space', *arguments, stdout=full)

    def test_a_closed_pipe_is_a_quiet_exit(self):
        reader, writer = os.pipe()
        os.close(reader)
        self.addCleanup(os.close, writer)
        # Python ignores SIGPIPE, and so does a child whose signals are not restored.
        for restore, status in (True, -signal.SIGPIPE), (False, YES):
            done = self.cli('run', '--json', stdout=writer, restore_signals=restore, status=status)
            self.assertEqual(done.stderr, '')


@unittest.skipIf(SANITIZED, 'AddressSanitizer needs a great deal of address space')
class Memory(CliTest):
    def test_running_out_is_never_a_crash(self):
        self.cli('generate', 'blank', 'a.waylay', '--size', '4096x4096')
        for megabytes in 90, 120, 200:
            limited = ['sh', '-c', f'ulimit -v {megabytes}000; exec "$0" "$@"', CLI]
            for command in 'run', 'explain', 'check', 'path':
                done = self.cli(command, 'a.waylay', program=limited, status=None)
                if done.returncode != YES:
                    self.assertRegex(done.stdout + done.stderr, 'memory|thread|allocate')


class Names(CliTest):
    def test_they_stay_text_in_json_and_messages(self):
        for name, shown in AWKWARD_NAMES:
            for env in environment(), environment(LC_ALL='C'):
                self.assert_refused(f'{shown}.png: No such file', 'run', f'{name}.png', env=env)
                self.assertEqual(self.json('convert', SCENARIO, f'{name}.map', env=env)['file'],
                                 f'{shown}.map')
                self.assertTrue(self.json('path', f'{name}.map', '--from', '0,0', '--to', '1,0',
                                          env=env)['found'])

    def test_they_stay_text_in_mistaken_arguments(self):
        for name, shown in AWKWARD_NAMES:
            for arguments in [name], ['run', f'--{name}'], ['run', '--hero', name]:
                self.assert_refused(shown, *arguments)

    def test_they_add_no_markup_to_svg(self):
        self.assertIn('<b>&"', SCENARIO.read_text(encoding='utf-8'))
        for name, _ in AWKWARD_NAMES:
            shutil.copy(SCENARIO, self.folder / f'{name}.waylay')
            self.cli('render', f'{name}.waylay', f'{name}.svg')
            picture = ElementTree.parse(self.folder / f'{name}.svg')
            self.assertTrue(picture.findall('.//{*}path'))
            self.assertEqual(picture.findall('.//{*}b'), [])


class Locales(CliTest):
    def results(self, env):
        self.cli('generate', 'scatter', 'a.waylay', '--size', '12x9', '--density', '0.15', env=env)
        return [self.read('a.waylay'), *(
            self.cli(*command, 'a.waylay', '--json', '--diagonal', 'always', status=None,
                     env=env).stdout
            for command in (['path', '--algorithm', 'weighted-astar', '--heuristic-weight', '1.5'],
                            ['run'], ['solve'], ['ambush']))]

    def test_plain_c(self):
        self.assertEqual(self.results(environment(LC_ALL='C')), self.results(environment()))

    def test_chinese(self):
        env = environment(LANGUAGE='zh_CN')
        self.assertEqual(self.cli('run', SCENARIO, env=env, status=NO).stdout.splitlines()[0],
                         '第 4 回合，英雄被抓住')
        self.assert_refused('--hero：(0, 0) 是墙', 'run', '--hero', '0,0', env=env)
        self.assertEqual(self.results(env), self.results(environment()))

    def test_decimal_commas(self):
        locales = os.environ['WAYLAY_TEST_LOCALES']
        if not Path(locales, 'decimal-comma').exists():
            self.skipTest('needs the locales package')
        env = environment(LOCPATH=locales, LC_ALL='decimal-comma')
        self.assertIn('Cost 7,0000', self.cli('path', SCENARIO, env=env).stdout)
        self.assertEqual(self.results(env), self.results(environment()))
