scratch_dep = declare_dependency(
  link_with: static_library('test-scratch', 'scratch.c', dependencies: [support_dep, io_dep]),
  dependencies: io_dep,
)

suites += {
  'layer': 'io',
  'names': ['matrix'],
  'dependencies': [scratch_dep],
}
