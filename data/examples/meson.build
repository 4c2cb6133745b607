examples_resource = gnome.compile_resources(
  'examples-resource',
  'examples.gresource.xml',
  c_name: 'waylay_examples',
)

# The same files, for the command line and for users to copy.
install_data(
  'arena.png',
  'lure.waylay',
  'no-escape.waylay',
  'patrols.waylay',
  'swamp.waylay',
  install_dir: get_option('datadir') / meson.project_name() / 'examples',
)
