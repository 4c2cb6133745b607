config = configuration_data()
config.set_quoted('WAYLAY_APP_ID', app_id)
config.set_quoted('WAYLAY_VERSION', meson.project_version())
config.set_quoted('WAYLAY_LOCALE_DIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
configure_file(output: 'config.h', configuration: config)

src_include = include_directories('.')

# Each layer is a static library, so a dependency that points the wrong way fails to link.
subdir('core')
subdir('search')
subdir('io')
subdir('field')
subdir('sim')
subdir('solve')
subdir('render')
subdir('session')
subdir('cli')
