"""The desktop entry, AppStream data, MIME type and icons."""
import configparser
import os
import re
import shutil
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

import gi
from tree import APP_ID, BUILD, LANGUAGES, SOURCE, run

gi.require_version('GdkPixbuf', '2.0')
from gi.repository import GdkPixbuf  # noqa: E402

DESKTOP_ENTRY = BUILD / f'data/{APP_ID}.desktop'
METAINFO = BUILD / f'data/{APP_ID}.metainfo.xml'
MIME_PACKAGE = BUILD / f'data/{APP_ID}.xml'
MIME_TYPES = {'waylay': 'application/x-waylay', 'tmx': 'application/x-tiled-tmx',
              'tmj': 'application/x-tiled-tmj', 'ldtk': 'application/x-ldtk'}


def read_entry():
    parser = configparser.ConfigParser(interpolation=None)
    parser.read(DESKTOP_ENTRY, encoding='utf-8')
    return parser['Desktop Entry']


def languages_of(path, tag):
    found = [element.get('{http://www.w3.org/XML/1998/namespace}lang')
             for element in ElementTree.parse(path).iterfind(f'.//{{*}}{tag}')]
    return [language.replace('-', '_') for language in found if language]


class Desktop(unittest.TestCase):
    def test_desktop_entry_is_valid(self):
        self.assertEqual(run('desktop-file-validate', DESKTOP_ENTRY), '')

    def test_appstream_data_is_valid(self):
        """Waylay has no web site. AppStream 1 wants one, and 0.16 cannot be told to let it go."""
        report = run('appstreamcli', 'validate', '--no-net', '--format=yaml', METAINFO, status=None)
        faults = re.findall(r'tag: ([\w-]+),?\s+severity: (?:error|warning)', report)
        if not re.search(r'Passed: (yes|true)', report):
            self.assertEqual(faults, ['url-homepage-missing'], report)

    def test_all_are_translated(self):
        entry = read_entry()
        for language in LANGUAGES:
            for key in 'GenericName', 'Comment', 'Keywords':
                self.assertNotEqual(entry[f'{key}[{language}]'], entry[key])
        self.assertCountEqual(languages_of(METAINFO, 'summary'), LANGUAGES)
        self.assertCountEqual(languages_of(MIME_PACKAGE, 'comment'), LANGUAGES * len(MIME_TYPES))

    def test_they_agree_with_each_other(self):
        component = ElementTree.parse(METAINFO)
        self.assertEqual(component.findtext('launchable'), DESKTOP_ENTRY.name)
        self.assertEqual([element.text for element in component.iterfind('provides/mediatype')],
                         [*MIME_TYPES.values()])
        self.assertEqual(read_entry()['MimeType'].split(';'), [*MIME_TYPES.values(), ''])
        self.assertEqual(component.find('releases/release').get('version'),
                         os.environ['WAYLAY_VERSION'])

    def test_a_level_is_known_by_its_name_and_a_scenario_by_its_contents(self):
        with tempfile.TemporaryDirectory() as folder:
            packages = Path(folder, 'mime/packages')
            packages.mkdir(parents=True)
            shutil.copy(MIME_PACKAGE, packages)
            run('update-mime-database', packages.parent, XDG_DATA_HOME=folder)
            types = {f'level.{ending}': kind for ending, kind in MIME_TYPES.items()}
            for name in types:
                Path(folder, name).write_text('# A comment comes first.\n')
            shutil.copy(SOURCE / 'tests/data/version-1.waylay', Path(folder, 'level'))
            for name, kind in {**types, 'level': MIME_TYPES['waylay']}.items():
                self.assertIn(kind, run('gio', 'info', '--attributes=standard::content-type',
                                        name, cwd=folder, XDG_DATA_HOME=folder))

    def test_icons_can_be_drawn_small(self):
        for suffix in '', '-symbolic':
            path = SOURCE / f'data/icons/{read_entry()["Icon"]}{suffix}.svg'
            icon = GdkPixbuf.Pixbuf.new_from_file_at_size(str(path), 16, 16)
            self.assertEqual((icon.get_width(), icon.get_height()), (16, 16))
            self.assertLessEqual({0, 255}, set(icon.get_pixels()[3::4]), 'a shape, and a margin')
