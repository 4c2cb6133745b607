data_files_env = {
  'WAYLAY_SOURCE_DIR': meson.project_source_root(),
  'WAYLAY_BUILD_DIR': meson.project_build_root(),
  'WAYLAY_VERSION': meson.project_version(),
  'WAYLAY_XGETTEXT_ARGS': ' '.join(xgettext_args),
}

foreach name : ['desktop', 'help', 'translation']
  test(
    name,
    python,
    args: [tap_runner, files('test_@0@.py'.format(name))],
    depends: [catalogs, desktop_entry, metainfo, mime_type, waylay, waylay_cli],
    suite: 'data-files',
    env: data_files_env,
    protocol: 'tap',
    timeout: 300,
  )
endforeach
