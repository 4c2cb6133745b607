leak_suppressions = meson.current_source_dir() / 'support/leaks.supp'
test_env = environment()
test_env.set('G_DEBUG', 'fatal-warnings')
test_env.set('G_SLICE', 'always-malloc')
test_env.set('GIO_USE_VFS', 'local')
test_env.set('LSAN_OPTIONS', 'suppressions=' + leak_suppressions)
test_env.set('WAYLAY_REFERENCE_DATA', get_option('reference_data'))

support_dep = declare_dependency(
  include_directories: include_directories('.'),
  link_with: static_library(
    'test-support',
    'support/fixtures.c',
    c_args: '-DTEST_DATA_DIR="@0@"'.format(meson.current_source_dir() / 'data'),
    dependencies: core_dep,
  ),
  dependencies: core_dep,
)

# Each folder adds {'layer': …, 'names': […], 'dependencies': […]} for its test-NAME.c files.
suites = []
subdir('core')
subdir('fuzz')
subdir('io')
subdir('search')
subdir('support')
subdir('field')
subdir('sim')
subdir('solve')
subdir('explain')
subdir('render')
subdir('check')
subdir('session')

foreach suite : suites
  foreach name : suite['names']
    program = executable(
      'test-@0@-@1@'.format(suite['layer'], name),
      suite['layer'] / 'test-@0@.c'.format(name),
      dependencies: [support_dep, suite['dependencies']],
    )
    test(name, program, suite: suite['layer'], env: test_env, protocol: 'tap', timeout: 900)
  endforeach
endforeach

# Python tests run as `python tap_runner FILE`. Debian's own Python is the one with pyatspi and gi.
python = find_program('/usr/bin/python3', 'python3')
tap_runner = files('support/tap.py')
subdir('cli')
subdir('data-files')
subdir('gui')

subdir('bench')
