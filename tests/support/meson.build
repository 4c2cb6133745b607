# What the tests of field, sim and solve hold those layers against.
answers_deps = [io_dep, search_oracle_dep, sim_dep]
answers_dep = declare_dependency(
  link_with: static_library(
    'test-answers',
    'chases.c',
    'referee.c',
    dependencies: [support_dep, answers_deps],
  ),
  dependencies: answers_deps,
)
