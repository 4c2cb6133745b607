check_deps = [explain_dep, io_dep, render_dep]
check_lib = static_library(
  'waylay-check',
  'check.c',
  'find.c',
  'judge.c',
  'junit.c',
  'page.c',
  'report.c',
  'result.c',
  'summary.c',
  include_directories: src_include,
  dependencies: check_deps,
)
check_dep = declare_dependency(
  link_with: check_lib,
  include_directories: src_include,
  dependencies: check_deps,
)
