/* The drawing tools, and undo. */
#include "search/search.h"
#include "session/edit/paint.h"
#include "session/edit/strokes.h"
#include "session/harness.h"

#define BRUSH(shape, paint, width)                                                                 \
  ((WaylayBrush){.tool = (shape), .ground = (paint), .size = (width)})
#define WALL_WITH(shape) BRUSH(WAYLAY_TOOL_##shape, WAYLAY_WALL, 1)

static WaylaySession *
edit(const char *rows)
{
  WaylaySession *session = harness_new(rows);

  waylay_session_set_mode(session, WAYLAY_MODE_EDIT);
  return session;
}

static gboolean
can_undo(WaylaySession *session)
{
  return waylay_document_get_undo_label(waylay_session_get_document(session)) != NULL;
}

static gboolean
can_redo(WaylaySession *session)
{
  return waylay_document_get_redo_label(waylay_session_get_document(session)) != NULL;
}

static void
test_shapes(void)
{
  g_autoptr(WaylaySession) session = edit("H...../....../....../....../.....T");

  harness_stroke(session, BRUSH(WAYLAY_TOOL_BRUSH, 5, 3), (WaylayCell){5, 0}, (WaylayCell){5, 1});
  assert_grid(grid_of(session), "....55/....55/....55/....../......");
  harness_stroke(session, WALL_WITH(RECTANGLE), (WaylayCell){1, 3}, (WaylayCell){-9, 9});
  assert_grid(grid_of(session), "....55/....55/....55/##..../##....");
  harness_stroke(session, WALL_WITH(LINE), (WaylayCell){2, 0}, (WaylayCell){2, 2});
  harness_stroke(session, BRUSH(WAYLAY_TOOL_FILL, 2, 1), (WaylayCell){1, 1}, (WaylayCell){1, 1});
  assert_grid(grid_of(session), "22#.55/22#.55/22#.55/##..../##....");
}

static void
test_large_fill(void)
{
  g_autoptr(WaylayGrid) grid = waylay_grid_new(600, 600);
  g_autoptr(WaylayScenario) scenario = waylay_scenario_new(grid);
  g_autoptr(WaylaySession) session = NULL;

  fixture_target(scenario)->cell = (WaylayCell){5, 0};
  session = harness_new_from(scenario);
  harness_stroke(session, WALL_WITH(FILL), (WaylayCell){9, 9}, (WaylayCell){9, 9});
  g_assert_cmpuint(waylay_grid_census(grid_of(session)).free, ==, 2);
}

static void
test_preview(void)
{
  g_autoptr(WaylaySession) session = edit("H.../..../...T");
  WaylayEditor *editor = waylay_session_get_editor(session);

  waylay_editor_begin_stroke(editor, WALL_WITH(LINE), (WaylayCell){1, 0});
  waylay_editor_drag(editor, (WaylayPoint){1, 2});
  harness_settle(session);
  g_assert_true(solution_of(session)->no_route);

  waylay_editor_drag(editor, (WaylayPoint){3, 0});
  harness_settle(session);
  assert_grid(grid_of(session), ".###/..../....");
  g_assert_cmpint(solution_of(session)->verdict, ==, WAYLAY_VERDICT_ESCAPE);

  waylay_editor_abandon(editor);
  assert_grid(grid_of(session), "..../..../....");
  g_assert_false(can_undo(session));
  g_assert_false(waylay_document_is_modified(waylay_session_get_document(session)));
}

/* However fast the pointer, a wall from top to bottom stops even a piece that cuts corners. */
static void
test_no_gaps(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);

  for (int round = 0; round < 200; round++) {
    g_autoptr(WaylayGrid) grid = waylay_grid_new(40, 40);
    g_autoptr(WaylayGraph) graph = NULL;
    g_autoptr(WaylaySearch) search = NULL;
    const WaylayQuery query = waylay_query_between((WaylayCell){0, 20}, (WaylayCell){39, 20});
    WaylayCell from = {g_rand_int_range(rand, 1, 39), -3};

    while (from.y < grid->height) {
      WaylayCell to = {g_rand_int_range(rand, 1, 39), from.y};

      to.y += g_rand_int_range(rand, -10, 30);
      waylay_paint_line(grid, from, to, 1, WAYLAY_WALL);
      from = to;
    }
    graph = waylay_graph_new(grid, WAYLAY_DIAGONAL_ALWAYS);
    search = waylay_search_new(graph, WAYLAY_ALGORITHM_BFS, NULL);
    waylay_search_start(search, &query, NULL);
    waylay_search_finish(search, NULL);
    g_assert_false(waylay_search_found(search));
  }
}

static void
test_pieces_are_spared(void)
{
  for (WaylayTool tool = WAYLAY_TOOL_BRUSH; waylay_tool_paints(tool); tool++) {
    g_autoptr(WaylaySession) session = edit(".H.c.T.");
    guint refusals = 0;

    harness_count(waylay_session_get_messages(session), "refused", &refusals);
    harness_stroke(session, BRUSH(tool, WAYLAY_WALL, 1), (WaylayCell){0, 0}, (WaylayCell){6, 0});
    assert_grid(grid_of(session), "#.#.#.#");
    g_assert_cmpuint(refusals, ==, 1);
    assert_holds(message_of(session), "no wall was painted");
    assert_cell(waylay_session_get_level(session)->hero->cell, 1, 0);
  }
}

static void
test_items_and_stops_are_spared(void)
{
  g_autoptr(WaylaySession) session = edit("H.g..T/.K..3.");

  harness_set(session, ENEMY(1), "route", "2,0;4,1");
  harness_stroke(session, BRUSH(WAYLAY_TOOL_LINE, WAYLAY_WATER, 1), (WaylayCell){0, 1},
                 (WaylayCell){5, 1});
  assert_grid(grid_of(session), "....../~.~~3~");
  assert_holds(message_of(session), "Enemy has a stop on (4, 1)");
}

static void
test_undo_under_piece(void)
{
  g_autoptr(WaylaySession) session = edit("H.#.T");
  WaylayDocument *document = waylay_session_get_document(session);

  harness_stroke(session, BRUSH(WAYLAY_TOOL_BRUSH, WAYLAY_FLOOR, 1), (WaylayCell){2, 0},
                 (WaylayCell){2, 0});
  waylay_session_place(session, WAYLAY_HERO, (WaylayCell){2, 0});
  waylay_document_undo(document);
  assert_grid(grid_of(session), ".....");
  assert_cell(waylay_session_get_level(session)->hero->cell, 0, 0);
  waylay_document_undo(document);
  assert_grid(grid_of(session), "..#..");
  waylay_document_redo(document);
  waylay_document_redo(document);
  assert_cell(waylay_session_get_level(session)->hero->cell, 2, 0);
}

static void
random_stroke(WaylaySession *session, GRand *rand)
{
  WaylayBrush brush = {0};
  WaylayCell ends[2];

  brush.tool = (WaylayTool)g_rand_int_range(rand, WAYLAY_TOOL_BRUSH, WAYLAY_TOOL_FILL + 1);
  brush.ground = (guint8)g_rand_int_range(rand, 0, WAYLAY_N_GROUNDS);
  brush.size = g_rand_int_range(rand, 1, 5);
  for (guint i = 0; i < G_N_ELEMENTS(ends); i++) {
    ends[i].x = g_rand_int_range(rand, -2, grid_of(session)->width + 2);
    ends[i].y = g_rand_int_range(rand, -2, grid_of(session)->height + 2);
  }
  harness_stroke(session, brush, ends[0], ends[1]);
}

/* A list of whole maps stands in for the history's differences. */
static void
test_undo_and_redo(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(2);
  g_autoptr(WaylayGrid) first = fixture_random_grid(rand, 23, 17, 0.2, 0.2);
  g_autoptr(WaylayScenario) level = waylay_scenario_new(first);
  g_autoptr(GPtrArray) maps = g_ptr_array_new_with_free_func((GDestroyNotify)waylay_grid_unref);
  g_autoptr(WaylaySession) session = NULL;
  WaylayDocument *document;
  guint now = 0;

  fixture_hero(level)->cell = fixture_random_cell(rand, first);
  fixture_target(level)->cell = fixture_random_cell(rand, first);
  session = harness_new_from(level);
  document = waylay_session_get_document(session);
  waylay_session_set_mode(session, WAYLAY_MODE_EDIT);
  g_ptr_array_add(maps, waylay_grid_copy(first));

  for (int action = 0; action < 500; action++) {
    const gboolean forward = g_rand_boolean(rand);

    g_assert_cmpint(can_undo(session), ==, now > 0);
    g_assert_cmpint(can_redo(session), ==, now + 1 < maps->len);
    if (g_rand_boolean(rand) && (forward ? can_redo : can_undo)(session)) {
      (forward ? waylay_document_redo : waylay_document_undo)(document);
      now = forward ? now + 1 : now - 1;
      g_assert_true(waylay_grid_equal(grid_of(session), maps->pdata[now]));
      continue;
    }
    random_stroke(session, rand);
    if (!waylay_grid_equal(grid_of(session), maps->pdata[now])) {
      g_ptr_array_set_size(maps, (int)++now);
      g_ptr_array_add(maps, waylay_grid_copy(grid_of(session)));
    }
  }

  while (can_undo(session))
    waylay_document_undo(document);
  g_assert_true(waylay_scenario_equal(waylay_session_get_scenario(session), level));
  g_assert_false(waylay_document_is_modified(waylay_session_get_document(session)));
}

/* Going on would paint over the map as it was before the undo. */
static void
test_undo_ends_a_stroke(void)
{
  g_autoptr(WaylaySession) session = edit("H...T");
  WaylayEditor *editor = waylay_session_get_editor(session);

  waylay_editor_begin_stroke(editor, WALL_WITH(LINE), (WaylayCell){1, 0});
  waylay_document_undo(waylay_session_get_document(session));
  waylay_editor_drag(editor, (WaylayPoint){3, 0});
  assert_grid(grid_of(session), ".....");
  g_assert_true(can_redo(session));
}

static void
test_open_forgets_edits(void)
{
  g_autoptr(WaylaySession) session = edit("H...T");
  WaylayEditor *editor = waylay_session_get_editor(session);

  harness_stroke(session, WALL_WITH(BRUSH), (WaylayCell){1, 0}, (WaylayCell){1, 0});
  waylay_editor_begin_stroke(editor, WALL_WITH(BRUSH), (WaylayCell){2, 0});
  harness_open(session, "level.waylay");
  waylay_editor_drag(editor, (WaylayPoint){3, 0});
  assert_grid(grid_of(session), ".....");
  g_assert_false(can_undo(session));
}

int
main(int argc, char **argv)
{
  scratch_test_init(&argc, &argv);
  g_test_add_func("/editor/shapes", test_shapes);
  g_test_add_func("/editor/large-fill", test_large_fill);
  g_test_add_func("/editor/preview", test_preview);
  g_test_add_func("/editor/no-gaps", test_no_gaps);
  g_test_add_func("/editor/pieces-are-spared", test_pieces_are_spared);
  g_test_add_func("/editor/items-and-stops-are-spared", test_items_and_stops_are_spared);
  g_test_add_func("/editor/undo/under-piece", test_undo_under_piece);
  g_test_add_func("/editor/undo/and-redo", test_undo_and_redo);
  g_test_add_func("/editor/undo/ends-a-stroke", test_undo_ends_a_stroke);
  g_test_add_func("/editor/open-forgets-edits", test_open_forgets_edits);
  return g_test_run();
}
