suites += {'layer': 'field', 'names': ['atlas', 'flood'], 'dependencies': [answers_dep]}
