"""The man pages, the manual and bash completion keep in step with --help."""
import re
import tempfile
import unittest
from pathlib import Path

from tree import BUILD, SOURCE, run

CLI = BUILD / 'src/cli/waylay-cli'
WINDOW = BUILD / 'src/app/waylay'
FLAG = r'--[a-z][a-z-]*'
COMMANDS = re.findall(r'^  ([a-z]+) ', run(CLI, '--help'), re.M)

# Does what bash does at a Tab, for the words in $@, the last of which is being typed.
COMPLETE = '''
source /usr/share/bash-completion/bash_completion
source "$0"
COMP_WORDS=("$@") COMP_CWORD=$(($# - 1)) COMP_LINE="$*" COMP_POINT=$(($(echo -n "$*" | wc -c)))
read -r _ _ function _ < <(complete -p "$1")
"$function" "$1" 2>/dev/null
printf '%s\\n' "${COMPREPLY[@]}"
'''


def flags_of(*command):
    return set(re.findall(rf'^ +(?:-\w, )?({FLAG})', run(*command, '--help'), re.M))


def all_cli_flags():
    return {'--version'}.union(*(flags_of(CLI, command) for command in COMMANDS))


def complete(*words, cwd=SOURCE):
    script = SOURCE / 'data/completion' / words[0]
    return set(run('bash', '-c', COMPLETE, script, *words, cwd=cwd).split())


def choices(*arguments):
    """What waylay-cli offers in place of the “?” among its arguments."""
    return set(run(CLI, *arguments, status=2).split('is not one of: ')[1].strip().split(', '))


def read_man_page(name):
    return (SOURCE / f'data/man/{name}.1').read_text().replace('\\-', '-')


class ManPages(unittest.TestCase):
    def test_they_format_without_warnings(self):
        for name in 'waylay', 'waylay-cli':
            self.assertEqual(run('groff', '-man', '-ww', '-z', f'data/man/{name}.1'), '')

    def test_each_command_and_flag_has_an_entry(self):
        entries = re.findall(r'^\.TP\n\.B[IR]? (?:-h ", " )?(\S+)', read_man_page('waylay-cli'),
                             re.M)
        self.assertCountEqual([entry for entry in entries if not entry.isdigit()],
                              [*COMMANDS, *all_cli_flags()])

    def test_the_window_has_its_flags_too(self):
        self.assertEqual(set(re.findall(FLAG, read_man_page('waylay'))), flags_of(WINDOW))


class Manual(unittest.TestCase):
    def test_it_names_every_flag(self):
        page = (SOURCE / 'docs/command-line.md').read_text(encoding='utf-8')
        self.assertEqual(set(re.findall(FLAG, page)), all_cli_flags())


class Completion(unittest.TestCase):
    def test_commands(self):
        self.assertEqual(complete('waylay-cli', ''), {*COMMANDS, '--help', '--version'})

    def test_flags(self):
        self.assertEqual(complete('waylay', '--'), flags_of(WINDOW))
        for command in COMMANDS:
            self.assertEqual(complete('waylay-cli', command, '--'), flags_of(CLI, command))

    def test_values(self):
        scenario = 'tests/data/version-1.waylay'
        for command, flags in [(['path', scenario], ['--algorithm', '--heuristic', '--diagonal']),
                               (['run'], ['--strategy', '--aim']),
                               (['render', scenario, BUILD / 'unwritten.png'], ['--overlay'])]:
            for flag in flags:
                self.assertEqual(complete('waylay-cli', command[0], flag, ''),
                                 choices(*command, flag, '?'))
        self.assertEqual(complete('waylay-cli', 'generate', ''), choices('generate', '?', 'a.map'))
        self.assertEqual(complete('waylay-cli', 'run', '--reach', ''), set())

    def test_files(self):
        with tempfile.TemporaryDirectory() as folder:
            for name in 'level.waylay', 'level.png', 'level.zip':
                Path(folder, name).touch()
            for words in (['waylay'], ['waylay-cli', 'run', '--json'],
                          ['waylay-cli', 'generate', 'maze']):
                self.assertEqual(complete(*words, 'le', cwd=folder), {'level.waylay', 'level.png'})
