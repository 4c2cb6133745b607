suites += {'layer': 'core', 'names': ['generate', 'opening', 'parse'], 'dependencies': []}
