/* The open list, the contest for its head and a step's neighbours, held against the trace's cells.
 */
#include "search/open-list.h"
#include "search/oracle.h"
#include "support/fixtures.h"

static WaylaySearchResult *
trace_random(GRand *rand, WaylayAlgorithm algorithm)
{
  const gboolean is_plain =
      algorithm == WAYLAY_ALGORITHM_JPS || algorithm == WAYLAY_ALGORITHM_THETA;
  g_autoptr(WaylayGrid) grid = fixture_random_grid(rand, 30, 22, 0.2, is_plain ? 0 : 0.2);
  const WaylayCell from = fixture_random_cell(rand, grid);
  const WaylayCell to = fixture_random_cell(rand, grid);
  g_autoptr(WaylayScenario) scenario = waylay_scenario_new(grid);
  g_autoptr(WaylayGraph) graph = waylay_graph_new(
      grid, g_rand_int_range(rand, algorithm == WAYLAY_ALGORITHM_THETA, WAYLAY_N_DIAGONALS));

  waylay_level_edit(waylay_scenario_edit_level(scenario), WAYLAY_HERO)->cell = from;
  waylay_level_edit(waylay_scenario_edit_level(scenario), WAYLAY_TARGET)->cell = to;
  return waylay_search_run_traced(graph, scenario, waylay_search_choice_of(algorithm), NULL);
}

static guint
count_open(const WaylaySearchResult *result, guint step)
{
  guint count = 0;

  for (WaylayIndex index = 0; index < waylay_grid_n_indices(result->graph->grid); index++)
    count += waylay_trace_get_mark(result->trace, step, index) == WAYLAY_MARK_OPEN;
  return count;
}

/* With every neighbour pending, the list is the one before, less its head. */
static void
check_pending(const WaylaySearchResult *result, guint step, const GArray *before)
{
  const WaylayExpansion expansion = waylay_expansion_at(result, step);
  const WaylayTraceStep done = waylay_trace_get_step(result->trace, step);
  g_autoptr(GArray) during =
      waylay_open_list_at(result->trace, step, expansion.neighbours, expansion.n_neighbours);
  guint fates[WAYLAY_NEIGHBOUR_DEAD_END + 1] = {0};

  if (result->choice.algorithm == WAYLAY_ALGORITHM_BIDIRECTIONAL)
    return;
  g_assert_cmpuint(during->len, ==, before->len - 1);
  for (guint i = 0; i < during->len; i++)
    g_assert_cmpuint(g_array_index(during, WaylayOpenCell, i).serial, ==,
                     g_array_index(before, WaylayOpenCell, i + 1).serial);
  for (guint i = 0; i < expansion.n_neighbours; i++)
    fates[expansion.neighbours[i].fate]++;
  g_assert_cmpuint(fates[WAYLAY_NEIGHBOUR_OPENED], ==, done.opened);
  g_assert_cmpuint(fates[WAYLAY_NEIGHBOUR_IMPROVED], ==, done.improved);
}

static void
check_step(const WaylaySearchResult *result, guint step)
{
  const WaylayCell expanded = waylay_trace_get_step(result->trace, step).expanded;
  const WaylayContest contest = waylay_contest_at(result->trace, step);
  g_autoptr(GArray) list = waylay_open_list_at(result->trace, step - 1, NULL, 0);
  const WaylayOpenCell *open = (const WaylayOpenCell *)list->data;

  assert_cell(open[0].cell, expanded.x, expanded.y);
  g_assert_cmpfloat(contest.winner.f, ==, open[0].f);
  check_pending(result, step, list);
  if (result->choice.algorithm == WAYLAY_ALGORITHM_BIDIRECTIONAL)
    return;
  g_assert_cmpuint(list->len, ==, count_open(result, step - 1));
  for (guint i = 0; i < MIN(list->len, contest.n_tied + 3); i++) {
    g_assert_cmpfloat(open[i].g, ==,
                      waylay_trace_get_cell(result->trace, step - 1, open[i].cell).g);
    g_assert_cmpint(waylay_contest_admits(result->trace, step, open[i].cell), ==,
                    i <= contest.n_tied);
    g_assert_cmpint(open[i].f < open[0].f + 1e-8, ==, i <= contest.n_tied);
  }
}

static void
test_its_head_is_taken_next(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(5);

  for (int round = 0; round < 8 * WAYLAY_N_ALGORITHMS; round++) {
    g_autoptr(WaylaySearchResult) result = trace_random(rand, round % WAYLAY_N_ALGORITHMS);

    for (guint step = 1; step <= waylay_search_result_n_steps(result); step++)
      check_step(result, step);
  }
}

static void
assert_scan(const GArray *scans, WaylayScanKind kind, WaylayCell from, WaylayCell to,
            gboolean found)
{
  guint n_matches = 0;

  for (guint i = 0; i < scans->len; i++) {
    const WaylayScan *scan = &g_array_index(scans, WaylayScan, i);

    n_matches += scan->kind == kind && waylay_cell_equal(scan->from, from) &&
                 waylay_cell_equal(scan->to, to) && scan->found == found;
  }
  g_assert_cmpuint(n_matches, ==, 1);
}

/* The diagonal scan stops at (2, 2), since a scan to its side meets the wall at (4, 3). */
static void
test_jump_point_search_is_the_textbooks(void)
{
  g_autoptr(WaylayScenario) scenario = fixture_scenario("H....../......./......./....#../......T");
  g_autoptr(WaylayGraph) graph = waylay_graph_new(scenario->level->grid, WAYLAY_DIAGONAL_ALWAYS);
  g_autoptr(WaylaySearchResult) result = waylay_search_run_traced(
      graph, scenario, waylay_search_choice_of(WAYLAY_ALGORITHM_JPS), NULL);
  g_autoptr(GArray) scans = waylay_trace_dup_scans(result->trace, 1);

  assert_scan(scans, WAYLAY_SCAN_MAIN, (WaylayCell){0, 0}, (WaylayCell){6, 0}, FALSE);
  assert_scan(scans, WAYLAY_SCAN_MAIN, (WaylayCell){0, 0}, (WaylayCell){2, 2}, TRUE);
  assert_scan(scans, WAYLAY_SCAN_SIDE, (WaylayCell){1, 1}, (WaylayCell){6, 1}, FALSE);
  assert_scan(scans, WAYLAY_SCAN_SIDE, (WaylayCell){2, 2}, (WaylayCell){4, 2}, TRUE);
  assert_scan(scans, WAYLAY_SCAN_FORCED, (WaylayCell){4, 2}, (WaylayCell){5, 3}, TRUE);
  g_assert_cmpuint(waylay_trace_get_step(result->trace, 1).opened, ==, 1);
  g_assert_cmpuint(waylay_trace_find_expansion(result->trace, (WaylayCell){2, 2}), ==, 2);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/open-list/its-head-is-taken-next", test_its_head_is_taken_next);
  g_test_add_func("/open-list/textbook-jumps", test_jump_point_search_is_the_textbooks);
  return g_test_run();
}
