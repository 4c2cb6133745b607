explain_deps = [solve_dep]
explain_lib = static_library(
  'waylay-explain',
  'cause.c',
  'change.c',
  'diagnosis.c',
  'enemy-changes.c',
  'explain.c',
  'exposure.c',
  'fixes.c',
  'frontier.c',
  'idle.c',
  'inquiry.c',
  'ladder.c',
  'narration-text.c',
  'narration.c',
  'tightest.c',
  'tuning.c',
  'words.c',
  include_directories: src_include,
  dependencies: explain_deps,
)
explain_dep = declare_dependency(
  link_with: explain_lib,
  include_directories: src_include,
  dependencies: explain_deps,
)
