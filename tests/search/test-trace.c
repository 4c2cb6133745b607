#include "search/oracle.h"
#include "support/fixtures.h"

#define MIB ((gsize)1 << 20)

static WaylayTrace *
trace_corner_to_corner(WaylayGraph *graph, WaylayAlgorithm algorithm, gsize max_bytes)
{
  const WaylayCell corner = {graph->grid->width - 1, graph->grid->height - 1};
  const WaylayQuery query = waylay_query_between((WaylayCell){0, 0}, corner);
  WaylayTrace *trace = waylay_trace_new(graph->grid, max_bytes);

  waylay_search_free(search_to_end(graph, algorithm, &query, trace));
  return trace;
}

static WaylayGraph *
random_graph(int width, int height, double slow)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(3);
  g_autoptr(WaylayGrid) grid = fixture_random_grid(rand, width, height, 0.15, slow);

  waylay_grid_set(grid, (WaylayCell){0, 0}, WAYLAY_FLOOR);
  waylay_grid_set(grid, (WaylayCell){width - 1, height - 1}, WAYLAY_FLOOR);
  return waylay_graph_new(grid, WAYLAY_DIAGONAL_ALWAYS);
}

/* (1, 1) is first reached by a diagonal step, and then more cheaply by two straight ones. */
static void
test_remembers_what_was_known(void)
{
  g_autoptr(WaylayGraph) graph = graph_from_rows("..#/#9.", WAYLAY_DIAGONAL_ONE_CORNER);
  g_autoptr(WaylayTrace) trace = trace_corner_to_corner(graph, WAYLAY_ALGORITHM_ASTAR, MIB);
  const WaylayCell slow = {1, 1};
  const WaylayTraceCell first = waylay_trace_get_cell(trace, 1, slow);
  const WaylayTraceCell second = waylay_trace_get_cell(trace, 2, slow);

  g_assert_cmpuint(waylay_trace_n_steps(trace), ==, 3);
  g_assert_cmpint(waylay_trace_get_cell(trace, 0, (WaylayCell){0, 0}).mark, ==, WAYLAY_MARK_OPEN);
  g_assert_cmpint(waylay_trace_get_cell(trace, 0, slow).mark, ==, WAYLAY_MARK_UNSEEN);
  g_assert_cmpint(waylay_trace_get_cell(trace, 3, (WaylayCell){-1, 9}).mark, ==,
                  WAYLAY_MARK_UNSEEN);
  g_assert_cmpfloat_with_epsilon(first.g, 9 * G_SQRT2, ORACLE_TOLERANCE);
  assert_cell(first.parent, 0, 0);
  g_assert_cmpfloat(second.g, ==, 10);
  g_assert_cmpfloat(second.h, ==, 1);
  g_assert_cmpfloat(second.f, ==, 11);
  assert_cell(second.parent, 1, 0);
  g_assert_cmpuint(waylay_trace_find_expansion(trace, slow), ==, 0);
  g_assert_cmpuint(waylay_trace_find_expansion(trace, (WaylayCell){2, 1}), ==, 3);
}

/* What a step says that it did is the difference between the states on either side of it. */
static void
check_step(const WaylayTrace *trace, const WaylayGrid *grid, guint step)
{
  const WaylayTraceStep said = waylay_trace_get_step(trace, step);
  guint opened = 0;
  guint improved = 0;

  for (WaylayIndex index = 0; index < waylay_grid_n_indices(grid); index++) {
    const WaylayCell cell = waylay_grid_cell(grid, index);
    const WaylayTraceCell before = waylay_trace_get_cell(trace, step - 1, cell);
    const WaylayTraceCell after = waylay_trace_get_cell(trace, step, cell);

    if (waylay_cell_equal(cell, said.expanded)) {
      g_assert_cmpint(before.mark, ==, WAYLAY_MARK_OPEN);
      g_assert_cmpuint(after.order, ==, step);
      continue;
    }
    g_assert_cmpuint(after.order, ==, before.order);
    opened += after.mark != before.mark;
    improved += before.mark == WAYLAY_MARK_OPEN && after.g != before.g;
  }
  g_assert_cmpuint(said.opened, ==, opened);
  g_assert_cmpuint(said.improved, ==, improved);
}

static void
check_route_so_far(const WaylayTrace *trace, const WaylayGraph *graph, guint step)
{
  g_autoptr(GArray) route = waylay_trace_dup_route(trace, step);
  const WaylayCell *cells = (const WaylayCell *)route->data;
  const WaylayCell last = waylay_trace_get_step(trace, step).expanded;
  const WaylayTraceCell traced = waylay_trace_get_cell(trace, step, last);
  double length = 0;

  g_assert_cmpint(cells[0].x, ==, traced.backward ? graph->grid->width - 1 : 0);
  assert_cell(cells[route->len - 1], last.x, last.y);
  for (guint i = 1; i < route->len; i++)
    length += oracle_step_cost(graph, cells[i - 1], cells[i]);
  g_assert_cmpfloat_with_epsilon(length, traced.g, 1e-5);
}

static void
test_steps_add_up(void)
{
  g_autoptr(WaylayGraph) graph = random_graph(21, 18, 0);

  for (WaylayAlgorithm algorithm = 0; algorithm < WAYLAY_N_ALGORITHMS; algorithm++) {
    g_autoptr(WaylayTrace) trace = trace_corner_to_corner(graph, algorithm, MIB);

    g_assert_cmpuint(waylay_trace_n_steps(trace), >, 10);
    for (guint step = 1; step <= waylay_trace_n_steps(trace); step++) {
      if (algorithm != WAYLAY_ALGORITHM_BIDIRECTIONAL)
        check_step(trace, graph->grid, step);
      if (algorithm != WAYLAY_ALGORITHM_BFS)
        check_route_so_far(trace, graph, step);
    }
  }
}

static void
check_priority(WaylayAlgorithm algorithm, double h, double f)
{
  g_autoptr(WaylayGraph) graph = graph_from_rows(".5...", WAYLAY_DIAGONAL_NEVER);
  g_autoptr(WaylayTrace) trace = trace_corner_to_corner(graph, algorithm, MIB);
  const WaylayTraceCell cell = waylay_trace_get_cell(trace, 1, (WaylayCell){1, 0});

  g_assert_cmpfloat(cell.h, ==, h);
  g_assert_cmpfloat(cell.f, ==, f);
}

static void
test_shows_each_priority(void)
{
  check_priority(WAYLAY_ALGORITHM_ASTAR, 3, 8);
  check_priority(WAYLAY_ALGORITHM_DIJKSTRA, 0, 5);
  check_priority(WAYLAY_ALGORITHM_BFS, 0, 1);
  check_priority(WAYLAY_ALGORITHM_GREEDY, 3, 3);
  check_priority(WAYLAY_ALGORITHM_WEIGHTED_ASTAR, 3, 11);
}

static void
test_no_route_plays_out(void)
{
  g_autoptr(WaylayGraph) graph = graph_from_rows("...#./...#.", WAYLAY_DIAGONAL_NEVER);
  const WaylayQuery query = waylay_query_between((WaylayCell){0, 0}, (WaylayCell){4, 1});
  g_autoptr(WaylaySearch) untraced = search_to_end(graph, WAYLAY_ALGORITHM_ASTAR, &query, NULL);
  g_autoptr(WaylayTrace) trace = trace_corner_to_corner(graph, WAYLAY_ALGORITHM_ASTAR, MIB);

  g_assert_cmpuint(waylay_search_expanded(untraced), ==, 0);
  g_assert_cmpuint(waylay_trace_n_steps(trace), ==, 6);
}

static void
check_is_prefix(const WaylayTrace *cut, const WaylayTrace *whole, const WaylayGrid *grid)
{
  const guint last = waylay_trace_n_steps(cut);

  for (WaylayIndex index = 0; index < waylay_grid_n_indices(grid); index++) {
    const WaylayCell cell = waylay_grid_cell(grid, index);
    const WaylayTraceCell kept = waylay_trace_get_cell(cut, G_MAXUINT, cell);
    const WaylayTraceCell expected = waylay_trace_get_cell(whole, last, cell);

    g_assert_cmpint(kept.mark, ==, expected.mark);
    g_assert_cmpfloat(kept.g, ==, expected.g);
    g_assert_cmpuint(waylay_trace_find_expansion(cut, cell), ==, expected.order);
  }
}

static void
test_cuts_on_a_whole_step(void)
{
  g_autoptr(WaylayGraph) graph = random_graph(60, 50, 0.5);
  g_autoptr(WaylayTrace) whole = trace_corner_to_corner(graph, WAYLAY_ALGORITHM_DIJKSTRA, MIB);
  g_autoptr(WaylayTrace) empty = trace_corner_to_corner(graph, WAYLAY_ALGORITHM_DIJKSTRA, 0);

  g_assert_false(waylay_trace_is_cut(whole));
  g_assert_true(waylay_trace_is_cut(empty));
  g_assert_cmpuint(waylay_trace_n_steps(empty), ==, 0);
  for (gsize bytes = 22000; bytes < 100000; bytes += 3000) {
    g_autoptr(WaylayTrace) cut = trace_corner_to_corner(graph, WAYLAY_ALGORITHM_DIJKSTRA, bytes);

    g_assert_true(waylay_trace_is_cut(cut));
    g_assert_cmpuint(waylay_trace_n_steps(cut), >, 0);
    check_is_prefix(cut, whole, graph->grid);
  }
}

static void
test_a_large_dijkstra_fits(void)
{
  g_autoptr(WaylayGraph) graph = random_graph(1024, 1024, 0.9);
  g_autoptr(WaylayTrace) trace =
      trace_corner_to_corner(graph, WAYLAY_ALGORITHM_DIJKSTRA, WAYLAY_TRACE_MEMORY_MIB * MIB);

  g_assert_false(waylay_trace_is_cut(trace));
  g_assert_cmpuint(waylay_trace_n_steps(trace), >, 0.99 * waylay_grid_census(graph->grid).free);
}

static void
test_jumps_join_cells_to_their_parents(void)
{
  g_autoptr(WaylayGraph) graph =
      graph_from_rows("...#......./.#.#.#..#../.#...#..#../.####...##./......#.#../..#...#.#..",
                      WAYLAY_DIAGONAL_NO_CORNERS);
  g_autoptr(WaylayTrace) trace = trace_corner_to_corner(graph, WAYLAY_ALGORITHM_JPS, MIB);
  g_autoptr(WaylayTrace) stepwise = trace_corner_to_corner(graph, WAYLAY_ALGORITHM_ASTAR, MIB);
  g_autoptr(GArray) none = waylay_trace_dup_jumps(stepwise, G_MAXUINT, G_MAXUINT);
  guint opened = 0;

  g_assert_cmpuint(none->len, ==, 0);
  g_assert_cmpuint(waylay_trace_n_steps(trace), >, 5);
  for (guint step = 1; step <= waylay_trace_n_steps(trace); step++) {
    g_autoptr(GArray) jumps = waylay_trace_dup_jumps(trace, step, G_MAXUINT);

    opened += waylay_trace_get_step(trace, step).opened;
    g_assert_cmpuint(jumps->len, ==, opened);
    for (guint i = 0; i < jumps->len; i++) {
      const WaylayLeap jump = g_array_index(jumps, WaylayLeap, i);

      assert_cell(waylay_trace_get_cell(trace, step, jump.to).parent, jump.from.x, jump.from.y);
    }
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/trace/remembers-what-was-known", test_remembers_what_was_known);
  g_test_add_func("/trace/steps-add-up", test_steps_add_up);
  g_test_add_func("/trace/shows-each-priority", test_shows_each_priority);
  g_test_add_func("/trace/no-route-plays-out", test_no_route_plays_out);
  g_test_add_func("/trace/cuts-on-a-whole-step", test_cuts_on_a_whole_step);
  g_test_add_func("/trace/a-large-dijkstra-fits", test_a_large_dijkstra_fits);
  g_test_add_func("/trace/jumps-join-cells-to-their-parents",
                  test_jumps_join_cells_to_their_parents);
  return g_test_run();
}
