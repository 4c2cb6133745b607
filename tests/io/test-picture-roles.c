/* How a picture's pixels get their roles, and what is asked or refused. */
#include "core/error.h"
#include "io/scratch.h"
#include "io/sketch.h"
#include "support/fixtures.h"

#define WHITE 0xFFFFFF
#define GREEN 0x22B14C
#define RED 0xED1C24
#define BLUE 0x3F48CC

static const WaylayCell left = {62, 102};
static const WaylayCell right = {302, 202};

/* Two rooms on 400×300 pixels, with a door between them. */
static GdkPixbuf *
draw_rooms(void)
{
  GdkPixbuf *picture = sketch_new(400, 300, WHITE);

  sketch_box(picture, 200, 0, 8, 240, 0);
  sketch_box(picture, 200, 264, 8, 36, 0);
  return picture;
}

static WaylayImportOptions *
options_with(const char *roles)
{
  WaylayImportOptions *options = waylay_import_options_new();
  g_auto(GStrv) assignments = g_strsplit(roles, " ", -1);

  for (GStrv role = assignments; *role != NULL; role++)
    g_assert_true(waylay_symbols_assign(options->roles, *role, NULL));
  return options;
}

static gboolean
joins(const WaylayGrid *grid, WaylayCell a, WaylayCell b)
{
  g_autofree int *steps = sketch_flood(grid, a);

  return steps[waylay_grid_index(grid, b)] != SKETCH_APART;
}

static void
assert_marks(WaylayRgb on_left, WaylayRgb on_right, const char *type, gboolean hero_on_left)
{
  g_autoptr(GdkPixbuf) picture = draw_rooms();
  g_autoptr(WaylayLoaded) bare = sketch_load(picture, type, NULL);
  g_autoptr(WaylayLoaded) loaded = NULL;
  const WaylayLevel *level;

  sketch_dot(picture, left, 9, on_left);
  sketch_dot(picture, right, 5, on_right);
  loaded = sketch_load(picture, type, NULL);
  level = loaded->scenario->level;
  g_assert_cmpint(loaded->invented, ==, 0);
  g_assert_cmpuint(level->n_enemies, ==, 0);
  assert_cell((hero_on_left ? level->hero : level->target)->cell, 15, 25);
  assert_cell((hero_on_left ? level->target : level->hero)->cell, 75, 50);
  g_assert_true(waylay_grid_equal(level->grid, waylay_loaded_get_grid(bare)));
}

static void
test_marks(void)
{
  assert_marks(RED, GREEN, "png", FALSE);
  assert_marks(GREEN, RED, "jpeg", TRUE);
  assert_marks(BLUE, RED, "jpeg", FALSE);
  assert_marks(BLUE, 0x008000, "png", FALSE);
  assert_marks(BLUE, 0xFFD700, "png", TRUE);
}

static gboolean
is_bare(GdkPixbuf *picture, int threshold)
{
  g_autoptr(WaylayImportOptions) options = waylay_import_options_new();
  g_autoptr(WaylayLoaded) loaded = NULL;

  options->threshold = threshold;
  loaded = sketch_load(picture, "png", options);
  return waylay_loaded_is_bare(loaded);
}

static void
test_what_is_no_mark(void)
{
  g_autoptr(GdkPixbuf) picture = draw_rooms();

  sketch_dot(picture, left, 9, RED);
  g_assert_true(is_bare(picture, WAYLAY_UNSET));
  sketch_dot(picture, right, 9, RED);
  g_assert_true(is_bare(picture, WAYLAY_UNSET));
  sketch_box(picture, 280, 180, 80, 74, GREEN);
  g_assert_false(is_bare(picture, WAYLAY_UNSET));
  g_assert_true(is_bare(picture, WAYLAY_DEFAULT_THRESHOLD));
  sketch_box(picture, 280, 180, 80, 76, GREEN);
  g_assert_true(is_bare(picture, WAYLAY_UNSET));

  sketch_box(picture, 280, 180, 80, 76, WHITE);
  sketch_dot(picture, right, 9, GREEN);
  sketch_dot(picture, (WaylayCell){100, 200}, 9, BLUE);
  g_assert_true(is_bare(picture, WAYLAY_UNSET));
}

/* The rest of the picture, and the marks, are read as before. */
static void
test_one_colour_gets_a_role(void)
{
  g_autoptr(GdkPixbuf) picture = draw_rooms();
  g_autoptr(WaylayImportOptions) swapped = options_with("#ff0000=hero");
  g_autoptr(WaylayImportOptions) muddy = options_with("#3f48cc=4");
  g_autoptr(WaylayLoaded) first = NULL;
  g_autoptr(WaylayLoaded) second = NULL;

  sketch_dot(picture, left, 9, GREEN);
  sketch_dot(picture, right, 9, RED);
  first = sketch_load(picture, "png", swapped);
  assert_cell(first->scenario->level->hero->cell, 75, 50);
  assert_cell(first->scenario->level->target->cell, 15, 25);
  g_assert_cmpuint(waylay_grid_census(waylay_loaded_get_grid(first)).walls, ==, 2 * (75 - 6));

  sketch_dot(picture, (WaylayCell){100, 220}, 60, BLUE);
  second = sketch_load(picture, "png", muddy);
  g_assert_cmpint(waylay_grid_get(waylay_loaded_get_grid(second), (WaylayCell){25, 55}), ==, 4);
  g_assert_true(joins(waylay_loaded_get_grid(second), (WaylayCell){25, 55}, (WaylayCell){95, 5}));
}

static void
test_colours_place_pieces(void)
{
  g_autoptr(GdkPixbuf) picture = draw_rooms();
  g_autoptr(WaylayImportOptions) options = options_with(
      "#000000=wall #ffffff=floor #ed1c24=guard #22b14c=hero #3f48cc=water #a0522d=door");
  g_autoptr(WaylayLoaded) loaded = NULL;
  const WaylayLevel *level;

  sketch_dot(picture, left, 6, GREEN);
  sketch_box(picture, 300, 200, 8, 8, RED);
  sketch_box(picture, 340, 40, 8, 8, RED);
  sketch_box(picture, 201, 240, 2, 24, 0xA0522D);
  sketch_box(picture, 0, 20, 200, 1, BLUE);
  loaded = sketch_load(picture, "png", options);
  level = loaded->scenario->level;
  g_assert_cmpint(loaded->invented, ==, WAYLAY_INVENTED_TARGET);
  assert_cell(level->hero->cell, 15, 25);
  g_assert_cmpuint(level->n_enemies, ==, 2);
  g_assert_cmpint(level->enemies[0].kind, ==, WAYLAY_KIND_GUARD);
  g_assert_cmpuint(level->n_doors, ==, 6);
  g_assert_cmpuint(waylay_grid_census(level->grid).water, ==, 50);
  g_assert_false(joins(level->grid, (WaylayCell){0, 0}, level->hero->cell));
}

static void
test_what_is_asked(void)
{
  static const struct {
    WaylayRgb paper;
    int light_rows; /* of 100 */
    gboolean asks;
  } cases[] = {{0x000000, 0, TRUE},
               {0x000000, 4, FALSE},
               {0x1E3320, 4, TRUE},
               {0x1E3320, 5, FALSE},
               {0xA0A0A0, 4, TRUE}};

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GdkPixbuf) picture = sketch_new(100, 100, cases[i].paper);
    g_autoptr(WaylayImportOptions) options = waylay_import_options_new();
    g_autoptr(WaylayLoaded) loaded = NULL;

    sketch_box(picture, 0, 0, 100, cases[i].light_rows, WHITE);
    options->guess = TRUE;
    loaded = sketch_load(picture, "png", options);
    g_assert_cmpint(loaded->question != NULL, ==, cases[i].asks);
    if (!cases[i].asks)
      g_assert_cmpuint(waylay_grid_census(waylay_loaded_get_grid(loaded)).free, ==,
                       100 * cases[i].light_rows);
    if (cases[i].paper == 0 && !cases[i].asks)
      assert_holds(loaded->notices->pdata[0], "--invert");
  }
}

/* Light that falls off to a half, a shadow with a sharp edge, grain, and a pencil line. */
static void
test_scan_reads_as_the_drawing(void)
{
  g_autoptr(GdkPixbuf) picture = draw_rooms();
  g_autoptr(WaylayImportOptions) options = waylay_import_options_new();
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  g_autoptr(WaylayLoaded) clean = NULL;
  g_autoptr(WaylayLoaded) scanned = NULL;

  sketch_box(picture, 0, 101, 160, 2, 0x707070);
  sketch_box(picture, 280, 40, 80, 80, 0);
  clean = sketch_load(picture, "png", NULL);
  for (int y = 0; y < 300; y++) {
    guint8 *row =
        gdk_pixbuf_get_pixels(picture) + (gsize)y * (gsize)gdk_pixbuf_get_rowstride(picture);

    for (int i = 0; i < 400 * 3; i++)
      row[i] = (guint8)(10 + row[i] * (2000 - i) / 2400 * (i / 3 + y > 500 ? 7 : 10) / 10 +
                        g_rand_int_range(rand, 0, 12));
  }
  options->threshold = WAYLAY_THRESHOLD_AUTO;
  scanned = sketch_load(picture, "png", options);
  g_assert_true(waylay_grid_equal(waylay_loaded_get_grid(scanned), waylay_loaded_get_grid(clean)));
}

static void
test_every_cut_is_refused(void)
{
  static const char *const types[] = {"png", "jpeg", "bmp", "ico", "tiff"};
  g_autoptr(GdkPixbuf) picture = sketch_new(17, 12, WHITE);

  sketch_box(picture, 3, 0, 2, 9, 0);
  for (gsize i = 0; i < G_N_ELEMENTS(types); i++) {
    g_autoptr(GBytes) bytes = sketch_encode(picture, types[i]);
    g_autoptr(WaylayLoaded) whole = sketch_load(picture, types[i], NULL);

    g_assert_cmpint(waylay_loaded_get_grid(whole)->width, ==, 17);
    for (gsize size = g_bytes_get_size(bytes); size > 1;) {
      g_autoptr(GError) error = NULL;

      size -= MIN(size - 1, size + 20 > g_bytes_get_size(bytes) ? 1 : 7);
      g_test_message("%s cut to %" G_GSIZE_FORMAT, types[i], size);
      g_assert_null(waylay_load_data("cut.png", g_bytes_get_data(bytes, NULL), size, NULL, &error));
      g_assert_true(g_error_matches(error, WAYLAY_ERROR, WAYLAY_ERROR_DAMAGED) ||
                    g_error_matches(error, WAYLAY_ERROR, WAYLAY_ERROR_INVALID));
    }
  }
}

static void
test_exif_in_png(void)
{
  /* Orientation 6, a quarter turn clockwise, in a chunk after the pixels. */
  static const char chunk[] = "\0\0\0\x1a"
                              "eXIfMM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0"
                              "\xd6\x67\x4b\x69";
  g_autoptr(GdkPixbuf) picture = sketch_new(3, 2, WHITE);
  g_autoptr(GString) png = g_string_new(NULL);
  g_autoptr(GBytes) bytes = NULL;
  g_autoptr(WaylayLoaded) loaded = NULL;

  sketch_box(picture, 0, 0, 2, 1, 0);
  bytes = sketch_encode(picture, "png");
  g_string_append_len(png, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes));
  g_string_insert_len(png, (gssize)png->len - 12, chunk, sizeof chunk - 1);
  loaded = waylay_load_data("turned.png", png->str, png->len, NULL, NULL);
  assert_grid(waylay_loaded_get_grid(loaded), ".#/.#/..");
}

/* Loads @picture as an editor would save it, with the note that it came with. */
static WaylayLoaded *
load_with_note(GdkPixbuf *picture, const char *note)
{
  g_autofree char *png = NULL;
  gsize size = 0;

  g_assert_true(
      gdk_pixbuf_save_to_buffer(picture, &png, &size, "png", NULL, "tEXt::Waylay", note, NULL));
  return waylay_load_data("map.png", png, size, NULL, NULL);
}

static void
test_enlarged_export(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  g_autoptr(WaylayGrid) grid = fixture_random_grid(rand, 60, 40, 0.3, 0);
  g_autoptr(WaylayScenario) scenario = waylay_scenario_new(grid);
  g_autoptr(GBytes) png = waylay_format_image.write(&waylay_format_image, scenario, NULL, NULL);
  g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_bytes(png);
  g_autoptr(GdkPixbuf) small = gdk_pixbuf_new_from_stream(stream, NULL, NULL);
  g_autoptr(GdkPixbuf) sharp = gdk_pixbuf_scale_simple(small, 600, 400, GDK_INTERP_NEAREST);
  g_autoptr(GdkPixbuf) smooth = gdk_pixbuf_scale_simple(small, 600, 400, GDK_INTERP_BILINEAR);
  g_autoptr(GdkPixbuf) other = draw_rooms();
  const char *note = gdk_pixbuf_get_option(small, "tEXt::Waylay");
  const char *sizeless = "one cell per pixel";
  g_autoptr(WaylayLoaded) from_sharp = load_with_note(sharp, note);
  g_autoptr(WaylayLoaded) from_smooth = load_with_note(smooth, note);
  g_autoptr(WaylayLoaded) old_sharp = load_with_note(sharp, sizeless);
  g_autoptr(WaylayLoaded) old_smooth = load_with_note(smooth, sizeless);
  g_autoptr(WaylayLoaded) redrawn = load_with_note(other, note);

  g_assert_true(waylay_grid_equal(waylay_loaded_get_grid(from_sharp), grid));
  g_assert_true(waylay_grid_equal(waylay_loaded_get_grid(from_smooth), grid));
  g_assert_true(waylay_grid_equal(waylay_loaded_get_grid(old_sharp), grid));
  g_assert_cmpint(waylay_loaded_get_grid(old_smooth)->width, <, 600);
  g_assert_cmpint(waylay_loaded_get_grid(redrawn)->width, ==, WAYLAY_FITTED_SIDE);
}

int
main(int argc, char **argv)
{
  scratch_test_init(&argc, &argv);
  g_test_add_func("/picture-roles/marks", test_marks);
  g_test_add_func("/picture-roles/what-is-no-mark", test_what_is_no_mark);
  g_test_add_func("/picture-roles/one-colour-gets-a-role", test_one_colour_gets_a_role);
  g_test_add_func("/picture-roles/colours-place-pieces", test_colours_place_pieces);
  g_test_add_func("/picture-roles/what-is-asked", test_what_is_asked);
  g_test_add_func("/picture-roles/scan-reads-as-the-drawing", test_scan_reads_as_the_drawing);
  g_test_add_func("/picture-roles/every-cut-is-refused", test_every_cut_is_refused);
  g_test_add_func("/picture-roles/exif-in-png", test_exif_in_png);
  g_test_add_func("/picture-roles/enlarged-export", test_enlarged_export);
  return g_test_run();
}
