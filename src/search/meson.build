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
  'labels.c',
  'nearest.c',
  'pages.c',
  'queue.c',
  'route.c',
  'search.c',
  'trace.c',
  include_directories: src_include,
  dependencies: search_deps,
)
search_dep = declare_dependency(
  link_with: search_lib,
  include_directories: src_include,
  dependencies: search_deps,
)
