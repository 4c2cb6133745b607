/* Opening a file. */
#include "session/desk.h"

static void
test_failed_open(void)
{
  static const char *const files[][2] = {
      {"missing.png", NULL},
      {"ragged.csv", "0,0\n0\n"},
      {"solid.txt", "##\n##\n"},
      {"<b>&\"地图.png", "no image"},
      {"ghost.waylay", "[Waylay]\nversion=1\n[Hero]\ncell=0,0\ntarget=1,0\n[Enemy 1]\ncell=2,0\n"
                       "kind=ghost\n[Map]\nwidth=3\nheight=1\nrow0000=...\n"},
  };
  g_autoptr(Desk) desk = desk_new_on_map("level.waylay", LEVEL);
  g_autoptr(WaylayLevel) before = NULL;

  desk_paint(desk, 0, 1, WAYLAY_WALL);
  before = waylay_level_ref(desk_level(desk));
  for (guint i = 0; i < G_N_ELEMENTS(files); i++) {
    if (files[i][1] != NULL)
      write_text(files[i][0], files[i][1]);
    desk_open(desk, files[i][0]);
    assert_holds(desk_message(desk), files[i][0]);
    g_assert_cmpint(waylay_messages_get_kind(desk->messages), ==, WAYLAY_MESSAGE_ERROR);
    g_assert_true(desk_level(desk) == before);
    g_assert_cmpstr(desk_title(desk), ==, "level.waylay");
    g_assert_nonnull(waylay_document_get_undo_label(desk->document));
  }
}

static void
test_last_open_wins(void)
{
  g_autoptr(Desk) desk = desk_new_on_map("level.waylay", LEVEL);
  const WaylayRecipe recipe = {WAYLAY_GENERATOR_MAZE, 21, 11, 1, 1};

  waylay_reader_reload(desk->reader);
  waylay_reader_generate(desk->reader, &recipe);
  desk_settle(desk);
  g_assert_cmpint(desk_level(desk)->grid->width, ==, 21);
  g_assert_null(waylay_document_get_path(desk->document));

  waylay_reader_generate(desk->reader, &recipe);
  waylay_reader_open_example(desk->reader, waylay_example_at(0));
  desk_settle(desk);
  g_assert_cmpint(desk_level(desk)->grid->width, ==, 100);
}

static void
test_map_gets_pieces(void)
{
  g_autoptr(Desk) desk = desk_new_on_map("cut.txt", "#..../...../...../...../.....");

  assert_cell(desk_level(desk)->hero->cell, 4, 4);
  g_assert_true(g_str_has_prefix(desk_message(desk), "The file places no hero"));
  g_assert_cmpint(waylay_messages_get_kind(desk->messages), ==, WAYLAY_MESSAGE_IMPORTED);
  g_assert_false(desk_is_modified(desk));
}

static void
test_edits_outlive_a_slow_open(void)
{
  g_autoptr(Desk) desk = desk_new_on_map("first.waylay", LEVEL);
  g_autofree char *second = scratch_path("second.waylay");

  write_map("second.waylay", "H.T");
  waylay_reader_open(desk->reader, second);
  desk_paint(desk, 2, 1, WAYLAY_WALL);
  desk_settle(desk);
  g_assert_cmpstr(desk_title(desk), ==, "first.waylay");
  g_assert_cmpuint(waylay_grid_get(desk_level(desk)->grid, (WaylayCell){2, 1}), ==, WAYLAY_WALL);
  assert_holds(desk_message(desk), "edited meanwhile");
}

static void
test_image_scale(void)
{
  g_autoptr(Desk) desk = desk_new();
  g_autofree char *path = fixture_path("images/special/wide200x100.png");
  g_autoptr(WaylayImportOptions) options = waylay_import_options_new();
  WaylayCell fitted;

  waylay_reader_open(desk->reader, path);
  desk_settle(desk);
  g_assert_cmpint(desk_level(desk)->grid->width, ==, 100);
  g_assert_nonnull(waylay_document_get_origin(desk->document)->backdrop);
  fitted = desk_level(desk)->hero->cell;

  options->cells = WAYLAY_CELLS_NATIVE;
  waylay_reader_import(desk->reader, path, options);
  desk_settle(desk);
  assert_cell(desk_level(desk)->hero->cell, 2 * fitted.x, 2 * fitted.y);
  waylay_reader_reload(desk->reader);
  desk_settle(desk);
  g_assert_cmpint(desk_level(desk)->grid->width, ==, 200);
  assert_cell(desk_level(desk)->hero->cell, 2 * fitted.x, 2 * fitted.y);
}

static void
test_ambiguous_file(void)
{
  g_autoptr(Desk) desk = desk_new();
  const WaylayImportOptions *tried = NULL;
  g_autoptr(WaylayImportOptions) options = NULL;
  g_autofree char *path = NULL;

  write_text("odd.txt", "....\n.??.\n....\n");
  desk_open(desk, "odd.txt");
  g_assert_cmpuint(desk->n_ambiguous, ==, 1);
  g_assert_cmpuint(desk->n_replaced, ==, 0);
  path = g_strdup(waylay_reader_get_ambiguous(desk->reader, &tried));
  options = waylay_import_options_copy(tried);

  waylay_symbols_set(options->roles, "?", WAYLAY_ROLE_WATER);
  waylay_reader_import(desk->reader, path, options);
  await(desk_has_grid(desk, "..../.~~./...."));

  /* The role stays, even across a reading that has no use for it. */
  write_text("odd.txt", "....\n.#..\n....\n");
  await(desk_has_grid(desk, "..../.#../...."));
  write_text("odd.txt", "....\n..?.\n....\n");
  await(desk_has_grid(desk, "..../..~./...."));
  g_assert_cmpuint(desk->n_replaced, ==, 1);
}

int
main(int argc, char **argv)
{
  scratch_test_init(&argc, &argv);
  g_test_add_func("/open/failed", test_failed_open);
  g_test_add_func("/open/last-wins", test_last_open_wins);
  g_test_add_func("/open/map-gets-pieces", test_map_gets_pieces);
  g_test_add_func("/open/edits-meanwhile", test_edits_outlive_a_slow_open);
  g_test_add_func("/open/image-scale", test_image_scale);
  g_test_add_func("/open/ambiguous", test_ambiguous_file);
  return g_test_run();
}
