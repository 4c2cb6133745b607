#include "io/scenario/key-writer.h"

#include "io/scenario/comments.h"

struct WaylayKeyWriter {
  GString *text;
  GHashTable *comments;
  GHashTable *written; /* the set of comments already put back */
  const GPtrArray *in_group;
  gboolean has_group;
};

static const GPtrArray *
list_comments(const WaylayKeyWriter *writer, const char *group)
{
  return writer->comments != NULL ? g_hash_table_lookup(writer->comments, group) : NULL;
}

/* Those of @list above @key or, for NULL, all that are left. Returns whether there were any. */
static gboolean
put_comments(WaylayKeyWriter *writer, const GPtrArray *list, const char *key)
{
  const gsize length = writer->text->len;

  for (guint i = 0; list != NULL && i < list->len; i++) {
    WaylayComment *comment = list->pdata[i];

    if ((key == NULL || strcmp(key, comment->key) == 0) &&
        g_hash_table_add(writer->written, comment))
      g_string_append(writer->text, comment->text);
  }
  return writer->text->len > length;
}

WaylayKeyWriter *
waylay_key_writer_new(GHashTable *comments)
{
  WaylayKeyWriter *writer = g_new0(WaylayKeyWriter, 1);

  writer->text = g_string_new(NULL);
  writer->comments = comments;
  writer->written = g_hash_table_new(NULL, NULL);
  put_comments(writer, list_comments(writer, WAYLAY_WHOLE_FILE), WAYLAY_ABOVE_GROUP);
  return writer;
}

void
waylay_key_writer_begin_group(WaylayKeyWriter *writer, const char *name)
{
  put_comments(writer, writer->in_group, NULL);
  writer->in_group = list_comments(writer, name);
  if (!put_comments(writer, writer->in_group, WAYLAY_ABOVE_GROUP) && writer->has_group)
    g_string_append_c(writer->text, '\n');
  writer->has_group = TRUE;
  g_string_append_printf(writer->text, "[%s]\n", name);
}

/* Reading drops the spaces at both ends of a value, so those are escaped too. */
static void
append_escaped(GString *text, const char *value)
{
  const char *next = value;

  while (*next != '\0') {
    const gsize n_plain = strcspn(next, " \t\n\r\\");
    const gboolean is_outer = next == value || next[1] == '\0';

    if (n_plain > 0)
      g_string_append_len(text, next, (gssize)n_plain);
    else if (*next == ' ')
      g_string_append(text, is_outer ? "\\s" : " ");
    else if (*next == '\t')
      g_string_append(text, is_outer ? "\\t" : "\t");
    else if (*next == '\\')
      g_string_append(text, "\\\\");
    else
      g_string_append(text, *next == '\n' ? "\\n" : "\\r");
    next += MAX(n_plain, 1);
  }
}

void
waylay_key_writer_put(WaylayKeyWriter *writer, const char *key, const char *value)
{
  put_comments(writer, writer->in_group, key);
  g_string_append_c(g_string_append(writer->text, key), '=');
  append_escaped(writer->text, value);
  g_string_append_c(writer->text, '\n');
}

void
waylay_key_writer_printf(WaylayKeyWriter *writer, const char *key, const char *format, ...)
{
  g_autofree char *value = NULL;
  va_list arguments;

  va_start(arguments, format);
  value = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  waylay_key_writer_put(writer, key, value);
}

static int
compare_first_lines(gconstpointer a, gconstpointer b)
{
  const WaylayComment *first_of_a = ((const GPtrArray *)a)->pdata[0];
  const WaylayComment *first_of_b = ((const GPtrArray *)b)->pdata[0];

  return first_of_a->line - first_of_b->line;
}

static void
put_remaining_comments(WaylayKeyWriter *writer)
{
  g_autoptr(GList) lists =
      g_list_sort(g_hash_table_get_values(writer->comments), compare_first_lines);

  put_comments(writer, writer->in_group, NULL);
  put_comments(writer, list_comments(writer, WAYLAY_WHOLE_FILE), NULL);
  for (const GList *link = lists; link != NULL; link = link->next)
    put_comments(writer, link->data, NULL);
}

GBytes *
waylay_key_writer_finish(WaylayKeyWriter *writer)
{
  GBytes *bytes;

  if (writer->comments != NULL)
    put_remaining_comments(writer);
  bytes = g_string_free_to_bytes(writer->text);
  g_hash_table_unref(writer->written);
  g_free(writer);
  return bytes;
}
