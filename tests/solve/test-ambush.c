/* The ambush map, with its shortcuts, against a fresh solve of every cell. */
#include "core/opening.h"
#include "solve/ambush.h"
#include "solve/brute-force.h"
#include "solve/report.h"
#include "support/fixtures.h"

static void
test_opening(void)
{
  g_autoptr(WaylayScenario) scenario = waylay_opening_new();
  g_autoptr(WaylayAmbush) ambush = waylay_ambush_new(scenario);
  g_autofree char *words = NULL;

  waylay_ambush_fill(ambush, NULL);
  words = waylay_report_ambush(waylay_ambush_tally(ambush));
  g_assert_cmpstr(words, ==, "212 ambush cells");
}

/* Returns how many cells were left unsettled. */
static guint
check_every_cell(const WaylayScenario *scenario)
{
  g_autoptr(WaylayAmbush) ambush = waylay_ambush_new(scenario);
  g_autoptr(WaylayScenario) lone = waylay_scenario_copy(scenario);
  const WaylayGrid *grid = scenario->level->grid;
  guint counts[WAYLAY_AMBUSH_UNKNOWN + 1] = {0};

  waylay_ambush_fill(ambush, NULL);
  while (lone->level->n_enemies > 1)
    waylay_level_remove(fixture_level(lone), lone->level->enemies[1].id);
  lone->budget.states = WAYLAY_MAX_BUDGET;
  fixture_enemy(lone, 0)->kind = WAYLAY_KIND_CHASER;
  for (WaylayIndex index = 0; index < waylay_grid_n_indices(grid); index++) {
    g_autoptr(WaylaySolution) solution = NULL;
    WaylayAmbushMark mark;

    if (!waylay_ground_is_free(grid->ground[index]))
      continue;
    fixture_enemy(lone, 0)->cell = waylay_grid_cell(grid, index);
    mark = waylay_ambush_get(ambush, lone->level->enemies[0].cell);
    counts[mark]++;
    solution = solve_and_replay(lone, WAYLAY_AIM_QUICKEST);
    if (mark != WAYLAY_AMBUSH_UNKNOWN)
      g_assert_cmpint(mark, ==,
                      solution->verdict == WAYLAY_VERDICT_ESCAPE ? WAYLAY_AMBUSH_NO
                                                                 : WAYLAY_AMBUSH_YES);
  }
  g_assert_cmpuint(waylay_ambush_tally(ambush).ambushes, ==, counts[WAYLAY_AMBUSH_YES]);
  g_assert_cmpuint(waylay_ambush_tally(ambush).unknown, ==, counts[WAYLAY_AMBUSH_UNKNOWN]);
  return counts[WAYLAY_AMBUSH_UNKNOWN];
}

static void
test_against_solver(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  guint unsettled = 0;

  for (int round = 0; round < 240; round++) {
    g_autoptr(WaylayScenario) scenario =
        round < 150 ? fixture_random_scenario(rand, 10, 2) : fixture_random_heist(rand, 8, 2);

    g_assert_cmpuint(check_every_cell(scenario), ==, 0);
    scenario->budget.states = 8;
    unsettled += round % 3 == 0 ? check_every_cell(scenario) : 0;
  }
  g_assert_cmpuint(unsettled, >, 0);
}

static void
test_cancel(void)
{
  g_autoptr(WaylayScenario) scenario = waylay_opening_new();
  g_autoptr(WaylayAmbush) ambush = waylay_ambush_new(scenario);
  g_autoptr(GCancellable) cancellable = g_cancellable_new();

  g_cancellable_cancel(cancellable);
  waylay_ambush_fill(ambush, cancellable);
  g_assert_cmpuint(waylay_ambush_tally(ambush).tried, ==, 0);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/ambush/opening", test_opening);
  g_test_add_func("/ambush/against-solver", test_against_solver);
  g_test_add_func("/ambush/cancel", test_cancel);
  return g_test_run();
}
