measure_dep = declare_dependency(
  link_with: static_library(
    'bench-measure',
    'measure.c',
    'plain-flood.c',
    'scenes.c',
    dependencies: support_dep,
  ),
  dependencies: support_dep,
)

bench_env = {'WAYLAY_REFERENCE_DATA': get_option('reference_data')}

libtcod = dependency('libtcod', required: false, include_type: 'system')
bench_search = executable(
  'bench-search',
  'bench-search.c',
  'search-course.c',
  'search-waylay.c',
  libtcod.found() ? 'search-libtcod.c' : [],
  c_args: libtcod.found() ? '-DHAVE_LIBTCOD' : [],
  dependencies: [measure_dep, search_dep, io_dep, libtcod],
)
benchmark(
  'search',
  bench_search,
  args: get_option('reference_data') != '' ? get_option('reference_data') / 'movingai' : [],
  timeout: 900,
  verbose: true,
)

foreach name : [
  'crowd',
  'draw',
  'editors',
  'explain',
  'growth',
  'solver-large',
  'solver',
  'verdicts',
]
  program = executable(
    'bench-' + name,
    'bench-@0@.c'.format(name),
    dependencies: [measure_dep, brute_force_dep, check_dep],
  )
  benchmark(name, program, env: bench_env, timeout: 900, verbose: true)
endforeach

benchmark(
  'window',
  on_display,
  args: executable('bench-window', 'bench-window.c', dependencies: app_dep),
  depends: schemas,
  env: uninstalled_env,
  timeout: 900,
  verbose: true,
)
