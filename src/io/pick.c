/* Which files of a folder are meant as levels. */
#include "core/error.h"
#include "io/file.h"
#include "io/image/decode.h"
#include "io/load.h"
#include "io/matrix/conventions.h"

#include <glib/gstdio.h>

#define HEAD_BYTES 4096
#define LEAST_SIDE 3
#define LEAST_FLOOR 0.1

static gboolean
is_backup(const char *path)
{
  g_autofree char *folder = g_path_get_dirname(path);

  return g_str_has_suffix(path, ".backup.ldtk") ||
         (waylay_file_has_ending(path, ".ldtk") &&
          g_regex_match_simple("(^|/)backups(/[^/]*)?$", folder, G_REGEX_RAW, 0));
}

/* For a text that cannot be read: whether it has several rows, and nearly all of it is cells. The
 * nuls of UTF-16 and the name of a JSON member do not count. */
static gboolean
looks_like_grid(const char *head, gsize size)
{
  const char *table = *head == '{' ? strchr(head, '[') : NULL;
  gsize n_cells = 0;
  gsize n_others = 0;
  gsize n_rows = 0;

  for (const char *at = table != NULL ? table : head; at < head + size; at++) {
    const WaylayRole role = waylay_usual_role((guchar)*at);

    n_rows += *at == '\n' || *at == ']';
    if (*at == '\0' || waylay_is_gap(*at) || waylay_role_is_piece(role) ||
        waylay_is_one_of(*at, WAYLAY_OPENERS WAYLAY_CLOSERS WAYLAY_QUOTES))
      continue;
    if (waylay_role_is_ground(role) || waylay_is_one_of(*at, "+|"))
      n_cells++;
    else
      n_others++;
  }
  return n_rows >= 2 && n_cells > 4 * n_others;
}

/* A table of figures reads as a grid too, but has little floor, or none without a guess. */
static gboolean
is_mostly_understood(const WaylayLoaded *loaded)
{
  const WaylayGrid *grid = waylay_loaded_get_grid(loaded);
  const WaylayCensus census = waylay_grid_census(grid);
  const gsize n_cells = (gsize)grid->width * (gsize)grid->height;
  gsize n_guessed = 0;

  for (guint i = 0; i < waylay_symbols_count(loaded->guess->roles); i++)
    n_guessed +=
        waylay_symbols_find(loaded->symbols, waylay_symbols_get(loaded->guess->roles, i)->name)
            ->count;
  if (2 * n_guessed >= n_cells)
    return MIN(grid->width, grid->height) >= LEAST_SIDE && loaded->invented == 0;
  if (waylay_loaded_is_bare(loaded) &&
      (double)(census.free - census.slow) < (double)n_guessed + LEAST_FLOOR * (double)n_cells)
    return FALSE;
  return grid->height > 1 || loaded->invented == 0;
}

static gsize
read_head(const char *path, char *head)
{
  FILE *file = waylay_file_check(path, NULL) ? g_fopen(path, "rbe") : NULL;
  const gsize size = file != NULL ? fread(head, 1, HEAD_BYTES, file) : 0;

  if (file != NULL)
    (void)fclose(file);
  head[size] = '\0';
  return size;
}

/* Whether the contents say what they are, as those of Tiled's JSON and of Moving AI maps do. */
static gboolean
is_announced(const char *path)
{
  g_autofree char *data = NULL;
  gsize size = 0;

  return waylay_file_check(path, NULL) && g_file_get_contents(path, &data, &size, NULL) &&
         waylay_format_by_contents(data, size) != NULL;
}

gboolean
waylay_is_level(const char *path, const WaylayImportOptions *options)
{
  g_autoptr(WaylayImportOptions) guessing =
      options != NULL ? waylay_import_options_copy(options) : waylay_import_options_new();
  g_autoptr(WaylayLoaded) loaded = NULL;
  g_autoptr(GError) error = NULL;
  char head[HEAD_BYTES + 1];
  const gsize size = read_head(path, head);
  const WaylayFormat *named = waylay_format_by_ending(path);
  const gboolean picture =
      named == &waylay_format_image || (named == NULL && waylay_image_recognise(path, head, size));

  if (named == NULL && !picture && !waylay_file_has_ending(path, ".lay"))
    return FALSE;
  if (named != NULL && !picture && !(named->takes & WAYLAY_OPTION_INVERT))
    return !is_backup(path);

  guessing->guess = guessing->lenient = TRUE;
  loaded = waylay_load(path, guessing, &error);
  /* It may have been a level, and one that drops out unseen would leave a build green. */
  if (g_error_matches(error, WAYLAY_ERROR, WAYLAY_ERROR_DAMAGED))
    return TRUE;
  if (picture)
    return loaded != NULL && loaded->question == NULL && !waylay_loaded_is_bare(loaded);
  if (loaded != NULL)
    return !(loaded->format->takes & WAYLAY_OPTION_HEADINGS) || is_mostly_understood(loaded);
  return looks_like_grid(head, size) || waylay_file_has_ending(path, ".lay") || is_announced(path);
}
