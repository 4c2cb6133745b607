libtcod = dependency('libtcod', required: false, include_type: 'system')
bench_search = executable(
  'bench-search',
  'bench-search.c',
  'search-course.c',
  'search-waylay.c',
  libtcod.found() ? 'search-libtcod.c' : [],
  c_args: libtcod.found() ? '-DHAVE_LIBTCOD' : [],
  dependencies: [support_dep, search_dep, io_dep, libtcod],
)
benchmark(
  'search',
  bench_search,
  args: get_option('reference_data') != '' ? get_option('reference_data') / 'movingai' : [],
  timeout: 900,
  verbose: true,
)
