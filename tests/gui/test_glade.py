"""The .ui files really open in Glade."""
import os
import pathlib
import unittest

from desktop import Program, showing, until

UI = pathlib.Path(__file__).parents[2] / 'ui'


class GladeTest(unittest.TestCase):
    def test_every_file_opens_without_complaint(self):
        files = sorted(UI.glob('*.ui'))
        self.assertIn(UI / 'window.ui', files)
        for path in files:
            with self.subTest(path.name):
                glade = Program(['glade', path],
                                env={**os.environ, 'GLADE_CATALOG_SEARCH_PATH': str(UI)})
                try:
                    until(lambda: glade.look_for(path.name) or len(glade.windows()) > 1, path.name)
                    complaints = [node.name for window in glade.windows()[1:]
                                  for node in showing(window)]
                    self.assertEqual(complaints, [])
                finally:
                    glade.kill()
