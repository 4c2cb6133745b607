suites += {
  'layer': 'sim',
  'names': ['chases', 'enemies', 'history', 'tick'],
  'dependencies': [answers_dep],
}
