#include "core/error.h"
#include "search/line.h"
#include "search/oracle.h"
#include "support/fixtures.h"

static void
test_graph_moves(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(2);
  g_autoptr(WaylayGrid) grid = fixture_random_grid(rand, 83, 40, 0.4, 0.2);

  for (WaylayDiagonal diagonal = 0; diagonal < WAYLAY_N_DIAGONALS; diagonal++) {
    g_autoptr(WaylayGraph) graph = waylay_graph_new(grid, diagonal);

    for (WaylayIndex index = 0; index < waylay_grid_n_indices(grid); index++)
      g_assert_cmpuint(graph->moves[index], ==, waylay_moves_from(grid, diagonal, index));
  }
}

static void
check_strip(int width, int height, WaylayDiagonal diagonal)
{
  g_autoptr(WaylayGrid) grid = waylay_grid_new(width, height);
  g_autoptr(WaylayGraph) graph = waylay_graph_new(grid, diagonal);
  const WaylayQuery query =
      waylay_query_between((WaylayCell){width - 1, height - 1}, (WaylayCell){0, 0});

  for (WaylayAlgorithm algorithm = 0; algorithm < WAYLAY_N_ALGORITHMS; algorithm++) {
    if (waylay_algorithm_check(algorithm, graph, NULL)) {
      g_autoptr(WaylaySearch) search = search_to_end(graph, algorithm, &query, NULL);

      oracle_check_route(graph, algorithm, &query, search);
      g_assert_cmpfloat(waylay_search_cost(search), ==, width * height - 1);
    }
  }
}

static void
test_long_strips(void)
{
  for (WaylayDiagonal diagonal = 0; diagonal < WAYLAY_N_DIAGONALS; diagonal++) {
    check_strip(WAYLAY_MAX_SIDE, 1, diagonal);
    check_strip(1, WAYLAY_MAX_SIDE, diagonal);
  }
}

/* More queries than a label can count, with one left over from long before. */
static void
test_many_queries(void)
{
  g_autoptr(WaylayGraph) graph = graph_from_rows("....../.####./......", WAYLAY_DIAGONAL_ALWAYS);
  const WaylayQuery across = waylay_query_between((WaylayCell){0, 0}, (WaylayCell){5, 0});
  const WaylayQuery aside = waylay_query_between((WaylayCell){0, 2}, (WaylayCell){1, 2});

  for (WaylayAlgorithm algorithm = 0; algorithm < WAYLAY_N_ALGORITHMS; algorithm++) {
    g_autoptr(WaylaySearch) search = waylay_search_new(graph, algorithm, NULL);

    for (int i = 0; i <= 512; i++) {
      waylay_search_start(search, i % 256 == 0 ? &across : &aside, NULL);
      waylay_search_finish(search, NULL);
      g_assert_cmpfloat(waylay_search_cost(search), ==, i % 256 == 0 ? 5 : 1);
    }
  }
}

static void
check_refusal(const char *rows, WaylayDiagonal diagonal, WaylayAlgorithm algorithm,
              const char *reason)
{
  g_autoptr(WaylayGraph) graph = graph_from_rows(rows, diagonal);
  g_autoptr(GError) error = NULL;

  g_assert_null(waylay_search_new(graph, algorithm, &error));
  g_assert_error(error, WAYLAY_ERROR, WAYLAY_ERROR_UNSUPPORTED);
  g_assert_nonnull(strstr(error->message, reason));
}

static void
test_refusals(void)
{
  check_refusal(".2.", WAYLAY_DIAGONAL_NEVER, WAYLAY_ALGORITHM_JPS, "has slow ground");
  check_refusal(".2.", WAYLAY_DIAGONAL_ALWAYS, WAYLAY_ALGORITHM_THETA, "has slow ground");
  check_refusal("...", WAYLAY_DIAGONAL_NEVER, WAYLAY_ALGORITHM_THETA, "needs diagonals");
}

static void
test_heuristics_that_overestimate(void)
{
  for (WaylayHeuristic h = WAYLAY_HEURISTIC_DEFAULT; h < WAYLAY_N_HEURISTICS; h++) {
    g_assert_false(
        waylay_heuristic_may_overestimate(h, WAYLAY_ALGORITHM_ASTAR, WAYLAY_DIAGONAL_NEVER));
    g_assert_false(
        waylay_heuristic_may_overestimate(h, WAYLAY_ALGORITHM_DIJKSTRA, WAYLAY_DIAGONAL_ALWAYS));
    g_assert_cmpint(
        waylay_heuristic_may_overestimate(h, WAYLAY_ALGORITHM_ASTAR, WAYLAY_DIAGONAL_ALWAYS), ==,
        h == WAYLAY_HEURISTIC_MANHATTAN);
    g_assert_cmpint(
        waylay_heuristic_may_overestimate(h, WAYLAY_ALGORITHM_THETA, WAYLAY_DIAGONAL_ALWAYS), ==,
        h == WAYLAY_HEURISTIC_MANHATTAN || h == WAYLAY_HEURISTIC_OCTILE);
  }
}

static void
test_astar_crosses_open_floor_directly(void)
{
  g_autoptr(WaylayGrid) grid = waylay_grid_new(60, 40);
  const WaylayQuery query = waylay_query_between((WaylayCell){55, 3}, (WaylayCell){2, 30});

  for (WaylayDiagonal diagonal = 0; diagonal < WAYLAY_N_DIAGONALS; diagonal++) {
    g_autoptr(WaylayGraph) graph = waylay_graph_new(grid, diagonal);
    g_autoptr(WaylaySearch) search = search_to_end(graph, WAYLAY_ALGORITHM_ASTAR, &query, NULL);
    g_autoptr(GArray) route = waylay_search_dup_route(search);

    g_assert_cmpuint(waylay_search_expanded(search), ==, route->len);
  }
}

static void
test_clear_lines(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(5);

  for (int round = 0; round < 90; round++) {
    g_autoptr(WaylayGrid) grid = fixture_random_grid(rand, 70, 50, 0.9 / (3 + round), 0);
    g_autoptr(WaylayGraph) graph = NULL;
    WaylayCell cells[200];
    WaylayLines lines;

    for (gsize i = 0; i < G_N_ELEMENTS(cells); i++)
      cells[i] = fixture_random_cell(rand, grid);
    graph = waylay_graph_new(grid, WAYLAY_DIAGONAL_NO_CORNERS + round % 3);
    waylay_lines_init(&lines, graph);
    for (gsize i = 1; i < G_N_ELEMENTS(cells); i++)
      g_assert_cmpint(waylay_lines_is_clear(&lines, cells[i - 1], cells[i]), ==,
                      oracle_allows_line(graph, cells[i - 1], cells[i]));
    waylay_lines_clear(&lines);
  }
}

static void
test_theta_turns_only_at_corners(void)
{
  g_autoptr(WaylayGraph) graph =
      graph_from_rows("......./####.../####...", WAYLAY_DIAGONAL_NO_CORNERS);
  const WaylayQuery query = waylay_query_between((WaylayCell){0, 0}, (WaylayCell){5, 2});
  g_autoptr(WaylaySearch) search = search_to_end(graph, WAYLAY_ALGORITHM_THETA, &query, NULL);
  g_autoptr(GArray) route = waylay_search_dup_route(search);

  g_assert_cmpuint(route->len, ==, 3);
  assert_cell(g_array_index(route, WaylayCell, 1), 4, 0);
}

static void
test_route_to_nearest(void)
{
  g_autoptr(WaylayGraph) graph = graph_from_rows(".9..#/..##./....#", WAYLAY_DIAGONAL_NEVER);
  g_autoptr(GArray) route =
      waylay_search_route_to_nearest(graph, (WaylayCell){0, 2}, (WaylayCell){4, 1}, NULL);

  /* (3, 2) is as near and far cheaper to reach, but later in reading order. */
  g_assert_cmpuint(route->len, ==, 6);
  assert_cell(g_array_index(route, WaylayCell, 0), 0, 2);
  assert_cell(g_array_index(route, WaylayCell, 5), 3, 0);
}

static void
test_cancelling(void)
{
  g_autoptr(WaylayGraph) graph = graph_from_rows("....", WAYLAY_DIAGONAL_NEVER);
  g_autoptr(WaylaySearch) search = waylay_search_new(graph, WAYLAY_ALGORITHM_ASTAR, NULL);
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  const WaylayQuery query = waylay_query_between((WaylayCell){0, 0}, (WaylayCell){3, 0});

  g_cancellable_cancel(cancellable);
  g_assert_null(waylay_search_route_to_nearest(graph, query.from, query.to, cancellable));
  waylay_search_start(search, &query, NULL);
  g_assert_false(waylay_search_finish(search, cancellable));
  g_assert_false(waylay_search_found(search));
  g_assert_true(waylay_search_finish(search, NULL));
  g_assert_true(waylay_search_found(search));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/search/graph-moves", test_graph_moves);
  g_test_add_func("/search/long-strips", test_long_strips);
  g_test_add_func("/search/many-queries", test_many_queries);
  g_test_add_func("/search/refusals", test_refusals);
  g_test_add_func("/search/heuristics-that-overestimate", test_heuristics_that_overestimate);
  g_test_add_func("/search/astar-crosses-open-floor-directly",
                  test_astar_crosses_open_floor_directly);
  g_test_add_func("/search/clear-lines", test_clear_lines);
  g_test_add_func("/search/theta-turns-only-at-corners", test_theta_turns_only_at_corners);
  g_test_add_func("/search/route-to-nearest", test_route_to_nearest);
  g_test_add_func("/search/cancelling", test_cancelling);
  return g_test_run();
}
