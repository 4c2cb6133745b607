session_deps = [io_dep, render_dep]
session_lib = static_library(
  'waylay-session',
  'analysis.c',
  'chase.c',
  'document-read.c',
  'document-write.c',
  'document.c',
  'editor.c',
  'errand.c',
  'examples.c',
  'messages.c',
  'model.c',
  'paint.c',
  'session-changes.c',
  'session-view.c',
  'session.c',
  'study.c',
  'trial.c',
  'undo.c',
  'worker.c',
  include_directories: src_include,
  dependencies: session_deps,
)
session_dep = declare_dependency(
  link_with: session_lib,
  include_directories: src_include,
  dependencies: session_deps,
)
