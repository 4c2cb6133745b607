/* Recovering from a crash. */
#include "session/desk.h"
#include "session/document/backup.h"

static Desk *
with_recovery(Desk *desk)
{
  desk->recovery = waylay_recovery_new(desk->document, desk->messages);
  return desk;
}

/* How many recovery copies, live or orphaned, hold @part. */
static guint
count_copies(const char *part)
{
  g_autofree char *root = g_build_filename(g_get_user_state_dir(), "waylay", "recovery", NULL);
  g_autoptr(GDir) dir = g_dir_open(root, 0, NULL);
  guint n_copies = 0;

  for (const char *name; dir != NULL && (name = g_dir_read_name(dir)) != NULL;) {
    g_autofree char *path = g_build_filename(root, name, "level.waylay", NULL);
    g_autofree char *text = NULL;

    n_copies += g_file_get_contents(path, &text, NULL, NULL) && strstr(text, part) != NULL;
  }
  return n_copies;
}

static guint
count_orphans(void)
{
  g_autoptr(GPtrArray) orphans = waylay_backup_list_orphans();

  return orphans->len;
}

static Desk *
recover_newest(const char *title)
{
  Desk *desk = with_recovery(desk_new());
  g_autoptr(GPtrArray) orphans = waylay_backup_list_orphans();
  const WaylayOrphan *orphan = orphans->pdata[0];

  g_assert_cmpstr(orphan->title, ==, title);
  waylay_recovery_restore(desk->recovery, orphan->name);
  desk_settle(desk);
  g_assert_cmpstr(desk_title(desk), ==, title);
  g_assert_true(desk_is_modified(desk));
  return desk;
}

static void
test_recovery(void)
{
  g_autoptr(Desk) named = with_recovery(desk_new_on_map("level.waylay", "H...T"));
  g_autoptr(Desk) untitled = with_recovery(desk_new());
  g_autoptr(WaylayLevel) drawn = NULL;

  desk_paint(named, 1, 0, 4);
  await(count_copies("=.4...\n") == 1);
  desk_paint(untitled, 0, 0, WAYLAY_WATER);
  drawn = waylay_level_ref(desk_level(untitled));
  await(count_copies("") == 2);
  g_assert_cmpuint(count_orphans(), ==, 0);

  g_clear_pointer(&named, desk_free);
  g_clear_pointer(&untitled, desk_free);
  await(count_orphans() == 2);
  untitled = recover_newest("Opening Scene");
  g_assert_true(waylay_level_equal(desk_level(untitled), drawn));
  g_assert_cmpuint(count_copies(""), ==, 2);
  waylay_recovery_stop(untitled->recovery);

  named = recover_newest("level.waylay");
  g_assert_true(desk_has_grid(named, ".4..."));
  g_assert_cmpuint(count_orphans(), ==, 0);
  g_assert_true(desk_save(named, "level.waylay"));
  g_assert_cmpuint(count_copies(""), ==, 0);
}

static void
test_recovery_spares_a_changed_file(void)
{
  g_autoptr(Desk) desk = with_recovery(desk_new_on_map("level.waylay", "H...T"));
  g_autoptr(GError) error = NULL;

  desk_paint(desk, 1, 0, 4);
  await(count_copies("") == 1);
  g_clear_pointer(&desk, desk_free);
  await(count_orphans() == 1);
  write_map("level.waylay", "H.#.T");

  desk = recover_newest("level.waylay");
  g_assert_false(desk_save_fully(desk, "level.waylay", FALSE, &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  waylay_document_undo(desk->document);
  g_assert_true(desk_has_grid(desk, "..#.."));
  g_assert_cmpuint(count_copies(""), ==, 0);
}

static gboolean
repaint(Desk *desk)
{
  desk_paint(desk, 1, 0, waylay_grid_get(desk_level(desk)->grid, (WaylayCell){1, 0}) == 2 ? 3 : 2);
  return TRUE;
}

static void
test_steady_work_is_kept(void)
{
  g_autoptr(Desk) desk = with_recovery(desk_new_on_map("level.waylay", "H...T"));

  await(repaint(desk) && count_copies("") == 1);
  waylay_recovery_stop(desk->recovery);
}

int
main(int argc, char **argv)
{
  scratch_test_init(&argc, &argv);
  g_test_add_func("/recovery/two-windows", test_recovery);
  g_test_add_func("/recovery/changed-file", test_recovery_spares_a_changed_file);
  g_test_add_func("/recovery/steady-work", test_steady_work_is_kept);
  return g_test_run();
}
