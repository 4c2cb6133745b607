suites += {
  'layer': 'sim',
  'names': ['chases', 'enemies', 'history', 'kinds', 'tick'],
  'dependencies': [answers_dep],
}
