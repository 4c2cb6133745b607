suites += {
  'layer': 'explain',
  'names': ['narration'],
  'dependencies': [brute_force_dep, explain_dep],
}
