/* The cached and the incremental answers against the referee's. */
#include "field/distance-cache.h"
#include "field/pursuit.h"
#include "support/fixtures.h"
#include "support/referee.h"

/* A step in any direction that is allowed, and now and then a leap to anywhere. */
static WaylayCell
wander(GRand *rand, Referee *referee, const WaylayGrid *grid, WaylayCell cell)
{
  WaylayCell next = waylay_cell_step(cell, (WaylayDirection)g_rand_int_range(rand, 0, WAYLAY_WAIT));

  if (g_rand_int_range(rand, 0, 25) > 0)
    return referee_allows(referee, cell, next) ? next : cell;
  next.x = g_rand_int_range(rand, 0, grid->width);
  next.y = g_rand_int_range(rand, 0, grid->height);
  return waylay_grid_get(grid, next) != WAYLAY_WALL ? next : cell;
}

static void
test_any_cache_size(gconstpointer for_search)
{
  static const gsize sizes[] = {0, 3000, 1 << 24};
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);

  for (guint round = 0; round < 150; round++) {
    g_autoptr(WaylayScenario) scenario =
        fixture_random_scenario(rand, round % 10 == 0 ? 70 : 24, 1);
    g_autoptr(WaylayGraph) graph =
        waylay_graph_new(scenario->level->grid, scenario->level->diagonal);
    g_autoptr(WaylayDistanceCache) distances =
        for_search ? waylay_distance_cache_new_for_search(graph, 1, sizes[round % 3], NULL)
                   : waylay_distance_cache_new(graph, sizes[round % 3], NULL);
    g_autoptr(Referee) referee = referee_new(scenario);
    WaylayCell goal = scenario->level->hero->cell;
    WaylayCell from = scenario->level->target->cell;

    for (int question = 0; question < 300; question++) {
      const guint horizon = (guint)g_rand_int_range(rand, 1, 45);

      goal = question % 3 == 0 ? wander(rand, referee, graph->grid, goal) : goal;
      from = wander(rand, referee, graph->grid, from);
      g_assert_cmpint(waylay_distance_cache_step_toward(distances, from, goal), ==,
                      referee_step_toward(referee, from, goal));
      g_assert_cmpint(waylay_distance_cache_distance(distances, goal, from, horizon), ==,
                      MIN(referee_measure(referee, WAYLAY_METRIC_STEPS, goal, from), horizon));
    }
  }
}

/* Legs longer than a byte can count, against a cache that has no room for beelines. */
static void
test_long_beelines(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(4);

  for (WaylayDiagonal diagonal = 0; diagonal < WAYLAY_N_DIAGONALS; diagonal++) {
    g_autoptr(WaylayGrid) grid = fixture_random_grid(rand, 600, 400, 0.001, 0.001);
    const WaylayCell goal = fixture_random_cell(rand, grid);
    g_autoptr(WaylayGraph) graph = waylay_graph_new(grid, diagonal);
    g_autoptr(WaylayDistanceCache) quick = waylay_distance_cache_new(graph, 1 << 24, NULL);
    g_autoptr(WaylayDistanceCache) plain = waylay_distance_cache_new(graph, 1 << 20, NULL);

    for (WaylayCell from = {0, 0}; from.y < grid->height; from.y++) {
      for (from.x = 0; from.x < grid->width; from.x++) {
        if (waylay_grid_get(grid, from) == WAYLAY_WALL)
          continue;
        g_assert_cmpint(waylay_distance_cache_step_toward(quick, from, goal), ==,
                        waylay_distance_cache_step_toward(plain, from, goal));
        g_assert_cmpuint(waylay_distance_cache_distance(quick, goal, from, 1000), ==,
                         waylay_distance_cache_distance(plain, goal, from, 1000));
      }
    }
  }
}

static void
test_pursuit(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(2);

  for (int round = 0; round < 300; round++) {
    g_autoptr(WaylayScenario) scenario = fixture_random_scenario(rand, 30, 1);
    g_autoptr(WaylayGraph) graph =
        waylay_graph_new(scenario->level->grid, scenario->level->diagonal);
    g_autoptr(WaylayPursuit) pursuit = waylay_pursuit_new(graph, NULL);
    g_autoptr(Referee) referee = referee_new(scenario);
    WaylayCell goal = scenario->level->hero->cell;
    WaylayCell from = scenario->level->target->cell;

    for (int tick = 0; tick < 60; tick++) {
      g_assert_cmphex(waylay_pursuit_best_moves(pursuit, from, goal), ==,
                      referee_best_moves(referee, WAYLAY_METRIC_COST_TO, goal, from));
      from = g_rand_int_range(rand, 0, 10) == 0
                 ? wander(rand, referee, graph->grid, from)
                 : waylay_cell_step(from, referee_step_toward(referee, from, goal));
      for (int steps = g_rand_int_range(rand, 0, 3); steps > 0; steps--)
        goal = wander(rand, referee, graph->grid, goal);
    }
  }
}

/* On a map this large, a run's distances follows each pursuer instead of flooding from the goal. */
static void
test_large_run(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(3);

  for (WaylayDiagonal diagonal = 0; diagonal < WAYLAY_N_DIAGONALS; diagonal++) {
    g_autoptr(WaylayGrid) grid = fixture_random_grid(rand, 230, 200, 0.2, diagonal % 2 * 0.05);
    g_autoptr(WaylayScenario) scenario = waylay_scenario_new(grid);
    WaylayCell pursuers[] = {fixture_random_cell(rand, grid), fixture_random_cell(rand, grid)};
    WaylayCell goal = fixture_random_cell(rand, grid);
    g_autoptr(WaylayGraph) graph = waylay_graph_new(grid, diagonal);
    g_autoptr(WaylayDistanceCache) distances = waylay_distance_cache_new_for_run(graph, 2, NULL);
    g_autoptr(Referee) referee = NULL;

    fixture_level(scenario)->diagonal = diagonal;
    referee = referee_new(scenario);
    for (int tick = 0; tick < 25; tick++) {
      goal = wander(rand, referee, grid, goal);
      for (guint i = 0; i < G_N_ELEMENTS(pursuers); i++) {
        const WaylayDirection step = waylay_distance_cache_pursue(distances, i, pursuers[i], goal);

        g_assert_cmpint(step, ==, referee_step_toward(referee, pursuers[i], goal));
        pursuers[i] = waylay_cell_step(pursuers[i], step);
      }
    }
  }
}

static void
test_nothing_is_flooded_once_cancelled(void)
{
  g_autoptr(WaylayGrid) grid = fixture_grid("...../.###./.....");
  g_autoptr(WaylayGraph) graph = waylay_graph_new(grid, WAYLAY_DIAGONAL_NEVER);
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_autoptr(WaylayDistanceCache) distances = waylay_distance_cache_new(graph, 0, cancellable);
  guint64 work;

  waylay_distance_cache_step_toward(distances, (WaylayCell){2, 0}, (WaylayCell){2, 2});
  work = waylay_distance_cache_work(distances);
  g_assert_cmpuint(work, >, 0);
  g_cancellable_cancel(cancellable);
  waylay_distance_cache_step_toward(distances, (WaylayCell){2, 2}, (WaylayCell){2, 0});
  g_assert_cmpuint(waylay_distance_cache_work(distances), ==, work);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_data_func("/distances/any-cache-size", GINT_TO_POINTER(FALSE), test_any_cache_size);
  g_test_add_data_func("/distances/for-search", GINT_TO_POINTER(TRUE), test_any_cache_size);
  g_test_add_func("/distances/long-beelines", test_long_beelines);
  g_test_add_func("/distances/pursuit", test_pursuit);
  g_test_add_func("/distances/large-run", test_large_run);
  g_test_add_func("/distances/cancelled", test_nothing_is_flooded_once_cancelled);
  return g_test_run();
}
