/* Following a file that changes. */
#include "io/save.h"
#include "session/desk.h"

#include <glib/gstdio.h>
#include <unistd.h>

static void
move(Desk *desk, WaylayId id, int x, int y)
{
  g_autoptr(WaylayScenario) changed =
      waylay_scenario_copy(waylay_document_get_scenario(desk->document));

  waylay_level_edit(fixture_level(changed), id)->cell = (WaylayCell){x, y};
  waylay_document_apply(desk->document, changed, "Move");
}

static void
test_reload_on_change(void)
{
  g_autoptr(Desk) desk = desk_new_on_map("drawn.png", "#...../....../......");
  const WaylayCell hero = desk_level(desk)->hero->cell;

  write_map("drawn.png", "##..../....../......");
  await(desk_has_grid(desk, "##..../....../......"));
  g_assert_false(desk_is_modified(desk));

  move(desk, WAYLAY_TARGET, 3, 2);
  write_map("drawn.png", "#...../...#../...#..");
  await(desk_has_grid(desk, "#...../...#../...#.."));
  assert_cell(desk_level(desk)->hero->cell, hero.x, hero.y);
  assert_holds(desk_message(desk), "Target moved from (3, 2)");
  g_assert_null(strstr(desk_message(desk), "invented"));
  g_assert_true(desk_is_modified(desk));
  g_assert_cmpuint(desk->n_replaced, ==, 1);
}

static void
test_a_retouched_export_keeps_its_size(void)
{
  g_autoptr(WaylayGrid) grid = waylay_grid_new(150, 120);
  g_autoptr(WaylayScenario) large = waylay_scenario_new(grid);
  g_autoptr(GdkPixbuf) retouched = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, 150, 120);
  g_autofree char *path = scratch_path("large.png");
  g_autoptr(Desk) desk = desk_new();

  g_assert_true(waylay_save(path, large, TRUE, NULL, NULL));
  desk_open(desk, "large.png");
  gdk_pixbuf_fill(retouched, 0xFFFFFFFF);
  memset(gdk_pixbuf_get_pixels(retouched), 0, 3);
  g_assert_true(gdk_pixbuf_save(retouched, path, "png", NULL, NULL));
  await(!waylay_grid_equal(desk_level(desk)->grid, grid));
  g_assert_cmpint(desk_level(desk)->grid->width, ==, 150);
  g_assert_cmpuint(waylay_grid_census(desk_level(desk)->grid).walls, ==, 1);
}

static void
write_tileset(int solid_tile)
{
  g_autofree char *text = g_strdup_printf(
      "<tileset name='t' tilewidth='8' tileheight='8' tilecount='3'><tile id='%d'><properties>"
      "<property name='solid' type='bool' value='true'/></properties></tile></tileset>",
      solid_tile);

  write_text("tiles.tsx", text);
}

static void
test_a_tileset_counts_as_a_change(void)
{
  g_autoptr(Desk) desk = desk_new();
  g_autoptr(WaylayScenario) changed = NULL;

  write_tileset(1);
  write_text("map.tmx",
             "<map orientation='orthogonal' width='4' height='1' tilewidth='8' tileheight='8'>"
             "<tileset firstgid='1' source='tiles.tsx'/>"
             "<layer name='a' width='4' height='1'><data encoding='csv'>1,2,3,1</data></layer>"
             "<objectgroup><object name='hero' x='4' y='4'/><object name='exit' x='28' y='4'/>"
             "</objectgroup></map>");
  desk_open(desk, "map.tmx");
  g_assert_true(desk_has_grid(desk, ".#.."));

  /* The map has no say in this, so it neither needs a question nor is lost. */
  changed = waylay_scenario_copy(waylay_document_get_scenario(desk->document));
  changed->policy.aim = WAYLAY_AIM_QUICKEST;
  waylay_document_apply(desk->document, changed, "Aim");
  write_tileset(2);
  await(desk_has_grid(desk, "..#."));
  g_assert_cmpint(waylay_document_get_scenario(desk->document)->policy.aim, ==,
                  WAYLAY_AIM_QUICKEST);
  g_assert_true(desk_is_modified(desk));
  g_assert_false(desk_save(desk, "map.tmx"));
}

static void
test_displaced_pieces_go_back(void)
{
  g_autoptr(Desk) desk = desk_new_on_map("map.txt", "..../..../..../....");
  g_autoptr(WaylayLevel) before = waylay_level_ref(desk_level(desk));

  write_text("map.txt", "....\n");
  await(desk_level(desk)->grid->height == 1);
  write_text("map.txt", "....\n....\n");
  await(desk_level(desk)->grid->height == 2);
  write_text("map.txt", "....\n....\n....\n....\n");
  await(desk_level(desk)->grid->height == 4);
  g_assert_true(waylay_level_equal(desk_level(desk), before));
  g_assert_false(desk_is_modified(desk));

  /* But not one that the user has put elsewhere since. */
  write_text("map.txt", "....\n");
  await(desk_level(desk)->grid->height == 1);
  move(desk, WAYLAY_HERO, (desk_level(desk)->hero->cell.x + 1) % 4, 0);
  write_text("map.txt", "....\n....\n....\n....\n");
  await(desk_level(desk)->grid->height == 4);
  g_assert_cmpint(desk_level(desk)->hero->cell.y, ==, 0);
}

/* The writer stops for longer than the wait for quiet, with the file still open. */
static void
test_a_half_written_file_is_not_read(void)
{
  g_autoptr(Desk) desk = desk_new_on_map("map.txt", "..../....");
  FILE *file = g_fopen(waylay_document_get_path(desk->document), "w");
  const gint64 resume = g_get_monotonic_time() + 600 * G_TIME_SPAN_MILLISECOND;

  fputs("#...\n", file);
  fflush(file);
  await(g_get_monotonic_time() > resume);
  g_assert_true(desk_has_grid(desk, "..../...."));
  fputs("..#.\n", file);
  fclose(file);
  await(desk_has_grid(desk, "#.../..#."));
}

static void
test_change_spares_edits(void)
{
  g_autoptr(Desk) desk = desk_new_on_map("level.waylay", "H...T");

  desk_paint(desk, 1, 0, 4);
  write_map("level.waylay", "T.#H.");
  await(desk->n_outdated > 0);
  g_assert_true(desk_has_grid(desk, ".4..."));

  waylay_reader_reload(desk->reader);
  await(desk_has_grid(desk, "..#.."));
  assert_cell(desk_level(desk)->hero->cell, 3, 0);
  g_assert_false(desk_is_modified(desk));

  waylay_document_undo(desk->document);
  g_assert_true(desk_has_grid(desk, ".4..."));
  g_assert_true(desk_is_modified(desk));
}

static void
test_broken_change(void)
{
  g_autoptr(Desk) desk = desk_new_on_map("map.csv", "..../.#..");

  write_text("map.csv", "0,0\n0\n");
  await(waylay_messages_get_kind(desk->messages) == WAYLAY_MESSAGE_ERROR);
  assert_holds(desk_message(desk), "map.csv");
  g_assert_true(desk_has_grid(desk, "..../.#.."));

  write_map("map.csv", "..../.#..");
  await(*desk_message(desk) == '\0');
}

static void
test_deleted_file(void)
{
  g_autoptr(Desk) desk = desk_new_on_map("level.waylay", LEVEL);
  g_autofree char *path = scratch_path("level.waylay");

  g_assert_no_errno(g_unlink(path));
  await(desk_is_modified(desk));
  assert_holds(desk_message(desk), "deleted");
  write_map("level.waylay", LEVEL);
  await(!desk_is_modified(desk));

  g_assert_no_errno(g_unlink(path));
  await(desk_is_modified(desk));
  g_assert_true(desk_save(desk, "level.waylay"));
  g_assert_false(desk_is_modified(desk));
}

/* Whichever of the two ends first, the document must end up as its new file has it. */
static void
test_save_during_reload(void)
{
  g_autofree char *path = scratch_path("saved.waylay");
  g_autoptr(WaylayGrid) grid = waylay_grid_new(1500, 1500);
  g_autoptr(WaylayScenario) large = waylay_scenario_new(grid);
  g_autofree char *map = scratch_path("slow.csv");
  g_autoptr(Desk) desk = desk_new_on_map("slow.csv", "..../....");

  g_assert_true(waylay_save(map, large, TRUE, NULL, NULL));
  g_assert_true(waylay_reader_check(desk->reader));
  waylay_writer_save_async(desk->writer, path, NULL, FALSE, NULL, NULL);
  desk_settle(desk);
  g_assert_cmpstr(desk_title(desk), ==, "saved.waylay");
  g_assert_cmpint(desk_level(desk)->grid->width, ==, 4);
  g_assert_false(desk_is_modified(desk));
}

static void
test_linked_file(void)
{
  g_autoptr(Desk) desk = desk_new();
  g_autofree char *link = scratch_path("link.map");

  write_map("real.map", "...../.....");
  write_map("other.map", "#..../.....");
  g_assert_no_errno(symlink("real.map", link));
  desk_open(desk, "link.map");
  g_assert_cmpstr(desk_title(desk), ==, "link.map");

  write_map("real.map", "...../..#..");
  await(desk_has_grid(desk, "...../..#.."));
  g_assert_no_errno(g_unlink(link));
  g_assert_no_errno(symlink("other.map", link));
  await(desk_has_grid(desk, "#..../....."));
  write_map("other.map", "##.../.....");
  await(desk_has_grid(desk, "##.../....."));
}

static void
test_a_roles_file_counts_as_a_change(void)
{
  g_autoptr(Desk) desk = desk_new_on_map("map.txt", ".5../....");

  write_text("waylay-roles.ini", "[Roles]\n5=cover\n");
  await(desk_has_grid(desk, ".*../...."));
}

int
main(int argc, char **argv)
{
  scratch_test_init(&argc, &argv);
  g_test_add_func("/reload/on-change", test_reload_on_change);
  g_test_add_func("/reload/retouched-export", test_a_retouched_export_keeps_its_size);
  g_test_add_func("/reload/tileset", test_a_tileset_counts_as_a_change);
  g_test_add_func("/reload/displaced-pieces", test_displaced_pieces_go_back);
  g_test_add_func("/reload/half-written", test_a_half_written_file_is_not_read);
  g_test_add_func("/reload/linked-file", test_linked_file);
  g_test_add_func("/reload/roles-file", test_a_roles_file_counts_as_a_change);
  g_test_add_func("/reload/spares-edits", test_change_spares_edits);
  g_test_add_func("/reload/broken", test_broken_change);
  g_test_add_func("/reload/deleted", test_deleted_file);
  g_test_add_func("/reload/save-meanwhile", test_save_during_reload);
  return g_test_run();
}
