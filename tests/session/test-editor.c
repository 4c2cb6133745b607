/* The drawing tools, and undo. */
#include "session/document/undo.h"
#include "session/edit/paint.h"
#include "session/harness.h"

#define WALL_WITH(tool) ((WaylayBrush){WAYLAY_TOOL_##tool, WAYLAY_WALL, 1})

static WaylaySession *
edit(const char *rows)
{
  WaylaySession *session = harness_new(rows);

  waylay_session_set_mode(session, WAYLAY_MODE_EDIT);
  return session;
}

static void
test_shapes(void)
{
  g_autoptr(WaylaySession) session = edit("H...../....../....../....../.....T");

  harness_stroke(session, (WaylayBrush){WAYLAY_TOOL_BRUSH, 5, 3}, (WaylayCell){5, 0},
                 (WaylayCell){5, 1});
  assert_grid(grid_of(session), "....55/....55/....55/....../......");
  harness_stroke(session, WALL_WITH(RECTANGLE), (WaylayCell){1, 3}, (WaylayCell){-9, 9});
  assert_grid(grid_of(session), "....55/....55/....55/##..../##....");
  harness_stroke(session, WALL_WITH(LINE), (WaylayCell){2, 0}, (WaylayCell){2, 2});
  harness_stroke(session, (WaylayBrush){WAYLAY_TOOL_FILL, 2, 1}, (WaylayCell){1, 1},
                 (WaylayCell){1, 1});
  assert_grid(grid_of(session), "22#.55/22#.55/22#.55/##..../##....");
}

static void
test_preview(void)
{
  g_autoptr(WaylaySession) session = edit("H.../..../...T");
  WaylayEditor *editor = waylay_session_get_editor(session);

  waylay_editor_set_brush(editor, WALL_WITH(LINE));
  waylay_editor_begin(editor, (WaylayCell){1, 0}, FALSE);
  waylay_editor_drag(editor, (WaylayCell){1, 2});
  harness_settle(session);
  g_assert_true(solution_of(session)->no_route);

  waylay_editor_drag(editor, (WaylayCell){3, 0});
  harness_settle(session);
  assert_grid(grid_of(session), ".###/..../....");
  g_assert_cmpint(solution_of(session)->verdict, ==, WAYLAY_VERDICT_ESCAPE);

  waylay_editor_abandon(editor);
  assert_grid(grid_of(session), "..../..../....");
  g_assert_false(waylay_editor_can_go(editor, FALSE));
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
  for (WaylayTool tool = 0; tool < WAYLAY_N_TOOLS; tool++) {
    g_autoptr(WaylaySession) session = edit(".H.c.T.");
    guint refusals = 0;

    harness_count(waylay_session_get_messages(session), "refused", &refusals);
    harness_stroke(session, (WaylayBrush){tool, WAYLAY_WALL, 1}, (WaylayCell){0, 0},
                   (WaylayCell){6, 0});
    assert_grid(grid_of(session), "#.#.#.#");
    g_assert_cmpuint(refusals, ==, 1);
    assert_holds(message_of(session), "no wall was painted");
    assert_cell(waylay_session_get_level(session)->hero, 1, 0);
  }
}

static void
test_undo_under_piece(void)
{
  g_autoptr(WaylaySession) session = edit("H.#.T");
  WaylayEditor *editor = waylay_session_get_editor(session);

  waylay_editor_begin(editor, (WaylayCell){2, 0}, TRUE);
  waylay_editor_end(editor);
  waylay_session_place(session, WAYLAY_PIECE_HERO, (WaylayCell){2, 0});
  waylay_editor_go(editor, FALSE);
  harness_settle(session);
  assert_grid(grid_of(session), "..#..");
  assert_cell(moment_of(session)->world.hero, 1, 0);
  assert_holds(message_of(session), "Hero moved");
}

static void
random_stroke(WaylaySession *session, GRand *rand)
{
  WaylayBrush brush;
  WaylayCell ends[2];

  brush.tool = (WaylayTool)g_rand_int_range(rand, 0, WAYLAY_N_TOOLS);
  brush.ground = (guint8)g_rand_int_range(rand, 0, 4);
  brush.size = g_rand_int_range(rand, 1, 5);
  for (guint i = 0; i < G_N_ELEMENTS(ends); i++) {
    ends[i].x = g_rand_int_range(rand, -2, grid_of(session)->width + 2);
    ends[i].y = g_rand_int_range(rand, -2, grid_of(session)->height + 2);
  }
  harness_stroke(session, brush, ends[0], ends[1]);
}

/* A list of whole maps stands in for the editor's differences. */
static void
test_undo_and_redo(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(2);
  g_autoptr(WaylayGrid) first = fixture_random_grid(rand, 23, 17, 0.2, 0.2);
  g_autoptr(WaylayScenario) level = waylay_scenario_new(first);
  g_autoptr(GPtrArray) maps = g_ptr_array_new_with_free_func((GDestroyNotify)waylay_grid_unref);
  g_autoptr(WaylaySession) session = NULL;
  WaylayEditor *editor;
  guint now = 0;

  level->hero = fixture_random_cell(rand, first);
  level->target = fixture_random_cell(rand, first);
  session = harness_new_from(level);
  editor = waylay_session_get_editor(session);
  waylay_session_set_mode(session, WAYLAY_MODE_EDIT);
  g_ptr_array_add(maps, waylay_grid_copy(first));

  for (int action = 0; action < 500; action++) {
    const gboolean forward = g_rand_boolean(rand);

    g_assert_cmpint(waylay_editor_can_go(editor, FALSE), ==, now > 0);
    g_assert_cmpint(waylay_editor_can_go(editor, TRUE), ==, now + 1 < maps->len);
    if (g_rand_boolean(rand) && waylay_editor_can_go(editor, forward)) {
      waylay_editor_go(editor, forward);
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

  while (waylay_editor_can_go(editor, FALSE))
    waylay_editor_go(editor, FALSE);
  g_assert_true(waylay_scenario_equal(waylay_session_get_level(session), level));
  g_assert_false(waylay_document_is_modified(waylay_session_get_document(session)));
}

static void
test_undo_bound(void)
{
  g_autoptr(WaylayGrid) grid = waylay_grid_new(100, 100);
  g_autoptr(WaylayUndo) undo = waylay_undo_new(35000);
  guint kept = 0;

  for (guint8 ground = 2; ground <= 9; ground++) {
    g_autoptr(WaylayGrid) before = waylay_grid_copy(grid);

    waylay_paint_fill(grid, (WaylayCell){0, 0}, ground);
    waylay_undo_push(undo, before, grid);
  }
  for (; waylay_undo_can_go(undo, FALSE); kept++)
    waylay_undo_go(undo, FALSE, grid);
  g_assert_cmpuint(kept, ==, 3);
  g_assert_cmpuint(waylay_grid_get(grid, (WaylayCell){99, 99}), ==, 6);
}

static void
test_open_forgets_edits(void)
{
  g_autoptr(WaylaySession) session = edit("H...T");
  WaylayEditor *editor = waylay_session_get_editor(session);

  harness_stroke(session, WALL_WITH(BRUSH), (WaylayCell){1, 0}, (WaylayCell){1, 0});
  waylay_editor_begin(editor, (WaylayCell){2, 0}, FALSE);
  harness_open(session, "level.waylay");
  waylay_editor_drag(editor, (WaylayCell){3, 0});
  assert_grid(grid_of(session), ".....");
  g_assert_false(waylay_editor_can_go(editor, FALSE));
}

int
main(int argc, char **argv)
{
  scratch_test_init(&argc, &argv);
  g_test_add_func("/editor/shapes", test_shapes);
  g_test_add_func("/editor/preview", test_preview);
  g_test_add_func("/editor/no-gaps", test_no_gaps);
  g_test_add_func("/editor/pieces-are-spared", test_pieces_are_spared);
  g_test_add_func("/editor/undo/under-piece", test_undo_under_piece);
  g_test_add_func("/editor/undo/and-redo", test_undo_and_redo);
  g_test_add_func("/editor/undo/bound", test_undo_bound);
  g_test_add_func("/editor/open-forgets-edits", test_open_forgets_edits);
  return g_test_run();
}
