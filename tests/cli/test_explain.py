"""The explain command, and who ends a run."""
from harness import DATA, NO, UNKNOWN, YES, CliTest

HEISTS = DATA / 'levels' / 'heists'


def sentry(number, cell, sight):
    return f'[Enemy {number}]\ncell={cell}\nkind=guard\nsight={sight}\nroute={cell}'


class Explain(CliTest):
    def level(self, rows, target, *groups):
        return self.write(
            'a.waylay', '[Waylay]', 'version=2', '[Rules]', 'stealth=true', 'reach=0', '[Hero]',
            'cell=0,0', f'target={target}', *groups, '[Map]', f'width={len(rows[0])}',
            f'height={len(rows)}', *(f'row{y:04}={row}' for y, row in enumerate(rows)))

    def two_ways(self):
        return self.level(['.' * 9, '.' + '#' * 7 + '.', '.' * 9, '#' * 9, '.' * 9], '8,0',
                          sentry(2, '4,0', 1), sentry(3, '4,4', 1), sentry(5, '4,2', 1))

    def test_culprits_are_numbered_as_in_the_file(self):
        answer = self.json('explain', self.two_ways(), status=NO)
        self.assertEqual([answer[key] for key in ('verdict', 'cause', 'culprits', 'locks')],
                         ['no-escape', 'enemies', [2, 5], []])
        self.assertIn('Guards 2 and 5 together', self.cli('explain', 'a.waylay', status=NO).stdout)

    def test_a_run_says_who_saw_the_hero(self):
        answer = self.json('run', self.two_ways(), '--strategy', 'direct', status=NO)
        self.assertEqual((answer['outcome'], answer['by'], answer['ticks']), ('seen', 2, 3))
        answer = self.json('run', 'a.waylay', '--strategy', 'direct', '--no-stealth', status=NO)
        self.assertEqual((answer['outcome'], answer['by']), ('caught', 2))
        self.assertNotIn('by', self.json('run', 'a.waylay', '--no-enemies'))

    def test_walls(self):
        answer = self.json('explain', self.level(['..#..'], '4,0'), status=NO)
        self.assertEqual((answer['cause'], answer['culprits']), ('walls', []))
        self.assertEqual([(fix['text'], fix['ticks']) for fix in answer['fixes']],
                         [('Open the wall at (2, 0)', 4)])

    def test_a_key_behind_its_own_door(self):
        self.level(['......'], '5,0', '[Key 1]\ncell=3,0\nlock=<Red>',
                   '[Key 2]\ncell=0,0\nlock=blue', '[Door 1]\ncell=2,0\nlock=<red>',
                   '[Door 2]\ncell=4,0\nlock=blue')
        answer = self.json('explain', 'a.waylay', status=NO)
        self.assertEqual((answer['cause'], answer['locks']), ('lock', ['<Red>']))
        self.assertEqual([fix['text'] for fix in answer['fixes']],
                         ['Move Key 1 to (1, 0)', 'Remove the door at (2, 0)'])

    def test_removal_is_the_last_resort(self):
        self.level(['...'], '2,0', sentry(4, '1,0', 1))
        self.assertEqual([fix['text'] for fix in self.json('explain', 'a.waylay', '--reach', '5',
                                                           status=NO)['fixes']], ['Remove Guard 4'])

    def test_a_level_that_is_shut_twice(self):
        self.level(['.' * 12], '11,0', sentry(1, '4,0', 1), sentry(2, '8,0', 1))
        answer = self.json('explain', 'a.waylay', status=NO)
        self.assertEqual((answer['fixes'], sorted(answer['culprits'] + answer['others'])),
                         ([], [1, 2]))

    def test_written_fixes_are_those_listed(self):
        fixes = self.json('explain', HEISTS / 'small-14.waylay', '--write-fixes', 'new/fixes',
                          status=NO)['fixes']
        self.assertEqual(len(fixes), 5)
        for number, fix in enumerate(fixes, 1):
            self.assertEqual(self.json('solve', f'new/fixes/fix-{number}.waylay', '--aim',
                                       'quickest')['ticks'], fix['ticks'])
        self.assert_refused('would replace the input', 'explain', 'new/fixes/fix-2.waylay',
                            '--write-fixes', 'new/fixes')
        again = self.json('explain', self.level(['..#..'], '4,0'), '--write-fixes', 'new/fixes',
                          status=NO)
        self.assertIn('fix-2.waylay was there already', again['notices'][0])

    def test_with_an_escape(self):
        answer = self.json('explain', HEISTS / 'small-1.waylay', '--harder', '--easier')
        self.assertEqual((answer['margin'], answer['complete']), (3, True))
        self.assertNotIn('fixes', answer)
        self.assertNotIn(answer['tightest']['enemy'], answer['idle'])
        self.assertLess(max(change['margin'] for change in answer['harder']), 3)
        self.assertGreater(min(change['margin'] for change in answer['easier']), 3)
        hero = self.json('solve', HEISTS / 'small-1.waylay', status=YES)['hero']
        self.assertEqual(hero[answer['tightest']['tick']], answer['tightest']['cell'])

    def test_nothing_is_claimed_without_a_verdict(self):
        answer = self.json('explain', HEISTS / 'medium-1.waylay', '--budget', '1', status=UNKNOWN)
        self.assertFalse({'cause', 'culprits', 'fixes', 'idle'} & set(answer))
        self.assertFalse(answer['complete'])
