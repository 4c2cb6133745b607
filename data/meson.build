subdir('examples')

install_data(app_id + '.gschema.xml', install_dir: get_option('datadir') / 'glib-2.0/schemas')
schemas = gnome.compile_schemas(build_by_default: true, depend_files: app_id + '.gschema.xml')

# What the programs need in order to run from the build folder.
uninstalled_env = {
  'GSETTINGS_SCHEMA_DIR': meson.current_build_dir(),
  'WAYLAY_LOCALE_DIR': meson.project_build_root() / 'po',
}
meson.add_devenv(uninstalled_env)
