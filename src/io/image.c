#include "io/image.h"

#include "core/error.h"
#include "core/notices.h"

#include <glib/gi18n.h>

#define DARK_BELOW 128
#define WHITE 255
#define EXPORT_MARK "tEXt::Waylay"

/* An image as the rule sees it. A pixel's level is the least of its R, G and B on white paper. */
typedef struct {
  const guint8 *pixels;
  int width;
  int height;
  gsize stride;
  gsize channels;
  WaylayImageOptions options;
} Picture;

static gboolean
check_size(int width, int height, GError **error)
{
  if (MAX(width, height) <= WAYLAY_MAX_IMAGE_SIDE)
    return TRUE;
  return waylay_fail(error, WAYLAY_ERROR_TOO_LARGE,
                     _("an image may be at most %d pixels a side, but this one is %d×%d"),
                     WAYLAY_MAX_IMAGE_SIDE, width, height);
}

GdkPixbuf *
waylay_image_decode(const char *path, GError **error)
{
  g_autoptr(GdkPixbuf) image = NULL;
  g_autoptr(GError) cause = NULL;
  int width = 0;
  int height = 0;

  if (gdk_pixbuf_get_file_info(path, &width, &height) == NULL) {
    waylay_fail(error, WAYLAY_ERROR_INVALID,
                _("this is not an image, or it is damaged or of a kind that cannot be read"));
    return NULL;
  }
  if (!check_size(width, height, error))
    return NULL;

  /* Some decoders return the part that they could read along with the error. */
  image = gdk_pixbuf_new_from_file(path, &cause);
  if (cause != NULL) {
    waylay_fail(error, WAYLAY_ERROR_INVALID, "%s",
                g_error_matches(cause, GDK_PIXBUF_ERROR, GDK_PIXBUF_ERROR_INSUFFICIENT_MEMORY)
                    ? _("there is not enough memory to decode the image")
                    : _("the image is damaged or cut short"));
    return NULL;
  }
  return g_steal_pointer(&image);
}

static int
level_at(const Picture *picture, int x, int y)
{
  const guint8 *pixel = picture->pixels + (gsize)y * picture->stride + (gsize)x * picture->channels;
  const int least = MIN(MIN(pixel[0], pixel[1]), pixel[2]);
  const int alpha = picture->channels == 4 ? pixel[3] : WHITE;

  return WHITE - ((WHITE - least) * alpha + WHITE / 2) / WHITE;
}

static gboolean
is_floor(const Picture *picture, int level)
{
  return picture->options.invert ? level < picture->options.threshold
                                 : level >= picture->options.threshold;
}

/* Wall beyond doubt, unlike the blur round a line, so one such pixel walls its whole cell. */
static gboolean
is_solid(const Picture *picture, int level)
{
  return !is_floor(picture, level) && (picture->options.invert || level < DARK_BELOW);
}

/* Which of @to equal parts holds the centre of part @index out of @from. */
static int
under_centre(int index, int from, int to)
{
  return (2 * index + 1) * to / (2 * from);
}

static void
sample_centres(const Picture *picture, WaylayGrid *grid)
{
  for (int y = 0; y < grid->height; y++) {
    const int pixel_y = under_centre(y, grid->height, picture->height);

    for (int x = 0; x < grid->width; x++) {
      const int pixel_x = under_centre(x, grid->width, picture->width);

      if (!is_floor(picture, level_at(picture, pixel_x, pixel_y)))
        waylay_grid_row(grid, y)[x] = WAYLAY_WALL;
    }
  }
}

static void
keep_thin_walls(const Picture *picture, WaylayGrid *grid)
{
  for (int y = 0; y < picture->height; y++) {
    guint8 *row = waylay_grid_row(grid, under_centre(y, picture->height, grid->height));

    for (int x = 0; x < picture->width; x++)
      if (is_solid(picture, level_at(picture, x, y)))
        row[under_centre(x, picture->width, grid->width)] = WAYLAY_WALL;
  }
}

static int
fit_side(int side, int longest)
{
  return MAX(1, (side * WAYLAY_FITTED_SIDE + longest / 2) / longest);
}

static WaylayGrid *
fit(const Picture *picture, GPtrArray *notices)
{
  const int longest = MAX(picture->width, picture->height);
  WaylayGrid *grid =
      waylay_grid_new(fit_side(picture->width, longest), fit_side(picture->height, longest));

  sample_centres(picture, grid);
  keep_thin_walls(picture, grid);
  waylay_notices_add(notices,
                     longest <= WAYLAY_MAX_SIDE
                         ? _("The %d×%d image was fitted into %d×%d cells, which can shut a narrow "
                             "door. It can also be read with one cell per pixel.")
                         : _("The %d×%d image was fitted into %d×%d cells, which can shut a narrow "
                             "door. It is too large for one cell per pixel."),
                     picture->width, picture->height, grid->width, grid->height);
  return grid;
}

typedef struct {
  int darkest;
  int lightest;
} Levels;

static Levels
measure_levels(const Picture *picture)
{
  Levels levels = {WHITE, 0};

  for (int y = 0; y < picture->height; y++) {
    for (int x = 0; x < picture->width; x++) {
      const int level = level_at(picture, x, y);

      levels = (Levels){MIN(levels.darkest, level), MAX(levels.lightest, level)};
    }
  }
  return levels;
}

static char *
explain_colours(const Picture *picture, Levels levels)
{
  const int middle = (levels.darkest + levels.lightest + 1) / 2;
  g_autofree char *advice = levels.darkest < levels.lightest && middle != picture->options.threshold
                                ? g_strdup_printf(_("Try a threshold of %d."), middle)
                                : NULL;
  g_autofree char *rule = g_strdup_printf(
      picture->options.invert
          ? _("A pixel is floor when its red, green or blue is below %d of 255 (the threshold).")
          : _("A pixel is floor when its red, green and blue are all at least %d of 255 (the "
              "threshold), as in white or light grey."),
      picture->options.threshold);

  return g_strjoin(" ", rule, advice, NULL);
}

/* A map that is all wall or all floor usually means that the colours were misjudged. */
static gboolean
check_colours(const Picture *picture, const WaylayLoaded *loaded, GError **error)
{
  const WaylayCensus census = waylay_grid_census(loaded->grid);
  g_autofree char *rule = NULL;
  Levels levels;

  if (census.free > 0 && census.walls > 0)
    return TRUE;
  levels = measure_levels(picture);
  rule = explain_colours(picture, levels);
  if (census.free == 0 && loaded->fitted)
    return waylay_fail(error, WAYLAY_ERROR_COLOURS,
                       _("the image has no floor once it is fitted into %d×%d cells. %s"),
                       loaded->grid->width, loaded->grid->height, rule);
  if (census.free == 0)
    return waylay_fail(error, WAYLAY_ERROR_COLOURS, _("the image has no floor. %s"), rule);
  /* Plain white, or plain black when inverted, is an empty map on purpose. */
  if (picture->options.invert ? levels.lightest > 0 : levels.darkest < WHITE)
    waylay_notices_add(loaded->notices, _("No walls were found in the image. %s"), rule);
  return TRUE;
}

gboolean
waylay_image_read(GdkPixbuf *image, const WaylayImageOptions *options, WaylayLoaded *loaded,
                  GError **error)
{
  g_autoptr(GdkPixbuf) upright = gdk_pixbuf_apply_embedded_orientation(image);
  const Picture picture = {
      .pixels = gdk_pixbuf_read_pixels(upright),
      .width = gdk_pixbuf_get_width(upright),
      .height = gdk_pixbuf_get_height(upright),
      .stride = (gsize)gdk_pixbuf_get_rowstride(upright),
      .channels = (gsize)gdk_pixbuf_get_n_channels(upright),
      .options = *options,
  };
  const int longest = MAX(picture.width, picture.height);
  const gboolean exported =
      gdk_pixbuf_get_option(image, EXPORT_MARK) != NULL && longest <= WAYLAY_MAX_SIDE;

  loaded->fitted = longest > WAYLAY_FITTED_SIDE && !options->native && !exported;
  if (loaded->fitted) {
    loaded->grid = fit(&picture, loaded->notices);
  } else {
    if (!waylay_grid_check_size(picture.width, picture.height, error))
      return FALSE;
    loaded->grid = waylay_grid_new(picture.width, picture.height);
    sample_centres(&picture, loaded->grid);
  }
  return check_colours(&picture, loaded, error);
}

GBytes *
waylay_image_write(const WaylayGrid *grid, GError **error)
{
  const gsize stride = (gsize)grid->width * 3;
  g_autofree guint8 *pixels = g_malloc(stride * (gsize)grid->height);
  g_autoptr(GdkPixbuf) image = gdk_pixbuf_new_from_data(
      pixels, GDK_COLORSPACE_RGB, FALSE, 8, grid->width, grid->height, (int)stride, NULL, NULL);
  guint8 *pixel = pixels;
  char *png = NULL;
  gsize size = 0;

  if (waylay_grid_census(grid).free == 0) {
    waylay_fail(error, WAYLAY_ERROR_INVALID,
                _("the map is all wall, and an image with no floor cannot be opened again"));
    return NULL;
  }
  for (int y = 0; y < grid->height; y++)
    for (int x = 0; x < grid->width; x++, pixel += 3)
      memset(pixel, waylay_grid_row(grid, y)[x] == WAYLAY_WALL ? 0 : WHITE, 3);

  if (!gdk_pixbuf_save_to_buffer(image, &png, &size, "png", error, EXPORT_MARK,
                                 "one cell per pixel", NULL))
    return NULL;
  return g_bytes_new_take(png, size);
}
