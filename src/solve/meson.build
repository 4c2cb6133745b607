solve_deps = [sim_dep]
solve_lib = static_library(
  'waylay-solve',
  'agenda.c',
  'ambush.c',
  'comparison.c',
  'duel.c',
  'explorer.c',
  'outlook.c',
  'race.c',
  'replay.c',
  'report.c',
  'solver.c',
  'states.c',
  include_directories: src_include,
  dependencies: solve_deps,
)
solve_dep = declare_dependency(
  link_with: solve_lib,
  include_directories: src_include,
  dependencies: solve_deps,
)
