render_deps = [solve_dep, cairo, pangocairo]
render_lib = static_library(
  'waylay-render',
  'annotations.c',
  'legend.c',
  'lines.c',
  'marks.c',
  'palette.c',
  'picture.c',
  'pieces.c',
  'plot.c',
  'scene.c',
  'terrain.c',
  'text.c',
  'viewport.c',
  include_directories: src_include,
  dependencies: render_deps,
)
render_dep = declare_dependency(
  link_with: render_lib,
  include_directories: src_include,
  dependencies: render_deps,
)
