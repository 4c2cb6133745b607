# Without libFuzzer, each target is an ordinary test that replays and mutates its seeds.
foreach name : [
  'cell',
  'ldtk',
  'matrix',
  'movingai',
  'picture',
  'queries',
  'roles',
  'scenario',
  'tmj',
  'tmx',
  'trace',
]
  sources = ['fuzz-@0@.c'.format(name), 'fuzz.c']
  if get_option('libfuzzer')
    executable('fuzz-' + name, sources, dependencies: io_dep, link_args: '-fsanitize=fuzzer')
  else
    test(
      name,
      executable('fuzz-' + name, sources, 'replay.c', dependencies: io_dep),
      args: meson.current_source_dir() / 'seeds' / name,
      suite: 'fuzz',
      env: test_env,
      protocol: 'tap',
      timeout: 900,
    )
  endif
endforeach
