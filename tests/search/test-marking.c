/* Marking, against a student who writes A* the plain way: floating point, and a scan for the least
 * f, with ties broken at random. */
#include "search/marking.h"
#include "search/oracle.h"
#include "support/fixtures.h"

#include <math.h>

#define N_ROUNDS 300

typedef struct {
  WaylayGraph *graph;
  WaylayAlgorithm algorithm;
  WaylayQuery query;
  GArray *cells;
  GArray *worse; /* by step: an open cell with a higher f, or (-1, -1) */
} Homework;

static void
homework_clear(Homework *homework)
{
  waylay_graph_unref(homework->graph);
  g_array_unref(homework->cells);
  g_array_unref(homework->worse);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Homework, homework_clear)

static double
priority(const Homework *homework, WaylayCell cell, double g)
{
  const double dx = abs(cell.x - homework->query.to.x);
  const double dy = abs(cell.y - homework->query.to.y);
  const double estimates[] = {dx + dy, MAX(dx, dy) + (G_SQRT2 - 1) * MIN(dx, dy), hypot(dx, dy),
                              MAX(dx, dy)};
  const double h = estimates[homework->query.heuristic];

  switch (homework->algorithm) {
  case WAYLAY_ALGORITHM_ASTAR:
    return g + h;
  case WAYLAY_ALGORITHM_WEIGHTED_ASTAR:
    return g + homework->query.weight * h;
  case WAYLAY_ALGORITHM_GREEDY:
    return h;
  default:
    return g;
  }
}

/* Returns WAYLAY_NO_INDEX if nothing is open. */
static WaylayIndex
choose(Homework *homework, GRand *rand, const double *g, const gboolean *closed)
{
  const WaylayGrid *grid = homework->graph->grid;
  WaylayIndex chosen = WAYLAY_NO_INDEX;
  WaylayCell worse = {-1, -1};
  double least = INFINITY;
  int n_tied = 0;

  for (WaylayIndex i = 0; i < waylay_grid_n_indices(grid); i++)
    if (!closed[i] && !isinf(g[i]))
      least = MIN(least, priority(homework, waylay_grid_cell(grid, i), g[i]));
  for (WaylayIndex i = 0; i < waylay_grid_n_indices(grid); i++) {
    const double excess = priority(homework, waylay_grid_cell(grid, i), g[i]) - least;

    if (closed[i] || isinf(g[i]))
      continue;
    if (excess < 1e-9 && g_rand_int_range(rand, 0, ++n_tied) == 0)
      chosen = i;
    else if (excess > 1e-5)
      worse = waylay_grid_cell(grid, i);
  }
  g_array_append_val(homework->worse, worse);
  return chosen;
}

static void
do_homework(Homework *homework, GRand *rand)
{
  const WaylayGraph *graph = homework->graph;
  const gsize n_indices = waylay_grid_n_indices(graph->grid);
  g_autofree double *g = g_new(double, n_indices);
  g_autofree gboolean *closed = g_new0(gboolean, n_indices);

  for (gsize i = 0; i < n_indices; i++)
    g[i] = i == waylay_grid_index(graph->grid, homework->query.from) ? 0 : INFINITY;
  for (WaylayIndex index; (index = choose(homework, rand, g, closed)) != WAYLAY_NO_INDEX;) {
    const WaylayCell cell = waylay_grid_cell(graph->grid, index);

    closed[index] = TRUE;
    g_array_append_val(homework->cells, cell);
    if (waylay_cell_equal(cell, homework->query.to))
      return;
    for (WaylayDirection direction = 0; direction < WAYLAY_N_DIRECTIONS; direction++) {
      const WaylayCell next = waylay_cell_step(cell, direction);
      const WaylayIndex i = waylay_grid_index(graph->grid, next);

      if (oracle_allows(graph, cell, next) && !closed[i])
        g[i] = MIN(g[i], g[index] + (homework->algorithm == WAYLAY_ALGORITHM_BFS
                                         ? 1
                                         : oracle_step_cost(graph, cell, next)));
    }
  }
}

static Homework
random_homework(GRand *rand)
{
  const int width = g_rand_int_range(rand, 2, 14);
  const int height = g_rand_int_range(rand, 2, 11);
  g_autoptr(WaylayGrid) grid =
      fixture_random_grid(rand, width, height, 0.25, g_rand_boolean(rand) ? 0.3 : 0);
  Homework homework = {
      .algorithm = g_rand_boolean(rand)
                       ? WAYLAY_ALGORITHM_ASTAR
                       : g_rand_int_range(rand, 0, WAYLAY_ALGORITHM_WEIGHTED_ASTAR + 1),
      .cells = waylay_cells_new(),
      .worse = waylay_cells_new(),
  };

  homework.query.from = fixture_random_cell(rand, grid);
  homework.query.to = fixture_random_cell(rand, grid);
  homework.query.heuristic = g_rand_int_range(rand, 0, WAYLAY_N_HEURISTICS);
  homework.query.weight = g_rand_int_range(rand, 10, 30) / 10.0;
  homework.graph = waylay_graph_new(grid, g_rand_int_range(rand, 0, WAYLAY_N_DIAGONALS));
  do_homework(&homework, rand);
  return homework;
}

static WaylayMarking
mark(const Homework *homework, const GArray *cells)
{
  return waylay_mark_trace(homework->graph, homework->algorithm, &homework->query, cells, NULL);
}

static void
test_any_tie_break_is_right(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  guint n_found = 0;

  for (int round = 0; round < 3 * N_ROUNDS; round++) {
    g_auto(Homework) homework = random_homework(rand);
    const WaylayMarking marking = mark(&homework, homework.cells);

    g_assert_cmpint(marking.slip, ==, WAYLAY_SLIP_NONE);
    g_assert_cmpuint(marking.first_wrong, ==, 0);
    g_assert_false(marking.right_if_swapped);
    n_found += marking.found;
  }
  g_assert_cmpuint(n_found, >, N_ROUNDS);
  g_assert_cmpuint(n_found, <, 3 * N_ROUNDS);
}

static void
test_our_own_order_is_right(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(2);

  for (int round = 0; round < N_ROUNDS; round++) {
    g_auto(Homework) homework = random_homework(rand);
    g_autoptr(WaylayTrace) trace = waylay_trace_new(homework.graph->grid, G_MAXSIZE);
    g_autoptr(WaylaySearch) search =
        search_to_end(homework.graph, homework.algorithm, &homework.query, trace);
    WaylayMarking marking;

    g_array_set_size(homework.cells, waylay_trace_n_steps(trace));
    for (guint step = 1; step <= homework.cells->len; step++)
      g_array_index(homework.cells, WaylayCell, step - 1) =
          waylay_trace_get_step(trace, step).expanded;
    marking = mark(&homework, homework.cells);
    g_assert_cmpuint(marking.first_wrong, ==, 0);
    if (marking.found && homework.algorithm != WAYLAY_ALGORITHM_BFS)
      g_assert_cmpfloat(marking.cost, ==, waylay_search_cost(search));
  }
}

static WaylayMarking
check_planted(const Homework *homework, guint step, WaylayCell cell, WaylaySlip slip)
{
  g_autoptr(GArray) cells = g_array_copy(homework->cells);
  WaylayMarking marking;

  g_array_insert_val(cells, step - 1, cell);
  marking = mark(homework, cells);
  g_assert_cmpuint(marking.first_wrong, ==, step);
  g_assert_cmpint(marking.slip, ==, slip);
  assert_cell(marking.taken.cell, cell.x, cell.y);
  return marking;
}

static void
test_planted_errors_are_found_at_their_step(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(3);
  guint n_higher = 0;

  for (int round = 0; round < N_ROUNDS; round++) {
    g_auto(Homework) homework = random_homework(rand);
    const guint length = homework.cells->len;
    const guint step = (guint)g_rand_int_range(rand, 1, (int)length + 1);
    const WaylayCell worse = g_array_index(homework.worse, WaylayCell, step - 1);
    WaylayMarking marking;

    check_planted(&homework, step, (WaylayCell){G_MAXINT, -3},
                  step == 1 ? WAYLAY_SLIP_NOT_THE_START : WAYLAY_SLIP_OFF_THE_MAP);
    check_planted(&homework, length + 1, homework.query.from,
                  mark(&homework, homework.cells).found ? WAYLAY_SLIP_GOES_ON : WAYLAY_SLIP_CLOSED);
    if (step > 1) {
      marking = check_planted(&homework, step, homework.query.from, WAYLAY_SLIP_CLOSED);
      g_assert_cmpuint(marking.closed_at, ==, 1);
    }
    if (worse.x >= 0) {
      marking = check_planted(&homework, step, worse, WAYLAY_SLIP_HIGHER_F);
      g_assert_cmpfloat(marking.best.f, <, marking.taken.f);
      n_higher++;
    }
    marking = mark(&homework, g_array_set_size(homework.cells, step - 1));
    g_assert_cmpint(marking.slip, ==, WAYLAY_SLIP_STOPS_EARLY);
    g_assert_cmpuint(marking.first_wrong, ==, step);
  }
  g_assert_cmpuint(n_higher, >, N_ROUNDS / 3);
}

static void
test_swapped_axes_are_noticed(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(4);
  guint n_wrong = 0;

  for (int round = 0; round < N_ROUNDS; round++) {
    g_auto(Homework) homework = random_homework(rand);
    WaylayCell *cells = (WaylayCell *)homework.cells->data;
    WaylayMarking marking;

    for (guint i = 0; i < homework.cells->len; i++)
      cells[i] = (WaylayCell){cells[i].y, cells[i].x};
    marking = mark(&homework, homework.cells);
    g_assert_cmpint(marking.right_if_swapped, ==, marking.first_wrong > 0);
    n_wrong += marking.first_wrong > 0;

    cells[homework.cells->len - 1].x = -1;
    g_assert_false(mark(&homework, homework.cells).right_if_swapped);
  }
  g_assert_cmpuint(n_wrong, >, N_ROUNDS / 2);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/marking/any-tie-break-is-right", test_any_tie_break_is_right);
  g_test_add_func("/marking/our-own-order-is-right", test_our_own_order_is_right);
  g_test_add_func("/marking/planted-errors", test_planted_errors_are_found_at_their_step);
  g_test_add_func("/marking/swapped-axes", test_swapped_axes_are_noticed);
  return g_test_run();
}
