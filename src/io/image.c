#include "core/error.h"
#include "core/notices.h"
#include "io/import.h"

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
  WaylayImportOptions options;
} Picture;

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

static gboolean
read_image(WaylayImport *import, GError **error)
{
  g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_data(import->data, (gssize)import->size, NULL);
  g_autoptr(GdkPixbuf) image = gdk_pixbuf_new_from_stream(stream, NULL, error);
  g_autoptr(WaylayGrid) grid = NULL;
  Picture picture;

  if (image == NULL)
    return FALSE;
  picture = (Picture){gdk_pixbuf_read_pixels(image), gdk_pixbuf_get_width(image), gdk_pixbuf_get_height(image),
     (gsize)gdk_pixbuf_get_rowstride(image), (gsize)gdk_pixbuf_get_n_channels(image), *import->options};
  picture.options.invert = import->options->invert == TRUE;
  if (picture.options.threshold < 0)
    picture.options.threshold = WAYLAY_DEFAULT_THRESHOLD;
  if (MAX(picture.width, picture.height) > WAYLAY_FITTED_SIDE && import->options->cells != WAYLAY_CELLS_NATIVE && gdk_pixbuf_get_option(image, EXPORT_MARK) == NULL) {
    grid = fit(&picture, import->loaded->notices);
  } else {
    if (!waylay_grid_check_size(picture.width, picture.height, error))
      return FALSE;
    grid = waylay_grid_new(picture.width, picture.height);
    sample_centres(&picture, grid);
  }
  waylay_import_set_grid(import, grid);
  return TRUE;
}

static GBytes *
write_image(const WaylayFormat *format G_GNUC_UNUSED, const WaylayScenario *scenario, GPtrArray *notices G_GNUC_UNUSED, GError **error)
{
  const WaylayGrid *grid = scenario->level->grid;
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

const WaylayFormat waylay_format_image = {".png", N_("PNG image"), .takes = WAYLAY_OPTION_ROLES | WAYLAY_OPTION_INVERT | WAYLAY_OPTION_THRESHOLD | WAYLAY_OPTION_CELLS, .read = read_image, .write = write_image};
