suites += {
  'layer': 'check',
  'names': ['art'],
  'dependencies': [brute_force_dep, check_dep, scratch_dep],
}
