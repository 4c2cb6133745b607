"""Help, and mistakes on the command line."""
import os

from harness import CLI, CliTest

COMMANDS = ['path', 'run', 'solve', 'explain', 'check', 'ambush', 'bench', 'verify', 'convert',
            'generate', 'render']


class Usage(CliTest):
    def test_help_and_version(self):
        overview = self.cli('--help').stdout
        for command in COMMANDS:
            self.assertIn(f'\n  {command} ', overview)
            self.assertIn(f'waylay-cli {command} [OPTION…]', self.cli(command, '--help').stdout)
        self.assertEqual(self.cli('--version').stdout,
                         f'waylay-cli {os.environ["WAYLAY_VERSION"]}\n')

    def test_mistakes_are_named(self):
        for line, cause in [
            ('', 'no command'),
            ('fly', '“fly” is not a command'),
            ('run --fast', '--fast; see “waylay-cli run --help”'),
            ('run --hero', '--hero'),
            ('run a.map b.map', 'unexpected argument “b.map”'),
            ('convert a.map', 'an argument is missing'),
            ('run --hero 5', '--hero: “5” is not a cell'),
            ('run --hero 5,x', '--hero: “x” is not a whole number'),
            ('run --hero 5.5,5', '--hero: “5.5” is not a whole number'),
            ('run --hero 4294967301,5', '--hero: 4294967301 is out of range'),
            ('run --enemy 5', '--enemy: “5” is not an enemy'),
            ('run --enemy 5,5,ghost', '“ghost” is not one of: chaser, patrol, guard'),
            ('run --enemy 5,5,patrol,up', '“up” is not one of: north'),
            ('run --enemy 5,5 --no-enemies', 'contradict'),
            ('run --view 0', '--view: 0 is out of range: use 1 to 360'),
            ('run --no-enemies --sight -1', '--sight: -1 is out of range'),
            ('run --stealth --no-stealth', 'contradict'),
            ('run --strategy bold', '--strategy: “bold” is not one of'),
            ('run --diagonal yes', '--diagonal: “yes” is not one of'),
            ('run --threshold 256', '--threshold: “256” is not a whole number from 0 to 255'),
            ('generate forest a.map', '“forest” is not one of'),
            ('generate maze a.map --size 10', '--size: “10” is not a size'),
            ('generate maze a.map --seed -1', '--seed'),
            ('generate maze a.map --density 0,5', 'decimal point'),
            ('generate maze a.map --density nan', '--density'),
        ]:
            with self.subTest(line):
                self.assert_refused(cause, *line.split())

    def test_an_empty_argument_is_not_the_opening_scene(self):
        self.assert_refused('an argument is empty', 'run', '')

    def test_it_does_not_link_gtk(self):
        libraries = self.cli(CLI, program=['ldd']).stdout
        self.assertIn('libglib', libraries)
        self.assertNotRegex(libraries, 'libgtk|libgdk-3')
