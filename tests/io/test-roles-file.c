/* Remembering roles for a folder, and telling its levels from its other files. */
#include "io/roles-file.h"
#include "io/scratch.h"
#include "io/sketch.h"

static void
remember(const WaylayFormat *format, const WaylayImportOptions *options, const char *expected)
{
  g_autofree char *map = scratch_path("map");
  g_autofree char *path = scratch_path(WAYLAY_ROLES_FILE);
  g_autofree char *text = NULL;

  g_assert_true(waylay_roles_file_remember(map, format, options, NULL));
  text = scratch_read(path);
  if (expected != NULL)
    g_assert_cmpstr(text, ==, expected);
}

static void
test_any_symbol_comes_back(void)
{
  static const char *const symbols[] = {"#", ";", "=",  "[",       "]",         "space",
                                        "x", "X", "-1", "#1e3320", "layer:a=b", "object:墙 [2]"};
  g_autoptr(WaylayImportOptions) options = waylay_import_options_new();
  g_autofree char *path = scratch_path(WAYLAY_ROLES_FILE);
  g_autoptr(WaylayImportOptions) read = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS(symbols); i++)
    waylay_symbols_set(options->roles, symbols[i], (WaylayRole)(WAYLAY_ROLE_IGNORE - i));
  options->threshold = WAYLAY_THRESHOLD_AUTO;
  options->cells = WAYLAY_CELLS_NATIVE;
  options->invert = TRUE;
  remember(&waylay_format_image, options, NULL);
  remember(&waylay_format_image, options, NULL);
  read = waylay_roles_file_read(path, &waylay_format_image, NULL);
  g_assert_true(waylay_import_options_equal(read, options));
}

static void
test_the_rest_of_the_file_stays(void)
{
  g_autoptr(WaylayImportOptions) roles = waylay_import_options_new();
  g_autoptr(WaylayImportOptions) threshold = waylay_import_options_new();

  g_free(scratch_write(WAYLAY_ROLES_FILE,
                       "# Ours\n[Roles]\nLAYER:a = wall\n#000000=wall\n#0000ff=water\n\n"
                       "# Scans\n[Pictures]\ncells=50\n",
                       -1));
  waylay_symbols_set(roles->roles, "layer:A", WAYLAY_ROLE_COVER);
  waylay_symbols_set(roles->roles, "Q", WAYLAY_ROLE_KEY);
  roles->invert = TRUE;
  remember(&waylay_format_text, roles,
           "# Ours\n[Roles]\nlayer:A=cover\n#000000=wall\n#0000ff=water\nQ=key\n\n"
           "# Scans\n[Pictures]\ncells=50\n\n[Text]\ninvert=true\n");
  threshold->threshold = 90;
  remember(&waylay_format_image, threshold,
           "# Ours\n[Roles]\nlayer:A=cover\n#0000ff=water\nQ=key\n\n"
           "# Scans\n[Pictures]\ncells=50\nthreshold=90\n\n[Text]\ninvert=true\n");
}

static void
test_which_texts_are_levels(void)
{
  static const struct {
    const char *name;
    const char *text;
    gboolean is_level;
  } cases[] = {
      {"broken.waylay", "[Way", TRUE},
      {"broken.tmx", "<ma", TRUE},
      {"broken.json", "{\"tilewidth\": 8, \"layers\": [", TRUE},
      {"maze.txt", "S.#\n..E\n", TRUE},
      {"bare.csv", "0,1\n0,0\n", TRUE},
      {"asks.txt", "S.Q\n..E\n", TRUE},
      {"ragged.txt", "#####\n#S.E#\n####\n", TRUE},
      {"README.txt", "Our levels\n\nOpen them in Tiled, and check them before a commit.\n", FALSE},
      {"VERSION.txt", "1.0\n", FALSE},
      {"scores.csv", "name,score\nann,10\nbob,12\n", FALSE},
      {"prices.csv", "10,25,300\n12,40,150\n99,18,720\n", FALSE},
      {"package.json", "{\"name\": \"game\", \"version\": \"1.0.0\"}", FALSE},
      {"tiles.json", "{\"type\": \"tileset\", \"tilewidth\": 8, \"tiles\": [{\"id\": 0}]}", FALSE},
      {"tiles.tsx", "<tileset tilewidth=\"8\"/>", FALSE},
      {"game.js", "const map = [[0, 1], [1, 0]];", FALSE},
      {"world.backup.ldtk", "{}", FALSE},
      {WAYLAY_ROLES_FILE, "", FALSE},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *path = scratch_write(cases[i].name, cases[i].text, -1);

    g_test_message("%s", cases[i].name);
    g_assert_cmpint(waylay_is_level(path, NULL), ==, cases[i].is_level);
  }
}

static void
test_a_picture_is_a_level_by_its_pieces(void)
{
  g_autoptr(GdkPixbuf) picture = sketch_new(32, 32, 0xFFFFFF);
  g_autofree char *path = scratch_path("art.bmp");

  sketch_box(picture, 16, 0, 16, 16, 0x404040);
  g_assert_true(gdk_pixbuf_save(picture, path, "bmp", NULL, NULL));
  g_assert_false(waylay_is_level(path, NULL));
  sketch_box(picture, 2, 2, 2, 2, 0x00FF00);
  sketch_box(picture, 28, 28, 2, 2, 0xFF0000);
  g_assert_true(gdk_pixbuf_save(picture, path, "bmp", NULL, NULL));
  g_assert_true(waylay_is_level(path, NULL));
}

int
main(int argc, char **argv)
{
  scratch_test_init(&argc, &argv);
  g_test_add_func("/roles-file/any-symbol-comes-back", test_any_symbol_comes_back);
  g_test_add_func("/roles-file/the-rest-of-the-file-stays", test_the_rest_of_the_file_stays);
  g_test_add_func("/folder/which-texts-are-levels", test_which_texts_are_levels);
  g_test_add_func("/folder/a-picture-is-a-level-by-its-pieces",
                  test_a_picture_is_a_level_by_its_pieces);
  return g_test_run();
}
