/* Search mode. */
#include "search/open-list.h"
#include "session/harness.h"
#include "session/search/narration.h"
#include "session/search/pseudocode.h"

#define MAP "H...#.../..#.#.#./..#...#T"
#define ALONE WAYLAY_N_ALGORITHMS

static WaylaySearchSession *
begin_search(WaylaySession *session, WaylayAlgorithm left, WaylayAlgorithm right)
{
  WaylaySearchSession *search = waylay_session_get_search(session);
  const WaylaySearchChoice panes[] = {waylay_search_choice_of(left),
                                      waylay_search_choice_of(right)};

  waylay_session_set_mode(session, WAYLAY_MODE_SEARCH);
  waylay_search_session_choose(search, panes, right == ALONE ? 1 : 2);
  harness_settle(session);
  return search;
}

static void
assert_caption(WaylaySession *session, guint pane, const char *part)
{
  g_autofree char *caption = waylay_view_dup_caption(session, pane);

  assert_holds(caption, part);
}

static void
assert_narrated(WaylaySearchSession *search, guint pane, WaylayCodeLine line, const char *part)
{
  const WaylaySearchResult *result = waylay_search_session_get_result(search, pane);
  const WaylaySearchView view = waylay_search_session_get_view(search, pane);
  g_autofree char *words = waylay_narrate_step(result, &view);

  assert_holds(words, part);
  g_assert_cmpint(waylay_pseudocode_locate(result, &view), ==, line);
}

static void
assert_cell_told(WaylaySearchSession *search, WaylayCell cell, const char *part)
{
  g_autofree char *words = waylay_search_session_describe_cell(search, 0, cell);

  assert_holds(words, part);
}

static void
test_playback(void)
{
  g_autoptr(WaylaySession) session = harness_new(MAP);
  WaylaySearchSession *search = begin_search(session, WAYLAY_ALGORITHM_ASTAR, ALONE);

  g_assert_cmpuint(waylay_session_get_n_panes(session), ==, 1);
  waylay_search_session_set_speed(search, 4);
  waylay_playback_elapse(session, 400);
  waylay_playback_elapse(session, 400);
  assert_caption(session, 0, "step 3");
  g_assert_null(waylay_view_get_scene(session, 0).search.route);

  harness_play(session, 1000);
  g_assert_cmpuint(waylay_search_session_get_step(search), ==,
                   waylay_search_session_get_n_steps(search));
  assert_caption(session, 0, "cost 13,");
  g_assert_cmpuint(waylay_view_get_scene(session, 0).search.route->len, ==, 14);

  waylay_search_session_set_playing(search, TRUE);
  g_assert_cmpuint(waylay_search_session_get_step(search), ==, 0);
  g_assert_cmpuint(waylay_playback_get_period(session), ==, 250);
}

static void
test_a_pause_stays(void)
{
  g_autoptr(WaylaySession) session = harness_new(MAP);
  WaylaySearchSession *search = begin_search(session, WAYLAY_ALGORITHM_ASTAR, ALONE);

  harness_play(session, 1000);
  begin_search(session, WAYLAY_ALGORITHM_BFS, ALONE);
  g_assert_true(waylay_search_session_is_playing(search));

  waylay_playback_set_paused(session, TRUE);
  begin_search(session, WAYLAY_ALGORITHM_DIJKSTRA, WAYLAY_ALGORITHM_JPS);
  g_assert_true(waylay_playback_is_paused(session));
  g_assert_cmpuint(waylay_playback_get_period(session), ==, 0);
}

static void
test_inspection(void)
{
  g_autoptr(WaylaySession) session = harness_new(MAP);
  WaylaySearchSession *search = begin_search(session, WAYLAY_ALGORITHM_ASTAR, ALONE);

  waylay_search_session_seek_cell(search, 0, (WaylayCell){-5, 70});
  assert_holds(message_of(session), "never expands (-5, 70)");
  waylay_search_session_activate(search, 0, (WaylayCell){4, 2});
  g_assert_false(waylay_search_session_is_playing(search));
  assert_narrated(search, 0, WAYLAY_CODE_TAKE, "expanded (4, 2)");
  assert_cell_told(search, (WaylayCell){4, 2}, "g = 6, h = 3, f = 9, parent (3, 2)");
  assert_cell_told(search, (WaylayCell){7, 2}, "not reached");
}

static void
test_says_why_a_cell_won(void)
{
  g_autoptr(WaylaySession) session = harness_new("H../.../..T");
  WaylaySearchSession *search = begin_search(session, WAYLAY_ALGORITHM_ASTAR, WAYLAY_ALGORITHM_BFS);

  assert_narrated(search, 0, WAYLAY_CODE_START, "begins");
  waylay_search_session_seek(search, 1);
  assert_narrated(search, 0, WAYLAY_CODE_TAKE, "the only choice, with f = 4. It opened 2 cells.");
  waylay_search_session_seek(search, 2);
  assert_narrated(search, 0, WAYLAY_CODE_TAKE,
                  "tied for lowest with 1 other. Any would do; this one is the newest");
  assert_narrated(search, 1, WAYLAY_CODE_TAKE, "this one has waited longest");
  waylay_search_session_seek(search, 3);
  assert_narrated(search, 1, WAYLAY_CODE_TAKE, "f = 1 was the lowest, ahead of 2.");
  waylay_search_session_seek(search, G_MAXUINT);
  assert_narrated(search, 0, WAYLAY_CODE_FINISH, "No route is cheaper");
}

/* (1, 1) is first reached by a diagonal step, and then more cheaply by two straight ones. */
static void
test_steps_by_neighbour(void)
{
  g_autoptr(WaylaySession) session = harness_new("H.#/#9T");
  WaylaySearchSession *search;

  harness_set(session, WAYLAY_NO_ID, "diagonal", "one-corner");
  search = begin_search(session, WAYLAY_ALGORITHM_ASTAR, ALONE);
  waylay_search_session_set_by_neighbour(search, TRUE);
  waylay_search_session_seek(search, 2);
  assert_narrated(search, 0, WAYLAY_CODE_TAKE, "expanded (1, 0)");
  waylay_playback_step(session, TRUE);
  assert_narrated(search, 0, WAYLAY_CODE_NEIGHBOURS, "(0, 0) is closed");
  assert_cell_told(search, (WaylayCell){1, 1}, "parent (0, 0)");
  waylay_playback_step(session, TRUE);
  assert_narrated(search, 0, WAYLAY_CODE_IMPROVE, "from 12.73 to 10, and (1, 0) replaces (0, 0)");
  assert_cell_told(search, (WaylayCell){1, 1}, "parent (1, 0)");
  assert_cell_told(search, (WaylayCell){2, 1}, "not reached");
  waylay_playback_step(session, TRUE);
  assert_narrated(search, 0, WAYLAY_CODE_OPEN, "(2, 1) is new");

  for (int i = 0; i < 4; i++)
    waylay_playback_step(session, FALSE);
  g_assert_cmpuint(waylay_search_session_get_step(search), ==, 1);
  assert_narrated(search, 0, WAYLAY_CODE_OPEN, "(1, 1) is new");
}

static void
assert_guess(WaylaySearchSession *search, WaylayCell cell, guint step_after, const char *part)
{
  waylay_search_session_activate(search, 0, cell);
  assert_holds(waylay_search_session_get_guesses(search)->answer, part);
  g_assert_cmpuint(waylay_search_session_get_step(search), ==, step_after);
}

static void
test_predict(void)
{
  g_autoptr(WaylaySession) session = harness_new(".H../..../...T");
  WaylaySearchSession *search = begin_search(session, WAYLAY_ALGORITHM_ASTAR, ALONE);

  harness_play(session, 1000);
  waylay_search_session_set_tool(search, WAYLAY_SEARCH_TOOL_PREDICT);
  assert_guess(search, (WaylayCell){2, 0}, 0, "No: (2, 0) is not in the open list");
  assert_guess(search, (WaylayCell){1, 0}, 1, "Right");
  assert_guess(search, (WaylayCell){1, 0}, 1, "expanded already");
  assert_guess(search, (WaylayCell){0, 0}, 1, "has f = 6");
  g_assert_true(waylay_search_session_get_view(search, 0).pins[WAYLAY_PIN_WRONG].is_set);

  assert_guess(search, (WaylayCell){1, 1}, 2, "Right: no open cell");
  waylay_search_session_seek(search, 1);
  g_assert_null(waylay_search_session_get_guesses(search)->answer);
  assert_guess(search, (WaylayCell){2, 0}, 2, "Right: (2, 0) tied");
  g_assert_cmpuint(waylay_search_session_get_guesses(search)->n_right, ==, 3);
  g_assert_cmpuint(waylay_search_session_get_guesses(search)->n_guesses, ==, 6);
}

static void
test_each_pane_has_its_own_heuristic(void)
{
  g_autoptr(WaylaySession) session = harness_new("H..../...../....T");
  WaylaySearchSession *search = begin_search(session, WAYLAY_ALGORITHM_ASTAR, ALONE);
  const WaylaySearchChoice panes[] = {
      {WAYLAY_ALGORITHM_ASTAR, WAYLAY_HEURISTIC_MANHATTAN, 2},
      {WAYLAY_ALGORITHM_WEIGHTED_ASTAR, WAYLAY_HEURISTIC_CHEBYSHEV, 3}};
  g_autofree char *second = NULL;

  waylay_search_session_choose(search, panes, 2);
  harness_settle(session);
  second = waylay_search_session_describe_cell(search, 1, (WaylayCell){0, 0});
  assert_cell_told(search, (WaylayCell){0, 0}, "h = 6, f = 6");
  assert_holds(second, "h = 4, f = 12");
  assert_caption(session, 1, "Weighted A* ×3 (Chebyshev)");
}

static void
test_follows_an_edit(void)
{
  g_autoptr(WaylaySession) session = harness_new(MAP);
  WaylaySearchSession *search = begin_search(session, WAYLAY_ALGORITHM_DIJKSTRA, ALONE);

  waylay_session_place(session, WAYLAY_TARGET, (WaylayCell){3, 2});
  harness_settle(session);
  assert_caption(session, 0, "cost 5,");
  g_assert_cmpuint(waylay_playback_get_period(session), ==, 0);

  waylay_session_keep(session);
  harness_settle(session);
  waylay_search_session_seek(search, 2);
  harness_set(session, WAYLAY_NO_ID, "diagonal", "always");
  assert_caption(session, 0, "step 2");
  assert_cell_told(search, (WaylayCell){1, 1}, "g = 1.41");

  waylay_session_place(session, WAYLAY_TARGET, (WaylayCell){0, 2});
  harness_settle(session);
  assert_caption(session, 0, "cost 2,");
}

static void
test_a_wall_spares_placed_pieces(void)
{
  g_autoptr(WaylaySession) session = harness_new("H...T/.....");

  begin_search(session, WAYLAY_ALGORITHM_ASTAR, ALONE);
  waylay_session_place(session, WAYLAY_TARGET, (WaylayCell){2, 0});
  harness_stroke(session,
                 (WaylayBrush){.tool = WAYLAY_TOOL_BRUSH, .ground = WAYLAY_WALL, .size = 1},
                 (WaylayCell){1, 0}, (WaylayCell){1, 0});
  harness_settle(session);
  harness_play(session, 1000);
  assert_caption(session, 0, "cost 4,");
  assert_cell(waylay_session_get_start(session)->level->target->cell, 2, 0);
  assert_cell(waylay_session_get_level(session)->target->cell, 4, 0);
  g_assert_true(waylay_session_can_keep(session));
}

static void
test_no_route(void)
{
  g_autoptr(WaylaySession) session = harness_new("H..#T");
  WaylaySearchSession *search = begin_search(session, WAYLAY_ALGORITHM_ASTAR, ALONE);

  waylay_search_session_seek(search, G_MAXUINT);
  assert_caption(session, 0, "no route");
  assert_narrated(search, 0, WAYLAY_CODE_GIVE_UP, "ends at (2, 0)");
}

static void
test_refused_algorithm(void)
{
  g_autoptr(WaylaySession) session = harness_new("H.5.T");
  WaylaySearchSession *search = begin_search(session, WAYLAY_ALGORITHM_ASTAR, WAYLAY_ALGORITHM_JPS);

  assert_narrated(search, 1, WAYLAY_CODE_START, "has slow ground");
  g_assert_null(waylay_search_session_describe_cell(search, 1, (WaylayCell){1, 0}));
  g_assert_null(waylay_view_get_scene(session, 1).search.trace);
  g_assert_nonnull(waylay_view_get_scene(session, 0).search.trace);
}

static void
test_ranking(void)
{
  g_autoptr(WaylaySession) session = harness_new(MAP);
  WaylayRanking *ranking =
      waylay_search_session_get_ranking(begin_search(session, WAYLAY_ALGORITHM_ASTAR, ALONE));

  g_assert_null(waylay_ranking_get_row(ranking, WAYLAY_ALGORITHM_ASTAR));
  waylay_ranking_set_wanted(ranking, TRUE);
  waylay_session_place(session, WAYLAY_TARGET, (WaylayCell){5, 0});
  harness_settle(session);
  for (WaylayAlgorithm algorithm = 0; algorithm < WAYLAY_N_ALGORITHMS; algorithm++) {
    const WaylaySearchResult *row = waylay_ranking_get_row(ranking, algorithm);

    g_assert_cmpint(row->choice.algorithm, ==, algorithm);
    g_assert_true(row->found ? row->microseconds > 0 : row->refusal != NULL);
    if (waylay_algorithm_is_optimal(algorithm, row->choice.heuristic, row->graph))
      g_assert_cmpfloat(row->cost, ==, 9);
  }
}

static void
test_a_lesson_reopens(void)
{
  const WaylayLesson lesson = {WAYLAY_MODE_SEARCH,
                               2,
                               {{WAYLAY_ALGORITHM_GREEDY, WAYLAY_HEURISTIC_EUCLIDEAN, 2},
                                {WAYLAY_ALGORITHM_WEIGHTED_ASTAR, WAYLAY_HEURISTIC_DEFAULT, 1.3}},
                               7};
  g_autoptr(WaylaySession) teacher = harness_new(MAP);
  g_autoptr(WaylayScenario) saved = waylay_scenario_copy(waylay_session_get_scenario(teacher));
  g_autoptr(WaylaySession) student = NULL;
  WaylaySearchSession *search = begin_search(teacher, WAYLAY_ALGORITHM_ASTAR, ALONE);

  waylay_search_session_set_lesson(search, &lesson);
  harness_settle(teacher);
  saved->lesson = waylay_lesson_new();
  *saved->lesson = waylay_search_session_get_lesson(search);
  student = harness_new_from(saved);
  g_assert_cmpint(waylay_session_get_mode(student), ==, WAYLAY_MODE_SEARCH);
  g_assert_true(waylay_playback_is_paused(student));
  assert_caption(student, 0, "Greedy best-first (Euclidean): step 7");
  assert_caption(student, 1, "Weighted A* ×1.3: step 7");
}

static void
open_trace(WaylaySession *session, const char *text)
{
  g_autofree char *path = scratch_write("trace.txt", text, -1);

  waylay_search_session_open_trace(waylay_session_get_search(session), path);
  harness_settle(session);
}

static void
test_opens_a_trace_at_its_wrong_step(void)
{
  g_autoptr(WaylaySession) session = harness_new("H.../.#.T/....");
  WaylaySearchSession *search = begin_search(session, WAYLAY_ALGORITHM_JPS, ALONE);
  WaylaySearchView view;

  open_trace(session, "0,0\nnonsense\n");
  assert_holds(message_of(session), "nonsense");
  g_assert_cmpuint(waylay_session_get_n_panes(session), ==, 1);

  open_trace(session, "0,0\n0,1\n0,2\n1,2\n");
  view = waylay_search_session_get_view(search, 1);
  assert_caption(session, 0, "A*: step 3");
  assert_caption(session, 1, "wrong at step 3");
  assert_narrated(search, 1, WAYLAY_CODE_TAKE, "(1, 0) has a lower f");
  assert_cell(view.pins[WAYLAY_PIN_WRONG].cell, 0, 2);
  assert_cell(view.pins[WAYLAY_PIN_RIGHT].cell, 1, 0);

  waylay_session_place(session, WAYLAY_TARGET, (WaylayCell){1, 2});
  harness_settle(session);
  assert_narrated(search, 1, WAYLAY_CODE_FINISH, "The trace is right");
  waylay_search_session_close_trace(search);
  g_assert_cmpuint(waylay_session_get_n_panes(session), ==, 1);
}

/* Opens it, and gives the results of its panes. */
static void
open_example(WaylaySession *session, const char *file, const WaylaySearchResult **results)
{
  guint position = 0;

  while (g_strcmp0(waylay_example_at(position)->file, file) != 0)
    g_assert_cmpuint(++position, <, waylay_n_examples());
  waylay_session_open_example(session, waylay_example_at(position));
  harness_settle(session);
  g_assert_cmpint(waylay_session_get_mode(session), ==, WAYLAY_MODE_SEARCH);
  g_assert_cmpstr(message_of(session), ==, waylay_example_at(position)->sentence);
  g_assert_cmpuint(waylay_playback_get_period(session), >, 0);
  g_assert_cmpint(waylay_view_get_legend(session) >> WAYLAY_LEGEND_SLOW & 1, ==,
                  waylay_grid_census(grid_of(session)).slow > 0);
  for (guint pane = 0; pane < WAYLAY_MAX_PANES; pane++)
    results[pane] = waylay_search_session_get_result(waylay_session_get_search(session), pane);
}

static void
test_each_example_makes_its_point(void)
{
  g_autoptr(WaylaySession) session = waylay_session_new();
  const WaylaySearchResult *results[WAYLAY_MAX_PANES];
  guint n_improved = 0;

  open_example(session, "search-wall.waylay", results);
  g_assert_cmpuint(results[0]->expanded, >, 2 * results[0]->route->len);
  for (guint step = 1; step <= results[0]->expanded; step++)
    n_improved += waylay_trace_get_step(results[0]->trace, step).improved;
  g_assert_cmpuint(n_improved, >, 0);
  open_example(session, "search-trap.waylay", results);
  g_assert_cmpfloat(results[0]->cost, >, results[1]->cost);
  open_example(session, "search-overestimate.waylay", results);
  g_assert_cmpfloat(results[1]->cost, >, results[0]->cost + 1);
  open_example(session, "search-ties.waylay", results);
  g_assert_cmpuint(waylay_contest_at(results[0]->trace, 6).n_tied, >, 2);
  g_assert_cmpuint(results[1]->expanded, >, 2 * results[0]->expanded);
  open_example(session, "search-slow.waylay", results);
  g_assert_cmpfloat(results[0]->cost, >, results[1]->cost);
  open_example(session, "search-jumps.waylay", results);
  g_assert_cmpuint(results[0]->expanded, <, results[0]->route->len);
  open_example(session, "swamp.waylay", results);
  g_assert_cmpfloat(results[1]->cost, >, 2 * results[0]->cost);
}

static void
test_each_pane_names_its_own_pieces(void)
{
  g_autoptr(WaylaySession) session = harness_new("H...T/..c..");
  g_autofree char *without = NULL;
  g_autofree char *with = NULL;

  begin_search(session, WAYLAY_ALGORITHM_ASTAR, WAYLAY_ALGORITHM_CAUTIOUS);
  without = waylay_view_inspect(session, (WaylaySpot){0, {2, 1}});
  with = waylay_view_inspect(session, (WaylaySpot){1, {2, 1}});
  assert_holds(without, "Floor");
  assert_holds(with, "Enemy");
}

static void
test_seek_cell_too_early(void)
{
  g_autoptr(WaylaySession) session = harness_new(MAP);
  WaylaySearchSession *search = waylay_session_get_search(session);

  waylay_session_set_mode(session, WAYLAY_MODE_SEARCH);
  waylay_search_session_seek_cell(search, 0, (WaylayCell){4, 2});
  g_assert_cmpstr(message_of(session), ==, "");

  harness_settle(session);
  waylay_search_session_seek_cell(search, 0, (WaylayCell){4, 0});
  assert_holds(message_of(session), "never expands (4, 0)");
}

static void
test_seek_cell_past_cut(void)
{
  const WaylayCell far = {2047, 2047};
  const WaylaySearchChoice choice = waylay_search_choice_of(WAYLAY_ALGORITHM_BFS);
  g_autoptr(WaylayGrid) grid = waylay_grid_new(far.x + 1, far.y + 1);
  g_autoptr(WaylayScenario) scenario = waylay_scenario_new(grid);
  g_autoptr(WaylaySession) session = harness_new(MAP);
  WaylaySearchSession *search = waylay_session_get_search(session);

  waylay_level_edit(waylay_scenario_edit_level(scenario), WAYLAY_TARGET)->cell = far;
  waylay_search_session_choose(search, &choice, 1);
  waylay_search_session_start(search, scenario, TRUE);
  harness_settle(session);
  g_assert_true(waylay_trace_is_cut(waylay_search_session_get_result(search, 0)->trace));

  waylay_search_session_seek_cell(search, 0, far);
  assert_holds(message_of(session), "trace was cut");
}

int
main(int argc, char **argv)
{
  scratch_test_init(&argc, &argv);
  g_test_add_func("/search/playback", test_playback);
  g_test_add_func("/search/a-pause-stays", test_a_pause_stays);
  g_test_add_func("/search/inspection", test_inspection);
  g_test_add_func("/search/inspection-by-pane", test_each_pane_names_its_own_pieces);
  g_test_add_func("/search/why-a-cell-won", test_says_why_a_cell_won);
  g_test_add_func("/search/by-neighbour", test_steps_by_neighbour);
  g_test_add_func("/search/predict", test_predict);
  g_test_add_func("/search/heuristic-by-pane", test_each_pane_has_its_own_heuristic);
  g_test_add_func("/search/seek-cell/too-early", test_seek_cell_too_early);
  g_test_add_func("/search/seek-cell/past-cut", test_seek_cell_past_cut);
  g_test_add_func("/search/follows-an-edit", test_follows_an_edit);
  g_test_add_func("/search/placed-pieces-stay", test_a_wall_spares_placed_pieces);
  g_test_add_func("/search/no-route", test_no_route);
  g_test_add_func("/search/refused-algorithm", test_refused_algorithm);
  g_test_add_func("/search/ranking", test_ranking);
  g_test_add_func("/search/a-lesson-reopens", test_a_lesson_reopens);
  g_test_add_func("/search/trace", test_opens_a_trace_at_its_wrong_step);
  g_test_add_func("/search/examples", test_each_example_makes_its_point);
  return g_test_run();
}
