/* What the fuzz targets for Tiled and LDtk share. Each of them includes it once.
 *
 * Form feeds cut the input into files: the first is the map, and the rest are called "1", "2" and
 * "3", so that it can have tilesets, templates and levels. Beside them is a picture called "p". */
#pragma once

#include "fuzz.h"

#include "io/editors/editors.h"

#include <glib/gstdio.h>

#define N_FILES 4
#define MAX_REWRITTEN_CELLS 4096

static char *folder;

static void
remove_folder(void)
{
  g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);

  for (const char *name; (name = g_dir_read_name(files)) != NULL;) {
    g_autofree char *path = g_build_filename(folder, name, NULL);

    g_remove(path);
  }
  g_rmdir(folder);
}

static void
make_folder(void)
{
  g_autoptr(GdkPixbuf) picture = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, 32, 32);
  g_autofree char *path = NULL;

  folder = g_dir_make_tmp("waylay-fuzz-XXXXXX", NULL);
  path = g_build_filename(folder, "p", NULL);
  gdk_pixbuf_fill(picture, 0);
  g_assert_true(gdk_pixbuf_save(picture, path, "png", NULL, NULL));
  atexit(remove_folder);
}

static WaylayLoaded *
load_files(const char *name, const char *text, const WaylayImportOptions *options, GError **error)
{
  g_auto(GStrv) parts = g_strsplit(text, "\f", N_FILES);
  g_autofree char *map = NULL;

  if (folder == NULL)
    make_folder();
  for (guint i = 0; i < N_FILES; i++) {
    const char number[] = {(char)('0' + i), '\0'};
    g_autofree char *path = g_build_filename(folder, i == 0 ? name : number, NULL);

    g_remove(path);
    if (i < g_strv_length(parts))
      g_assert_true(g_file_set_contents_full(path, parts[i], -1, 0, 0600, NULL));
  }
  map = g_build_filename(folder, name, NULL);
  return waylay_load(map, options, error);
}

static void
check_rewritten(const WaylayScenario *scenario)
{
  const WaylayLevel *level = scenario->level;
  g_autoptr(GBytes) bytes = waylay_format_tmx.write(&waylay_format_tmx, scenario, NULL, NULL);
  g_autoptr(GError) error = NULL;
  g_autoptr(WaylayLoaded) again = waylay_load_data("a.tmx", g_bytes_get_data(bytes, NULL),
                                                   g_bytes_get_size(bytes), NULL, &error);

  g_assert_no_error(error);
  /* A lock from JSON may hold a character that XML cannot. */
  for (const WaylayEntity *item = level->keys; item < level->loot; item++)
    for (const char *letter = item->lock; *letter != '\0'; letter++)
      if (!g_ascii_isprint(*letter))
        return;
  g_assert_true(waylay_level_equal(again->scenario->level, level));
}

static gboolean
fuzz_editor(const char *name, const char *text, GError **error)
{
  g_autoptr(WaylayImportOptions) options = waylay_import_options_new();
  g_autoptr(WaylayLoaded) loaded = NULL;
  const WaylayGrid *grid;

  options->guess = options->backdrop = TRUE;
  loaded = strchr(text, '\f') != NULL ? load_files(name, text, options, error)
                                      : waylay_load_data(name, text, strlen(text), options, error);
  if (loaded == NULL)
    return FALSE;
  for (guint i = 0; i < loaded->notices->len; i++)
    g_assert_true(g_utf8_validate(loaded->notices->pdata[i], -1, NULL));
  if (!waylay_loaded_check_playable(loaded, NULL))
    return TRUE;
  g_assert_true(waylay_level_check(loaded->scenario->level, NULL));
  grid = waylay_loaded_get_grid(loaded);
  if (grid->width * grid->height <= MAX_REWRITTEN_CELLS)
    check_rewritten(loaded->scenario);
  return TRUE;
}
