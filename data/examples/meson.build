examples_resource = gnome.compile_resources(
  'examples-resource',
  'examples.gresource.xml',
  c_name: 'waylay_examples',
)

# The same files, for the command line and for users to copy.
install_data(
  'arena.png',
  'charger.waylay',
  'lanes.waylay',
  'lure.waylay',
  'museum.waylay',
  'no-escape.waylay',
  'patrols.waylay',
  'search-jumps.waylay',
  'search-overestimate.waylay',
  'search-slow.waylay',
  'search-ties.waylay',
  'search-trap.waylay',
  'search-wall.waylay',
  'swamp.waylay',
  install_dir: get_option('datadir') / meson.project_name() / 'examples',
)
