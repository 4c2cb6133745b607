#include "check/find.h"

#include <glib/gstdio.h>

typedef struct {
  GPtrArray *files;
  GHashTable *met; /* from a file's device and inode to its WaylayFoundFile; to NULL for a folder */
  GQueue ahead;    /* of paths that were found in folders, the next first */
} Walk;

static void
found_file_free(gpointer data)
{
  WaylayFoundFile *file = data;

  g_free(file->path);
  g_clear_error(&file->error);
  g_free(file);
}

static WaylayFoundFile *
add_file(Walk *walk, const char *path, gboolean was_named)
{
  WaylayFoundFile *file = g_new(WaylayFoundFile, 1);

  *file = (WaylayFoundFile){g_strdup(path), was_named, NULL};
  g_ptr_array_add(walk->files, file);
  return file;
}

/* So that level 10 comes after level 9. */
static int
compare_names(gconstpointer a, gconstpointer b)
{
  g_autofree char *first = g_filename_display_name(*(const char *const *)a);
  g_autofree char *second = g_filename_display_name(*(const char *const *)b);
  g_autofree char *first_key = g_utf8_collate_key_for_filename(first, -1);
  g_autofree char *second_key = g_utf8_collate_key_for_filename(second, -1);

  return strcmp(first_key, second_key);
}

static GPtrArray *
list_folder(const char *path, GError **error)
{
  g_autoptr(GDir) folder = g_dir_open(path, 0, error);
  GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
  const char *name;

  while (folder != NULL && (name = g_dir_read_name(folder)) != NULL)
    if (name[0] != '.' && !g_str_has_suffix(name, "~"))
      g_ptr_array_add(names, g_strdup(name));
  g_ptr_array_sort(names, compare_names);
  return names;
}

static void
visit_folder(Walk *walk, const char *path)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GPtrArray) names = list_folder(path, &error);

  if (error != NULL)
    add_file(walk, path, TRUE)->error = g_steal_pointer(&error);
  for (guint i = names->len; i-- > 0;)
    g_queue_push_head(&walk->ahead, g_build_filename(path, names->pdata[i], NULL));
}

static void
visit(Walk *walk, const char *path, gboolean was_named)
{
  g_autofree char *identity = NULL;
  WaylayFoundFile *earlier = NULL;
  GStatBuf status;

  /* Loading it will say what is wrong. */
  if (g_stat(path, &status) != 0) {
    add_file(walk, path, was_named);
    return;
  }
  identity = g_strdup_printf("%" G_GUINT64_FORMAT ":%" G_GUINT64_FORMAT, (guint64)status.st_dev,
                             (guint64)status.st_ino);
  if (g_hash_table_lookup_extended(walk->met, identity, NULL, (gpointer *)&earlier)) {
    if (earlier != NULL)
      earlier->was_named |= was_named;
  } else if (S_ISDIR(status.st_mode)) {
    g_hash_table_insert(walk->met, g_steal_pointer(&identity), NULL);
    visit_folder(walk, path);
  } else if (was_named || S_ISREG(status.st_mode)) {
    g_hash_table_insert(walk->met, g_steal_pointer(&identity), add_file(walk, path, was_named));
  }
}

GPtrArray *
waylay_find_files(const char *const *paths, GCancellable *cancellable)
{
  g_autoptr(GHashTable) met = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  Walk walk = {g_ptr_array_new_with_free_func(found_file_free), met, G_QUEUE_INIT};

  for (; *paths != NULL; paths++) {
    visit(&walk, *paths, TRUE);
    while (!g_queue_is_empty(&walk.ahead)) {
      g_autofree char *path = g_queue_pop_head(&walk.ahead);

      if (!g_cancellable_is_cancelled(cancellable))
        visit(&walk, path, FALSE);
    }
  }
  return walk.files;
}
