"""Every string in the sources reaches the translators, and comes back."""
import os
import re
import tempfile
import unittest

from tree import LANGUAGES, SOURCE, run

MARKS = re.compile(r'\b(N?C?_|ngettext)\(|translatable="yes"')


def catalog(language):
    return f'po/{language}.po'


class Translation(unittest.TestCase):
    def test_potfiles_lists_every_source_with_strings(self):
        code = [*SOURCE.glob('src/**/*.[ch]'), *SOURCE.glob('ui/**/*.*')]
        marked = [path for path in code if MARKS.search(path.read_text(encoding='utf-8'))]
        self.assertCountEqual(
            (SOURCE / 'po/POTFILES').read_text().split(),
            [str(path.relative_to(SOURCE)) for path in [*marked, *SOURCE.glob('data/*.in')]])

    def test_linguas_lists_every_catalog(self):
        self.assertCountEqual(LANGUAGES, [path.stem for path in SOURCE.glob('po/*.po')])

    def test_no_string_is_untranslated_or_fuzzy(self):
        with tempfile.TemporaryDirectory() as folder:
            template = f'{folder}/waylay.pot'
            run('xgettext', *os.environ['WAYLAY_XGETTEXT_ARGS'].split(),
                '--files-from=po/POTFILES', f'--output={template}', GETTEXTDATADIRS='po')
            for language in LANGUAGES:
                self.assertEqual(run('msgcmp', catalog(language), template, status=None), '',
                                 'run “build-aux/dev translate”, then edit the catalog')

    def test_placeholders_and_mnemonics_are_kept(self):
        for language in LANGUAGES:
            self.assertEqual(run('msgfmt', '--check', '--check-accelerators=_',
                                 '--output-file=/dev/null', catalog(language)), '')
