project(
  'waylay',
  'c',
  version: '2.0.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'],
)

app_id = 'org.waylay.Waylay'
cc = meson.get_compiler('c')
gnome = import('gnome')
i18n = import('i18n')

add_project_arguments(
  '-D_DEFAULT_SOURCE',
  '-DG_LOG_DOMAIN="Waylay"',
  cc.get_supported_arguments(
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
  ),
  language: 'c',
)

libm = cc.find_library('m', required: false)
glib = dependency('glib-2.0', version: '>= 2.74')
gio = dependency('gio-2.0')
cairo = dependency('cairo')
pangocairo = dependency('pangocairo')
gdk_pixbuf = dependency('gdk-pixbuf-2.0')
json_glib = dependency('json-glib-1.0')
libjpeg = dependency('libjpeg')
libxml = dependency('libxml-2.0', include_type: 'system')
libzstd = dependency('libzstd')
cgif = dependency('cgif')
gtk = dependency('gtk+-3.0', version: '>= 3.24')

subdir('po')
subdir('data')
subdir('ui')
subdir('src')
if get_option('tests')
  subdir('tests')
endif
