#include "render/film.h"

static Film *
film_on(cairo_surface_t *image, int scale)
{
  Film *film = g_new(Film, 1);

  g_assert_cmpint(cairo_surface_status(image), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_set_device_scale(image, scale, scale);
  *film = (Film){image, cairo_create(image), cairo_image_surface_get_width(image),
                 cairo_image_surface_get_height(image), scale};
  return film;
}

Film *
film_new(int width, int height, int scale)
{
  Film *film =
      film_on(cairo_image_surface_create(CAIRO_FORMAT_RGB24, width * scale, height * scale), scale);

  waylay_set_colour(film->cr, FILM_BLANK, 1);
  cairo_paint(film->cr);
  return film;
}

static cairo_status_t
read_stream(void *stream, unsigned char *data, unsigned int length)
{
  return g_input_stream_read(stream, data, length, NULL, NULL) == length ? CAIRO_STATUS_SUCCESS
                                                                         : CAIRO_STATUS_READ_ERROR;
}

Film *
film_from_png(GBytes *png)
{
  g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_bytes(png);

  return film_on(cairo_image_surface_create_from_png_stream(read_stream, stream), 1);
}

Film *
film_of(const WaylayScene *scene, const WaylayViewport *viewport)
{
  const WaylayPalette palette = waylay_palette_get(FALSE, FALSE);
  Film *film = film_new(viewport->width, viewport->height, viewport->device_scale);

  waylay_scene_draw(&(WaylayCanvas){film->cr, scene, viewport, &palette});
  g_assert_cmpint(cairo_status(film->cr), ==, CAIRO_STATUS_SUCCESS);
  return film;
}

void
film_free(Film *film)
{
  cairo_destroy(film->cr);
  cairo_surface_destroy(film->image);
  g_free(film);
}

WaylayColour
film_pixel(const Film *film, int x, int y)
{
  const guint8 *row =
      cairo_image_surface_get_data(film->image) + y * cairo_image_surface_get_stride(film->image);

  g_assert_true(x >= 0 && y >= 0 && x < film->width && y < film->height);
  return ((const guint32 *)row)[x] & 0xFFFFFF;
}

WaylayColour
film_at(const Film *film, WaylayPoint point)
{
  return film_pixel(film, (int)(point.x * film->scale), (int)(point.y * film->scale));
}

guint
film_count(const Film *film, WaylayColour colour)
{
  guint count = 0;

  for (int y = 0; y < film->height; y++)
    for (int x = 0; x < film->width; x++)
      count += film_pixel(film, x, y) == colour;
  return count;
}

gboolean
film_equal(const Film *a, const Film *b)
{
  for (int y = 0; y < a->height; y++)
    for (int x = 0; x < a->width; x++)
      if (film_pixel(a, x, y) != film_pixel(b, x, y))
        return FALSE;
  return TRUE;
}
