"""Runs waylay-cli as a user would, in a scratch folder."""
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

CLI = os.environ['WAYLAY_CLI']
DATA = Path(__file__).resolve().parents[1] / 'data'
SANITIZED = 'address' in os.environ['WAYLAY_SANITIZERS']

YES, NO, BAD_INPUT, UNKNOWN = range(4)

# A sanitizer's own status of 1 would pass for "no".
SANITIZER_OPTIONS = 'exitcode=99:halt_on_error=1:print_suppressions=0'


def environment(**changes):
    return {
        **os.environ,
        'LC_ALL': 'C.UTF-8',
        'LANGUAGE': '',
        'G_DEBUG': 'fatal-warnings',
        'G_SLICE': 'always-malloc',
        'ASAN_OPTIONS': SANITIZER_OPTIONS,
        'UBSAN_OPTIONS': SANITIZER_OPTIONS,
        **changes,
    }


def cell(text):
    return [int(number) for number in text.split(',')]


def flag(pair):
    return f'{pair[0]},{pair[1]}'


class CliTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def write(self, name, *lines):
        (self.folder / name).write_text(''.join(f'{line}\n' for line in lines), encoding='utf-8')
        return name

    def read(self, name):
        return (self.folder / name).read_text(encoding='utf-8')

    def cli(self, *arguments, status=YES, program=(CLI,), **options):
        """Checks the exit status unless it is None. Whatever is printed must be UTF-8."""
        options = {'env': environment(), 'stdout': subprocess.PIPE, **options}
        done = subprocess.run([*program, *map(str, arguments)], cwd=self.folder, check=False,
                              stderr=subprocess.PIPE, encoding='utf-8', **options)
        self.assertIn(done.returncode, [YES, NO, BAD_INPUT, UNKNOWN] if status is None
                      else [status], f'{arguments}: {done.stderr}')
        return done

    def json(self, *arguments, **options):
        return json.loads(self.cli(*arguments, '--json', **options).stdout)

    def assert_refused(self, cause, *arguments, **options):
        done = self.cli(*arguments, status=BAD_INPUT, **options)
        self.assertIn(cause, done.stderr)
        self.assertFalse(done.stdout)
