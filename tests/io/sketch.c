#include "io/sketch.h"

static guint8 *
pixel_at(GdkPixbuf *picture, int x, int y)
{
  return gdk_pixbuf_get_pixels(picture) + (gsize)y * (gsize)gdk_pixbuf_get_rowstride(picture) +
         (gsize)x * 3;
}

GdkPixbuf *
sketch_new(int width, int height, WaylayRgb paper)
{
  GdkPixbuf *picture = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, width, height);

  gdk_pixbuf_fill(picture, paper << 8);
  return picture;
}

void
sketch_box(GdkPixbuf *picture, int x, int y, int width, int height, WaylayRgb colour)
{
  const int right = MIN(x + width, gdk_pixbuf_get_width(picture));
  const int bottom = MIN(y + height, gdk_pixbuf_get_height(picture));

  if (MAX(x, 0) < right && MAX(y, 0) < bottom) {
    g_autoptr(GdkPixbuf) box = gdk_pixbuf_new_subpixbuf(picture, MAX(x, 0), MAX(y, 0),
                                                        right - MAX(x, 0), bottom - MAX(y, 0));

    gdk_pixbuf_fill(box, colour << 8);
  }
}

void
sketch_dot(GdkPixbuf *picture, WaylayCell centre, int radius, WaylayRgb colour)
{
  const int outer = (radius + 2) * (radius + 2);

  for (int y = centre.y - radius - 1; y <= centre.y + radius + 1; y++) {
    for (int x = centre.x - radius - 1; x <= centre.x + radius + 1; x++) {
      const int inside = outer - waylay_cell_distance_squared(centre, (WaylayCell){x, y});
      const int share = CLAMP(100 * inside / (outer - radius * radius), 0, 100);
      guint8 *pixel = pixel_at(picture, x, y);

      for (int i = 0; i < 3; i++)
        pixel[i] =
            (guint8)((pixel[i] * (100 - share) + waylay_rgb_channel(colour, i) * share) / 100);
    }
  }
}

GBytes *
sketch_encode(GdkPixbuf *picture, const char *type)
{
  char *data = NULL;
  gsize size = 0;

  g_assert_true(gdk_pixbuf_save_to_buffer(picture, &data, &size, type, NULL, NULL));
  return g_bytes_new_take(data, size);
}

WaylayLoaded *
sketch_load(GdkPixbuf *picture, const char *type, const WaylayImportOptions *options)
{
  g_autoptr(GBytes) bytes = sketch_encode(picture, type);
  g_autoptr(GError) error = NULL;
  WaylayLoaded *loaded = waylay_load_data("sketch.png", g_bytes_get_data(bytes, NULL),
                                          g_bytes_get_size(bytes), options, &error);

  g_assert_no_error(error);
  return loaded;
}

WaylayGrid *
sketch_to_grid(GdkPixbuf *picture)
{
  WaylayGrid *grid = waylay_grid_new(gdk_pixbuf_get_width(picture), gdk_pixbuf_get_height(picture));

  for (int y = 0; y < grid->height; y++) {
    const guint8 *pixel = pixel_at(picture, 0, y);

    for (int x = 0; x < grid->width; x++, pixel += 3)
      if (MIN(MIN(pixel[0], pixel[1]), pixel[2]) < WAYLAY_DEFAULT_THRESHOLD)
        waylay_grid_row(grid, y)[x] = WAYLAY_WALL;
  }
  return grid;
}

WaylayCell
sketch_cell(GdkPixbuf *picture, const WaylayGrid *grid, WaylayCell pixel)
{
  return (WaylayCell){(2 * pixel.x + 1) * grid->width / (2 * gdk_pixbuf_get_width(picture)),
                      (2 * pixel.y + 1) * grid->height / (2 * gdk_pixbuf_get_height(picture))};
}

int *
sketch_flood(const WaylayGrid *grid, WaylayCell start)
{
  const int offsets[] = {-1, 1, -grid->stride, grid->stride};
  int *steps = g_new(int, waylay_grid_n_indices(grid));
  g_autofree int *queue = g_new(int, waylay_grid_n_indices(grid));
  gsize n_queued = waylay_grid_is_free(grid, start) ? 1 : 0;

  for (gsize i = 0; i < waylay_grid_n_indices(grid); i++)
    steps[i] = SKETCH_APART;
  queue[0] = (int)waylay_grid_index(grid, start);
  steps[queue[0]] = 0;
  for (gsize i = 0; i < n_queued; i++) {
    for (gsize k = 0; k < G_N_ELEMENTS(offsets); k++) {
      const int next = queue[i] + offsets[k];

      if (steps[next] == SKETCH_APART && waylay_ground_is_free(grid->ground[next])) {
        steps[next] = steps[queue[i]] + 1;
        queue[n_queued++] = next;
      }
    }
  }
  return steps;
}
