#include "io/scenario/keys.h"

#include "core/error.h"
#include "io/scenario/comments.h"
#include "io/text.h"

#include <glib/gi18n.h>

#define MAX_NAME_LENGTH 64

typedef struct {
  WaylayKeys *keys;
  WaylayGroup *group; /* the latest */
  int line;
  GString *gap; /* the comments and blank lines since the latest entry */
} Parser;

static void
group_free(gpointer data)
{
  WaylayGroup *group = data;

  g_ptr_array_unref(group->entries);
  g_hash_table_unref(group->by_key);
  g_free(group);
}

void
waylay_keys_free(WaylayKeys *keys)
{
  g_ptr_array_unref(keys->groups);
  g_hash_table_unref(keys->by_name);
  g_hash_table_unref(keys->comments);
  g_free(keys);
}

/* Takes the first @length bytes of the gap, and keeps them unless they are all blank. */
static void
keep_comment(Parser *parser, const char *group, const char *key, gsize length)
{
  if (memchr(parser->gap->str, '#', length) != NULL)
    waylay_comments_add(parser->keys->comments, group, key, g_strndup(parser->gap->str, length),
                        parser->line);
  g_string_erase(parser->gap, 0, (gssize)length);
}

/* Comments that touch a group's last key and not the next heading belong to the group. */
static void
end_group(Parser *parser)
{
  const char *blank = strstr(parser->gap->str, "\n\n");

  if (parser->group == NULL)
    keep_comment(parser, WAYLAY_WHOLE_FILE, WAYLAY_ABOVE_GROUP, parser->gap->len);
  else if (blank != NULL && parser->gap->str[0] != '\n')
    keep_comment(parser, parser->group->name, WAYLAY_BELOW_GROUP,
                 (gsize)(blank + 1 - parser->gap->str));
}

static gboolean
add_group(Parser *parser, const char *name, GError **error)
{
  const WaylayGroup *earlier = g_hash_table_lookup(parser->keys->by_name, name);
  WaylayGroup *group;

  if (earlier != NULL)
    return waylay_fail(error, WAYLAY_ERROR_INVALID, _("“[%s]” was already given on line %d"), name,
                       earlier->line);
  end_group(parser);
  keep_comment(parser, name, WAYLAY_ABOVE_GROUP, parser->gap->len);

  group = g_new(WaylayGroup, 1);
  *group = (WaylayGroup){name, parser->line, g_ptr_array_new_with_free_func(g_free),
                         g_hash_table_new(g_str_hash, g_str_equal)};
  g_ptr_array_add(parser->keys->groups, group);
  g_hash_table_insert(parser->keys->by_name, (gpointer)name, group);
  parser->group = group;
  return TRUE;
}

static gboolean
add_entry(Parser *parser, const char *key, char *value, GError **error)
{
  WaylayGroup *group = parser->group;
  const WaylayEntry *earlier = g_hash_table_lookup(group->by_key, key);
  WaylayEntry *entry;

  if (earlier != NULL)
    return waylay_fail(error, WAYLAY_ERROR_INVALID, _("“[%s] %s” was already given on line %d"),
                       group->name, key, earlier->line);
  keep_comment(parser, group->name, key, parser->gap->len);

  entry = g_new(WaylayEntry, 1);
  entry->key = key;
  entry->value = value;
  entry->line = parser->line;
  g_ptr_array_add(group->entries, entry);
  g_hash_table_insert(group->by_key, (gpointer)key, entry);
  return TRUE;
}

static gboolean
is_name(const char *text, gsize length)
{
  for (gsize i = 0; i < length; i++)
    if (g_ascii_iscntrl(text[i]) || text[i] == '[' || text[i] == ']')
      return FALSE;
  return length > 0 && length <= MAX_NAME_LENGTH;
}

static char *
skip_spaces(char *text)
{
  while (g_ascii_isspace(*text))
    text++;
  return text;
}

static gboolean
parse_line(Parser *parser, char *line, GError **error)
{
  const gsize length = strlen(line);
  const gsize key_length = strcspn(line, "=");
  g_autofree char *excerpt = waylay_text_excerpt(line, (gssize)length);

  if (line[0] == '[' && line[length - 1] == ']' && is_name(line + 1, length - 2)) {
    line[length - 1] = '\0';
    return add_group(parser, line + 1, error);
  }
  if (parser->group == NULL)
    return waylay_fail(error, WAYLAY_ERROR_INVALID,
                       _("a scenario starts with the line [Waylay], but this one has “%s”"),
                       excerpt);
  line[key_length] = '\0';
  g_strchomp(line);
  if (key_length < length && is_name(line, strlen(line)))
    return add_entry(parser, line, skip_spaces(line + key_length + 1), error);

  waylay_fail(error, WAYLAY_ERROR_INVALID, _("“%s” is neither [group], key=value nor a # comment"),
              excerpt);
  g_prefix_error(error, _("[%s]: "), parser->group->name);
  return FALSE;
}

static gboolean
parse_lines(Parser *parser, char *text, guint room, GError **error)
{
  while (text != NULL && *text != '\0') {
    char *line = g_strchomp(strsep(&text, "\n"));
    char *start = skip_spaces(line);

    parser->line++;
    if (*start == '\0' || *start == '#')
      g_string_append_c(g_string_append(parser->gap, line), '\n');
    else if (room-- == 0)
      return waylay_fail(error, WAYLAY_ERROR_TOO_LARGE,
                         _("the file has more keys than the largest scenario needs"));
    else if (!parse_line(parser, start, error))
      return FALSE;
  }
  keep_comment(parser, WAYLAY_WHOLE_FILE, WAYLAY_BELOW_GROUP, parser->gap->len);
  return TRUE;
}

WaylayKeys *
waylay_keys_parse(char *text, guint max_entries, GError **error)
{
  g_autoptr(WaylayKeys) keys = g_new(WaylayKeys, 1);
  g_autoptr(GString) gap = g_string_new(NULL);
  Parser parser = {.keys = keys, .gap = gap};

  keys->groups = g_ptr_array_new_with_free_func(group_free);
  keys->by_name = g_hash_table_new(g_str_hash, g_str_equal);
  keys->comments = waylay_comments_new();
  if (!parse_lines(&parser, text, max_entries, error)) {
    waylay_error_at_line(parser.line, error);
    return NULL;
  }
  keys->last_line = MAX(parser.line, 1);
  return g_steal_pointer(&keys);
}

const WaylayGroup *
waylay_keys_require(const WaylayKeys *keys, const char *name, GError **error)
{
  const WaylayGroup *group = g_hash_table_lookup(keys->by_name, name);

  if (group == NULL) {
    waylay_fail(error, WAYLAY_ERROR_INVALID, _("the file ends, and the group [%s] is missing"),
                name);
    waylay_error_at_line(keys->last_line, error);
  }
  return group;
}

const WaylayEntry *
waylay_group_require(const WaylayGroup *group, const char *key, GError **error)
{
  const WaylayEntry *entry = g_hash_table_lookup(group->by_key, key);

  if (entry == NULL) {
    waylay_fail(error, WAYLAY_ERROR_INVALID, _("“[%s] %s” is missing"), group->name, key);
    waylay_error_at_line(group->line, error);
  }
  return entry;
}

char *
waylay_entry_unescape(const WaylayEntry *entry, GError **error)
{
  static const char letters[] = "sntr\\";
  static const char meanings[] = " \n\t\r\\";
  g_autofree char *plain = g_malloc(strlen(entry->value) + 1);
  char *end = plain;

  for (const char *next = entry->value; *next != '\0'; next++) {
    const char *letter;

    if (*next != '\\') {
      *end++ = *next;
      continue;
    }
    letter = strchr(letters, *++next);
    if (letter == NULL || *next == '\0') {
      waylay_fail(error, WAYLAY_ERROR_INVALID, _("a backslash must be written twice"));
      return NULL;
    }
    *end++ = meanings[letter - letters];
  }
  *end = '\0';
  return g_steal_pointer(&plain);
}

gboolean
waylay_group_fail_at(const WaylayGroup *group, const WaylayEntry *entry, GError **error)
{
  if (entry == NULL)
    g_prefix_error(error, _("[%s]: "), group->name);
  else
    g_prefix_error(error, _("[%s] %s: "), group->name, entry->key);
  return waylay_error_at_line(entry != NULL ? entry->line : group->line, error);
}
