/* Opening, saving, exporting, following a file that changes, and recovering from a crash. */
#include "core/rescue.h"
#include "io/save.h"
#include "io/scratch.h"
#include "session/document/backup.h"
#include "session/document/reader.h"
#include "session/document/recovery.h"
#include "session/document/writer.h"
#include "support/fixtures.h"

#include <glib/gstdio.h>
#include <unistd.h>

#define LEVEL "c...H.....T./............"
#define PATIENCE (60 * G_TIME_SPAN_SECOND)

/* Runs the main loop until @condition holds. */
#define await(condition)                                                                           \
  G_STMT_START                                                                                     \
  {                                                                                                \
    const gint64 deadline = g_get_monotonic_time() + PATIENCE;                                     \
    while (!(condition))                                                                           \
      run_briefly(deadline, __LINE__);                                                             \
  }                                                                                                \
  G_STMT_END

/* What one window has for its files. */
typedef struct {
  WaylayMessages *messages;
  WaylayDocument *document;
  WaylayReader *reader;
  WaylayWriter *writer;
  WaylayRecovery *recovery; /* NULL unless the test is of that */
  guint n_replaced;
  guint n_outdated;
  guint n_ambiguous;
} Desk;

static void
run_briefly(gint64 deadline, int line)
{
  if (g_get_monotonic_time() > deadline)
    g_error("what line %d waits for never happened", line);
  if (!g_main_context_iteration(NULL, FALSE))
    g_usleep(G_TIME_SPAN_MILLISECOND);
}

static void
count(guint *counter)
{
  ++*counter;
}

static Desk *
desk_new(void)
{
  Desk *desk = g_new0(Desk, 1);

  desk->messages = g_object_new(WAYLAY_TYPE_MESSAGES, NULL);
  desk->document = waylay_document_new();
  desk->reader = waylay_reader_new(desk->document, desk->messages);
  desk->writer = waylay_writer_new(desk->document, desk->messages);
  g_signal_connect_swapped(desk->document, "replaced", G_CALLBACK(count), &desk->n_replaced);
  g_signal_connect_swapped(desk->reader, "outdated", G_CALLBACK(count), &desk->n_outdated);
  g_signal_connect_swapped(desk->reader, "ambiguous", G_CALLBACK(count), &desk->n_ambiguous);
  return desk;
}

static void
settle(Desk *desk)
{
  await(!waylay_document_is_busy(desk->document));
}

/* As a crash would, this leaves any backup behind. */
static void
desk_free(Desk *desk)
{
  gpointer recovery = desk->recovery;

  settle(desk);
  if (recovery != NULL) {
    g_object_add_weak_pointer(recovery, &recovery);
    g_object_unref(desk->recovery);
    await(recovery == NULL);
  }
  g_object_unref(desk->writer);
  g_object_unref(desk->reader);
  g_object_unref(desk->document);
  g_object_unref(desk->messages);
  g_free(desk);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Desk, desk_free)

static const WaylayLevel *
level_of(Desk *desk)
{
  return waylay_document_get_level(desk->document);
}

static gboolean
has_grid(Desk *desk, const char *rows)
{
  g_autoptr(WaylayGrid) grid = fixture_grid(rows);

  return waylay_grid_equal(level_of(desk)->grid, grid);
}

static gboolean
is_modified(Desk *desk)
{
  return waylay_document_is_modified(desk->document);
}

static const char *
title_of(Desk *desk)
{
  return waylay_document_get_title(desk->document);
}

static const char *
message_of(Desk *desk)
{
  return waylay_messages_get_text(desk->messages);
}

static void
paint(Desk *desk, int x, int y, guint8 ground)
{
  g_autoptr(WaylayScenario) changed =
      waylay_scenario_copy(waylay_document_get_scenario(desk->document));

  waylay_grid_set(waylay_level_edit_grid(fixture_level(changed)), (WaylayCell){x, y}, ground);
  waylay_rescue(fixture_level(changed), NULL);
  waylay_document_apply(desk->document, changed, "Paint");
}

static void
move(Desk *desk, WaylayId id, int x, int y)
{
  g_autoptr(WaylayScenario) changed =
      waylay_scenario_copy(waylay_document_get_scenario(desk->document));

  waylay_level_edit(fixture_level(changed), id)->cell = (WaylayCell){x, y};
  waylay_document_apply(desk->document, changed, "Move");
}

static void
write_map(const char *name, const char *rows)
{
  g_autoptr(WaylayScenario) scenario = fixture_scenario(rows);
  g_autofree char *path = scratch_path(name);

  g_assert_true(waylay_save(path, scenario, FALSE, NULL, NULL));
}

static void
write_text(const char *name, const char *text)
{
  g_free(scratch_write(name, text, -1));
}

static char *
read_text(const char *name)
{
  g_autofree char *path = scratch_path(name);

  return scratch_read(path);
}

static void
open_file(Desk *desk, const char *name)
{
  g_autofree char *path = scratch_path(name);

  waylay_reader_open(desk->reader, path);
  settle(desk);
}

static Desk *
open_map(const char *name, const char *rows)
{
  Desk *desk = desk_new();

  write_map(name, rows);
  open_file(desk, name);
  g_assert_cmpstr(title_of(desk), ==, name);
  return desk;
}

static void
keep_result(G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer slot)
{
  *(GAsyncResult **)slot = g_object_ref(result);
}

static gboolean
save_fully(Desk *desk, const char *name, gboolean overwrite, GError **error)
{
  g_autofree char *path = scratch_path(name);
  g_autoptr(GAsyncResult) result = NULL;

  waylay_writer_save_async(desk->writer, path, NULL, overwrite, keep_result, &result);
  await(result != NULL);
  return waylay_writer_save_finish(desk->writer, result, error);
}

static gboolean
save(Desk *desk, const char *name)
{
  return save_fully(desk, name, FALSE, NULL);
}

/* What the watch does after a change, for tests of changes that must have no effect. A check is
 * dropped if the watch stirs meanwhile, so this goes on until one has had its effect. */
static void
check_file(Desk *desk)
{
  g_autoptr(WaylayOrigin) before = waylay_origin_ref(waylay_document_get_origin(desk->document));

  await(waylay_reader_check(desk->reader));
  await(waylay_document_get_origin(desk->document) != before);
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
  g_autoptr(Desk) desk = open_map("level.waylay", LEVEL);
  g_autoptr(WaylayLevel) before = NULL;

  paint(desk, 0, 1, WAYLAY_WALL);
  before = waylay_level_ref(level_of(desk));
  for (guint i = 0; i < G_N_ELEMENTS(files); i++) {
    if (files[i][1] != NULL)
      write_text(files[i][0], files[i][1]);
    open_file(desk, files[i][0]);
    assert_holds(message_of(desk), files[i][0]);
    g_assert_cmpint(waylay_messages_get_kind(desk->messages), ==, WAYLAY_MESSAGE_ERROR);
    g_assert_true(level_of(desk) == before);
    g_assert_cmpstr(title_of(desk), ==, "level.waylay");
    g_assert_nonnull(waylay_document_get_undo_label(desk->document));
  }
}

static void
test_last_open_wins(void)
{
  g_autoptr(Desk) desk = open_map("level.waylay", LEVEL);
  const WaylayRecipe recipe = {WAYLAY_GENERATOR_MAZE, 21, 11, 1, 1};

  waylay_reader_reload(desk->reader);
  waylay_reader_generate(desk->reader, &recipe);
  settle(desk);
  g_assert_cmpint(level_of(desk)->grid->width, ==, 21);
  g_assert_null(waylay_document_get_path(desk->document));

  waylay_reader_generate(desk->reader, &recipe);
  waylay_reader_open_example(desk->reader, waylay_example_at(0));
  settle(desk);
  g_assert_cmpint(level_of(desk)->grid->width, ==, 100);
}

static void
test_map_gets_pieces(void)
{
  g_autoptr(Desk) desk = open_map("cut.txt", "#..../...../...../...../.....");

  assert_cell(level_of(desk)->hero->cell, 4, 4);
  assert_holds(message_of(desk), "invented");
  g_assert_cmpint(waylay_messages_get_kind(desk->messages), ==, WAYLAY_MESSAGE_IMPORTED);
  g_assert_false(is_modified(desk));
}

static void
test_edits_outlive_a_slow_open(void)
{
  g_autoptr(Desk) desk = open_map("first.waylay", LEVEL);
  g_autofree char *second = scratch_path("second.waylay");

  write_map("second.waylay", "H.T");
  waylay_reader_open(desk->reader, second);
  paint(desk, 2, 1, WAYLAY_WALL);
  settle(desk);
  g_assert_cmpstr(title_of(desk), ==, "first.waylay");
  g_assert_cmpuint(waylay_grid_get(level_of(desk)->grid, (WaylayCell){2, 1}), ==, WAYLAY_WALL);
  assert_holds(message_of(desk), "edited meanwhile");
}

static void
test_image_scale(void)
{
  g_autoptr(Desk) desk = desk_new();
  g_autofree char *path = fixture_path("images/special/wide200x100.png");
  g_autoptr(WaylayImportOptions) options = waylay_import_options_new();
  WaylayCell fitted;

  waylay_reader_open(desk->reader, path);
  settle(desk);
  g_assert_cmpint(level_of(desk)->grid->width, ==, 100);
  g_assert_nonnull(waylay_document_get_origin(desk->document)->backdrop);
  fitted = level_of(desk)->hero->cell;

  options->cells = WAYLAY_CELLS_NATIVE;
  waylay_reader_import(desk->reader, path, options);
  settle(desk);
  assert_cell(level_of(desk)->hero->cell, 2 * fitted.x, 2 * fitted.y);
  waylay_reader_reload(desk->reader);
  settle(desk);
  g_assert_cmpint(level_of(desk)->grid->width, ==, 200);
  assert_cell(level_of(desk)->hero->cell, 2 * fitted.x, 2 * fitted.y);
}

static void
test_ambiguous_file(void)
{
  g_autoptr(Desk) desk = desk_new();
  const WaylayImportOptions *tried = NULL;
  g_autoptr(WaylayImportOptions) options = NULL;
  g_autofree char *path = NULL;

  write_text("odd.txt", "....\n.??.\n....\n");
  open_file(desk, "odd.txt");
  g_assert_cmpuint(desk->n_ambiguous, ==, 1);
  g_assert_cmpuint(desk->n_replaced, ==, 0);
  path = g_strdup(waylay_reader_get_ambiguous(desk->reader, &tried));
  options = waylay_import_options_copy(tried);

  waylay_symbols_set(options->roles, "?", WAYLAY_ROLE_WATER);
  waylay_reader_import(desk->reader, path, options);
  await(has_grid(desk, "..../.~~./...."));

  /* The role stays, even across a reading that has no use for it. */
  write_text("odd.txt", "....\n.#..\n....\n");
  await(has_grid(desk, "..../.#../...."));
  write_text("odd.txt", "....\n..?.\n....\n");
  await(has_grid(desk, "..../..~./...."));
  g_assert_cmpuint(desk->n_replaced, ==, 1);
}

static void
test_save(void)
{
  g_autoptr(Desk) desk = open_map("map.txt", "...../.....");
  g_autoptr(Desk) other = desk_new();

  g_assert_false(waylay_origin_is_scenario(waylay_document_get_origin(desk->document)));
  paint(desk, 2, 0, 7);
  g_assert_true(is_modified(desk));
  g_assert_true(save(desk, "\xFF<b>.waylay"));
  g_assert_false(is_modified(desk));
  g_assert_true(waylay_origin_is_scenario(waylay_document_get_origin(desk->document)));
  g_assert_true(g_utf8_validate(title_of(desk), -1, NULL));
  g_assert_true(g_utf8_validate(message_of(desk), -1, NULL));

  check_file(desk);
  g_assert_cmpstr(waylay_document_get_undo_label(desk->document), ==, "Paint");
  open_file(other, "\xFF<b>.waylay");
  g_assert_true(waylay_level_equal(level_of(other), level_of(desk)));
}

static void
test_edit_during_save(void)
{
  g_autoptr(Desk) desk = open_map("level.waylay", LEVEL);
  g_autofree char *path = scratch_path("level.waylay");

  for (int x = 0; x < 2; x++) {
    paint(desk, x, 1, WAYLAY_WALL);
    waylay_writer_save_async(desk->writer, path, NULL, FALSE, NULL, NULL);
  }
  paint(desk, 2, 1, WAYLAY_WALL);
  settle(desk);
  g_assert_true(is_modified(desk));
  waylay_document_undo(desk->document);
  g_assert_false(is_modified(desk));

  waylay_document_redo(desk->document);
  waylay_writer_save_async(desk->writer, path, NULL, FALSE, NULL, NULL);
  waylay_reader_open_example(desk->reader, waylay_example_at(0));
  settle(desk);
  g_assert_null(waylay_document_get_path(desk->document));
  open_file(desk, "level.waylay");
  g_assert_true(has_grid(desk, "............/###........."));
}

static void
test_failed_save(void)
{
  g_autoptr(Desk) desk = open_map("level.waylay", LEVEL);

  paint(desk, 0, 1, WAYLAY_WALL);
  g_assert_false(save(desk, "nowhere/lost.waylay"));
  assert_holds(message_of(desk), "lost.waylay");
  g_assert_false(save(desk, "level.xyz"));
  assert_holds(message_of(desk), ".waylay");
  g_assert_true(is_modified(desk));
  g_assert_cmpstr(title_of(desk), ==, "level.waylay");
}

/* No monitor has had the time to see the change at first, and the file's size does not show it. */
static void
test_save_spares_a_changed_file(void)
{
  g_autoptr(Desk) desk = open_map("level.waylay", "H...T");
  g_autofree char *theirs = NULL;
  g_autofree char *after = NULL;

  paint(desk, 1, 0, 4);
  write_map("level.waylay", "H.#.T");
  theirs = read_text("level.waylay");
  for (guint n_warnings = 0; n_warnings < 2; n_warnings++) {
    g_autoptr(GError) error = NULL;

    await(desk->n_outdated >= n_warnings);
    g_assert_false(save_fully(desk, "./level.waylay", FALSE, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  }
  after = read_text("level.waylay");
  g_assert_cmpstr(after, ==, theirs);

  g_assert_true(save_fully(desk, "level.waylay", TRUE, NULL));
  write_map("level.waylay", "H4..T");
  paint(desk, 2, 0, 4);
  g_assert_true(save(desk, "level.waylay"));
}

static void
test_comments_follow_the_file(void)
{
  g_autoptr(Desk) desk = open_map("level.waylay", "H...T");
  g_autofree char *saved = NULL;
  g_autofree char *noted = NULL;
  g_autofree char *after = NULL;

  paint(desk, 1, 0, 4);
  g_assert_true(save(desk, "level.waylay"));
  saved = read_text("level.waylay");
  noted = g_strconcat("# a note\n", saved, NULL);
  write_text("level.waylay", noted);
  check_file(desk);

  waylay_document_undo(desk->document);
  g_assert_true(has_grid(desk, "....."));
  g_assert_true(save(desk, "copy.waylay"));
  after = read_text("copy.waylay");
  g_assert_true(g_str_has_prefix(after, "# a note\n[Waylay]"));
}

static void
test_export(void)
{
  g_autoptr(Desk) desk = open_map("level.waylay", LEVEL);

  paint(desk, 0, 1, 5);
  g_assert_true(save(desk, "out.map"));
  assert_holds(message_of(desk), "Exported out.map");
  assert_holds(message_of(desk), "cost");
  g_assert_true(is_modified(desk));
  g_assert_cmpstr(title_of(desk), ==, "level.waylay");
}

static void
test_imported_files_are_never_written(void)
{
  static const char *const names[] = {"own.map", "./own.map", "soft.waylay", "hard.csv",
                                      "roles.txt"};
  g_autofree char *roles = scratch_write("waylay-roles.ini", "# none\n", -1);
  g_autoptr(Desk) desk = open_map("own.map", "...../.....");
  g_autofree char *soft = scratch_path("soft.waylay");
  g_autofree char *hard = scratch_path("hard.csv");
  g_autofree char *roles_link = scratch_path("roles.txt");
  g_autofree char *before = read_text("own.map");
  g_autofree char *after = NULL;

  g_assert_no_errno(symlink("own.map", soft));
  g_assert_no_errno(link(waylay_document_get_path(desk->document), hard));
  g_assert_no_errno(symlink(roles, roles_link));
  paint(desk, 2, 0, WAYLAY_WALL);
  for (int round = 0; round < 2; round++) {
    for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
      g_assert_false(save(desk, names[i]));
      assert_holds(message_of(desk), "the level was read from this file");
    }
    g_assert_true(save(desk, "mine.waylay"));
    check_file(desk);
  }
  after = read_text("own.map");
  g_assert_cmpstr(after, ==, before);
}

static void
test_reload_on_change(void)
{
  g_autoptr(Desk) desk = open_map("drawn.png", "#...../....../......");
  const WaylayCell hero = level_of(desk)->hero->cell;

  write_map("drawn.png", "##..../....../......");
  await(has_grid(desk, "##..../....../......"));
  g_assert_false(is_modified(desk));

  move(desk, WAYLAY_TARGET, 3, 2);
  write_map("drawn.png", "#...../...#../...#..");
  await(has_grid(desk, "#...../...#../...#.."));
  assert_cell(level_of(desk)->hero->cell, hero.x, hero.y);
  assert_holds(message_of(desk), "Target moved from (3, 2)");
  g_assert_null(strstr(message_of(desk), "invented"));
  g_assert_true(is_modified(desk));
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
  open_file(desk, "large.png");
  gdk_pixbuf_fill(retouched, 0xFFFFFFFF);
  memset(gdk_pixbuf_get_pixels(retouched), 0, 3);
  g_assert_true(gdk_pixbuf_save(retouched, path, "png", NULL, NULL));
  await(!waylay_grid_equal(level_of(desk)->grid, grid));
  g_assert_cmpint(level_of(desk)->grid->width, ==, 150);
  g_assert_cmpuint(waylay_grid_census(level_of(desk)->grid).walls, ==, 1);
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
  open_file(desk, "map.tmx");
  g_assert_true(has_grid(desk, ".#.."));

  /* The map has no say in this, so it neither needs a question nor is lost. */
  changed = waylay_scenario_copy(waylay_document_get_scenario(desk->document));
  changed->policy.aim = WAYLAY_AIM_QUICKEST;
  waylay_document_apply(desk->document, changed, "Aim");
  write_tileset(2);
  await(has_grid(desk, "..#."));
  g_assert_cmpint(waylay_document_get_scenario(desk->document)->policy.aim, ==,
                  WAYLAY_AIM_QUICKEST);
  g_assert_true(is_modified(desk));
  g_assert_false(save(desk, "map.tmx"));
}

static void
test_displaced_pieces_go_back(void)
{
  g_autoptr(Desk) desk = open_map("map.txt", "..../..../..../....");
  g_autoptr(WaylayLevel) before = waylay_level_ref(level_of(desk));

  write_text("map.txt", "....\n");
  await(level_of(desk)->grid->height == 1);
  write_text("map.txt", "....\n....\n");
  await(level_of(desk)->grid->height == 2);
  write_text("map.txt", "....\n....\n....\n....\n");
  await(level_of(desk)->grid->height == 4);
  g_assert_true(waylay_level_equal(level_of(desk), before));
  g_assert_false(is_modified(desk));

  /* But not one that the user has put elsewhere since. */
  write_text("map.txt", "....\n");
  await(level_of(desk)->grid->height == 1);
  move(desk, WAYLAY_HERO, (level_of(desk)->hero->cell.x + 1) % 4, 0);
  write_text("map.txt", "....\n....\n....\n....\n");
  await(level_of(desk)->grid->height == 4);
  g_assert_cmpint(level_of(desk)->hero->cell.y, ==, 0);
}

/* The writer stops for longer than the wait for quiet, with the file still open. */
static void
test_a_half_written_file_is_not_read(void)
{
  g_autoptr(Desk) desk = open_map("map.txt", "..../....");
  FILE *file = g_fopen(waylay_document_get_path(desk->document), "w");
  const gint64 resume = g_get_monotonic_time() + 600 * G_TIME_SPAN_MILLISECOND;

  fputs("#...\n", file);
  fflush(file);
  await(g_get_monotonic_time() > resume);
  g_assert_true(has_grid(desk, "..../...."));
  fputs("..#.\n", file);
  fclose(file);
  await(has_grid(desk, "#.../..#."));
}

static void
test_change_spares_edits(void)
{
  g_autoptr(Desk) desk = open_map("level.waylay", "H...T");

  paint(desk, 1, 0, 4);
  write_map("level.waylay", "T.#H.");
  await(desk->n_outdated > 0);
  g_assert_true(has_grid(desk, ".4..."));

  waylay_reader_reload(desk->reader);
  await(has_grid(desk, "..#.."));
  assert_cell(level_of(desk)->hero->cell, 3, 0);
  g_assert_false(is_modified(desk));

  waylay_document_undo(desk->document);
  g_assert_true(has_grid(desk, ".4..."));
  g_assert_true(is_modified(desk));
}

static void
test_broken_change(void)
{
  g_autoptr(Desk) desk = open_map("map.csv", "..../.#..");

  write_text("map.csv", "0,0\n0\n");
  await(waylay_messages_get_kind(desk->messages) == WAYLAY_MESSAGE_ERROR);
  assert_holds(message_of(desk), "map.csv");
  g_assert_true(has_grid(desk, "..../.#.."));

  write_map("map.csv", "..../.#..");
  await(*message_of(desk) == '\0');
}

static void
test_deleted_file(void)
{
  g_autoptr(Desk) desk = open_map("level.waylay", LEVEL);
  g_autofree char *path = scratch_path("level.waylay");

  g_assert_no_errno(g_unlink(path));
  await(is_modified(desk));
  assert_holds(message_of(desk), "deleted");
  write_map("level.waylay", LEVEL);
  await(!is_modified(desk));

  g_assert_no_errno(g_unlink(path));
  await(is_modified(desk));
  g_assert_true(save(desk, "level.waylay"));
  g_assert_false(is_modified(desk));
}

/* Whichever of the two ends first, the document must end up as its new file has it. */
static void
test_save_during_reload(void)
{
  g_autofree char *path = scratch_path("saved.waylay");
  g_autoptr(WaylayGrid) grid = waylay_grid_new(1500, 1500);
  g_autoptr(WaylayScenario) large = waylay_scenario_new(grid);
  g_autofree char *map = scratch_path("slow.csv");
  g_autoptr(Desk) desk = open_map("slow.csv", "..../....");

  g_assert_true(waylay_save(map, large, TRUE, NULL, NULL));
  g_assert_true(waylay_reader_check(desk->reader));
  waylay_writer_save_async(desk->writer, path, NULL, FALSE, NULL, NULL);
  settle(desk);
  g_assert_cmpstr(title_of(desk), ==, "saved.waylay");
  g_assert_cmpint(level_of(desk)->grid->width, ==, 4);
  g_assert_false(is_modified(desk));
}

static void
test_linked_file(void)
{
  g_autoptr(Desk) desk = desk_new();
  g_autofree char *link = scratch_path("link.map");

  write_map("real.map", "...../.....");
  write_map("other.map", "#..../.....");
  g_assert_no_errno(symlink("real.map", link));
  open_file(desk, "link.map");
  g_assert_cmpstr(title_of(desk), ==, "link.map");

  write_map("real.map", "...../..#..");
  await(has_grid(desk, "...../..#.."));
  g_assert_no_errno(g_unlink(link));
  g_assert_no_errno(symlink("other.map", link));
  await(has_grid(desk, "#..../....."));
  write_map("other.map", "##.../.....");
  await(has_grid(desk, "##.../....."));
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
  open_file(desk, "shortcut/../a.waylay");
  write_map("real/a.waylay", "H#..T");
  await(has_grid(desk, ".#..."));

  paint(desk, 2, 0, 7);
  waylay_writer_save_async(desk->writer, waylay_document_get_path(desk->document), NULL, FALSE,
                           NULL, NULL);
  settle(desk);
  decoy = read_text("a.waylay");
  real = read_text("real/a.waylay");
  g_assert_cmpstr(decoy, ==, "decoy");
  assert_holds(real, "=.#7..");
}

static void
test_a_roles_file_counts_as_a_change(void)
{
  g_autoptr(Desk) desk = open_map("map.txt", ".5../....");

  write_text("waylay-roles.ini", "[Roles]\n5=cover\n");
  await(has_grid(desk, ".*../...."));
}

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
  settle(desk);
  g_assert_cmpstr(title_of(desk), ==, title);
  g_assert_true(is_modified(desk));
  return desk;
}

static void
test_recovery(void)
{
  g_autoptr(Desk) named = with_recovery(open_map("level.waylay", "H...T"));
  g_autoptr(Desk) untitled = with_recovery(desk_new());
  g_autoptr(WaylayLevel) drawn = NULL;

  paint(named, 1, 0, 4);
  await(count_copies("=.4...\n") == 1);
  paint(untitled, 0, 0, WAYLAY_WATER);
  drawn = waylay_level_ref(level_of(untitled));
  await(count_copies("") == 2);
  g_assert_cmpuint(count_orphans(), ==, 0);

  g_clear_pointer(&named, desk_free);
  g_clear_pointer(&untitled, desk_free);
  await(count_orphans() == 2);
  untitled = recover_newest("Opening Scene");
  g_assert_true(waylay_level_equal(level_of(untitled), drawn));
  g_assert_cmpuint(count_copies(""), ==, 2);
  waylay_recovery_stop(untitled->recovery);

  named = recover_newest("level.waylay");
  g_assert_true(has_grid(named, ".4..."));
  g_assert_cmpuint(count_orphans(), ==, 0);
  g_assert_true(save(named, "level.waylay"));
  g_assert_cmpuint(count_copies(""), ==, 0);
}

static void
test_recovery_spares_a_changed_file(void)
{
  g_autoptr(Desk) desk = with_recovery(open_map("level.waylay", "H...T"));
  g_autoptr(GError) error = NULL;

  paint(desk, 1, 0, 4);
  await(count_copies("") == 1);
  g_clear_pointer(&desk, desk_free);
  await(count_orphans() == 1);
  write_map("level.waylay", "H.#.T");

  desk = recover_newest("level.waylay");
  g_assert_false(save_fully(desk, "level.waylay", FALSE, &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  waylay_document_undo(desk->document);
  g_assert_true(has_grid(desk, "..#.."));
  g_assert_cmpuint(count_copies(""), ==, 0);
}

static gboolean
repaint(Desk *desk)
{
  paint(desk, 1, 0, waylay_grid_get(level_of(desk)->grid, (WaylayCell){1, 0}) == 2 ? 3 : 2);
  return TRUE;
}

static void
test_steady_work_is_kept(void)
{
  g_autoptr(Desk) desk = with_recovery(open_map("level.waylay", "H...T"));

  await(repaint(desk) && count_copies("") == 1);
  waylay_recovery_stop(desk->recovery);
}

int
main(int argc, char **argv)
{
  scratch_test_init(&argc, &argv);
  g_test_add_func("/document/open/failed", test_failed_open);
  g_test_add_func("/document/open/last-wins", test_last_open_wins);
  g_test_add_func("/document/open/map-gets-pieces", test_map_gets_pieces);
  g_test_add_func("/document/open/edits-meanwhile", test_edits_outlive_a_slow_open);
  g_test_add_func("/document/open/image-scale", test_image_scale);
  g_test_add_func("/document/open/ambiguous", test_ambiguous_file);
  g_test_add_func("/document/save/reopens", test_save);
  g_test_add_func("/document/save/edit-meanwhile", test_edit_during_save);
  g_test_add_func("/document/save/failed", test_failed_save);
  g_test_add_func("/document/save/changed-on-disk", test_save_spares_a_changed_file);
  g_test_add_func("/document/save/comments", test_comments_follow_the_file);
  g_test_add_func("/document/save/dots-after-a-link", test_dots_after_a_linked_folder);
  g_test_add_func("/document/export/elsewhere", test_export);
  g_test_add_func("/document/export/imported-files", test_imported_files_are_never_written);
  g_test_add_func("/document/reload/on-change", test_reload_on_change);
  g_test_add_func("/document/reload/retouched-export", test_a_retouched_export_keeps_its_size);
  g_test_add_func("/document/reload/tileset", test_a_tileset_counts_as_a_change);
  g_test_add_func("/document/reload/displaced-pieces", test_displaced_pieces_go_back);
  g_test_add_func("/document/reload/half-written", test_a_half_written_file_is_not_read);
  g_test_add_func("/document/reload/linked-file", test_linked_file);
  g_test_add_func("/document/reload/roles-file", test_a_roles_file_counts_as_a_change);
  g_test_add_func("/document/reload/spares-edits", test_change_spares_edits);
  g_test_add_func("/document/reload/broken", test_broken_change);
  g_test_add_func("/document/reload/deleted", test_deleted_file);
  g_test_add_func("/document/reload/save-meanwhile", test_save_during_reload);
  g_test_add_func("/document/recovery/two-windows", test_recovery);
  g_test_add_func("/document/recovery/changed-file", test_recovery_spares_a_changed_file);
  g_test_add_func("/document/recovery/steady-work", test_steady_work_is_kept);
  return g_test_run();
}
