ui_resources = gnome.compile_resources(
  'ui-resources',
  'waylay.gresource.xml',
  source_dir: ['.', '../data'],
  c_name: 'waylay_ui',
)
