#include "io/keys.h"

#include "core/error.h"
#include "io/text.h"

#include <glib/gi18n.h>

#define MAX_NAME_LENGTH 64

typedef struct {
  int line;
  gboolean known;
} Entry;

struct WaylayKeys {
  GKeyFile *file;
  GHashTable *entries; /* by name_entry() */
};

/* "[Hero] pace", or "[Hero]" for the group itself: fit for a message. */
static char *
name_entry(const char *group, const char *key)
{
  return key != NULL ? g_strdup_printf("[%s] %s", group, key) : g_strdup_printf("[%s]", group);
}

static Entry *
find_entry(const WaylayKeys *keys, const char *group, const char *key)
{
  g_autofree char *name = name_entry(group, key);

  return g_hash_table_lookup(keys->entries, name);
}

static gboolean
is_name(const char *text, gsize length)
{
  for (gsize i = 0; i < length; i++)
    if (g_ascii_iscntrl(text[i]) || text[i] == '[' || text[i] == ']')
      return FALSE;
  return length > 0 && length <= MAX_NAME_LENGTH;
}

/* Cuts @line down to the name of the group that it opens or the key that it sets. */
static gboolean
split_line(char *line, const char **group, const char **key, GError **error)
{
  const gsize length = strlen(line);
  const gsize key_length = strcspn(line, "=");
  g_autofree char *excerpt = waylay_text_excerpt(line, -1);

  if (line[0] == '[' && line[length - 1] == ']' && is_name(line + 1, length - 2)) {
    line[length - 1] = '\0';
    *group = line + 1;
    return TRUE;
  }
  if (*group == NULL)
    return waylay_fail(error, WAYLAY_ERROR_INVALID,
                       _("a scenario starts with the line [Waylay], but this one has “%s”"),
                       excerpt);
  line[key_length] = '\0';
  *key = g_strchomp(line);
  if (key_length == length || !is_name(*key, strlen(*key)))
    return waylay_fail(error, WAYLAY_ERROR_INVALID, _("“%s” is neither [group] nor key=value"),
                       excerpt);
  return TRUE;
}

static gboolean
add_entry(WaylayKeys *keys, const char *group, const char *key, int line, GError **error)
{
  const Entry *earlier = find_entry(keys, group, key);
  const Entry entry = {.line = line};
  g_autofree char *name = name_entry(group, key);

  if (earlier != NULL)
    return waylay_fail(error, WAYLAY_ERROR_INVALID, _("“%s” was already given on line %d"), name,
                       earlier->line);
  g_hash_table_insert(keys->entries, g_steal_pointer(&name), g_memdup2(&entry, sizeof entry));
  return TRUE;
}

/* Notes where each entry stands, and copies its line to @kept. */
static gboolean
index_lines(WaylayKeys *keys, char *text, guint max_entries, GString *kept, GError **error)
{
  WaylayTextLines lines = waylay_text_lines_of(text);
  const char *group = NULL;

  for (char *line; (line = waylay_text_lines_next(&lines)) != NULL;) {
    const char *key = NULL;

    if (*g_strchug(line) == '#')
      continue;
    if (g_hash_table_size(keys->entries) == max_entries)
      return waylay_fail(error, WAYLAY_ERROR_TOO_LARGE,
                         _("the file has more keys than the largest scenario needs"));
    g_string_append_c(g_string_append(kept, line), '\n');
    if (!split_line(line, &group, &key, error) || !add_entry(keys, group, key, lines.number, error))
      return waylay_text_blame(lines.number, error);
  }
  return TRUE;
}

WaylayKeys *
waylay_keys_new(char *text, guint max_entries, GError **error)
{
  g_autoptr(WaylayKeys) keys = g_new(WaylayKeys, 1);
  g_autoptr(GString) kept = g_string_new(NULL);

  keys->file = g_key_file_new();
  keys->entries = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  if (!index_lines(keys, text, max_entries, kept, error) ||
      !g_key_file_load_from_data(keys->file, kept->str, kept->len, G_KEY_FILE_NONE, error))
    return NULL;
  return g_steal_pointer(&keys);
}

void
waylay_keys_free(WaylayKeys *keys)
{
  g_key_file_unref(keys->file);
  g_hash_table_unref(keys->entries);
  g_free(keys);
}

gboolean
waylay_keys_has(WaylayKeys *keys, const char *group, const char *key)
{
  Entry *heading = find_entry(keys, group, NULL);
  Entry *entry = find_entry(keys, group, key);

  if (heading != NULL)
    heading->known = TRUE;
  if (entry != NULL)
    entry->known = TRUE;
  return entry != NULL;
}

/* Checked beforehand, since GKeyFile warns when a value has a bad escape and a last backslash. */
static gboolean
escapes_are_sound(const char *value)
{
  for (; (value = strchr(value, '\\')) != NULL; value += 2)
    if (value[1] == '\0' || strchr("sntr\\", value[1]) == NULL)
      return FALSE;
  return TRUE;
}

char *
waylay_keys_get(WaylayKeys *keys, const char *group, const char *key, GError **error)
{
  g_autofree char *name = name_entry(group, key);
  g_autofree char *written = NULL;

  if (!waylay_keys_has(keys, group, key)) {
    waylay_fail(error, WAYLAY_ERROR_INVALID, _("“%s” is missing"), name);
    waylay_keys_blame(keys, group, NULL, error);
    return NULL;
  }
  written = g_key_file_get_value(keys->file, group, key, NULL);
  if (!escapes_are_sound(written)) {
    waylay_fail(error, WAYLAY_ERROR_INVALID, _("a backslash in “%s” must be written twice"), name);
    waylay_keys_blame(keys, group, key, error);
    return NULL;
  }
  return g_key_file_get_string(keys->file, group, key, error);
}

gboolean
waylay_keys_blame(const WaylayKeys *keys, const char *group, const char *key, GError **error)
{
  const Entry *entry = find_entry(keys, group, key);

  return entry != NULL && waylay_text_blame(entry->line, error);
}

gboolean
waylay_keys_check_all_known(const WaylayKeys *keys, GError **error)
{
  const char *first = NULL;
  int first_line = G_MAXINT;
  GHashTableIter iter;
  gpointer name;
  gpointer value;

  g_hash_table_iter_init(&iter, keys->entries);
  while (g_hash_table_iter_next(&iter, &name, &value)) {
    const Entry *entry = value;

    if (!entry->known && entry->line < first_line) {
      first = name;
      first_line = entry->line;
    }
  }
  if (first == NULL)
    return TRUE;
  waylay_fail(error, WAYLAY_ERROR_INVALID,
              _("“%s” has no meaning here; check its spelling, its number and its group"), first);
  return waylay_text_blame(first_line, error);
}
