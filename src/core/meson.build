core_deps = [glib, libm]
core_lib = static_library(
  'waylay-core',
  'cell.c',
  'error.c',
  'generate-lattice.c',
  'generate-noise.c',
  'generate.c',
  'grid.c',
  'language.c',
  'moves.c',
  'notices.c',
  'opening.c',
  'parse.c',
  'scenario.c',
  include_directories: src_include,
  dependencies: core_deps,
)
core_dep = declare_dependency(
  link_with: core_lib,
  include_directories: src_include,
  dependencies: core_deps,
)
