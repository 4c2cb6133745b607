/* The file looks like a key file, but GKeyFile cannot read it: “#1e3320=wall” would be a comment,
 * and “[” or “=” could not be a symbol. */
#include "io/roles-file.h"

#include "core/error.h"
#include "core/parse.h"
#include "io/file.h"
#include "io/text.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

typedef enum {
  GROUP_ROLES, /* also what comes before any heading */
  GROUP_PICTURES,
  GROUP_TEXT,
  N_GROUPS,
} Group;

typedef enum {
  SETTING_INVERT,
  SETTING_THRESHOLD,
  SETTING_CELLS,
} Setting;

static const char *const headings[] = {"[Roles]", "[Pictures]", "[Text]", NULL};
static const char *const picture_settings[] = {"invert", "threshold", "cells", NULL};
static const char *const text_settings[] = {"invert", NULL};
static const char *const truths[] = {"false", "true", NULL};

GStrv
waylay_roles_file_list_candidates(const char *path)
{
  g_autoptr(GStrvBuilder) candidates = g_strv_builder_new();
  g_autofree char *named = g_path_get_dirname(path);
  g_autofree char *folder = realpath(named, NULL);

  for (char *end = folder != NULL ? strchr(folder, '\0') : NULL; end != NULL;
       end = strrchr(folder, G_DIR_SEPARATOR)) {
    g_autofree char *candidate = NULL;

    *end = '\0';
    candidate = g_strconcat(folder, G_DIR_SEPARATOR_S WAYLAY_ROLES_FILE, NULL);
    if (strcmp(folder, G_DIR_SEPARATOR_S) != 0)
      g_strv_builder_add(candidates, candidate);
  }
  return g_strv_builder_end(candidates);
}

static Group
settings_group(const WaylayFormat *format)
{
  if (format->takes & WAYLAY_OPTION_THRESHOLD)
    return GROUP_PICTURES;
  return format->takes & WAYLAY_OPTION_INVERT ? GROUP_TEXT : N_GROUPS;
}

static gboolean
is_heading(const char *line)
{
  return line[0] == '[' && strchr(line, '=') == NULL;
}

/* “#” and “;” start a comment, unless they are the symbol or, for “#”, start a colour. */
static gboolean
is_comment(const char *line)
{
  return (line[0] == '#' || line[0] == ';') &&
         !g_regex_match_simple("^(;|#|#[[:xdigit:]]{3,8})\\s*=\\s*\\w+$", line, 0, 0);
}

static gboolean
read_setting(char *line, Group group, WaylayImportOptions *options, GError **error)
{
  const char *name = strsep(&line, "=");
  const char *value = line != NULL ? line : "";

  switch (waylay_parse_name(name, group == GROUP_TEXT ? text_settings : picture_settings, error)) {
  case SETTING_INVERT:
    options->invert = waylay_parse_name(value, truths, error);
    return options->invert >= 0;
  case SETTING_THRESHOLD:
    return waylay_threshold_parse(value, &options->threshold, error);
  case SETTING_CELLS:
    return waylay_cells_parse(value, &options->cells, error);
  default:
    return FALSE;
  }
}

WaylayImportOptions *
waylay_roles_file_parse(char *text, const WaylayFormat *format, GError **error)
{
  g_autoptr(WaylayImportOptions) options = waylay_import_options_new();
  g_autoptr(WaylayImportOptions) others = waylay_import_options_new(); /* only checked */
  WaylayTextLines lines = waylay_text_lines_of(text);
  int group = GROUP_ROLES;

  for (char *line; (line = waylay_text_lines_next(&lines)) != NULL;) {
    gboolean sound;

    if (is_comment(g_strchug(line)))
      continue;
    if (is_heading(line)) {
      group = waylay_parse_name(line, headings, error);
      sound = group >= 0;
    } else if (group == GROUP_ROLES) {
      sound = waylay_symbols_assign(options->roles, line, error);
    } else {
      sound = read_setting(line, (Group)group,
                           (Group)group == settings_group(format) ? options : others, error);
    }
    if (!sound) {
      waylay_error_at_line(lines.number, error);
      return NULL;
    }
  }
  return g_steal_pointer(&options);
}

/* An empty file says nothing, which is no fault here. */
static char *
read_text(const char *path, GError **error)
{
  GStatBuf status;

  if (g_stat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_size == 0)
    return g_strdup("");
  return waylay_file_read_text(path, error);
}

WaylayImportOptions *
waylay_roles_file_read(const char *path, const WaylayFormat *format, GError **error)
{
  g_autofree char *text = read_text(path, error);
  WaylayImportOptions *options = text != NULL ? waylay_roles_file_parse(text, format, error) : NULL;

  if (options == NULL)
    waylay_error_at_file(path, error);
  return options;
}

/* Whether @line, which is neither heading nor comment, gives a value to @key. */
static gboolean
sets_key(const char *line, const char *key)
{
  const char *sign = strrchr(line, '=');
  g_autofree char *name = g_strndup(line, sign != NULL ? (gsize)(sign - line) : 0);

  return waylay_symbol_names_equal(g_strstrip(name), key);
}

/* Replaces each line of @group that sets @key, or else adds one after the last of that group. */
static void
set_line(GPtrArray *lines, Group group, const char *key, const char *value)
{
  int present = GROUP_ROLES;
  guint end = 0;
  gboolean replaced = FALSE;

  for (guint i = 0; i < lines->len; i++) {
    g_autofree char *line = g_strstrip(g_strdup(lines->pdata[i]));

    if (is_heading(line))
      present = waylay_parse_name(line, headings, NULL);
    if (present != (int)group || *line == '\0' || is_comment(line))
      continue;
    end = i + 1;
    if (sets_key(line, key)) {
      g_free(lines->pdata[i]);
      lines->pdata[i] = g_strconcat(key, "=", value, NULL);
      replaced = TRUE;
    }
  }
  if (end == 0) {
    if (lines->len > 0)
      g_ptr_array_add(lines, g_strdup(""));
    g_ptr_array_add(lines, g_strdup(headings[group]));
    end = lines->len;
  }
  if (!replaced)
    g_ptr_array_insert(lines, (int)end, g_strconcat(key, "=", value, NULL));
}

/* Whether @line gives a role that would get in the way of @options. */
static gboolean
is_outranked(const char *line, const WaylayImportOptions *options)
{
  g_autoptr(WaylaySymbols) roles = waylay_symbols_new();

  return waylay_symbols_assign(roles, line, NULL) &&
         waylay_import_options_outrank(options, waylay_symbols_get(roles, 0)->name,
                                       waylay_symbols_get(roles, 0)->role);
}

static GBytes *
rewrite(char *text, Group group, const WaylayImportOptions *options)
{
  g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
  g_autofree char *threshold = waylay_threshold_format(options->threshold);
  g_autofree char *cells = waylay_cells_format(options->cells);
  GString *result = g_string_new(NULL);

  for (char *rest = *g_strchomp(text) != '\0' ? text : NULL; rest != NULL;) {
    const char *line = strsep(&rest, "\n");

    if (group != GROUP_PICTURES || !is_outranked(line, options))
      g_ptr_array_add(lines, g_strdup(line));
  }

  for (guint i = 0; i < waylay_symbols_count(options->roles); i++) {
    const WaylaySymbol *symbol = waylay_symbols_get(options->roles, i);

    if (strpbrk(symbol->name, "\r\n") == NULL)
      set_line(lines, GROUP_ROLES, symbol->name, waylay_role_name(symbol->role));
  }
  if (group != N_GROUPS && options->invert != WAYLAY_UNSET)
    set_line(lines, group, picture_settings[SETTING_INVERT], truths[options->invert]);
  if (group == GROUP_PICTURES && options->threshold != WAYLAY_UNSET)
    set_line(lines, group, picture_settings[SETTING_THRESHOLD], threshold);
  if (group == GROUP_PICTURES && options->cells != WAYLAY_UNSET)
    set_line(lines, group, picture_settings[SETTING_CELLS], cells);

  for (guint i = 0; i < lines->len; i++)
    g_string_append_printf(result, "%s\n", (const char *)lines->pdata[i]);
  return g_string_free_to_bytes(result);
}

gboolean
waylay_roles_file_remember(const char *path, const WaylayFormat *format,
                           const WaylayImportOptions *options, GError **error)
{
  g_autofree char *folder = g_path_get_dirname(path);
  g_autofree char *file = g_build_filename(folder, WAYLAY_ROLES_FILE, NULL);
  g_autofree char *text =
      g_file_test(file, G_FILE_TEST_EXISTS) ? read_text(file, error) : g_strdup("");
  g_autoptr(GBytes) bytes = text != NULL ? rewrite(text, settings_group(format), options) : NULL;

  return (bytes != NULL && waylay_file_write(file, bytes, error)) ||
         waylay_error_at_file(file, error);
}
