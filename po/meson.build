# Shared with the test that every string is translated.
xgettext_args = [
  '--from-code=UTF-8',
  '--add-comments=Translators:',
  '--add-location=file',
  '--keyword=_',
  '--keyword=N_',
  '--keyword=C_:1c,2',
  '--keyword=NC_:1c,2',
  '--flag=N_:1:pass-c-format',
  '--flag=C_:2:pass-c-format',
  '--flag=NC_:2:pass-c-format',
  '--flag=g_strdup_printf:1:c-format',
  '--flag=waylay_fail:3:c-format',
  '--flag=waylay_notices_add:2:c-format',
]
catalogs = i18n.gettext(meson.project_name(), args: xgettext_args, data_dirs: '.')[0]
