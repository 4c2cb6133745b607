"""Input past a limit is refused before it costs much memory or processor time."""
import resource
import struct
import unittest

from harness import BAD_INPUT, DATA, SANITIZED, SANITIZER_OPTIONS, UNKNOWN, CliTest, environment

MIB = 1 << 20
SIDE = 4096


def capped(mib=128, seconds=5):
    """Options for CliTest.cli() under which a greedy process is killed."""
    def set_limits():
        resource.setrlimit(resource.RLIMIT_CPU, (seconds * (10 if SANITIZED else 1),) * 2)
        if not SANITIZED:
            resource.setrlimit(resource.RLIMIT_AS, (mib * MIB,) * 2)

    # ASan reserves terabytes of address space, so there the cap is on each allocation.
    asan = f'{SANITIZER_OPTIONS}:max_allocation_size_mb={mib}'
    return {'preexec_fn': set_limits, 'env': environment(ASAN_OPTIONS=asan)}


def scenario(width=1, height=1, n_enemies=0):
    return ['[Waylay]', 'version=1', '[Hero]', 'cell=0,0', 'target=0,0',
            *(f'[Enemy {number + 1}]\ncell=0,0' for number in range(n_enemies)),
            '[Map]', f'width={width}', f'height={height}', 'row0000=.']


class Limits(CliTest):
    def assert_past_limit(self, cause, name, *flags):
        self.assert_refused(cause, 'convert', name, 'out.waylay', *flags, **capped())

    def test_map_side(self):
        for side in SIDE + 1, 2_000_000_000:
            self.write('a.map', 'type octile', f'height {side}', f'width {side}', 'map', '.')
            self.assert_past_limit('1 to 4096 cells a side', 'a.map')
            self.assert_past_limit('1 to 4096 cells a side',
                                   self.write('a.waylay', *scenario(side, side)))
            self.assert_refused('use 1 to 4096', 'generate', 'maze', 'a.map', '--size',
                                f'5x{side}', **capped())

    def test_matrix_side(self):
        for name, text in [('wide.txt', '.' * 8 * MIB), ('tall.csv', '0\n' * 4 * MIB),
                           ('tall.json', '[' + '[0],' * 2 * MIB + ']')]:
            self.assert_past_limit('over the limit of 4096', self.write(name, text))

    def test_the_longest_side_is_accepted(self):
        result = self.json('path', self.write('a.txt', '.' * SIDE), '--from', '0,0', '--to',
                           f'{SIDE - 1},0', **capped())
        self.assertEqual(result['cost'], SIDE - 1)

    def test_image_side(self):
        (self.folder / 'a.pgm').write_bytes(b'P5 8193 1 255\n' + b'\xff' * 8193)
        (self.folder / 'a.bmp').write_bytes(
            struct.pack('<2s3I3i2H24x', b'BM', 0, 0, 54, 40, 20000, 20000, 1, 24) + bytes(4096))
        for name in 'a.pgm', 'a.bmp', DATA / 'images/refused/huge20000.png':
            self.assert_past_limit('at most 8192 pixels a side', name)

    @unittest.skipIf(SANITIZED, 'ASan ends a program that asks for more than its cap')
    def test_image_side_when_the_decoder_asks_for_memory_first(self):
        (self.folder / 'a.ppm').write_bytes(b'P6 65535 65535 255\n' + bytes(64))
        (self.folder / 'a.tga').write_bytes(
            struct.pack('<2xB9x2HBx', 2, 65535, 65535, 24) + bytes(64))
        for name in 'a.ppm', 'a.tga':
            self.assert_past_limit('at most 8192 pixels a side', name)

    def test_an_image_past_the_map_side_can_only_be_fitted(self):
        (self.folder / 'a.pgm').write_bytes(b'P5 8192 1 255\n' + b'\xff' * 8192)
        self.assertEqual(self.json('convert', 'a.pgm', 'a.map', **capped())['width'], 100)
        self.assert_past_limit('1 to 4096 cells a side', 'a.pgm', '--native')

    def test_file_size(self):
        for name in 'a.txt', 'a.map', 'a.waylay', 'a.png', 'a.scen':
            with open(self.folder / name, 'wb') as sparse:
                sparse.truncate(256 * MIB + 1)
            self.assert_past_limit('over the limit of 256 MiB', name)
        self.assert_refused('a.scen: the file is over the limit', 'bench', self.write('b.txt', '.'),
                            'a.scen', **capped())

    def test_enemies(self):
        self.cli('convert', self.write('a.waylay', *scenario(n_enemies=256)), 'out.waylay')
        self.assertIn('[Enemy 256]', self.read('out.waylay'))
        self.assert_past_limit('at most 256 enemies', 'a.waylay', *['--enemy=0,0'] * 257)
        self.assert_past_limit('at most 256 enemies',
                               self.write('a.waylay', *scenario(n_enemies=257)))
        self.assert_past_limit('more keys than',
                               self.write('a.waylay', *scenario(n_enemies=200_000)))

    def test_settings(self):
        for name, least, most in [('reach', 0, 10000), ('radius', 0, 10000), ('sight', 0, 10000),
                                  ('weight', 0, 1000), ('patience', 0, 10000), ('hero-pace', 1, 9),
                                  ('enemy-pace', 1, 9), ('budget', 1, 2_000_000_000),
                                  ('memory', 64, 16384)]:
            for value in least - 1, most + 1:
                self.assert_refused(f'--{name}: {value} is out of range: use {least} to {most}',
                                    'solve', f'--{name}={value}', **capped())

    def test_the_solver_gives_up_within_its_memory(self):
        result = self.json('solve', self.write_endless(), '--memory=64', status=UNKNOWN,
                           **capped(mib=192, seconds=60))
        self.assertGreater(result['states'], 100_000)

    def write_endless(self):
        """A blind guard plugs the way to the target, and a slow chaser makes too many states to
        rule out. With water on the map, keeping out of sight proves nothing."""
        rows = ['.' * 100, '##' + '.' * 98, *['.' * 100] * 97, '.' * 99 + '~']
        self.write('plugged.waylay', '[Waylay]', 'version=2', '[Rules]', 'budget=2000000000',
                   '[Hero]', 'cell=50,50', 'target=0,0',
                   '[Enemy 1]', 'cell=1,0', 'kind=guard', 'heading=south', 'sight=0',
                   '[Enemy 2]', 'cell=0,99', 'pace=9', '[Map]', 'width=100', 'height=100',
                   *(f'row{y:04}={row}' for y, row in enumerate(rows)))
        return 'plugged.waylay'


@unittest.skipIf(SANITIZED, 'ASan cannot run with little address space')
class LittleMemory(CliTest):
    """The system has less to give than the solver's bound allows."""

    def test_ordinary_levels_are_still_solved(self):
        for mib in 100, 244:
            self.assertEqual(self.json('solve', **capped(mib))['ticks'], 171)
            self.assertEqual(self.json('run', **capped(mib))['outcome'], 'arrived')
            self.assertEqual(len(self.json('ambush', **capped(mib))['cells']), 212)

    def test_the_largest_map_is_unknown_or_refused(self):
        self.cli('generate', 'blank', 'big.map', '--size', f'{SIDE}x{SIDE}')
        for command in ['solve'], ['ambush'], ['run', '--strategy=direct']:
            for mib in 100, 244:
                with self.subTest(command=command, mib=mib):
                    done = self.cli(*command, 'big.map', status=None, **capped(mib, seconds=20))
                    self.assertIn(done.returncode, [BAD_INPUT, UNKNOWN])
                    self.assertIn('memory', done.stdout + done.stderr)
