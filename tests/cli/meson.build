cli_env = {
  'LSAN_OPTIONS': 'suppressions=' + leak_suppressions,
  'WAYLAY_CLI': waylay_cli.full_path(),
  'WAYLAY_VERSION': meson.project_version(),
  'WAYLAY_REFERENCE_DATA': get_option('reference_data'),
  'WAYLAY_SANITIZERS': get_option('b_sanitize'),
  'WAYLAY_LOCALE_DIR': uninstalled_env['WAYLAY_LOCALE_DIR'],
  'WAYLAY_TEST_LOCALES': meson.current_build_dir() / '../io',
}

foreach name : [
  'chases',
  'check',
  'editors',
  'explain',
  'files',
  'imports',
  'limits',
  'routes',
  'system',
  'usage',
  'verify',
]
  test(
    name,
    python,
    args: [tap_runner, files('test_@0@.py'.format(name))],
    depends: [waylay_cli, catalogs, decimal_comma_locale],
    suite: 'cli',
    env: cli_env,
    protocol: 'tap',
    timeout: 900,
  )
endforeach
