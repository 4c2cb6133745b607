#include "io/scenario/comments.h"

static void
comment_free(gpointer data)
{
  WaylayComment *comment = data;

  g_free(comment->key);
  g_free(comment->text);
  g_free(comment);
}

GHashTable *
waylay_comments_new(void)
{
  return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref);
}

void
waylay_comments_add(GHashTable *comments, const char *group, const char *key, char *text, int line)
{
  GPtrArray *list = g_hash_table_lookup(comments, group);
  WaylayComment *comment = g_new(WaylayComment, 1);

  if (list == NULL) {
    list = g_ptr_array_new_with_free_func(comment_free);
    g_hash_table_insert(comments, g_strdup(group), list);
  }
  comment->key = g_strdup(key);
  comment->text = text;
  comment->line = line;
  g_ptr_array_add(list, comment);
}
