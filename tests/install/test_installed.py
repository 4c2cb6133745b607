"""The installed programs, as a Chinese desktop sees them. `run` sets that desktop up."""
import contextlib
import gettext
import os
import signal
import subprocess
import tempfile
import unittest
from pathlib import Path

import gi
import pyatspi
from desktop import showing, until

gi.require_version('Gtk', '3.0')
from gi.repository import Gio, Gtk  # noqa: E402

APP_ID = 'org.waylay.Waylay'
PREFIX = Path(os.environ['WAYLAY_PREFIX'])
ENTRY = PREFIX / f'share/applications/{APP_ID}.desktop'
EXAMPLES = PREFIX / 'share/waylay/examples'

translate = gettext.translation('waylay', PREFIX / 'share/locale').gettext


def output_of(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding='utf-8').stdout


def wait_for(role, text):
    """Returns the widget whose accessible name holds the text, once there is one."""
    def matches():
        return [widget for program in pyatspi.Registry.getDesktop(0) if program is not None
                for widget in showing(program)
                if widget.getRoleName() == role and text in widget.name]
    return until(matches, f'a {role} named {text!r}')[0]


class Desktop(unittest.TestCase):
    def test_the_menu_entry_is_translated(self):
        entry = Gio.DesktopAppInfo.new(ENTRY.name)
        self.assertEqual(entry.get_filename(), str(ENTRY))
        self.assertEqual(entry.get_generic_name(), '寻路沙盒')

    def test_the_icon_theme_has_both_icons(self):
        for name in APP_ID, f'{APP_ID}-symbolic':
            icon = Gtk.IconTheme.get_default().lookup_icon(name, 48, Gtk.IconLookupFlags.FORCE_SIZE)
            self.assertTrue(Path(icon.get_filename()).is_relative_to(PREFIX))
            self.assertEqual(icon.load_icon().get_width(), 48)

    def test_a_double_click_on_a_scenario_finds_waylay(self):
        scenario = Gio.File.new_for_path(str(EXAMPLES / 'lure.waylay'))
        self.assertEqual(scenario.query_default_handler().get_id(), ENTRY.name)

    def test_man_pages_and_completion(self):
        for program in 'waylay', 'waylay-cli':
            self.assertTrue(output_of('man', '--where', program).startswith(str(PREFIX)))
            self.assertTrue((PREFIX / 'share/bash-completion/completions' / program).is_file())

    def test_the_command_line_is_translated(self):
        self.assertIn('英雄到达目标', output_of(PREFIX / 'bin/waylay-cli', 'run', EXAMPLES / 'arena.png'))


class Window(unittest.TestCase):
    def launch(self, *files):
        log = self.enterContext(tempfile.TemporaryFile('w+', errors='replace'))
        # The launcher exits at once, and leaves the program in its process group.
        launcher = subprocess.Popen(['gio', 'launch', ENTRY, *files], stderr=log,
                                    start_new_session=True)
        self.addCleanup(self.close, launcher.pid, log)
        self.assertEqual(launcher.wait(), 0)

    def close(self, group, log):
        with contextlib.suppress(ProcessLookupError):
            os.killpg(group, signal.SIGTERM)
        log.seek(0)
        self.assertEqual(log.read(), '')

    def test_it_starts_from_the_menu_and_opens_an_example(self):
        self.launch()
        wait_for('frame', translate('Opening Scene'))
        wait_for('toggle button', '示例').queryAction().doAction(0)
        wait_for('push button', translate('Luring a Chaser')).queryAction().doAction(0)
        window = wait_for('frame', translate('Luring a Chaser'))
        self.assertEqual(Path(f'/proc/{window.get_process_id()}/exe').resolve(),
                         PREFIX / 'bin/waylay')

    def test_it_opens_the_file_that_the_desktop_hands_it(self):
        self.launch(EXAMPLES / 'swamp.waylay')
        self.assertIn('Waylay', wait_for('frame', 'swamp.waylay').name)
