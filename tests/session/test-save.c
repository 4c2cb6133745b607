/* Saving and exporting. */
#include "session/desk.h"

#include <unistd.h>

static void
test_save(void)
{
  g_autoptr(Desk) desk = desk_new_on_map("map.txt", "...../.....");
  g_autoptr(Desk) other = desk_new();

  g_assert_false(waylay_origin_is_scenario(waylay_document_get_origin(desk->document)));
  desk_paint(desk, 2, 0, 7);
  g_assert_true(desk_is_modified(desk));
  g_assert_true(desk_save(desk, "\xFF<b>.waylay"));
  g_assert_false(desk_is_modified(desk));
  g_assert_true(waylay_origin_is_scenario(waylay_document_get_origin(desk->document)));
  g_assert_true(g_utf8_validate(desk_title(desk), -1, NULL));
  g_assert_true(g_utf8_validate(desk_message(desk), -1, NULL));

  desk_check_file(desk);
  g_assert_cmpstr(waylay_document_get_undo_label(desk->document), ==, "Paint");
  desk_open(other, "\xFF<b>.waylay");
  g_assert_true(waylay_level_equal(desk_level(other), desk_level(desk)));
}

static void
test_edit_during_save(void)
{
  g_autoptr(Desk) desk = desk_new_on_map("level.waylay", LEVEL);
  g_autofree char *path = scratch_path("level.waylay");

  for (int x = 0; x < 2; x++) {
    desk_paint(desk, x, 1, WAYLAY_WALL);
    waylay_writer_save_async(desk->writer, path, NULL, FALSE, NULL, NULL);
  }
  desk_paint(desk, 2, 1, WAYLAY_WALL);
  desk_settle(desk);
  g_assert_true(desk_is_modified(desk));
  waylay_document_undo(desk->document);
  g_assert_false(desk_is_modified(desk));

  waylay_document_redo(desk->document);
  waylay_writer_save_async(desk->writer, path, NULL, FALSE, NULL, NULL);
  waylay_reader_open_example(desk->reader, waylay_example_at(0));
  desk_settle(desk);
  g_assert_null(waylay_document_get_path(desk->document));
  desk_open(desk, "level.waylay");
  g_assert_true(desk_has_grid(desk, "............/###........."));
}

static void
test_failed_save(void)
{
  g_autoptr(Desk) desk = desk_new_on_map("level.waylay", LEVEL);

  desk_paint(desk, 0, 1, WAYLAY_WALL);
  g_assert_false(desk_save(desk, "nowhere/lost.waylay"));
  assert_holds(desk_message(desk), "lost.waylay");
  g_assert_false(desk_save(desk, "level.xyz"));
  assert_holds(desk_message(desk), ".waylay");
  g_assert_true(desk_is_modified(desk));
  g_assert_cmpstr(desk_title(desk), ==, "level.waylay");
}

/* No monitor has had the time to see the change at first, and the file's size does not show it. */
static void
test_save_spares_a_changed_file(void)
{
  g_autoptr(Desk) desk = desk_new_on_map("level.waylay", "H...T");
  g_autofree char *theirs = NULL;
  g_autofree char *after = NULL;

  desk_paint(desk, 1, 0, 4);
  write_map("level.waylay", "H.#.T");
  theirs = read_text("level.waylay");
  for (guint n_warnings = 0; n_warnings < 2; n_warnings++) {
    g_autoptr(GError) error = NULL;

    await(desk->n_outdated >= n_warnings);
    g_assert_false(desk_save_fully(desk, "./level.waylay", FALSE, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  }
  after = read_text("level.waylay");
  g_assert_cmpstr(after, ==, theirs);

  g_assert_true(desk_save_fully(desk, "level.waylay", TRUE, NULL));
  write_map("level.waylay", "H4..T");
  desk_paint(desk, 2, 0, 4);
  g_assert_true(desk_save(desk, "level.waylay"));
}

static void
test_comments_follow_the_file(void)
{
  g_autoptr(Desk) desk = desk_new_on_map("level.waylay", "H...T");
  g_autofree char *saved = NULL;
  g_autofree char *noted = NULL;
  g_autofree char *after = NULL;

  desk_paint(desk, 1, 0, 4);
  g_assert_true(desk_save(desk, "level.waylay"));
  saved = read_text("level.waylay");
  noted = g_strconcat("# a note\n", saved, NULL);
  write_text("level.waylay", noted);
  desk_check_file(desk);

  waylay_document_undo(desk->document);
  g_assert_true(desk_has_grid(desk, "....."));
  g_assert_true(desk_save(desk, "copy.waylay"));
  after = read_text("copy.waylay");
  g_assert_true(g_str_has_prefix(after, "# a note\n[Waylay]"));
}

static void
test_export(void)
{
  g_autoptr(Desk) desk = desk_new_on_map("level.waylay", LEVEL);

  desk_paint(desk, 0, 1, 5);
  g_assert_true(desk_save(desk, "out.map"));
  assert_holds(desk_message(desk), "Exported out.map");
  assert_holds(desk_message(desk), "cost");
  g_assert_true(desk_is_modified(desk));
  g_assert_cmpstr(desk_title(desk), ==, "level.waylay");
}

static void
test_imported_files_are_never_written(void)
{
  static const char *const names[] = {"own.map", "./own.map", "soft.waylay", "hard.csv",
                                      "roles.txt"};
  g_autofree char *roles = scratch_write("waylay-roles.ini", "# none\n", -1);
  g_autoptr(Desk) desk = desk_new_on_map("own.map", "...../.....");
  g_autofree char *soft = scratch_path("soft.waylay");
  g_autofree char *hard = scratch_path("hard.csv");
  g_autofree char *roles_link = scratch_path("roles.txt");
  g_autofree char *before = read_text("own.map");
  g_autofree char *after = NULL;

  g_assert_no_errno(symlink("own.map", soft));
  g_assert_no_errno(link(waylay_document_get_path(desk->document), hard));
  g_assert_no_errno(symlink(roles, roles_link));
  desk_paint(desk, 2, 0, WAYLAY_WALL);
  for (int round = 0; round < 2; round++) {
    for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
      g_assert_false(desk_save(desk, names[i]));
      assert_holds(desk_message(desk), "the level was read from this file");
    }
    g_assert_true(desk_save(desk, "mine.waylay"));
    desk_check_file(desk);
  }
  after = read_text("own.map");
  g_assert_cmpstr(after, ==, before);
}

static void
test_dots_after_a_linked_folder(void)
{
  g_autoptr(Desk) desk = desk_new();
  g_autofree char *inner = scratch_path("real/inner");
  g_autofree char *shortcut = scratch_path("shortcut");
  g_autofree char *decoy = NULL;
  g_autofree char *real = NULL;

  g_assert_no_errno(g_mkdir_with_parents(inner, 0700));
  g_assert_no_errno(symlink(inner, shortcut));
  write_text("a.waylay", "decoy");
  write_map("real/a.waylay", "H...T");
  desk_open(desk, "shortcut/../a.waylay");
  write_map("real/a.waylay", "H#..T");
  await(desk_has_grid(desk, ".#..."));

  desk_paint(desk, 2, 0, 7);
  waylay_writer_save_async(desk->writer, waylay_document_get_path(desk->document), NULL, FALSE,
                           NULL, NULL);
  desk_settle(desk);
  decoy = read_text("a.waylay");
  real = read_text("real/a.waylay");
  g_assert_cmpstr(decoy, ==, "decoy");
  assert_holds(real, "=.#7..");
}

int
main(int argc, char **argv)
{
  scratch_test_init(&argc, &argv);
  g_test_add_func("/save/reopens", test_save);
  g_test_add_func("/save/edit-meanwhile", test_edit_during_save);
  g_test_add_func("/save/failed", test_failed_save);
  g_test_add_func("/save/changed-on-disk", test_save_spares_a_changed_file);
  g_test_add_func("/save/comments", test_comments_follow_the_file);
  g_test_add_func("/save/dots-after-a-link", test_dots_after_a_linked_folder);
  g_test_add_func("/export/elsewhere", test_export);
  g_test_add_func("/export/imported-files", test_imported_files_are_never_written);
  return g_test_run();
}
