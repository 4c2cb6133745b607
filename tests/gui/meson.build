on_display = find_program('on-display')
gui_env = uninstalled_env + {
  'WAYLAY': waylay.full_path(),
  'WAYLAY_CLI': waylay_cli.full_path(),
  'G_SLICE': 'always-malloc',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + leak_suppressions,
}

foreach name : [
  'access',
  'chase',
  'edit',
  'editors',
  'explain',
  'glade',
  'import',
  'level_design',
  'open',
  'save',
  'search',
  'tiled_extension',
]
  test(
    name,
    on_display,
    args: [python.full_path(), tap_runner, files('test_@0@.py'.format(name))],
    depends: [waylay, waylay_cli, catalogs, schemas],
    suite: 'gui',
    env: gui_env,
    protocol: 'tap',
    timeout: 1800,
  )
endforeach
