#include "session/document/origin.h"

#include "core/error.h"
#include "io/file.h"
#include "io/load.h"

#include <glib/gi18n.h>

/* It only has to notice a change, and is the quickest that GLib has. */
#define CHECKSUM G_CHECKSUM_MD5

static WaylayOrigin *
origin_new(const char *path, const WaylayFormat *format, const WaylayScenario *scenario)
{
  WaylayOrigin *origin = g_atomic_rc_box_new0(WaylayOrigin);

  origin->path = waylay_file_locate(path);
  origin->format = format;
  origin->scenario = waylay_scenario_copy(scenario);
  origin->dependencies = g_ptr_array_new_with_free_func(g_free);
  origin->imported = g_ptr_array_new_with_free_func(g_free);
  return origin;
}

static void
origin_clear(gpointer data)
{
  WaylayOrigin *origin = data;

  g_free(origin->path);
  waylay_import_options_free(origin->options);
  g_strfreev(origin->levels);
  g_ptr_array_unref(origin->dependencies);
  waylay_scenario_free(origin->scenario);
  g_clear_pointer(&origin->backdrop, waylay_backdrop_unref);
  g_free(origin->checksum);
  g_ptr_array_unref(origin->imported);
}

WaylayOrigin *
waylay_origin_ref(WaylayOrigin *origin)
{
  return g_atomic_rc_box_acquire(origin);
}

void
waylay_origin_unref(WaylayOrigin *origin)
{
  g_atomic_rc_box_release_full(origin, origin_clear);
}

static void
add_paths(GPtrArray *paths, const GPtrArray *more)
{
  for (guint i = 0; i < more->len; i++)
    g_ptr_array_add(paths, g_strdup(more->pdata[i]));
}

/* NULL if the file cannot be read. */
static char *
compute_checksum(const char *path)
{
  g_autofree char *data = NULL;
  gsize size = 0;

  if (!waylay_file_check(path, NULL) || !g_file_get_contents(path, &data, &size, NULL))
    return NULL;
  return g_compute_checksum_for_data(CHECKSUM, (const guchar *)data, size);
}

static gboolean
check_settled(const WaylayLoaded *loaded, GError **error)
{
  if (loaded->question != NULL)
    return waylay_fail(error, WAYLAY_ERROR_AMBIGUOUS, "%s", loaded->question);
  return waylay_loaded_check_playable(loaded, error);
}

static WaylayLoaded *
load(const char *path, const WaylayImportOptions *given, GError **error)
{
  g_autoptr(WaylayImportOptions) options = waylay_import_options_copy(given);
  g_autoptr(WaylayLoaded) loaded = NULL;

  /* Lenient, since a symbol that has a role may have been deleted from the file. */
  options->guess = options->lenient = options->backdrop = TRUE;
  loaded = waylay_load(path, options, error);
  if (loaded == NULL || check_settled(loaded, error))
    return g_steal_pointer(&loaded);
  waylay_error_at_file(path, error);
  return NULL;
}

static WaylayBackdrop *
make_backdrop(const WaylayLoaded *loaded, GPtrArray *notices, GCancellable *cancellable)
{
  if (loaded->art != NULL)
    return waylay_backdrop_new_for_art(loaded->art, notices, cancellable);
  if (loaded->picture != NULL)
    return waylay_backdrop_new_for_picture(loaded->picture, waylay_loaded_get_grid(loaded));
  return NULL;
}

/* The user's options, and what the next reading should not decide afresh. */
static WaylayImportOptions *
pin_options(const WaylayImportOptions *given, const WaylayLoaded *loaded)
{
  WaylayImportOptions *options = waylay_import_options_copy(given);
  const WaylayGrid *grid = waylay_loaded_get_grid(loaded);

  /* Other levels may be put before this one. */
  g_free(options->level);
  options->level = g_strdup(loaded->level);

  /* An image editor drops the mark that made a large exported map open cell for cell. */
  if (loaded->options->cells == WAYLAY_UNSET && loaded->picture != NULL &&
      MAX(grid->width, grid->height) > WAYLAY_FITTED_SIDE &&
      gdk_pixbuf_get_width(loaded->picture) == grid->width)
    options->cells = WAYLAY_CELLS_NATIVE;
  return options;
}

/* A scenario goes on guarding the files that it was made from, and showing their backdrop. */
static void
inherit(WaylayOrigin *origin, const WaylayOrigin *earlier)
{
  if (earlier == NULL || !waylay_origin_is_scenario(origin))
    return;
  add_paths(origin->imported, earlier->imported);
  origin->has_art = earlier->has_art;
  if (earlier->backdrop != NULL)
    origin->backdrop = waylay_backdrop_ref(earlier->backdrop);
}

WaylayOrigin *
waylay_origin_read(const char *path, const WaylayImportOptions *options,
                   const WaylayOrigin *earlier, GPtrArray *notices, GCancellable *cancellable,
                   GError **error)
{
  /* Taken first, so that a change made during the reading is noticed later. */
  g_autofree char *checksum =
      waylay_file_has_ending(path, waylay_format_scenario.ending) ? compute_checksum(path) : NULL;
  g_autoptr(WaylayLoaded) loaded = load(path, options, error);
  WaylayOrigin *origin;

  if (loaded == NULL)
    return NULL;
  /* First, since the verdict rests on it and a long message is cut short. */
  if (earlier == NULL || !earlier->is_bare || !waylay_loaded_is_bare(loaded))
    waylay_loaded_explain_invented(loaded, loaded->invented, notices);
  add_paths(notices, loaded->notices);

  origin = origin_new(path, loaded->format, loaded->scenario);
  origin->options = pin_options(options, loaded);
  origin->cells =
      origin->options->cells != WAYLAY_UNSET ? origin->options->cells : loaded->options->cells;
  origin->levels = g_steal_pointer(&loaded->levels);
  add_paths(origin->dependencies, loaded->dependencies);

  origin->is_bare = waylay_loaded_is_bare(loaded);
  origin->has_art = loaded->art != NULL;
  origin->backdrop = make_backdrop(loaded, notices, cancellable);

  if (loaded->format == &waylay_format_scenario && checksum != NULL)
    origin->checksum = g_steal_pointer(&checksum);
  else
    g_ptr_array_add(origin->imported, g_strdup(origin->path));
  add_paths(origin->imported, origin->dependencies);
  inherit(origin, earlier);
  return origin;
}

WaylayOrigin *
waylay_origin_new_saved(const char *path, const WaylayScenario *scenario, GBytes *bytes,
                        const WaylayOrigin *earlier)
{
  WaylayOrigin *origin = origin_new(path, &waylay_format_scenario, scenario);

  origin->options = waylay_import_options_new();
  origin->checksum = g_compute_checksum_for_bytes(CHECKSUM, bytes);
  inherit(origin, earlier);
  return origin;
}

gboolean
waylay_origin_is_at(const WaylayOrigin *origin, const char *path)
{
  return origin != NULL && waylay_file_is_same(origin->path, path);
}

gboolean
waylay_origin_is_outdated(const WaylayOrigin *origin)
{
  g_autofree char *checksum = NULL;

  if (!waylay_origin_is_scenario(origin) || !g_file_test(origin->path, G_FILE_TEST_EXISTS))
    return FALSE;
  checksum = compute_checksum(origin->path);
  return g_strcmp0(checksum, origin->checksum) != 0;
}

static gboolean
is_imported(const WaylayOrigin *origin, const char *path)
{
  for (guint i = 0; origin != NULL && i < origin->imported->len; i++)
    if (waylay_file_is_same(origin->imported->pdata[i], path))
      return TRUE;
  return FALSE;
}

gboolean
waylay_origin_check_destination(const WaylayOrigin *origin, const char *path, GError **error)
{
  const gboolean is_export = !waylay_file_has_ending(path, waylay_format_scenario.ending);

  if (!g_file_test(path, G_FILE_TEST_EXISTS) ||
      !(is_imported(origin, path) || (is_export && waylay_origin_is_at(origin, path))))
    return TRUE;
  waylay_fail(error, WAYLAY_ERROR_INVALID,
              _("the level was read from this file, so it is never replaced; choose another name"));
  return waylay_error_at_file(path, error);
}
