#include "io/load.h"

#include "core/error.h"
#include "core/notices.h"
#include "io/file.h"
#include "io/import.h"
#include "io/roles-file.h"
#include "io/text.h"

#include <glib/gi18n.h>

static gboolean
apply_roles_file(WaylayImport *import, const char *path, GError **error)
{
  g_autoptr(WaylayImportOptions) lower =
      waylay_roles_file_read(path, import->loaded->format, error);

  if (lower != NULL)
    waylay_import_options_fill_in(import->loaded->options, lower);
  return lower != NULL;
}

static gboolean
apply_roles_files(WaylayImport *import, GError **error)
{
  const char *named = import->options->roles_file;
  g_auto(GStrv) candidates = NULL;

  if (import->path == NULL || import->loaded->format->takes == 0)
    return TRUE;
  if (named != NULL) {
    waylay_import_depend_on(import, named);
    if (!apply_roles_file(import, named, error))
      return FALSE;
  }
  candidates = waylay_roles_file_list_candidates(import->path);
  for (GStrv path = candidates; *path != NULL; path++) {
    waylay_import_depend_on(import, *path);
    if (g_file_test(*path, G_FILE_TEST_EXISTS) && !apply_roles_file(import, *path, error))
      return FALSE;
  }
  return TRUE;
}

/* Refuses a flag, or lists it if the caller is lenient. */
static gboolean
pass_over(WaylayImport *import, const char *flag, const char *reason, GError **error)
{
  g_ptr_array_add(import->loaded->unused, g_strdup(flag));
  return import->options->lenient ||
         waylay_fail(error, WAYLAY_ERROR_INVALID, _("%s cannot apply: %s"), flag, reason);
}

/* Passes over each option in @refused that the caller set. */
static gboolean
check_flags(WaylayImport *import, const WaylayImportOptions *asked, WaylayOptionSet refused,
            const char *reason, GError **error)
{
  const struct {
    WaylayOptionSet option;
    gboolean given;
    const char *flag;
  } flags[] = {
      {WAYLAY_OPTION_ROLES, asked->roles_file != NULL, "--roles"},
      {WAYLAY_OPTION_LEVEL, asked->level != NULL, "--level"},
      {WAYLAY_OPTION_INVERT, asked->invert == TRUE, "--invert"},
      {WAYLAY_OPTION_THRESHOLD, asked->threshold != WAYLAY_UNSET, "--threshold"},
      {WAYLAY_OPTION_CELLS, asked->cells == WAYLAY_CELLS_NATIVE, "--native"},
      {WAYLAY_OPTION_CELLS, asked->cells > 0, "--cells"},
      {WAYLAY_OPTION_HEADINGS, asked->keep_headings, "--keep-headings"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(flags); i++)
    if (flags[i].given && (flags[i].option & refused) &&
        !pass_over(import, flags[i].flag, reason, error))
      return FALSE;
  return TRUE;
}

static gboolean
check_flags_suit_format(WaylayImport *import, const WaylayImportOptions *asked, GError **error)
{
  const WaylayFormat *format = import->loaded->format;
  g_autofree char *reason =
      g_strdup_printf(_("it is not for this kind of file (%s)"),
                      format == &waylay_format_image ? _("Picture") : _(format->title));

  return check_flags(import, asked, ~format->takes, reason, error);
}

static gboolean
check_flags_were_used(WaylayImport *import, const WaylayImportOptions *asked, GError **error)
{
  for (guint i = 0; i < waylay_symbols_count(asked->roles); i++) {
    const WaylaySymbol *symbol = waylay_symbols_get(asked->roles, i);
    g_autofree char *name = waylay_text_make_printable(symbol->name);
    g_autofree char *flag = waylay_role_flag(name, symbol->role);
    const WaylaySymbol *found = waylay_symbols_find(import->loaded->symbols, symbol->name);

    /* A picture lists every colour that it was given, even one that is nearest to no pixel. */
    if ((found == NULL || (found->count == 0 && import->loaded->format == &waylay_format_image)) &&
        !pass_over(import, flag, _("the file has no such symbol"), error))
      return FALSE;
  }
  return check_flags(import, asked, import->idle,
                     _("nothing in this file is left for it to decide"), error);
}

/* Overwrites @data, which a nul follows. */
static WaylayLoaded *
load(const char *name, const char *path, char *data, gsize size, const WaylayImportOptions *asked,
     GError **error)
{
  g_autoptr(WaylayImportOptions) defaults = waylay_import_options_new();
  g_autoptr(WaylayLoaded) loaded = waylay_loaded_new();
  g_auto(WaylayImport) import = {.name = name, .path = path, .size = size, .loaded = loaded};

  if (asked == NULL)
    asked = defaults;
  waylay_import_options_free(loaded->options);
  import.options = loaded->options = waylay_import_options_copy(asked);
  import.data = data;
  loaded->format = waylay_format_recognise(name, data, size);

  if (check_flags_suit_format(&import, asked, error) && apply_roles_files(&import, error) &&
      loaded->format->read(&import, error) && check_flags_were_used(&import, asked, error) &&
      waylay_import_finish(&import, error))
    return g_steal_pointer(&loaded);
  waylay_error_at_file(name, error);
  return NULL;
}

WaylayLoaded *
waylay_load(const char *path, const WaylayImportOptions *options, GError **error)
{
  g_autofree char *data = NULL;
  gsize size = 0;

  if (waylay_file_check(path, error) && g_file_get_contents(path, &data, &size, error))
    return load(path, path, data, size, options, error);
  waylay_error_at_file(path, error);
  return NULL;
}

WaylayLoaded *
waylay_load_data(const char *name, const void *data, gsize size, const WaylayImportOptions *options,
                 GError **error)
{
  g_autoptr(GString) copy = g_string_new_len(data, (gssize)size);

  return load(name, NULL, copy->str, size, options, error);
}

WaylayLoaded *
waylay_load_resource(const char *path, GError **error)
{
  g_autoptr(GBytes) bytes = g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, error);

  if (bytes == NULL)
    return NULL;
  return waylay_load_data(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), NULL,
                          error);
}
