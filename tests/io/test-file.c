#include "io/file.h"
#include "io/save.h"
#include "io/scratch.h"
#include "support/fixtures.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/xattr.h>
#include <unistd.h>

#define NOBODY 65534

static gboolean
save(const char *path, const char *rows, GError **error)
{
  g_autoptr(WaylayScenario) scenario = fixture_scenario(rows);

  return waylay_save(path, scenario, TRUE, NULL, error);
}

static void
assert_not_saved(const char *path, const char *cause)
{
  g_autofree char *name = g_filename_display_basename(path);
  g_autoptr(GError) error = NULL;

  g_assert_false(save(path, "#.#/...", &error));
  assert_holds(error->message, name);
  assert_holds(error->message, cause);
}

static void
assert_contents(const char *path, const char *expected)
{
  g_autofree char *contents = scratch_read(path);

  g_assert_cmpstr(contents, ==, expected);
}

static void
test_what_is_written(void)
{
  static const char *const cases[][2] = {
      {"a.csv", "1,0\n0,7\n"},
      {"a.TSV", "1\t0\n0\t7\n"},
      {"a.txt", "#.\n.7\n"},
      {"a.lua", "return {\n  {1,0},\n  {0,7},\n}\n"},
      {"a.json", "[\n  [1,0],\n  [0,7]\n]\n"},
      {"a.map", "type octile\nheight 2\nwidth 2\nmap\n@.\n..\n"},
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *path = scratch_path(cases[i][0]);

    g_assert_true(save(path, "#./.7", NULL));
    assert_contents(path, cases[i][1]);
  }
}

static void
test_what_is_no_file(void)
{
  g_autofree char *missing = scratch_path("missing/a.csv");
  g_autofree char *folder = scratch_path("folder.csv");
  g_autofree char *fifo = scratch_path("pipe.csv");
  g_autofree char *loop = scratch_path("loop.csv");

  g_assert_no_errno(g_mkdir(folder, 0700));
  g_assert_no_errno(mkfifo(fifo, 0600));
  g_assert_no_errno(symlink("loop.csv", loop));

  assert_refused(missing, "No such file");
  assert_refused(folder, "a folder");
  assert_refused(fifo, "a pipe");
  assert_refused(loop, "symbolic links");
  assert_not_saved(missing, "the folder does not exist");
  assert_not_saved(folder, "a folder");
  assert_not_saved(fifo, "a pipe");
  assert_not_saved(loop, "symbolic links");
  g_assert_no_errno(g_unlink(loop));
}

static void
test_empty_and_huge_files(void)
{
  g_autofree char *path = scratch_write("a.csv", "", 0);

  assert_refused(path, "the file is empty");
  g_assert_no_errno(truncate(path, ((off_t)WAYLAY_MAX_FILE_MIB << 20) + 1));
  assert_refused(path, "over the limit of 256 MiB");
}

static void
test_endings(void)
{
  g_autofree char *unknown = scratch_write("a.xlsx", "PK\3\4\0\0", 6);
  g_autoptr(WaylayLoaded) python = scratch_load("a.py", "maze = [[0, 1]]\n", NULL);

  assert_refused(unknown, "");
  assert_not_saved(unknown, ".waylay, ");
  assert_not_saved(unknown, ".png, .map");
  assert_grid(waylay_loaded_get_grid(python), ".#");
}

static void
test_awkward_names(void)
{
  static const char *const names[] = {"<b>&\"%s.png", "地图.png", "caf\xe9.png"};

  for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
    g_autofree char *path = scratch_write(names[i], "\x89PNG\r\n\x1a\n\xff", -1);
    g_autoptr(WaylayLoaded) loaded = NULL;

    assert_refused(path, "damaged");
    g_assert_true(save(path, "#.", NULL));
    loaded = waylay_load(path, NULL, NULL);
    assert_grid(waylay_loaded_get_grid(loaded), "#.");
  }
}

static void
test_links_and_permissions_are_kept(void)
{
  g_autofree char *file = scratch_path("a.txt");
  g_autofree char *link = scratch_path("link.txt");
  GStatBuf status;

  g_assert_no_errno(symlink("a.txt", link));
  g_assert_true(save(link, "..", NULL));
  g_assert_no_errno(g_chmod(file, 0662));
  g_assert_true(save(link, "#.", NULL));

  g_assert_true(g_file_test(link, G_FILE_TEST_IS_SYMLINK));
  assert_contents(file, "#.\n");
  g_assert_no_errno(g_stat(file, &status));
  g_assert_cmpuint(status.st_mode & 0777, ==, 0662);
}

static void
assert_owner(const char *path, uid_t owner, gid_t group)
{
  GStatBuf status;

  g_assert_no_errno(g_stat(path, &status));
  g_assert_cmpuint(status.st_uid, ==, owner);
  g_assert_cmpuint(status.st_gid, ==, group);
}

static void
test_owner_and_group_are_kept(void)
{
  g_autofree char *path = scratch_write("a.txt", "old and longer", -1);
  g_autofree char *folder = g_path_get_dirname(path);
  g_autofree char *home = g_get_current_dir();

  if (getuid() != 0) {
    g_test_skip("only root can give a file away");
    return;
  }
  g_assert_no_errno(chown(path, 1234, 5678));
  g_assert_true(save(path, "#....", NULL));
  assert_owner(path, 1234, 5678);

  /* A colleague, who may write the file but cannot give a new one to its owner. */
  g_assert_no_errno(g_chmod(path, 0666));
  g_assert_no_errno(g_chmod(folder, 0777));
  g_assert_no_errno(g_chdir(folder));
  g_assert_no_errno(seteuid(NOBODY));
  g_assert_true(save("a.txt", ".#", NULL));
  g_assert_no_errno(seteuid(0));
  g_assert_no_errno(g_chdir(home));
  assert_owner(path, 1234, 5678);
  assert_contents(path, ".#\n");
}

static void
test_hard_links_are_kept(void)
{
  g_autofree char *path = scratch_write("a.txt", "old and longer", -1);
  g_autofree char *other = scratch_path("b.txt");

  g_assert_no_errno(link(path, other));
  g_assert_true(save(path, "#.", NULL));
  assert_contents(other, "#.\n");
}

static void
test_attributes_are_kept(void)
{
  g_autofree char *path = scratch_write("a.txt", "old", -1);
  char value[8] = "";

  if (setxattr(path, "user.tag", "red", 3, 0) != 0) {
    g_test_skip("the file system has no extended attributes");
    return;
  }
  g_assert_true(save(path, "#.", NULL));
  g_assert_cmpint(getxattr(path, "user.tag", value, sizeof value), ==, 3);
  g_assert_cmpstr(value, ==, "red");
}

static void
test_paths_are_not_tidied_as_text(void)
{
  g_autofree char *decoy = scratch_write("a.txt", "decoy", -1);
  g_autofree char *inner = scratch_path("real/inner");
  g_autofree char *real = scratch_path("real/a.txt");
  g_autofree char *shortcut = scratch_path("shortcut");
  g_autofree char *roundabout = scratch_path("shortcut/../a.txt");
  g_autofree char *located = NULL;

  g_assert_no_errno(g_mkdir_with_parents(inner, 0700));
  g_assert_no_errno(symlink(inner, shortcut));
  located = waylay_file_locate(roundabout);
  g_assert_true(g_str_has_suffix(located, "/real/a.txt"));
  for (int exists = FALSE; exists <= TRUE; exists++) {
    g_assert_true(waylay_file_is_same(roundabout, real));
    g_assert_false(waylay_file_is_same(roundabout, decoy));
    g_assert_true(save(roundabout, "#.", NULL));
  }
  assert_contents(decoy, "decoy");
}

static void
test_a_read_only_file_is_kept(void)
{
  g_autofree char *path = scratch_write("a.txt", "old", -1);

  g_assert_no_errno(g_chmod(path, 0444));
  assert_not_saved(path, "the file is read-only");
  assert_contents(path, "old");
}

/* Nothing is forbidden to root, so root becomes nobody for a while. */
static void
test_without_permission(void)
{
  g_autofree char *path = scratch_write("a.txt", "..", -1);
  g_autofree char *folder = g_path_get_dirname(path);
  g_autofree char *home = g_get_current_dir();
  const uid_t user = getuid();

  g_assert_no_errno(g_chmod(path, 0));
  g_assert_no_errno(g_chmod(folder, 0555));
  g_assert_no_errno(g_chdir(folder));
  g_assert_no_errno(seteuid(user == 0 ? NOBODY : user));

  assert_refused("a.txt", "Permission denied");
  assert_not_saved("b.txt", "the folder is read-only");

  g_assert_no_errno(seteuid(user));
  g_assert_no_errno(g_chdir(home));
  g_assert_no_errno(g_chmod(folder, 0700));
}

/* A limit on file size makes the write fail part of the way, as a full disk would. */
static void
assert_write_fails_midway(const char *path)
{
  g_autoptr(GError) error = NULL;
  struct rlimit usual;
  gboolean saved;

  signal(SIGXFSZ, SIG_IGN);
  g_assert_no_errno(getrlimit(RLIMIT_FSIZE, &usual));
  g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, usual.rlim_max}));
  saved = save(path, "#.#/...", &error);
  g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &usual));

  g_assert_false(saved);
  assert_holds(error->message, "File too large");
  assert_contents(path, "old");
}

static void
test_a_failed_write_keeps_the_old_file(void)
{
  g_autofree char *path = scratch_write("a.txt", "old", -1);
  g_autofree char *other = scratch_path("b.txt");
  g_autofree char *folder = g_path_get_dirname(path);
  g_autoptr(GDir) dir = NULL;

  assert_write_fails_midway(path);
  g_assert_no_errno(link(path, other));
  assert_write_fails_midway(path);
  g_assert_no_errno(g_unlink(other));

  dir = g_dir_open(folder, 0, NULL);
  g_assert_cmpstr(g_dir_read_name(dir), ==, "a.txt");
  g_assert_null(g_dir_read_name(dir));
}

static void
test_what_could_not_be_reopened_is_not_written(void)
{
  g_autoptr(WaylayScenario) buried = fixture_scenario("#");
  g_autofree char *image = scratch_path("a.png");
  g_autofree char *scenario = scratch_path("a.waylay");
  g_autoptr(GError) error = NULL;

  g_assert_false(waylay_save(image, buried, TRUE, NULL, &error));
  assert_holds(error->message, "a.png: the map is all wall");
  g_clear_error(&error);
  g_assert_false(waylay_save(scenario, buried, FALSE, NULL, &error));
  assert_holds(error->message, "a.waylay: Hero: (0, 0) is a wall");
}

int
main(int argc, char **argv)
{
  scratch_test_init(&argc, &argv);
  g_test_add_func("/file/what-is-written", test_what_is_written);
  g_test_add_func("/file/what-is-no-file", test_what_is_no_file);
  g_test_add_func("/file/empty-and-huge-files", test_empty_and_huge_files);
  g_test_add_func("/file/endings", test_endings);
  g_test_add_func("/file/awkward-names", test_awkward_names);
  g_test_add_func("/file/links-and-permissions-are-kept", test_links_and_permissions_are_kept);
  g_test_add_func("/file/owner-and-group-are-kept", test_owner_and_group_are_kept);
  g_test_add_func("/file/hard-links-are-kept", test_hard_links_are_kept);
  g_test_add_func("/file/attributes-are-kept", test_attributes_are_kept);
  g_test_add_func("/file/paths-are-not-tidied-as-text", test_paths_are_not_tidied_as_text);
  g_test_add_func("/file/a-read-only-file-is-kept", test_a_read_only_file_is_kept);
  g_test_add_func("/file/without-permission", test_without_permission);
  g_test_add_func("/file/a-failed-write-keeps-the-old-file",
                  test_a_failed_write_keeps_the_old_file);
  g_test_add_func("/file/what-could-not-be-reopened-is-not-written",
                  test_what_could_not_be_reopened_is_not_written);
  return g_test_run();
}
