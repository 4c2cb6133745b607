suites += {
  'layer': 'explain',
  'names': ['narration', 'properties'],
  'dependencies': [brute_force_dep, explain_dep],
}
