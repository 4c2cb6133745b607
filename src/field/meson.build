field_deps = [search_dep]
field_lib = static_library(
  'waylay-field',
  'beeline.c',
  'distance-cache.c',
  'flood.c',
  'pursuit.c',
  include_directories: src_include,
  dependencies: field_deps,
)
field_dep = declare_dependency(
  link_with: field_lib,
  include_directories: src_include,
  dependencies: field_deps,
)
