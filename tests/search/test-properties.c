/* Every algorithm, under every rule and heuristic, on seeded random oblong maps. */
#include "search/oracle.h"
#include "support/fixtures.h"

#include <math.h>

#define QUERIES_PER_MAP 4

typedef struct {
  WaylayAlgorithm algorithm;
  WaylayDiagonal diagonal;
} Subject;

static void
check_promises(const WaylayGraph *graph, WaylayAlgorithm algorithm, const WaylayQuery *query,
               const WaylaySearch *search)
{
  const gboolean counts_steps = algorithm == WAYLAY_ALGORITHM_BFS;
  const WaylayIndex to = waylay_grid_index(graph->grid, query->to);
  g_autofree double *costs = oracle_distances(graph, query->from, ORACLE_COST);
  g_autofree double *steps =
      counts_steps ? oracle_distances(graph, query->from, ORACLE_STEPS) : NULL;
  g_autoptr(GArray) route = waylay_search_dup_route(search);

  g_assert_cmpint(waylay_search_found(search), ==, !isinf(costs[to]));
  if (!waylay_search_found(search)) {
    g_assert_cmpuint(route->len, ==, 0);
    return;
  }

  oracle_check_route(graph, algorithm, query, search);
  if (waylay_algorithm_is_optimal(algorithm, query->heuristic, graph))
    g_assert_cmpfloat_with_epsilon(waylay_search_cost(search), costs[to], ORACLE_TOLERANCE);
  if (counts_steps)
    g_assert_cmpfloat(route->len - 1, ==, steps[to]);
  if (algorithm == WAYLAY_ALGORITHM_WEIGHTED_ASTAR &&
      !waylay_heuristic_may_overestimate(query->heuristic, algorithm, graph->diagonal))
    g_assert_cmpfloat(waylay_search_cost(search), <, query->weight * costs[to] + ORACLE_TOLERANCE);
}

static void
step_to_end(WaylaySearch *search)
{
  guint n_steps = 0;

  while (!waylay_search_advance(search, 1))
    g_assert_cmpuint(waylay_search_expanded(search), ==, ++n_steps);
  g_assert_cmpuint(waylay_search_expanded(search), <=, n_steps + 1);
}

/* @search has answered @query in one go; asks it again by single steps, recording into @trace. */
static void
check_again(WaylaySearch *search, const WaylayQuery *query, WaylayTrace *trace)
{
  g_autoptr(GArray) route = waylay_search_dup_route(search);
  const guint expanded = waylay_search_expanded(search);
  g_autoptr(GArray) again = NULL;

  waylay_search_start(search, query, trace);
  step_to_end(search);
  again = waylay_search_dup_route(search);
  assert_same_route(route, again);
  if (trace == NULL || waylay_search_found(search))
    g_assert_cmpuint(waylay_search_expanded(search), ==, expanded);
  if (trace != NULL)
    g_assert_cmpuint(waylay_trace_n_steps(trace), ==, waylay_search_expanded(search));
}

/* Traced, jump point search goes another way to work, and so is held to its promises afresh. */
static void
check_textbook(const WaylayGraph *graph, WaylaySearch *search, const WaylayQuery *query,
               WaylayTrace *trace)
{
  waylay_search_start(search, query, trace);
  step_to_end(search);
  check_promises(graph, WAYLAY_ALGORITHM_JPS, query, search);
  g_assert_cmpuint(waylay_trace_n_steps(trace), ==, waylay_search_expanded(search));
}

static void
check_random_map(const Subject *subject, GRand *rand, int side, double most_walls)
{
  const int width = g_rand_int_range(rand, 1, side);
  const int height = g_rand_int_range(rand, 1, side);
  const double walls = g_rand_double_range(rand, 0, most_walls);
  const double slow = g_rand_int_range(rand, 0, 3) == 0 ? 0.4 : 0;
  g_autoptr(WaylayGrid) grid = fixture_random_grid(rand, width, height, walls, slow);
  g_autoptr(WaylayGraph) graph = NULL;
  g_autoptr(WaylaySearch) search = NULL;
  WaylayCell cells[QUERIES_PER_MAP + 2];

  for (gsize i = 0; i < G_N_ELEMENTS(cells); i++)
    cells[i] = fixture_random_cell(rand, grid);
  graph = waylay_graph_new(grid, subject->diagonal);
  search = waylay_search_new(graph, subject->algorithm, NULL);
  if (search == NULL) {
    g_assert_true(graph->has_slow_ground);
    return;
  }

  for (int i = 0; i < QUERIES_PER_MAP; i++) {
    g_autoptr(WaylayTrace) trace = waylay_trace_new(grid, G_MAXSIZE);
    WaylayQuery query = waylay_query_between(cells[i], cells[i + 1]);

    if (g_rand_boolean(rand))
      query.heuristic = g_rand_int_range(rand, 0, WAYLAY_N_HEURISTICS);
    query.weight = g_rand_double_range(rand, 1, 3);
    query.avoidance = (WaylayAvoidance){&cells[i + 2], 1, .radius = 6, .weight = 2};
    waylay_search_start(search, &query, NULL);
    waylay_search_finish(search, NULL);
    check_promises(graph, subject->algorithm, &query, search);
    check_again(search, &query, NULL);
    if (subject->algorithm == WAYLAY_ALGORITHM_JPS)
      check_textbook(graph, search, &query, trace);
    else
      check_again(search, &query, trace);
  }
}

static void
test_random_maps(gconstpointer data)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(4);

  for (int i = 0; i < (g_test_thorough() ? 2500 : 50); i++) {
    check_random_map(data, rand, 32, 0.45);
    check_random_map(data, rand, 32, 0.08);
    if (i % 25 == 0) /* wide and nearly empty, for long jumps and lines */
      check_random_map(data, rand, 200, 0.003);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  for (WaylayAlgorithm algorithm = 0; algorithm < WAYLAY_N_ALGORITHMS; algorithm++) {
    for (WaylayDiagonal diagonal = 0; diagonal < WAYLAY_N_DIAGONALS; diagonal++) {
      const Subject subject = {algorithm, diagonal};
      g_autofree char *path = g_strdup_printf(
          "/properties/%s/%s", waylay_algorithm_names[algorithm], waylay_diagonal_names[diagonal]);

      if (algorithm != WAYLAY_ALGORITHM_THETA || diagonal != WAYLAY_DIAGONAL_NEVER)
        g_test_add_data_func_full(path, g_memdup2(&subject, sizeof subject), test_random_maps,
                                  g_free);
    }
  }
  return g_test_run();
}
