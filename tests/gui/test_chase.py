"""Watching a chase, and moving its pieces."""
import pathlib
import re
import resource

from desktop import has_state, settled_extents, showing, until
from harness import FLOOR, WALL, WindowTest

HEIST = '''[Waylay]
version=2
[Rules]
stealth=true
[Hero]
cell=1,3
target=8,3
[Enemy 1]
cell=5,0
kind=guard
heading=south
view=30
route=5,0,12,south;5,0,12,north
[Key 1]
cell=0,3
lock=red
[Door 1]
cell=3,3
lock=red
[Loot 1]
cell=7,3
[Map]
width=9
height=4
row0000=#####.###
row0001=#####~###
row0002=#####~###
row0003=.........
'''


class ChaseTest(WindowTest):
    def test_opens_playing_with_the_stated_look(self):
        app = self.launch()
        until(lambda: app.text('Hero position') != '(80, 80)', 'the hero move')
        app.expect_pieces(target=(15, 15))
        app.expect('Verdict', 'Escapes in 171 ticks, never closer than 20 cells')
        box = settled_extents(app.find('Map'))
        self.assertEqual((box.width, box.height), (600, 600))
        app.expect_colour(90, 5, FLOOR)
        app.expect_colour(0, 0, WALL)
        legend = [node.name for node in showing(app.find('Legend')) if node.name]
        self.assertCountEqual(legend, ['Floor', 'Wall', 'Target', 'Hero', 'Hero route',
                                       'Hero trail', 'Enemy', 'Enemy route', 'Enemy trail'])
        app.hurry()
        app.expect('Status', 'arrived')
        app.expect_tick(171)

        app.set_value('Speed', 2000, 'slider')
        app.click('Replay')
        app.expect('Status', 'Running')
        lure = re.search(r'Tick (\d+): Drawing the chaser off',
                         app.find('Moments of the run').description)
        app.set_value('Timeline', int(lure[1]) + 1, 'slider')
        app.expect('Narration', 'Drawing the chaser off')
        app.set_value('Timeline', 170, 'slider')
        app.expect('Narration', 'Running for it')

        app.click('Step')
        app.expect('Status', 'arrived')
        app.click_cell(20, 15, button=3)
        app.expect_pieces(hero=(15, 15), target=(20, 15))
        self.quit(app)

    def test_keep_writes_only_what_was_placed(self):
        path = self.make_map('hall.waylay', ['.' * 30] * 5, '--hero', '20,0', '--target', '29,0',
                             '--enemy', '0,2,patrol', '--enemy', '0,4,patrol')
        drawn = path.read_text()
        app = self.launch(path)
        app.size = (30, 5)
        app.expect_title('hall')
        app.pause_at_start()
        self.assertIsNone(app.look_for('Keep'))
        app.set_value('Timeline', 3, 'slider')
        app.expect_pieces(enemy=(3, 2))
        app.click_cell(10, 3, button=2)
        app.expect_pieces((23, 0), enemy=(10, 3))
        app.find('Keep')
        app.expect_title('hall')

        app.click('Keep')
        app.expect_title('*hall')
        app.expect_pieces((20, 0), enemy=(10, 3))
        until(lambda: app.look_for('Keep') is None, 'the offer go')
        self.assertIn('Keep Placed Pieces', app.find('Undo').description)
        app.keys('ctrl+s')
        app.expect_title('hall')
        self.assertEqual(path.read_text(), drawn.replace('cell=0,2', 'cell=10,3'))

        app.click('Undo')
        app.expect_pieces((20, 0), enemy=(0, 2))
        app.click('Redo')
        app.expect_title('hall')
        self.quit(app)

    def test_a_heist_shows_its_margin_holdings_and_who_saw_the_hero(self):
        path = self.folder / 'heist.waylay'
        path.write_text(HEIST)
        app = self.launch(path)
        app.expect('Verdict details', 'early or late')
        app.pause_at_start()
        app.expect('Hero holds', '0 of 1 loot')
        legend = {node.name for node in showing(app.find('Legend'))}
        self.assertLessEqual({'Key', 'Door', 'Loot', 'Guard'}, legend)
        self.assertFalse({'Cover', 'Chaser'} & legend)
        app.activate('Why, and What to Change')
        until(lambda: 'tightest' in app.find('Moments of the run').description, 'its mark')
        app.click('Resume')
        app.hurry()
        app.expect('Status', 'arrived')
        app.expect('Hero holds', 'red key', '1 of 1 loot')

        app.choose('Strategy', 0)
        app.expect('Status', 'seen')
        app.expect('Narration', 'Seen by')
        app.click('Edit')
        until(lambda: app.find('Timeline').queryValue().maximumValue >= 24, 'the guard’s round')
        app.keys('ctrl+z')
        self.quit(app)

    def test_what_says_nothing_is_hidden(self):
        app = self.launch()
        app.find('Distance plot')
        app.expect('Verdict', 'Escapes')
        until(lambda: app.look_for('Verdict details') is None, 'the small print go')
        app.open(self.make_map('detour.waylay', ['.' * 9] * 3 + ['####.####'] * 3,
                               '--hero', '0,2', '--target', '8,2', '--enemy', '4,5,patrol'))
        app.find('Quickest · 8 ticks')
        self.quit(app)

        path = self.make_map('lane.waylay', ['.' * 9], '--hero', '3,0', '--target', '0,0',
                             '--enemy', '7,0')
        app = self.launch(self.make_map('far.waylay', ['....#....'], '--hero', '3,0', '--target',
                                        '0,0', '--enemy', '8,0'))
        app.expect('Verdict', 'Escapes in 3 ticks')
        app.expect('Status', 'arrived')
        self.assertEqual([node.name for node in showing(app.windows()[0])
                          if node.name.startswith(('Safest', 'Quickest', 'Distance plot'))], [])
        app.open(path)
        app.expect_title('lane')
        app.size = (9, 1)
        app.click('Reset')
        app.click_cell(0, 0, button=2)
        app.expect('Verdict', 'No escape')
        app.find('Verdict details')
        self.quit(app)

    def test_each_button_places_its_piece(self):
        app = self.launch()
        app.pause_at_start()
        app.click_cell(60, 10)
        app.click_cell(90, 40, button=3)
        app.click_cell(10, 90, button=2)
        app.expect_pieces((60, 10), (90, 40), (10, 90))
        app.expect('Enemy X', '10')
        app.click_cell(50, 60, holding='shift')
        app.expect_pieces((60, 10), (90, 40), (50, 60))
        app.expect('Cell under the pointer', '(50, 60)', 'Enemy')

        app.drag((90, 40), (70, 20))
        app.expect_pieces((60, 10), (70, 20), (50, 60))
        app.click_cell(25, 30)
        app.expect('Message', '(25, 30)', 'wall')
        app.expect_pieces((60, 10), (70, 20), (50, 60))

        app.click('Step')
        app.expect_tick(1)
        app.click('Reset')
        app.expect_pieces((80, 80), (15, 15), (30, 50))
        self.assertEqual((app.text('Enemy X'), app.text('Enemy Y')), ('30', '50'))
        app.click('Resume')
        app.expect('Status', 'Running')
        self.quit(app)

    def test_entries_move_the_enemy_or_say_why_not(self):
        app = self.launch()
        app.pause_at_start()
        for x, y, reason in [('abc', '5', 'not a whole number'), ('150', '5', 'off the map'),
                             ('25', '30', 'wall'), ('5', '-1', 'off the map'),
                             ('<b>&', '5', '“<b>&”'), ('9' * 30, '5', '0 to 99')]:
            app.fill('Enemy X', x)
            app.fill('Enemy Y', y)
            app.click('Update Enemy')
            app.expect('Message', reason)
            self.assertEqual((app.text('Enemy X'), app.text('Enemy Y')), (x, y))
            app.expect_pieces(enemy=(30, 50))

        app.click('Enemy X')
        app.keys('ctrl+a', '7', 'Tab', '4', '2', 'Return')
        app.expect_pieces(enemy=(7, 42))
        until(lambda: app.look_for('Message') is None, 'the message go')
        self.quit(app)

    def test_strategies_are_compared_and_played(self):
        app = self.launch()
        app.hurry()
        app.activate('Overlay and comparison')
        until(lambda: app.rows('Compare strategies')[3][1] == 'arrived', 'all four scores')
        self.assertEqual(app.rows('Compare strategies')[1], ['Classic', 'caught', '116', '1'])
        app.find('Compare strategies').queryTable().getAccessibleAt(1, 0).queryAction().doAction(2)
        app.expect('Status', 'caught')
        app.expect_tick(116)

        app.choose('Overlay', 1)
        app.find('Hero first')
        app.choose('Overlay', 3)
        app.expect('Overlay summary', '212 ambush cells')
        self.quit(app, 'Discard')

    def test_a_small_budget_is_undecided_until_searched_longer(self):
        app = self.launch()
        app.pause_at_start()
        app.activate('Rules')
        app.set_value('Budget', 100)
        app.expect('Verdict', 'Undecided')

        def search_longer():
            if 'Escapes' in app.text('Verdict'):
                return True
            if button := app.look_for('Search Longer'):
                button.queryAction().doAction(0)
        until(search_longer, 'an escape')
        self.assertEqual(app.text('Budget'), '100')
        app.keys('ctrl+z')
        app.expect_title('Opening Scene')
        self.quit(app)

    def test_running_out_of_memory_is_only_undecided(self):
        # A blind guard plugs the corner, and a slow chaser makes too many states to rule it out.
        rows = ['.' * 100, '##' + '.' * 98, *['.' * 100] * 97, '.' * 99 + '~']
        path = self.folder / 'plugged.waylay'
        path.write_text('\n'.join([
            '[Waylay]', 'version=2', '[Rules]', 'budget=2000000000', 'memory=4096',
            '[Hero]', 'cell=50,50', 'target=60,50',
            '[Enemy 1]', 'cell=1,0', 'kind=guard', 'heading=south', 'sight=0',
            '[Enemy 2]', 'cell=0,99', 'pace=9', '[Map]', 'width=100', 'height=100',
            *(f'row{y:04}={row}' for y, row in enumerate(rows))]))
        app = self.launch(path)
        app.expect('Verdict', 'Escapes')
        app.pause_at_start()
        status = pathlib.Path(f'/proc/{app.process.pid}/status').read_text()
        limit = int(re.search(r'VmSize:\s+(\d+)', status)[1]) * 1024 + (60 << 20)
        if limit > 1 << 40:
            self.skipTest('AddressSanitizer has reserved all of its memory already')
        resource.prlimit(app.process.pid, resource.RLIMIT_AS, (limit, limit))
        app.click_cell(0, 0, button=3)
        app.expect('Verdict details', 'out of memory')
        self.quit(app)

    def test_a_guard_changes_state_and_is_rewound(self):
        path = self.make_map('hall.waylay', ['.' * 30] * 5, '--hero', '12,2', '--target', '0,2',
                             '--no-enemies', '--hero-pace', 9, '--radius', 0)
        app = self.launch(path)
        app.size = (30, 5)
        app.expect('Enemy position', 'None')
        app.pause_at_start()
        app.activate('Enemies')
        app.activate('Add enemy')
        app.choose('Enemy kind', 2)
        app.choose('Enemy heading', 3)
        app.click_cell(23, 2, button=2)
        app.expect_pieces(enemy=(23, 2))
        app.click('Keep')
        app.expect('Enemy state', 'patrolling')
        for tick in range(1, 6):
            app.click('Step forward')
            app.expect_tick(tick)
        app.expect('Enemy state', 'chasing')
        app.expect_pieces(enemy=(18, 2))

        app.click('Step back')
        app.expect_pieces(enemy=(19, 2))
        app.set_value('Timeline', 1, 'slider')
        app.expect_pieces(enemy=(22, 2))
        app.expect('Enemy state', 'patrolling')
        app.click('Restart')
        app.expect_pieces((12, 2), enemy=(23, 2))

        app.activate('Add enemy')
        until(lambda: app.text('Enemy position') != '(23, 2)', 'the new enemy selected')
        app.click_cell(23, 2)
        app.expect_pieces((12, 2), enemy=(23, 2))
        app.activate('Remove enemy')
        app.activate('Remove enemy')
        app.expect('Enemy position', 'None')
        self.quit(app, 'Discard')

    def test_steering_says_whether_an_escape_is_still_open(self):
        path = self.make_map('lane.waylay', ['.' * 9], '--hero', '3,0', '--target', '0,0',
                             '--enemy', '8,0')
        app = self.launch(path)
        app.pause_at_start()
        app.click('Play Yourself')
        app.expect('Verdict', 'still open', '3 ticks')
        app.keys('space')
        app.expect_pieces((3, 0), enemy=(7, 0))
        app.keys('Up')
        app.expect('Message', 'cannot step')
        app.keys('Right')
        app.expect_pieces((4, 0), enemy=(6, 0))
        app.keys('space')
        app.expect('Verdict', 'No escape')
        app.keys('alt+Left', 'alt+Left', 'Left', 'Left', 'Left')
        app.expect('Status', 'arrived')
        app.click('Reset')
        app.expect_tick(0)
        app.keys('Left')
        app.expect_pieces((2, 0))
        app.keys('Escape')
        until(lambda: not has_state(app.find('Play Yourself'), 'checked'), 'steering end')
        self.quit(app)
