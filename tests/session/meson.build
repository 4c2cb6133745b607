harness_deps = [scratch_dep, session_dep]
harness_dep = declare_dependency(
  link_with: static_library(
    'session-harness',
    'audit.c',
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
    'document',
    'editor',
    'edits-and-play',
    'examples',
    'explanation',
    'pieces',
    'play',
    'search-session',
    'stress',
    'undo',
  ],
  'dependencies': [harness_dep],
}
