# A locale that writes 1,5 for one and a half, since the system may have none installed.
decimal_comma_locale = []
localedef = find_program('localedef', required: false)
if localedef.found() and import('fs').exists('/usr/share/i18n/locales/de_DE')
  decimal_comma_locale = custom_target(
    output: 'decimal-comma',
    command: [localedef, '--inputfile=de_DE', '--charmap=ISO-8859-15', '@OUTPUT@'],
    build_by_default: true,
  )
endif

scratch_dep = declare_dependency(
  compile_args: '-DLOCALE_DIR="@0@"'.format(meson.current_build_dir()),
  link_with: static_library(
    'test-scratch',
    'editor-files.c',
    'scratch.c',
    'sketch.c',
    dependencies: [support_dep, io_dep],
  ),
  dependencies: io_dep,
)

suites += {
  'layer': 'io',
  'names': [
    'conventions',
    'file',
    'fitting',
    'image',
    'ldtk',
    'matrix',
    'movingai',
    'picture-roles',
    'roles-file',
    'round-trip',
    'scenario-file',
    'tiled-refusals',
    'tiled',
    'tmx-writer',
  ],
  'dependencies': [scratch_dep],
}
