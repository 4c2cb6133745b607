suites += {
  'layer': 'session',
  'names': ['examples'],
  'dependencies': [session_dep],
}
