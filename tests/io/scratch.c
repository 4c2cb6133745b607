#include "io/scratch.h"

#include "support/fixtures.h"

#include <fts.h>
#include <glib/gstdio.h>

/* G_TEST_OPTION_ISOLATE_DIRS would do this, but leaks on every test and hides the MIME database. */
static char *root;

static void
remove_root(void)
{
  char *folders[] = {root, NULL};
  FTS *tree = fts_open(folders, FTS_PHYSICAL | FTS_NOCHDIR, NULL);

  for (const FTSENT *entry = fts_read(tree); entry != NULL; entry = fts_read(tree))
    if (entry->fts_info != FTS_D)
      g_remove(entry->fts_path);
  fts_close(tree);
}

void
scratch_test_init(int *argc, char ***argv)
{
  g_test_init(argc, argv, NULL);
  root = g_dir_make_tmp("waylay-test-XXXXXX", NULL);
  g_assert_nonnull(root);
  g_setenv("XDG_STATE_HOME", root, TRUE);
  atexit(remove_root);
}

char *
scratch_path(const char *name)
{
  g_autofree char *folder = g_build_filename(root, g_test_get_path(), NULL);

  g_assert_no_errno(g_mkdir_with_parents(folder, 0700));
  return g_build_filename(folder, name, NULL);
}

char *
scratch_write(const char *name, const char *contents, gssize length)
{
  char *path = scratch_path(name);

  g_unlink(path); /* replacing a file would wait for the disk */
  g_assert_true(g_file_set_contents(path, contents, length, NULL));
  return path;
}

char *
scratch_read(const char *path)
{
  char *contents = NULL;

  g_assert_true(g_file_get_contents(path, &contents, NULL, NULL));
  return contents;
}

WaylayLoaded *
scratch_load(const char *name, const char *text, GError **error)
{
  g_autofree char *path = scratch_write(name, text, -1);

  return waylay_load(path, NULL, error);
}

void
assert_refused(const char *path, const char *cause)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(WaylayLoaded) loaded = waylay_load(path, NULL, &error);
  g_autofree char *name = g_filename_display_basename(path);

  if (loaded != NULL)
    g_error("%s was read, but should be refused with “%s”", name, cause);
  g_assert_true(g_utf8_validate(error->message, -1, NULL));
  assert_holds(error->message, name);
  assert_holds(error->message, cause);
}

void
assert_text_refused(const char *name, const char *text, const char *cause)
{
  g_autofree char *path = scratch_write(name, text, -1);

  assert_refused(path, cause);
}

void
assert_grid(const WaylayGrid *grid, const char *rows)
{
  g_autoptr(WaylayGrid) expected = fixture_grid(rows);

  g_assert_cmpint(grid->width, ==, expected->width);
  g_assert_cmpint(grid->height, ==, expected->height);
  g_assert_true(waylay_grid_equal(grid, expected));
}

void
assert_holds(const char *text, const char *part)
{
  if (strstr(text, part) == NULL)
    g_error("“%s” does not hold “%s”", text, part);
}
