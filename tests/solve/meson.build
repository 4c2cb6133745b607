brute_force_dep = declare_dependency(
  link_with: static_library(
    'brute-force',
    'brute-force.c',
    'known-levels.c',
    dependencies: [support_dep, answers_dep],
  ),
  dependencies: [answers_dep, solve_dep],
)
suites += {
  'layer': 'solve',
  'names': ['ambush', 'chases', 'levels', 'overlays', 'properties', 'solver'],
  'dependencies': [brute_force_dep],
}
