search_oracle_dep = declare_dependency(
  link_with: static_library('search-oracle', 'oracle.c', dependencies: [support_dep, search_dep]),
  dependencies: search_dep,
)
suites += {
  'layer': 'search',
  'names': [
    'answers',
    'avoiding',
    'marking',
    'open-list',
    'properties',
    'queue',
    'search',
    'trace',
  ],
  'dependencies': [search_oracle_dep, io_dep, json_glib],
}
