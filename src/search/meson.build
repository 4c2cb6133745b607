search_deps = [core_dep, gio]
search_lib = static_library(
  'waylay-search',
  'graph.c',
  include_directories: src_include,
  dependencies: search_deps,
)
search_dep = declare_dependency(
  link_with: search_lib,
  include_directories: src_include,
  dependencies: search_deps,
)
