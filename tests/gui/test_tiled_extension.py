"""The extension for Tiled, in Tiled itself, which is driven as the window is."""
import os
import pathlib
import shutil
import unittest
from xml.etree import ElementTree

from desktop import Program, showing, until
from harness import WindowTest

ROOT = pathlib.Path(__file__).resolve().parents[2]
TILED = shutil.which('tiled')

# A corridor of five cells, far from the origin, in a layer that is moved by one tile.
INFINITE = '''<map orientation="orthogonal" width="4" height="4" tilewidth="10" tileheight="10"
  infinite="1"><tileset firstgid="1" source="vault.tsx"/>
 <layer name="Walls" offsetx="10"><data encoding="csv">
  <chunk x="-20" y="30" width="5" height="3">3,3,3,3,3, 0,0,0,0,0, 3,3,3,3,3</chunk></data></layer>
 <objectgroup name="Objects">
  <object id="1" name="Player" x="-185" y="315"/><object id="2" name="Exit" x="-145" y="315"/>
 </objectgroup></map>'''


@unittest.skipUnless(TILED, 'needs Tiled')
class Extension(WindowTest):
    def setUp(self):
        super().setUp()
        shutil.copytree(ROOT / 'tests/data/editors', self.folder, dirs_exist_ok=True)
        extensions = self.folder / '.config/tiled/extensions'
        extensions.mkdir(parents=True)
        (extensions / 'waylay.js').symlink_to(ROOT / 'data/tiled/waylay.js')
        # Otherwise Tiled asks its website for news and updates.
        settings = self.folder / '.config/mapeditor.org/tiled.conf'
        settings.parent.mkdir()
        settings.write_text('[Install]\nCheckForUpdates=false\nDisplayNews=false\n')

    def start_tiled(self, name, text=None):
        self.map = self.folder / name
        self.map.write_text(text or (self.folder / 'vault.tmx').read_text())
        programs = pathlib.Path(os.environ['WAYLAY_CLI']).parent
        self.tiled = Program([TILED, '--new-instance', '--disable-opengl', str(self.map)], env={
            **os.environ, 'PATH': f'{programs}:{os.environ["PATH"]}', 'HOME': str(self.folder),
            'QT_LINUX_ACCESSIBILITY_ALWAYS_ON': '1'})
        self.addCleanup(self.tiled.kill)
        until(lambda: any(name in window.name for window in self.tiled.windows()), 'the map')

    def check(self, answer):
        """Uses the last item of the Map menu, and returns what the message box said."""
        self.tiled.keys('alt+m', 'Up', 'Return')
        return self.dismiss(answer)

    def dismiss(self, answer):
        box = until(lambda: [each for each in self.tiled.windows()
                             if each.name.startswith('Waylay')], 'a message box')[0]
        said = ' '.join(node.name for node in showing(box) if node.getRoleName() == 'label')
        self.tiled.keys(answer)
        return said

    def save(self, has_escape):
        until(lambda: self.tiled.windows()[0].name.count('*'), 'a change to save')
        self.tiled.keys('ctrl+s')
        until(lambda: ('Waylay escape' in self.map.read_text()) == has_escape, 'the saved map')
        return ElementTree.parse(self.map).findall('objectgroup[@name="Waylay escape"]')

    def test_draws_an_escape_that_waylay_ignores_and_undo_removes(self):
        self.start_tiled('a map; $(touch x).tmx')
        verdict = self.cli('solve', self.map)
        self.assertIn(verdict.splitlines()[0], self.check('alt+y'))

        line = self.save(has_escape=True)[0].find('object')
        self.assertEqual((line.get('x'), line.get('y')), ('40', '200'))
        self.assertEqual(line.find('polyline').get('points').split()[-1], '288,0')
        self.assertEqual(self.cli('solve', self.map), verdict)

        self.tiled.keys('ctrl+z')
        self.save(has_escape=False)

    def test_an_infinite_maps_escape_starts_at_its_player(self):
        self.start_tiled('far.tmx', INFINITE)
        self.assertIn('Escapes in 4 ticks', self.check('alt+y'))
        line = self.save(has_escape=True)[0].find('object')
        self.assertEqual((line.get('x'), line.get('y')), ('-185', '315'))

    def test_shows_a_question_with_names_as_text(self):
        self.start_tiled('plain.tmx', INFINITE.replace('Walls', '&lt;b&gt;Stone'))
        self.assertIn('layer:<b>Stone=wall', self.check('Return'))
