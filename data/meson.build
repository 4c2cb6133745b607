subdir('examples')

datadir = get_option('datadir')

desktop_entry = i18n.merge_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'applications',
)
metainfo = i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'metainfo',
)
mime_type = i18n.merge_file(
  input: app_id + '.mime.xml.in',
  output: app_id + '.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'mime/packages',
)

# The SVG drawn by rsvg-convert at the size of a window's icon. Loading librsvg would cost 10 MB.
install_data('icons' / app_id + '.png', install_dir: datadir / 'icons/hicolor/48x48/apps')
install_data('icons' / app_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data(
  'icons' / app_id + '-symbolic.svg',
  install_dir: datadir / 'icons/hicolor/symbolic/apps',
)
install_data('tiled/waylay.js', install_dir: datadir / meson.project_name() / 'tiled')
install_man('man/waylay.1', 'man/waylay-cli.1')
install_data(
  'completion/waylay',
  'completion/waylay-cli',
  install_dir: datadir / 'bash-completion/completions',
)

install_data(app_id + '.gschema.xml', install_dir: datadir / 'glib-2.0/schemas')
schemas = gnome.compile_schemas(build_by_default: true, depend_files: app_id + '.gschema.xml')

# Meson skips these under DESTDIR, where a package's triggers do the work.
gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)

# What the programs need in order to run from the build folder.
uninstalled_env = {
  'GSETTINGS_SCHEMA_DIR': meson.current_build_dir(),
  'WAYLAY_LOCALE_DIR': meson.project_build_root() / 'po',
}
meson.add_devenv(uninstalled_env)
