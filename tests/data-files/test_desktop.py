"""The desktop entry, AppStream data, MIME type and icons."""
import configparser
import os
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
MIME_TYPE = 'application/x-waylay'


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
        self.assertIn('successful', run('appstreamcli', 'validate', '--no-net', METAINFO))

    def test_all_are_translated(self):
        entry = read_entry()
        for language in LANGUAGES:
            for key in 'GenericName', 'Comment', 'Keywords':
                self.assertNotEqual(entry[f'{key}[{language}]'], entry[key])
        self.assertCountEqual(languages_of(METAINFO, 'summary'), LANGUAGES)
        self.assertCountEqual(languages_of(MIME_PACKAGE, 'comment'), LANGUAGES)

    def test_they_agree_with_each_other(self):
        component = ElementTree.parse(METAINFO)
        self.assertEqual(component.findtext('launchable'), DESKTOP_ENTRY.name)
        self.assertEqual(component.findtext('provides/mediatype'), MIME_TYPE)
        self.assertEqual(read_entry()['MimeType'], f'{MIME_TYPE};')
        self.assertEqual(component.find('releases/release').get('version'),
                         os.environ['WAYLAY_VERSION'])

    def test_a_scenario_is_known_by_its_name_or_its_contents(self):
        with tempfile.TemporaryDirectory() as folder:
            packages = Path(folder, 'mime/packages')
            packages.mkdir(parents=True)
            shutil.copy(MIME_PACKAGE, packages)
            run('update-mime-database', packages.parent, XDG_DATA_HOME=folder)
            Path(folder, 'level.waylay').write_text('# A comment comes first.\n')
            shutil.copy(SOURCE / 'tests/data/version-1.waylay', Path(folder, 'level'))
            for name in 'level.waylay', 'level':
                self.assertIn(MIME_TYPE, run('gio', 'info', '--attributes=standard::content-type',
                                             name, cwd=folder, XDG_DATA_HOME=folder))

    def test_icons_can_be_drawn_small(self):
        for suffix in '', '-symbolic':
            path = SOURCE / f'data/icons/{read_entry()["Icon"]}{suffix}.svg'
            icon = GdkPixbuf.Pixbuf.new_from_file_at_size(str(path), 16, 16)
            self.assertEqual((icon.get_width(), icon.get_height()), (16, 16))
            self.assertLessEqual({0, 255}, set(icon.get_pixels()[3::4]), 'a shape, and a margin')
