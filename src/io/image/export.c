#include "io/image/export.h"

#include "core/error.h"
#include "core/parse.h"
#include "io/image/fit.h"
#include "io/options.h"

#include <glib/gi18n.h>

#define NOTE "one cell per pixel"
#define SIZE_FOLLOWS NOTE " at "
#define LEAST_BLOCK 4 /* pixels, and */
#define LEAST_SIDE 8  /* cells, for a picture that gives no size to count as enlarged */
#define MUCH_BLUR 0.005
#define MOSTLY 0.9
#define HALF_LIGHT 128

GBytes *
waylay_export_write(const WaylayGrid *grid, GError **error)
{
  const gsize stride = (gsize)grid->width * 3;
  g_autofree guint8 *pixels = g_malloc(stride * (gsize)grid->height);
  g_autoptr(GdkPixbuf) image = gdk_pixbuf_new_from_data(
      pixels, GDK_COLORSPACE_RGB, FALSE, 8, grid->width, grid->height, (int)stride, NULL, NULL);
  g_autofree char *note = g_strdup_printf(SIZE_FOLLOWS "%d,%d", grid->width, grid->height);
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
      memset(pixel, waylay_ground_is_free(waylay_grid_row(grid, y)[x]) ? WAYLAY_WHITE : 0, 3);

  if (!gdk_pixbuf_save_to_buffer(image, &png, &size, "png", error, WAYLAY_EXPORT_KEY, note, NULL))
    return NULL;
  return g_bytes_new_take(png, size);
}

static gboolean
is_light(const WaylayPixels *picture, int x, int y)
{
  return waylay_rgb_level(waylay_pixels_colour(picture, x, y)) >= HALF_LIGHT;
}

/* Whether nearly all the dark, and nearly all the light, keeps to the cells of a map of @size. */
static gboolean
keeps_to_cells(const WaylayPixels *picture, WaylayCell size)
{
  gsize counts[2] = {0};
  gsize kept[2] = {0};

  for (int y = 0; y < picture->height; y++) {
    const int centre_y = waylay_under_centre(waylay_under_centre(y, picture->height, size.y),
                                             size.y, picture->height);

    for (int x = 0; x < picture->width; x++) {
      const int centre_x = waylay_under_centre(waylay_under_centre(x, picture->width, size.x),
                                               size.x, picture->width);
      const gboolean light = is_light(picture, x, y);

      counts[light]++;
      kept[light] += light == is_light(picture, centre_x, centre_y);
    }
  }
  return (double)kept[0] >= MOSTLY * (double)counts[0] &&
         (double)kept[1] >= MOSTLY * (double)counts[1];
}

gboolean
waylay_export_find_size(const WaylayPixels *picture, const WaylaySurvey *survey, const char *note,
                        WaylayCell *size)
{
  const int longer = MAX(picture->width, picture->height);
  WaylayCell was = {0};
  int block = 1;

  if (g_str_has_prefix(note, SIZE_FOLLOWS) &&
      waylay_parse_cell(note + strlen(SIZE_FOLLOWS), &was, NULL) &&
      waylay_grid_check_size(was.x, was.y, NULL)) {
    if (longer >= 2 * MAX(was.x, was.y)) {
      *size = was;
      return was.x <= picture->width && was.y <= picture->height && keeps_to_cells(picture, was);
    }
  } else {
    block = waylay_fit_find_block(picture);
    block = block >= LEAST_BLOCK && longer / block >= LEAST_SIDE ? block : 1;
  }
  *size = (WaylayCell){picture->width / block, picture->height / block};
  return longer / block <= WAYLAY_MAX_SIDE &&
         (survey->blurred < MUCH_BLUR || (was.x == picture->width && was.y == picture->height));
}
