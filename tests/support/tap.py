"""Runs the unittest cases of one file, and reports each to Meson in TAP.

Usage: tap.py FILE [PATTERN…]
"""
import importlib
import sys
import unittest
from pathlib import Path


class TapResult(unittest.TestResult):
    count = 0

    def report(self, status, test, directive=''):
        self.count += 1
        name = test.id().split('.', 1)[-1].replace('#', '')
        print(f'{status} {self.count} {ascii(name)[1:-1]}{directive}', flush=True)

    def report_failure(self, test, problems):
        print(problems[-1][1], file=sys.stderr)
        self.report('not ok', test)

    def addSuccess(self, test):
        self.report('ok', test)

    def addSkip(self, test, reason):
        self.report('ok', test, f' # SKIP {reason}')

    def addFailure(self, test, err):
        super().addFailure(test, err)
        self.report_failure(test, self.failures)

    def addError(self, test, err):
        super().addError(test, err)
        self.report_failure(test, self.errors)

    def addSubTest(self, test, subtest, err):
        if err is not None:
            self.addError(subtest, err)


def main(path, *patterns):
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(Path(path).resolve().parent))
    loader = unittest.TestLoader()
    loader.testNamePatterns = [f'*{pattern}*' for pattern in patterns] or None
    result = TapResult()
    loader.loadTestsFromModule(importlib.import_module(Path(path).stem)).run(result)
    print(f'1..{result.count}')
    return 0 if result.wasSuccessful() else 1


if __name__ == '__main__':
    sys.exit(main(*sys.argv[1:]))
