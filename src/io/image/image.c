/* Pictures as maps: decode, sort the pixels into roles, fit them into cells, place the pieces. */
#include "core/error.h"
#include "core/notices.h"
#include "io/image/decode.h"
#include "io/image/export.h"
#include "io/image/fit.h"
#include "io/image/sort.h"

#include <glib/gi18n.h>

typedef struct {
  WaylayImport *import;
  WaylayPixels picture;
  WaylaySurvey survey;
  const char *note; /* that of a PNG which Waylay wrote, or NULL */
} Reading;

static void
explain_fit(const Reading *reading, const WaylayFit *fit)
{
  const WaylayPixels *picture = &reading->picture;
  const WaylayGrid *grid = fit->grid;
  GPtrArray *notices = reading->import->loaded->notices;

  if (!fit->sound)
    waylay_notices_add(notices,
                       _("The %d×%d image was fitted into %d×%d cells, which are too few to keep "
                         "all its passages and walls."),
                       picture->width, picture->height, grid->width, grid->height);
  else if (reading->import->options->cells == WAYLAY_UNSET &&
           MAX(grid->width, grid->height) > WAYLAY_FITTED_SIDE)
    waylay_notices_add(notices,
                       _("The %d×%d image has such fine passages that it was given %d×%d cells."),
                       picture->width, picture->height, grid->width, grid->height);
  else
    waylay_notices_add(notices,
                       MAX(picture->width, picture->height) <= WAYLAY_MAX_SIDE
                           ? _("The %d×%d image was fitted into %d×%d cells. It can also be read "
                               "with one cell per pixel (--native).")
                           : _("The %d×%d image was fitted into %d×%d cells. It is too large for "
                               "one cell per pixel."),
                       picture->width, picture->height, grid->width, grid->height);
}

static gboolean
fit_picture(const Reading *reading, const WaylayFitJob *job, WaylayFit *fit, GError **error)
{
  const WaylayPixels *picture = &reading->picture;
  const int cells = reading->import->options->cells;
  WaylayCell size = {picture->width, picture->height};

  if (cells == WAYLAY_CELLS_NATIVE ||
      (cells == WAYLAY_UNSET &&
       (MAX(size.x, size.y) <= WAYLAY_FITTED_SIDE ||
        (reading->note != NULL &&
         waylay_export_find_size(picture, &reading->survey, reading->note, &size))))) {
    if (!waylay_grid_check_size(size.x, size.y, error))
      return FALSE;
    *fit = waylay_fit_sample(job, size.x, size.y);
    if (size.x != picture->width)
      explain_fit(reading, fit);
    return TRUE;
  }
  /* More cells would only be a finer portrait of the noise. */
  if (cells != WAYLAY_UNSET || reading->survey.mottled)
    *fit = waylay_fit_into(job, cells != WAYLAY_UNSET ? cells : WAYLAY_FITTED_SIDE);
  else
    *fit = waylay_fit_enough(job);
  explain_fit(reading, fit);
  return TRUE;
}

/* A map that is all wall or all floor usually means that the colours were misjudged. */
static gboolean
check_colours(const Reading *reading, const WaylayGrid *grid, GError **error)
{
  const WaylayImport *import = reading->import;
  const WaylayCensus census = waylay_grid_census(grid);
  const gboolean by_threshold =
      import->idle == 0 && import->options->threshold != WAYLAY_THRESHOLD_AUTO;
  g_autofree char *rule =
      by_threshold ? waylay_threshold_explain(import->options, &reading->survey) : g_strdup("");
  /* Plain white, or plain black when inverted, is an empty map on purpose. */
  const gboolean blank = import->options->invert == TRUE ? reading->survey.lightest == 0
                                                         : reading->survey.darkest == WAYLAY_WHITE;

  if (import->loaded->question != NULL)
    return TRUE;
  if (census.free == 0 && !import->options->guess)
    return waylay_fail(error, WAYLAY_ERROR_INVALID, _("the image has no floor. %s"), rule);
  if (census.walls + census.water == 0 && !blank)
    waylay_notices_add(import->loaded->notices, _("No walls were found in the image. %s"), rule);
  return TRUE;
}

/* A door must bar its whole doorway, so it has every free cell that it touches. */
static gboolean
place_doors(const Reading *reading, const WaylayGrid *grid, GError **error)
{
  const WaylayPixels *picture = &reading->picture;
  g_autofree guint8 *placed = g_new0(guint8, waylay_grid_n_indices(grid));
  const guint8 *end = picture->sorts + waylay_pixels_count(picture);

  for (const guint8 *at = picture->sorts; (at = memchr(at, WAYLAY_ROLE_DOOR, (gsize)(end - at)));
       at++) {
    const int x = (int)((at - picture->sorts) % picture->width);
    const int y = (int)((at - picture->sorts) / picture->width);
    const WaylayCell cell = {waylay_under_centre(x, picture->width, grid->width),
                             waylay_under_centre(y, picture->height, grid->height)};

    if (!waylay_grid_is_free(grid, cell) || placed[waylay_grid_index(grid, cell)])
      continue;
    placed[waylay_grid_index(grid, cell)] = TRUE;
    if (!waylay_import_place(reading->import, WAYLAY_ROLE_DOOR, cell, NULL, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
build_level(const Reading *reading, const GArray *pieces, GError **error)
{
  g_autofree WaylayCell *anchors = g_new(WaylayCell, pieces->len);
  const WaylayFitJob job = {&reading->picture, anchors, pieces->len};
  g_auto(WaylayFit) fit = {0};

  for (guint i = 0; i < pieces->len; i++)
    anchors[i] = g_array_index(pieces, WaylayPatch, i).centre;
  if (!fit_picture(reading, &job, &fit, error) || !check_colours(reading, fit.grid, error))
    return FALSE;

  waylay_import_set_grid(reading->import, fit.grid);
  for (guint i = 0; i < pieces->len; i++) {
    if (!waylay_grid_is_free(fit.grid, fit.cells[i]))
      waylay_grid_set(fit.grid, fit.cells[i], WAYLAY_FLOOR);
    if (!waylay_import_place(reading->import, g_array_index(pieces, WaylayPatch, i).role,
                             fit.cells[i], NULL, error))
      return FALSE;
  }
  return place_doors(reading, fit.grid, error);
}

static gboolean
read_image(WaylayImport *import, GError **error)
{
  g_autofree char *note = NULL;
  g_autoptr(GdkPixbuf) image = waylay_image_decode(import->name, import->data, import->size,
                                                   WAYLAY_EXPORT_KEY, &note, error);
  Reading reading = {.import = import, .note = note};
  g_autofree guint8 *sorts = NULL;
  g_autoptr(GArray) pieces = NULL;

  if (image == NULL)
    return FALSE;
  reading.picture = (WaylayPixels){.width = gdk_pixbuf_get_width(image),
                                   .height = gdk_pixbuf_get_height(image),
                                   .pixels = gdk_pixbuf_read_pixels(image),
                                   .stride = (gsize)gdk_pixbuf_get_rowstride(image),
                                   .channels = gdk_pixbuf_get_n_channels(image)};
  reading.picture.sorts = sorts = g_try_malloc(waylay_pixels_count(&reading.picture));
  if (sorts == NULL)
    return waylay_fail(error, WAYLAY_ERROR_NO_MEMORY,
                       _("there is not enough memory to decode the image"));
  if (import->options->backdrop)
    import->loaded->picture = g_object_ref(image);
  pieces = waylay_pixels_sort(&reading.picture, import, &reading.survey, error);
  return pieces != NULL && build_level(&reading, pieces, error);
}

static GBytes *
write_image(G_GNUC_UNUSED const WaylayFormat *format, const WaylayScenario *scenario,
            G_GNUC_UNUSED GPtrArray *notices, GError **error)
{
  return waylay_export_write(scenario->level->grid, error);
}

const WaylayFormat waylay_format_image = {
    .ending = ".png",
    .title = N_("PNG image"),
    .takes =
        WAYLAY_OPTION_ROLES | WAYLAY_OPTION_INVERT | WAYLAY_OPTION_THRESHOLD | WAYLAY_OPTION_CELLS,
    .read = read_image,
    .write = write_image,
};
