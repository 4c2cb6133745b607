/* How the time and memory of loading a Tiled or LDtk level of five layers grow with its cells. */
#include "bench/measure.h"
#include "io/load.h"
#include "render/art.h"

#include <glib/gstdio.h>
#include <stdlib.h>

#define N_LAYERS 5
#define N_ROUNDS 3
#define TILE 16
#define N_TILES 256
#define MAX_GROWTH 2.0 /* of the time for each cell, from the smallest map to the largest */

typedef enum {
  TMX_CSV,
  TMX_ZLIB,
  TMJ,
  LDTK,
  N_FORMS
} Form;

static const char *const form_names[] = {"csv.tmx", "zlib.tmx", "map.tmj", "map.ldtk"};
static const int sides[] = {256, 512, 1024};

/* The last layer is the walls, on a fifth of the cells. The others are full of any tiles. */
static guint32 *
make_layer(int side, int layer, gsize *n_walls)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed((guint32)layer);
  guint32 *tiles = g_new(guint32, (gsize)side * (gsize)side);

  *n_walls = 0;
  for (int i = 0; i < side * side; i++) {
    const gboolean is_empty = layer == N_LAYERS - 1 && g_rand_int_range(rand, 0, 5) > 0;

    tiles[i] = is_empty ? 0 : (guint32)g_rand_int_range(rand, 1, N_TILES + 1);
    *n_walls += !is_empty;
  }
  return tiles;
}

static void
append_tiles(GString *text, Form form, guint32 *tiles, int count)
{
  const gsize size = (gsize)count * sizeof *tiles;
  g_autoptr(GZlibCompressor) zlib = g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_ZLIB, 1);
  g_autofree guint8 *packed = g_malloc(size);
  g_autofree char *encoded = NULL;
  gsize n_read = 0;
  gsize n_written = 0;

  for (int i = 0; i < count; i++) {
    if (form != TMX_ZLIB)
      g_string_append_printf(text, i > 0 ? ",%u" : "%u", tiles[i]);
    tiles[i] = GUINT32_TO_LE(tiles[i]);
  }
  if (form != TMX_ZLIB)
    return;
  g_converter_convert(G_CONVERTER(zlib), tiles, size, packed, size, G_CONVERTER_INPUT_AT_END,
                      &n_read, &n_written, NULL);
  encoded = g_base64_encode(packed, n_written);
  g_string_append(text, encoded);
}

static void
open_file(GString *text, Form form, int side)
{
  if (form == LDTK)
    g_string_append(text, "{'jsonVersion':'1.5.3','defs':{},'levels':[{'layerInstances':[");
  else if (form == TMJ)
    g_string_append_printf(text,
                           "{'width':%d,'height':%d,'tilewidth':%d,'tileheight':%d,'layers':[",
                           side, side, TILE, TILE);
  else
    g_string_append_printf(text,
                           "<map width='%d' height='%d' tilewidth='%d' tileheight='%d'><tileset "
                           "tilewidth='%d' tileheight='%d'><image source='tiles.png'/></tileset>",
                           side, side, TILE, TILE, TILE, TILE);
}

static void
open_layer(GString *text, Form form, int side, const char *name)
{
  if (form == LDTK)
    g_string_append_printf(text,
                           "{'__type':'IntGrid','__identifier':'%s','__cWid':%d,'__cHei':%d,"
                           "'__gridSize':16,'intGridCsv':[",
                           name, side, side);
  else if (form == TMJ)
    g_string_append_printf(text, "{'type':'tilelayer','name':'%s','data':[", name);
  else
    g_string_append_printf(text, "<layer name='%s'><data encoding=%s>", name,
                           form == TMX_CSV ? "'csv'" : "'base64' compression='zlib'");
}

/* Returns its walls. */
static gsize
write_map(const char *path, Form form, int side)
{
  static const char *const endings[] = {"</map>", "</map>", "]}", "]}]}"};
  g_autoptr(GString) text = g_string_new(NULL);
  gsize n_walls = 0;

  open_file(text, form, side);
  for (int layer = 0; layer < N_LAYERS; layer++) {
    g_autofree guint32 *tiles = make_layer(side, layer, &n_walls);

    g_string_append(text, layer > 0 && form >= TMJ ? "," : "");
    open_layer(text, form, side, layer == N_LAYERS - 1 ? "Walls" : "Scenery");
    append_tiles(text, form, tiles, side * side);
    g_string_append(text, form >= TMJ ? "]}" : "</data></layer>");
  }
  g_string_append(text, endings[form]);
  g_file_set_contents_full(path, g_strdelimit(text->str, "'", '"'), -1, 0, 0600, NULL);
  return n_walls;
}

/* Returns the nanoseconds for each cell, or 0 for a wrong answer. */
static double
measure(const char *path, int side, gsize n_walls, gboolean with_art)
{
  g_autoptr(WaylayImportOptions) options = waylay_import_options_new();
  g_autofree char *name = g_path_get_basename(path);
  const double held = measure_restart_peak();
  double times[N_ROUNDS];
  double ms;

  options->backdrop = with_art;
  for (int round = 0; round < N_ROUNDS; round++) {
    const double began = measure_cpu_ms();
    g_autoptr(WaylayLoaded) loaded = waylay_load(path, options, NULL);
    g_autoptr(WaylayBackdrop) backdrop = loaded != NULL && loaded->art != NULL
                                             ? waylay_backdrop_new_for_art(loaded->art, NULL, NULL)
                                             : NULL;

    times[round] = measure_cpu_ms() - began;
    if (loaded == NULL || waylay_grid_census(waylay_loaded_get_grid(loaded)).walls != n_walls ||
        with_art != (backdrop != NULL))
      return 0;
  }
  ms = measure_median(times, N_ROUNDS);
  g_print("%-9s %-8s %5d %9.1f %9.0f %8.0f\n", name, with_art ? "with art" : "", side, ms,
          ms * 1e6 / side / side, measure_peak_mb() - held);
  return ms * 1e6 / side / side;
}

static gboolean
run_form(const char *folder, Form form)
{
  g_autofree char *path = g_build_filename(folder, form_names[form], NULL);
  double costs[G_N_ELEMENTS(sides)];
  gboolean sound = TRUE;

  for (gsize i = 0; i < G_N_ELEMENTS(sides); i++) {
    const gsize n_walls = write_map(path, form, sides[i]);

    costs[i] = measure(path, sides[i], n_walls, FALSE);
    sound &= costs[i] > 0 && costs[i] <= MAX_GROWTH * costs[0];
    if (form == TMX_ZLIB)
      sound &= measure(path, sides[i], n_walls, TRUE) > 0;
  }
  g_remove(path);
  if (!sound)
    g_printerr("%s was read wrongly, or its cost is not linear in its cells\n", form_names[form]);
  return sound;
}

int
main(void)
{
  g_autofree char *folder = g_dir_make_tmp("waylay-bench-XXXXXX", NULL);
  g_autofree char *image = g_build_filename(folder, "tiles.png", NULL);
  g_autoptr(GdkPixbuf) sheet = gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, TILE * N_TILES, TILE);
  gboolean sound;

  gdk_pixbuf_fill(sheet, 0x33669980);
  sound = gdk_pixbuf_save(sheet, image, "png", NULL, NULL);
  g_print("%-18s %5s %9s %9s %8s\n", "five layers", "side", "CPU ms", "ns a cell", "peak MB");
  for (Form form = 0; form < N_FORMS; form++)
    sound &= run_form(folder, form);
  g_remove(image);
  g_rmdir(folder);
  return sound ? EXIT_SUCCESS : EXIT_FAILURE;
}
