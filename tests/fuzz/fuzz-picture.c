/* The decoders are not Waylay's, so the bytes are used twice: as a container, for the little that
 * Waylay reads of one, and as a header of options followed by a colour for each pixel. */
#include "fuzz.h"

#include "io/image/containers.h"

enum {
  WIDTH,
  CELLS,
  THRESHOLD,
  ROLES,
  HEADER_BYTES
};

#define MAX_PIXELS 4096

static const guint8 colours[][3] = {{255, 255, 255}, {0, 0, 0},     {255, 255, 255},
                                    {150, 150, 150}, {220, 30, 30}, {30, 180, 60},
                                    {250, 200, 200}, {40, 60, 200}};

static WaylayImportOptions *
options_from(const guint8 *header)
{
  static const char *const roles[] = {"#dc1e1e=guard", "#283cc8=water", "#000000=wall",
                                      "#ffffff=floor", "#969696=door"};
  WaylayImportOptions *options = waylay_import_options_new();

  options->guess = options->lenient = TRUE;
  options->cells = header[CELLS] % 32 - 1;
  options->threshold =
      header[THRESHOLD] % 4 == 3 ? header[THRESHOLD] : -1 - header[THRESHOLD] % 4 / 2;
  options->invert = header[ROLES] >> 7;
  for (gsize i = 0; i < G_N_ELEMENTS(roles); i++)
    if (header[ROLES] >> i & 1)
      waylay_symbols_assign(options->roles, roles[i], NULL);
  return options;
}

gboolean
fuzz_parse_bytes(const guint8 *data, gsize size, GError **error)
{
  const int orientation = waylay_png_orientation(data, size);
  const gsize width = size > HEADER_BYTES ? MIN(data[WIDTH] + 1U, size - HEADER_BYTES) : 1;
  const gsize height = size > HEADER_BYTES ? MIN(size - HEADER_BYTES, MAX_PIXELS) / width : 0;
  g_autoptr(GString) ppm = g_string_new(NULL);
  g_autoptr(WaylayImportOptions) options = height > 0 ? options_from(data) : NULL;
  g_autoptr(WaylayLoaded) loaded = NULL;

  g_assert_true(orientation >= 1 && orientation <= 8);
  waylay_container_is_whole("png", data, size);
  waylay_container_is_whole("ico", data, size);

  g_string_printf(ppm, "P6\n%" G_GSIZE_FORMAT " %" G_GSIZE_FORMAT "\n255\n", width, height);
  for (gsize i = 0; i < width * height; i++)
    g_string_append_len(ppm, (const char *)colours[data[HEADER_BYTES + i] % G_N_ELEMENTS(colours)],
                        3);
  loaded = waylay_load_data("picture.ppm", ppm->str, ppm->len, options, error);
  if (loaded != NULL && waylay_loaded_check_playable(loaded, NULL))
    g_assert_true(waylay_level_check(loaded->scenario->level, NULL));
  return loaded != NULL;
}
