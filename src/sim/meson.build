sim_deps = [field_dep]
sim_lib = static_library(
  'waylay-sim',
  'agent.c',
  'behaviours.c',
  'forecast.c',
  'goal-estimate.c',
  'history.c',
  'items.c',
  'machine.c',
  'pilot.c',
  'round.c',
  'rules.c',
  'run.c',
  'sight.c',
  'tick.c',
  'tour.c',
  'world.c',
  include_directories: src_include,
  dependencies: sim_deps,
)
sim_dep = declare_dependency(
  link_with: sim_lib,
  include_directories: src_include,
  dependencies: sim_deps,
)
