io_deps = [core_dep, gio, gdk_pixbuf]
io_lib = static_library(
  'waylay-io',
  'file.c',
  'format.c',
  'image.c',
  'keys.c',
  'load.c',
  'matrix.c',
  'movingai.c',
  'queries.c',
  'rows.c',
  'save.c',
  'scenario-file.c',
  'sheet.c',
  'table.c',
  'text.c',
  include_directories: src_include,
  dependencies: io_deps,
)
io_dep = declare_dependency(
  link_with: io_lib,
  include_directories: src_include,
  dependencies: io_deps,
)
