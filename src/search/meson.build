search_deps = [core_dep, gio]
search_lib = static_library(
  'waylay-search',
  'algorithm.c',
  'avoiding.c',
  'best-first.c',
  'bidirectional.c',
  'breadth-first.c',
  'graph.c',
  'heap.c',
  'jump.c',
  'jump-table.c',
  'labels.c',
  'line.c',
  'pages.c',
  'queue.c',
  'regions.c',
  'reserve.c',
  'route.c',
  'search.c',
  'theta.c',
  'trace.c',
  c_args: cc.get_supported_arguments('-fno-math-errno'),
  # At -O2, GCC vectorises only loops whose length it knows.
  override_options: get_option('optimization') == '2' ? ['optimization=3'] : [],
  include_directories: src_include,
  dependencies: search_deps,
)
search_dep = declare_dependency(
  link_with: search_lib,
  include_directories: src_include,
  dependencies: search_deps,
)
