suites += {'layer': 'field', 'names': ['distance-cache', 'flood'], 'dependencies': [answers_dep]}
