suites += {'layer': 'core', 'names': ['opening', 'parse'], 'dependencies': []}
