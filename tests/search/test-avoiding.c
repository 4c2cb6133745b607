/* Classic and cautious, step for step against a literal reading of their rules. */
#include "search/oracle.h"
#include "support/fixtures.h"

#include <math.h>

typedef struct {
  WaylayMark mark;
  WaylayCost charge;   /* added to g on entering */
  WaylayCost discount; /* taken from f */
  WaylayCost g;
  WaylayCost f;
  WaylayCell parent;
} Note;

static void
note_enemies(Note *notes, const WaylayGraph *graph, WaylayAlgorithm algorithm,
             const WaylayAvoidance *avoid)
{
  const gsize n_indices = waylay_grid_n_indices(graph->grid);
  const WaylayCost weight = avoid->weight * WAYLAY_COST_STRAIGHT;
  g_autoptr(GPtrArray) steps = g_ptr_array_new_with_free_func(g_free);

  for (guint e = 0; e < avoid->n_enemies; e++)
    g_ptr_array_add(steps, oracle_distances(graph, avoid->enemies[e], ORACLE_STEPS));

  for (WaylayIndex i = 0; i < n_indices; i++) {
    const WaylayCell cell = waylay_grid_cell(graph->grid, i);
    double d = INFINITY;

    for (guint e = 0; e < avoid->n_enemies; e++) {
      const int manhattan = abs(cell.x - avoid->enemies[e].x) + abs(cell.y - avoid->enemies[e].y);
      const double *from_enemy = steps->pdata[e];

      d = fmin(d, algorithm == WAYLAY_ALGORITHM_CLASSIC ? manhattan : from_enemy[i]);
    }
    if (d < avoid->radius && algorithm == WAYLAY_ALGORITHM_CLASSIC)
      notes[i].discount = weight * (int)d;
    else if (d < avoid->radius)
      notes[i].charge = weight * (avoid->radius - (int)d) * (avoid->radius - (int)d);
  }
}

static WaylayIndex
first_open(const Note *notes, const WaylayGrid *grid)
{
  WaylayIndex first = WAYLAY_NO_INDEX;

  for (WaylayIndex i = 0; i < waylay_grid_n_indices(grid); i++)
    if (notes[i].mark == WAYLAY_MARK_OPEN &&
        (first == WAYLAY_NO_INDEX || notes[i].f < notes[first].f ||
         (notes[i].f == notes[first].f && notes[i].g < notes[first].g)))
      first = i;
  return first;
}

static WaylayCost
estimate(const WaylayGraph *graph, WaylayCell a, WaylayCell b)
{
  const int across = abs(a.x - b.x);
  const int down = abs(a.y - b.y);
  const int diagonals = graph->diagonal == WAYLAY_DIAGONAL_NEVER ? 0 : MIN(across, down);

  return (across + down - 2 * diagonals) * WAYLAY_COST_STRAIGHT + diagonals * WAYLAY_COST_DIAGONAL;
}

static void
expand(Note *notes, const WaylayGraph *graph, WaylayCell cell, WaylayCell to)
{
  for (WaylayDirection direction = 0; direction < WAYLAY_N_DIRECTIONS; direction++) {
    const WaylayCell next = waylay_cell_step(cell, direction);
    Note *note = &notes[waylay_grid_index(graph->grid, next)];
    const WaylayCost g = notes[waylay_grid_index(graph->grid, cell)].g + note->charge +
                         waylay_step_cost(direction, waylay_grid_get(graph->grid, next));

    if (oracle_allows(graph, cell, next) &&
        (note->mark == WAYLAY_MARK_UNSEEN || (note->mark == WAYLAY_MARK_OPEN && g < note->g))) {
      note->mark = WAYLAY_MARK_OPEN;
      note->g = g;
      note->f = g + estimate(graph, next, to) - note->discount;
      note->parent = cell;
    }
  }
}

static void
check_trace(const WaylayTrace *trace, const WaylayGraph *graph, WaylayAlgorithm algorithm,
            const WaylayQuery *query)
{
  g_autofree Note *notes = g_new0(Note, waylay_grid_n_indices(graph->grid));
  WaylayIndex index = waylay_grid_index(graph->grid, query->from);
  guint step = 0;

  note_enemies(notes, graph, algorithm, &query->avoidance);
  notes[index].parent = query->from;
  notes[index].f = estimate(graph, query->from, query->to) - notes[index].discount;
  for (; index != WAYLAY_NO_INDEX; index = first_open(notes, graph->grid)) {
    const WaylayCell cell = waylay_grid_cell(graph->grid, index);
    const WaylayTraceCell traced = waylay_trace_get_cell(trace, ++step, cell);

    g_assert_cmpuint(traced.order, ==, step);
    assert_cell(traced.parent, notes[index].parent.x, notes[index].parent.y);
    g_assert_cmpfloat_with_epsilon(traced.g, waylay_cost_to_double(notes[index].g), 1e-6);
    g_assert_cmpfloat_with_epsilon(traced.f, waylay_cost_to_double(notes[index].f), 1e-6);
    if (waylay_cell_equal(cell, query->to))
      break;
    notes[index].mark = WAYLAY_MARK_CLOSED;
    expand(notes, graph, cell, query->to);
  }
  g_assert_cmpuint(waylay_trace_n_steps(trace), ==, step);
}

static void
test_follows_the_rules(gconstpointer data)
{
  const WaylayAlgorithm algorithm = GPOINTER_TO_INT(data);
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);

  for (guint round = 0; round < 120; round++) {
    g_autoptr(WaylayGrid) grid = fixture_random_grid(rand, 17, 11, 0.2, round % 3 ? 0 : 0.3);
    g_autoptr(WaylayGraph) graph = NULL;
    g_autoptr(WaylaySearch) search = NULL;
    WaylayCell cells[8];

    for (gsize i = 0; i < G_N_ELEMENTS(cells); i++)
      cells[i] = fixture_random_cell(rand, grid);
    graph = waylay_graph_new(grid, round % WAYLAY_N_DIAGONALS);
    search = waylay_search_new(graph, algorithm, NULL);

    /* The pieces move between queries, as they do between ticks. */
    for (guint i = 0; i < 4; i++) {
      g_autoptr(WaylayTrace) trace = waylay_trace_new(grid, G_MAXSIZE);
      WaylayQuery query = waylay_query_between(cells[i], cells[i + 1]);

      query.avoidance = (WaylayAvoidance){&cells[i + 2], 3 - i, g_rand_int_range(rand, 0, 12),
                                          g_rand_int_range(rand, 0, 6)};
      waylay_search_start(search, &query, trace);
      waylay_search_finish(search, NULL);
      check_trace(trace, graph, algorithm, &query);
    }
  }
}

/* Both ways round the loop run up charges far past 64 bits; the far side's are smaller. */
static void
test_cautious_at_the_limits(void)
{
  g_autoptr(WaylayGrid) grid = waylay_grid_new(400, 3);
  const WaylayCell enemy = {200, 0};
  WaylayQuery query = waylay_query_between((WaylayCell){0, 1}, (WaylayCell){399, 1});
  g_autoptr(WaylayGraph) graph = NULL;
  g_autoptr(WaylaySearch) search = NULL;
  g_autoptr(GArray) route = NULL;

  memset(waylay_grid_row(grid, 1) + 1, WAYLAY_WALL, 398);
  graph = waylay_graph_new(grid, WAYLAY_DIAGONAL_NEVER);
  query.avoidance = (WaylayAvoidance){&enemy, 1, WAYLAY_MAX_RANGE, WAYLAY_MAX_WEIGHT};
  search = search_to_end(graph, WAYLAY_ALGORITHM_CAUTIOUS, &query, NULL);
  route = waylay_search_dup_route(search);

  assert_cell(g_array_index(route, WaylayCell, 1), 0, 2);
  g_assert_cmpfloat(waylay_search_cost(search), ==, 401);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_data_func("/avoiding/classic-follows-the-rules",
                       GINT_TO_POINTER(WAYLAY_ALGORITHM_CLASSIC), test_follows_the_rules);
  g_test_add_data_func("/avoiding/cautious-follows-the-rules",
                       GINT_TO_POINTER(WAYLAY_ALGORITHM_CAUTIOUS), test_follows_the_rules);
  g_test_add_func("/avoiding/cautious-at-the-limits", test_cautious_at_the_limits);
  return g_test_run();
}
