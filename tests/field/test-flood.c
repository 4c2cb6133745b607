/* Floods against the referee's plain distances. */
#include "support/fixtures.h"
#include "support/referee.h"

#define N_ROUNDS 300
#define N_METRICS (WAYLAY_METRIC_COST_FROM + 1)

typedef struct {
  GRand *rand;
  WaylayGrid *grid;
  Referee *referee;
  WaylayFlood *flood;
  WaylayMetric metric;
} Round;

static WaylayCell
free_cell(const Round *round)
{
  WaylayCell cell;

  do {
    cell.x = g_rand_int_range(round->rand, 0, round->grid->width);
    cell.y = g_rand_int_range(round->rand, 0, round->grid->height);
  } while (waylay_grid_get(round->grid, cell) == WAYLAY_WALL);
  return cell;
}

static gboolean
counts_whole_numbers(const Round *round)
{
  return round->metric != WAYLAY_METRIC_COST_TO && round->metric != WAYLAY_METRIC_COST_FROM;
}

static void
assert_settled(const Round *round, WaylayCell root, WaylayCell cell)
{
  const WaylayIndex index = waylay_grid_index(round->grid, cell);
  const WaylayArea area = waylay_flood_area(round->flood);

  g_assert_true(cell.x >= area.x && cell.x < area.x + area.width);
  g_assert_true(cell.y >= area.y && cell.y < area.y + area.height);
  g_assert_cmphex(waylay_flood_parents(round->flood)[index], ==,
                  referee_best_moves(round->referee, round->metric, root, cell));
  if (counts_whole_numbers(round))
    g_assert_cmpint(waylay_flood_get(round->flood, index), ==,
                    referee_measure(round->referee, round->metric, root, cell));
}

/* One flood serves several roots in turn, and is left at any stage by each. */
static void
check_reach(const Round *round)
{
  for (int start = 0; start < 4; start++) {
    const WaylayCell root = free_cell(round);

    waylay_flood_restart(round->flood, root);
    g_assert_true(waylay_flood_is_rooted_at(round->flood, root));
    for (int i = g_rand_int_range(round->rand, 1, 30); i > 0; i--) {
      const WaylayCell cell = free_cell(round);
      const gboolean reached =
          waylay_flood_reach(round->flood, waylay_grid_index(round->grid, cell), G_MAXUINT);

      g_assert_cmpint(reached, ==,
                      referee_measure(round->referee, round->metric, root, cell) !=
                          REFEREE_UNREACHED);
      if (reached)
        assert_settled(round, root, cell);
    }
  }
}

static void
check_fill(const Round *round)
{
  const WaylayCell roots[] = {free_cell(round), free_cell(round)};
  const guint rings = (guint)g_rand_int_range(round->rand, 0, 30);

  waylay_flood_add_root(round->flood, roots[0]);
  waylay_flood_add_root(round->flood, roots[1]);
  waylay_flood_add_root(round->flood, roots[0]);
  waylay_flood_fill(round->flood, rings);
  g_assert_cmpuint(waylay_flood_rings(round->flood), >=, rings);

  for (WaylayIndex i = 0; counts_whole_numbers(round) && i < waylay_grid_n_indices(round->grid);
       i++) {
    const WaylayCell cell = waylay_grid_cell(round->grid, i);
    const gint64 length = MIN(referee_measure(round->referee, round->metric, roots[0], cell),
                              referee_measure(round->referee, round->metric, roots[1], cell));
    const guint found = waylay_flood_get(round->flood, i);

    if (length < rings)
      g_assert_cmpint(found, ==, length);
    else
      g_assert_cmpint(found, >=, MIN(length, WAYLAY_UNREACHED));
  }
}

static void
run_rounds(void (*check)(const Round *))
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);

  for (int i = 0; i < N_ROUNDS; i++) {
    g_autoptr(WaylayScenario) scenario = fixture_random_scenario(rand, i % 10 == 0 ? 80 : 20, 1);
    g_autoptr(WaylayGraph) graph =
        waylay_graph_new(scenario->level->grid, scenario->level->diagonal);
    g_autoptr(Referee) referee = referee_new(scenario);

    for (WaylayMetric metric = 0; metric < N_METRICS; metric++) {
      g_autoptr(WaylayFlood) flood = waylay_flood_new(graph, metric, NULL);

      check(&(Round){rand, scenario->level->grid, referee, flood, metric});
    }
  }
}

static void
test_reach(void)
{
  run_rounds(check_reach);
}

static void
test_fill(void)
{
  run_rounds(check_fill);
}

static void
test_does_only_what_is_asked(void)
{
  g_autoptr(WaylayGrid) grid = waylay_grid_new(1000, 1000);
  g_autoptr(WaylayGraph) graph = waylay_graph_new(grid, WAYLAY_DIAGONAL_NEVER);
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_autoptr(WaylayFlood) flood = waylay_flood_new(graph, WAYLAY_METRIC_STEPS, cancellable);
  const WaylayIndex corner = waylay_grid_index(grid, (WaylayCell){0, 0});

  waylay_flood_restart(flood, (WaylayCell){500, 500});
  g_assert_false(waylay_flood_reach(flood, corner, 10));
  g_assert_cmpuint(waylay_flood_work(flood), <, 1000);

  g_cancellable_cancel(cancellable);
  g_assert_false(waylay_flood_reach(flood, corner, G_MAXUINT));
  g_assert_cmpuint(waylay_flood_work(flood), <, 100000);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/flood/reach", test_reach);
  g_test_add_func("/flood/fill", test_fill);
  g_test_add_func("/flood/does-only-what-is-asked", test_does_only_what_is_asked);
  return g_test_run();
}
