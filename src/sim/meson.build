sim_deps = [field_dep]
sim_lib = static_library(
  'waylay-sim',
  'agent.c',
  'history.c',
  'kinds.c',
  'machine.c',
  'pilot.c',
  'rules.c',
  'run.c',
  'sight.c',
  'tick.c',
  'world.c',
  include_directories: src_include,
  dependencies: sim_deps,
)
sim_dep = declare_dependency(
  link_with: sim_lib,
  include_directories: src_include,
  dependencies: sim_deps,
)
