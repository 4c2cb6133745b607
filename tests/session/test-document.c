/* Opening, saving, exporting and following a file that changes. */
#include "io/save.h"
#include "session/document-private.h"
#include "session/harness.h"

#include <unistd.h>

#define LEVEL "c...H.....T./............"
#define PATIENCE_SECONDS 30

static gboolean
is_modified(WaylaySession *session)
{
  return waylay_document_is_modified(waylay_session_get_document(session));
}

static const char *
title_of(WaylaySession *session)
{
  return waylay_document_get_title(waylay_session_get_document(session));
}

static void
paint(WaylaySession *session, int x, int y, guint8 ground)
{
  waylay_session_set_mode(session, WAYLAY_MODE_EDIT);
  harness_stroke(session, (WaylayBrush){WAYLAY_TOOL_BRUSH, ground, 1}, (WaylayCell){x, y},
                 (WaylayCell){x, y});
}

static void
write_map(const char *name, const char *rows)
{
  g_autoptr(WaylayScenario) scenario = fixture_scenario(rows);
  g_autofree char *path = scratch_path(name);

  g_assert_true(waylay_save(path, scenario->grid, scenario, NULL, NULL));
}

static WaylaySession *
open_map(const char *name, const char *rows)
{
  WaylaySession *session = waylay_session_new();

  write_map(name, rows);
  harness_open(session, name);
  g_assert_cmpstr(title_of(session), ==, name);
  return session;
}

/* What the file monitor does after a change, for tests of changes that must have no effect. */
static void
check_file(WaylaySession *session)
{
  waylay_document_check_file(waylay_session_get_document(session));
  harness_settle(session);
}

static gboolean
give_up(G_GNUC_UNUSED gpointer data)
{
  g_error("the change to the file went unnoticed");
  return G_SOURCE_REMOVE;
}

static void
await(WaylaySession *session, const guint *count)
{
  const guint deadline = g_timeout_add_seconds(PATIENCE_SECONDS, give_up, NULL);

  while (*count == 0)
    g_main_context_iteration(NULL, TRUE);
  g_source_remove(deadline);
  harness_settle(session);
}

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
  g_autoptr(WaylaySession) session = harness_new(LEVEL);
  g_autoptr(WaylayScenario) before = NULL;

  paint(session, 0, 1, WAYLAY_WALL);
  waylay_session_set_mode(session, WAYLAY_MODE_CHASE);
  harness_play(session, 2);
  before = waylay_scenario_copy(waylay_session_get_level(session));
  for (guint i = 0; i < G_N_ELEMENTS(files); i++) {
    if (files[i][1] != NULL)
      g_free(scratch_write(files[i][0], files[i][1], -1));
    harness_open(session, files[i][0]);
    assert_holds(message_of(session), files[i][0]);
    g_assert_cmpint(waylay_messages_get_kind(waylay_session_get_messages(session)), ==,
                    WAYLAY_MESSAGE_ERROR);
    g_assert_true(waylay_scenario_equal(waylay_session_get_level(session), before));
    g_assert_cmpuint(moment_of(session)->tick, ==, 2);
    g_assert_cmpstr(title_of(session), ==, "level.waylay");
    g_assert_true(waylay_editor_can_go(waylay_session_get_editor(session), FALSE));
  }
}

static void
test_last_open_wins(void)
{
  g_autoptr(WaylaySession) session = harness_new(LEVEL);
  WaylayDocument *document = waylay_session_get_document(session);
  const WaylayRecipe recipe = {WAYLAY_GENERATOR_MAZE, 21, 11, 1, 1};

  waylay_document_reload(document);
  waylay_document_generate(document, &recipe);
  harness_settle(session);
  g_assert_cmpint(grid_of(session)->width, ==, 21);
  g_assert_null(waylay_document_get_path(document));

  waylay_document_generate(document, &recipe);
  waylay_document_open_example(document, waylay_example_at(0));
  harness_settle(session);
  g_assert_cmpint(grid_of(session)->width, ==, 100);
}

static void
test_map_gets_pieces(void)
{
  g_autoptr(WaylaySession) session = open_map("cut.txt", "#..../...../...../...../.....");

  assert_cell(moment_of(session)->world.hero, 4, 4);
  assert_holds(message_of(session), "Target moved from (0, 0)");

  waylay_session_place(session, WAYLAY_PIECE_HERO, (WaylayCell){4, 0});
  g_assert_false(is_modified(session));
  waylay_session_add_enemy(session);
  g_assert_true(is_modified(session));
}

static void
test_save(void)
{
  g_autoptr(WaylaySession) session = open_map("map.txt", "...../.....");
  g_autoptr(WaylaySession) other = waylay_session_new();

  g_assert_false(waylay_document_is_scenario(waylay_session_get_document(session)));
  paint(session, 2, 0, 7);
  g_assert_true(is_modified(session));
  g_assert_true(harness_save(session, "\xFF<b>.waylay"));
  g_assert_false(is_modified(session));
  g_assert_true(waylay_document_is_scenario(waylay_session_get_document(session)));
  g_assert_true(g_utf8_validate(title_of(session), -1, NULL));
  g_assert_true(g_utf8_validate(message_of(session), -1, NULL));

  check_file(session);
  g_assert_true(waylay_editor_can_go(waylay_session_get_editor(session), FALSE));
  harness_open(other, "\xFF<b>.waylay");
  g_assert_true(
      waylay_scenario_equal(waylay_session_get_level(other), waylay_session_get_level(session)));
}

static void
test_edit_during_save(void)
{
  g_autoptr(WaylaySession) session = harness_new(LEVEL);
  WaylayDocument *document = waylay_session_get_document(session);
  g_autofree char *path = scratch_path("copy.waylay");

  waylay_document_save_async(document, path, NULL, NULL);
  paint(session, 0, 1, WAYLAY_WALL);
  g_assert_true(is_modified(session));

  waylay_document_save_async(document, path, NULL, NULL);
  waylay_document_open_example(document, waylay_example_at(0));
  harness_settle(session);
  g_assert_null(waylay_document_get_path(document));
  harness_open(session, "copy.waylay");
  g_assert_cmpuint(waylay_grid_get(grid_of(session), (WaylayCell){0, 1}), ==, WAYLAY_WALL);
}

static void
test_failed_save(void)
{
  g_autoptr(WaylaySession) session = harness_new(LEVEL);

  paint(session, 0, 1, WAYLAY_WALL);
  g_assert_false(harness_save(session, "nowhere/lost.waylay"));
  assert_holds(message_of(session), "lost.waylay");
  g_assert_false(harness_save(session, "level.xyz"));
  assert_holds(message_of(session), ".waylay");
  g_assert_true(is_modified(session));
  g_assert_cmpstr(title_of(session), ==, "level.waylay");
}

static void
test_export(void)
{
  g_autoptr(WaylaySession) session = harness_new(LEVEL);

  paint(session, 0, 1, 5);
  g_assert_true(harness_save(session, "out.map"));
  assert_holds(message_of(session), "Exported out.map");
  assert_holds(message_of(session), "cost");
  g_assert_true(is_modified(session));
  g_assert_cmpstr(title_of(session), ==, "level.waylay");
}

/* The file cannot hold the slow ground, which must not be lost by reading the file back. */
static void
test_export_over_own_file(void)
{
  g_autoptr(WaylaySession) session = open_map("own.map", "...../.....");

  paint(session, 2, 0, WAYLAY_WALL);
  g_assert_true(harness_save(session, "./own.map"));
  g_assert_false(is_modified(session));

  paint(session, 3, 0, 5);
  g_assert_true(harness_save(session, "own.map"));
  check_file(session);
  assert_grid(grid_of(session), "..#5./.....");
  g_assert_true(is_modified(session));
}

static void
test_reload_on_change(void)
{
  g_autoptr(WaylaySession) session = open_map("drawn.png", "#...../....../......");
  guint reloads = 0;

  waylay_session_place(session, WAYLAY_PIECE_HERO, (WaylayCell){5, 0});
  waylay_session_place(session, WAYLAY_PIECE_TARGET, (WaylayCell){3, 2});
  harness_count(waylay_session_get_document(session), "reloaded", &reloads);
  write_map("drawn.png", "#...../...#../...#..");
  await(session, &reloads);
  assert_grid(waylay_session_get_scene(session, 0).scenario->grid, "#...../...#../...#..");
  assert_cell(moment_of(session)->world.hero, 5, 0);
  assert_holds(message_of(session), "Target moved from (3, 2)");
  g_assert_false(is_modified(session));
}

static void
test_change_spares_edits(void)
{
  g_autoptr(WaylaySession) session = harness_new("H...T");
  guint warnings = 0;

  paint(session, 1, 0, 4);
  harness_count(waylay_session_get_document(session), "outdated", &warnings);
  write_map("level.waylay", "T.#H.");
  await(session, &warnings);
  assert_grid(grid_of(session), ".4...");

  waylay_document_reload(waylay_session_get_document(session));
  harness_settle(session);
  assert_grid(grid_of(session), "..#..");
  assert_cell(moment_of(session)->world.hero, 3, 0);
  g_assert_false(is_modified(session));
}

static void
test_broken_change(void)
{
  g_autoptr(WaylaySession) session = open_map("map.csv", "..../.#..");

  g_free(scratch_write("map.csv", "0,0\n0\n", -1));
  check_file(session);
  assert_holds(message_of(session), "map.csv");
  assert_grid(grid_of(session), "..../.#..");
}

/* Whichever of the two ends first, the document must end up as its new file has it. */
static void
test_save_during_reload(void)
{
  g_autofree char *path = scratch_path("saved.waylay");
  g_autoptr(WaylayGrid) large = waylay_grid_new(1500, 1500);
  g_autofree char *map = scratch_path("slow.csv");
  g_autoptr(WaylaySession) session = open_map("slow.csv", "..../....");
  WaylayDocument *document = waylay_session_get_document(session);

  waylay_session_set_mode(session, WAYLAY_MODE_SEARCH);
  g_assert_true(waylay_save(map, large, NULL, NULL, NULL));
  waylay_document_check_file(document);
  waylay_document_save_async(document, path, NULL, NULL);
  harness_settle(session);
  g_assert_cmpint(waylay_document_is_scenario(document), ==,
                  g_str_equal(waylay_document_get_path(document), path));
  g_assert_cmpint(grid_of(session)->width, ==, waylay_document_is_scenario(document) ? 4 : 1500);
}

static void
test_image_scale(void)
{
  g_autoptr(WaylaySession) session = waylay_session_new();
  WaylayDocument *document = waylay_session_get_document(session);
  g_autofree char *path = fixture_path("images/special/wide200x100.png");
  WaylayImageOptions options = WAYLAY_IMAGE_OPTIONS_INIT;
  WaylayCell fitted;

  waylay_session_set_mode(session, WAYLAY_MODE_SEARCH);
  waylay_document_open(document, path);
  harness_settle(session);
  g_assert_cmpint(grid_of(session)->width, ==, 100);
  g_assert_cmpint(waylay_messages_get_kind(waylay_session_get_messages(session)), ==,
                  WAYLAY_MESSAGE_FITTED);
  fitted = waylay_session_get_level(session)->hero;

  options.native = TRUE;
  waylay_document_open_image(document, path, &options);
  harness_settle(session);
  assert_cell(waylay_session_get_level(session)->hero, 2 * fitted.x, 2 * fitted.y);
  waylay_document_reload(document);
  harness_settle(session);
  g_assert_cmpint(grid_of(session)->width, ==, 200);
}

static void
test_linked_file(void)
{
  g_autoptr(WaylaySession) session = waylay_session_new();
  g_autofree char *link = scratch_path("link.map");
  guint reloads = 0;

  write_map("real.map", "...../.....");
  g_assert_no_errno(symlink("real.map", link));
  harness_open(session, "link.map");
  g_assert_cmpstr(title_of(session), ==, "link.map");

  paint(session, 2, 0, WAYLAY_WALL);
  g_assert_true(harness_save(session, "real.map"));
  g_assert_false(is_modified(session));

  harness_count(waylay_session_get_document(session), "reloaded", &reloads);
  write_map("real.map", "...../..#..");
  await(session, &reloads);
  assert_grid(grid_of(session), "...../..#..");
}

static void
test_edits_outlive_a_slow_open(void)
{
  g_autoptr(WaylaySession) session = open_map("first.waylay", LEVEL);
  g_autofree char *second = scratch_path("second.waylay");
  WaylayEditor *editor = waylay_session_get_editor(session);

  write_map("second.waylay", "H.T");
  waylay_session_set_mode(session, WAYLAY_MODE_EDIT);
  waylay_document_open(waylay_session_get_document(session), second);
  waylay_editor_begin(editor, (WaylayCell){2, 1}, FALSE);
  waylay_editor_end(editor);
  harness_settle(session);
  g_assert_cmpstr(title_of(session), ==, "first.waylay");
  g_assert_cmpuint(waylay_grid_get(grid_of(session), (WaylayCell){2, 1}), ==, WAYLAY_WALL);
  g_assert_nonnull(strstr(message_of(session), "edited meanwhile"));
}

int
main(int argc, char **argv)
{
  scratch_test_init(&argc, &argv);
  g_test_add_func("/document/open/failed", test_failed_open);
  g_test_add_func("/document/open/last-wins", test_last_open_wins);
  g_test_add_func("/document/open/map-gets-pieces", test_map_gets_pieces);
  g_test_add_func("/document/open/image-scale", test_image_scale);
  g_test_add_func("/document/save/reopens", test_save);
  g_test_add_func("/document/save/edit-meanwhile", test_edit_during_save);
  g_test_add_func("/document/save/failed", test_failed_save);
  g_test_add_func("/document/export/elsewhere", test_export);
  g_test_add_func("/document/export/over-own-file", test_export_over_own_file);
  g_test_add_func("/document/reload/on-change", test_reload_on_change);
  g_test_add_func("/document/reload/linked-file", test_linked_file);
  g_test_add_func("/document/reload/spares-edits", test_change_spares_edits);
  g_test_add_func("/document/reload/broken", test_broken_change);
  g_test_add_func("/document/reload/save-meanwhile", test_save_during_reload);
  g_test_add_func("/document/edits-outlive-a-slow-open", test_edits_outlive_a_slow_open);
  return g_test_run();
}
