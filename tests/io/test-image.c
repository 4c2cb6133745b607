#include "core/error.h"
#include "io/scratch.h"
#include "support/fixtures.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <sys/resource.h>

/* Flags as the command line takes them, but with 0 for none. */
typedef struct {
  int threshold;
  gboolean invert;
  gboolean native;
} Flags;

static const Flags usual = {0};

static WaylayImportOptions *
options_of(Flags flags)
{
  WaylayImportOptions *options = waylay_import_options_new();

  options->threshold = flags.threshold != 0 ? flags.threshold : WAYLAY_UNSET;
  options->invert = flags.invert ? TRUE : WAYLAY_UNSET;
  options->cells = flags.native ? WAYLAY_CELLS_NATIVE : WAYLAY_UNSET;
  return options;
}

static char *
image_path(const char *name)
{
  g_autofree char *relative = g_build_filename("images", name, NULL);

  return fixture_path(relative);
}

static WaylayLoaded *
load_path(const char *path, Flags options)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(WaylayImportOptions) chosen = options_of(options);
  WaylayLoaded *loaded = waylay_load(path, chosen, &error);

  g_assert_no_error(error);
  return loaded;
}

static WaylayLoaded *
load(const char *name, Flags options)
{
  g_autofree char *path = image_path(name);

  return load_path(path, options);
}

/* Writes an image of colour @paper whose column @x is @ink. Colours are 0xRRGGBBAA. */
static char *
draw_stripe(int width, int height, guint32 paper, int x, guint32 ink)
{
  g_autoptr(GdkPixbuf) image = gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, width, height);
  g_autoptr(GdkPixbuf) stripe = gdk_pixbuf_new_subpixbuf(image, x, 0, 1, height);
  char *path = scratch_path("stripe.png");

  gdk_pixbuf_fill(image, paper);
  gdk_pixbuf_fill(stripe, ink);
  g_assert_true(gdk_pixbuf_save(image, path, "png", NULL, NULL));
  return path;
}

static gsize
walls_of_stripe(int width, guint32 paper, int x, guint32 ink, Flags options)
{
  g_autofree char *path = draw_stripe(width, 1, paper, x, ink);
  g_autoptr(WaylayLoaded) loaded = load_path(path, options);

  return waylay_grid_census(waylay_loaded_get_grid(loaded)).walls;
}

static void
test_one_drawing_saved_in_many_ways(void)
{
  g_autoptr(WaylayLoaded) expected = load("expected.map", usual);
  g_autofree char *folder = image_path("same");
  g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
  int n_images = 0;

  for (const char *name; (name = g_dir_read_name(dir)) != NULL; n_images++) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autoptr(WaylayLoaded) loaded = load_path(path, usual);

    g_test_message("%s", name);
    g_assert_true(
        waylay_grid_equal(waylay_loaded_get_grid(loaded), waylay_loaded_get_grid(expected)));
    g_assert_true(loaded->format == &waylay_format_image);
    g_assert_cmpuint(loaded->notices->len, <=, 1);
  }
  g_assert_cmpint(n_images, ==, 12);
}

static void
test_which_pixels_are_walls(void)
{
  g_autoptr(WaylayLoaded) robot = load("special/ros.pgm", usual);

  g_assert_cmpuint(waylay_grid_census(waylay_loaded_get_grid(robot)).walls, ==, 959);
  g_assert_cmpuint(walls_of_stripe(3, 0xffffffff, 1, 0xd8d8d8ff, usual), ==, 0);
  g_assert_cmpuint(walls_of_stripe(3, 0xffffffff, 1, 0xffffd7ff, usual), ==, 1);
  g_assert_cmpuint(walls_of_stripe(3, 0xffffffff, 1, 0x00000027, usual), ==, 0);
  g_assert_cmpuint(walls_of_stripe(3, 0xffffffff, 1, 0x00000028, usual), ==, 1);
}

/* At 300 pixels, the first cell covers pixels 0 to 2 and has its centre on pixel 1. A grey
 * pixel elsewhere in it counts only because it parts the floor. */
static void
test_fitting_keeps_centres_and_dark_pixels(void)
{
  const Flags dim = {.threshold = 100};

  g_assert_cmpuint(walls_of_stripe(300, 0xffffffff, 1, 0x808080ff, usual), ==, 1);
  g_assert_cmpuint(walls_of_stripe(300, 0xffffffff, 2, 0x808080ff, usual), ==, 1);
  g_assert_cmpuint(walls_of_stripe(300, 0xffffffff, 0, 0x808080ff, usual), ==, 0);
  g_assert_cmpuint(walls_of_stripe(300, 0xffffffff, 2, 0xff7fffff, usual), ==, 1);
  g_assert_cmpuint(walls_of_stripe(300, 0x707070ff, 2, 0x000000ff, dim), ==, 1);
}

static void
test_invert(void)
{
  const Flags inverted = {.threshold = WAYLAY_DEFAULT_THRESHOLD, .invert = TRUE};
  g_autoptr(WaylayLoaded) plain = load("same/wall_yellow.png", usual);
  g_autoptr(WaylayLoaded) swapped = load("same/wall_yellow.png", inverted);

  g_assert_cmpuint(waylay_grid_census(waylay_loaded_get_grid(swapped)).walls, ==,
                   waylay_grid_census(waylay_loaded_get_grid(plain)).free);
  g_assert_cmpuint(walls_of_stripe(300, 0x000000ff, 2, 0xffffffff, inverted), ==, 1);
}

static void
wall_up_from(WaylayGrid *grid, WaylayCell start)
{
  g_autoptr(GArray) cells = waylay_cells_new();

  g_array_append_val(cells, start);
  for (guint i = 0; i < cells->len; i++) {
    const WaylayCell cell = g_array_index(cells, WaylayCell, i);

    if (waylay_grid_get(grid, cell) == WAYLAY_WALL)
      continue;
    waylay_grid_set(grid, cell, WAYLAY_WALL);
    for (guint moves = WAYLAY_STRAIGHT_MOVES; moves != 0;) {
      const WaylayCell next = waylay_cell_step(cell, waylay_moves_pop(&moves));

      g_array_append_val(cells, next);
    }
  }
}

static void
test_thin_walls_hold(void)
{
  static const char *const names[] = {"special/thin1000.png", "special/aa1px.png"};

  for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
    g_autoptr(WaylayLoaded) loaded = load(names[i], usual);

    g_assert_cmpint(waylay_grid_get(waylay_loaded_get_grid(loaded), (WaylayCell){80, 80}), ==,
                    WAYLAY_FLOOR);
    wall_up_from(waylay_loaded_get_grid(loaded), (WaylayCell){80, 80});
    g_assert_cmpint(waylay_grid_get(waylay_loaded_get_grid(loaded), (WaylayCell){15, 15}), ==,
                    WAYLAY_FLOOR);
  }
}

static void
test_sizes(void)
{
  const Flags native = {.threshold = WAYLAY_DEFAULT_THRESHOLD, .native = TRUE};
  g_autoptr(WaylayLoaded) small = load("special/small50.png", usual);
  g_autoptr(WaylayLoaded) wide = load("special/wide200x100.png", usual);
  g_autoptr(WaylayLoaded) whole = load("special/wide200x100.png", native);
  g_autofree char *ribbon = draw_stripe(WAYLAY_MAX_IMAGE_SIDE, 2, 0xffffffff, 0, 0x000000ff);
  g_autoptr(WaylayLoaded) thin = load_path(ribbon, usual);
  g_autoptr(WaylayImportOptions) options = options_of(native);
  g_autoptr(GError) error = NULL;

  assert_cell(
      ((WaylayCell){waylay_loaded_get_grid(small)->width, waylay_loaded_get_grid(small)->height}),
      50, 50);
  assert_cell(
      ((WaylayCell){waylay_loaded_get_grid(wide)->width, waylay_loaded_get_grid(wide)->height}),
      100, 50);
  assert_cell(
      ((WaylayCell){waylay_loaded_get_grid(whole)->width, waylay_loaded_get_grid(whole)->height}),
      200, 100);
  assert_cell(
      ((WaylayCell){waylay_loaded_get_grid(thin)->width, waylay_loaded_get_grid(thin)->height}),
      100, 1);
  assert_holds(wide->notices->pdata[0], "can also be read with one cell per pixel");
  assert_holds(thin->notices->pdata[0], "too large for one cell per pixel");

  g_assert_null(waylay_load(ribbon, options, &error));
  g_assert_error(error, WAYLAY_ERROR, WAYLAY_ERROR_TOO_LARGE);
}

static void
test_faint_walls_get_a_notice(void)
{
  g_autoptr(WaylayLoaded) faint = load("special/wall_grey230.png", usual);
  g_autoptr(WaylayLoaded) found = load("special/wall_grey230.png", (Flags){.threshold = 240});
  g_autoptr(WaylayLoaded) expected = load("expected.map", usual);
  g_autofree char *path = draw_stripe(5, 5, 0xffffffff, 0, 0x00000000);
  g_autoptr(WaylayLoaded) white = load_path(path, usual);

  g_assert_cmpuint(waylay_grid_census(waylay_loaded_get_grid(faint)).walls, ==, 0);
  g_assert_cmpuint(faint->notices->len, ==, 1);
  assert_holds(faint->notices->pdata[0], "at least 216");
  g_assert_true(waylay_grid_equal(waylay_loaded_get_grid(found), waylay_loaded_get_grid(expected)));
  g_assert_cmpuint(white->notices->len, ==, 0);
}

/* Stopping some decoders early draws a warning, which is fatal here. */
static void
test_a_header_over_the_limit(void)
{
  static const char tga[18] = {[2] = 2, [12] = 0x01, [13] = 0x20, [14] = 1, [16] = 24};
  g_autofree char *path = scratch_write("wide.tga", tga, sizeof tga);

  assert_refused(path, "at most 8192 pixels");
  assert_text_refused("wide.pgm", "P5 8193 1 255\n", "at most 8192 pixels");
}

static void
test_refused(void)
{
  static const char *const cases[][2] = {
      {"refused/empty.png", "empty"},
      {"refused/floor_grey200.png", "at least 216"},
      {"refused/floor_grey200.png", "Try a threshold of 1"},
      {"refused/text.png", "not an image"},
      {"refused/trunc.gif", "damaged"},
      {"refused/trunc.png", "damaged"},
      {"refused/huge20000.png", "at most 8192 pixels"},
  };
  struct rusage usage;

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *path = image_path(cases[i][0]);

    assert_refused(path, cases[i][1]);
  }

  /* Decoding the huge one would have taken over 1 GB. */
  getrusage(RUSAGE_SELF, &usage);
  g_assert_cmpint(usage.ru_maxrss, <, 300 * 1024);
}

/* @fields are the name, width, height and walls. Rounding from 16 bits may move a few pixels. */
static void
check_png_suite_image(const char *folder, GStrv fields)
{
  g_autofree char *path = g_build_filename(folder, fields[0], NULL);
  g_autoptr(WaylayLoaded) loaded = NULL;
  const gint64 width = g_ascii_strtoll(fields[1], NULL, 10);
  const gint64 height = g_ascii_strtoll(fields[2], NULL, 10);
  const gint64 walls = g_ascii_strtoll(fields[3], NULL, 10);

  g_test_message("%s", fields[0]);
  if (walls == width * height) {
    assert_refused(path, "no floor");
    return;
  }
  loaded = load_path(path, (Flags){.threshold = WAYLAY_DEFAULT_THRESHOLD});
  g_assert_cmpint(waylay_loaded_get_grid(loaded)->width, ==, width);
  g_assert_cmpint(waylay_loaded_get_grid(loaded)->height, ==, height);
  g_assert_cmpint(ABS((gint64)waylay_grid_census(waylay_loaded_get_grid(loaded)).walls - walls), <=,
                  g_str_has_suffix(fields[0], "16.png") ? 4 : 0);
}

static void
test_png_suite(void)
{
  g_autofree char *folder = fixture_reference_path("pngsuite");
  g_autofree char *path = NULL;
  g_autofree char *table = NULL;
  g_auto(GStrv) lines = NULL;

  if (folder == NULL)
    return;
  path = g_build_filename(folder, "expected.tsv", NULL);
  g_assert_true(g_file_get_contents(path, &table, NULL, NULL));
  lines = g_strsplit(g_strchomp(table), "\n", -1);
  g_assert_cmpuint(g_strv_length(lines), ==, 1 + 161);
  for (GStrv line = lines + 1; *line != NULL; line++) {
    g_auto(GStrv) fields = g_strsplit(*line, "\t", -1);

    check_png_suite_image(folder, fields);
  }
}

int
main(int argc, char **argv)
{
  scratch_test_init(&argc, &argv);
  g_test_add_func("/image/one-drawing-saved-in-many-ways", test_one_drawing_saved_in_many_ways);
  g_test_add_func("/image/which-pixels-are-walls", test_which_pixels_are_walls);
  g_test_add_func("/image/fitting-keeps-centres-and-dark-pixels",
                  test_fitting_keeps_centres_and_dark_pixels);
  g_test_add_func("/image/invert", test_invert);
  g_test_add_func("/image/thin-walls-hold", test_thin_walls_hold);
  g_test_add_func("/image/sizes", test_sizes);
  g_test_add_func("/image/faint-walls-get-a-notice", test_faint_walls_get_a_notice);
  g_test_add_func("/image/a-header-over-the-limit", test_a_header_over_the_limit);
  g_test_add_func("/image/refused", test_refused);
  g_test_add_func("/image/png-suite", test_png_suite);
  return g_test_run();
}
