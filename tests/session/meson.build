harness_deps = [scratch_dep, session_dep]
harness_dep = declare_dependency(
  link_with: static_library(
    'session-harness',
    'audit.c',
    'desk.c',
    'editing.c',
    'harness.c',
    dependencies: [support_dep, harness_deps],
  ),
  dependencies: harness_deps,
)
suites += {
  'layer': 'session',
  'names': [
    'aiming',
    'analysis',
    'arranging',
    'editor',
    'edits-and-play',
    'examples',
    'explanation',
    'open',
    'pieces',
    'play',
    'recovery',
    'reload',
    'save',
    'search-session',
    'stress',
    'undo',
  ],
  'dependencies': [harness_dep],
}
