suites += {'layer': 'core', 'names': ['generate', 'level', 'opening', 'parse'], 'dependencies': []}
