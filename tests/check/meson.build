suites += {
  'layer': 'check',
  'names': [],
  'dependencies': [brute_force_dep, check_dep, scratch_dep],
}
