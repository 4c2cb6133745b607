suites += {
  'layer': 'sim',
  'names': ['chases', 'enemies', 'history', 'packing', 'sight', 'tick', 'tour'],
  'dependencies': [answers_dep],
}
