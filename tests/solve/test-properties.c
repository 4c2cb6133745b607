/* The solver against brute force, on small scenes that mix every kind, pace, cost and rule. */
#include "solve/brute-force.h"
#include "support/fixtures.h"

#define NONE G_MAXUINT

typedef struct {
  guint quickest;
  guint berth;
  guint ticks;
} Truth;

static Truth
find_truth(const WaylayScenario *scenario)
{
  Truth truth = {.berth = (guint)scenario->reach + 1};

  truth.quickest = truth.ticks = brute_force_ticks(scenario, truth.berth);
  while (truth.ticks != NONE && truth.berth < (guint)scenario->radius) {
    const guint ticks = brute_force_ticks(scenario, truth.berth + 1);

    if (ticks == NONE)
      break;
    truth.berth++;
    truth.ticks = ticks;
  }
  return truth;
}

static void
assert_true_to(const WaylaySolution *solution, Truth truth, WaylayAim aim)
{
  g_assert_cmpint(solution->verdict, ==,
                  truth.quickest != NONE ? WAYLAY_VERDICT_ESCAPE : WAYLAY_VERDICT_NO_ESCAPE);
  if (!solution->optimal)
    return;
  g_assert_cmpuint(solution->ticks, ==, aim == WAYLAY_AIM_SAFEST ? truth.ticks : truth.quickest);
  if (aim == WAYLAY_AIM_SAFEST)
    g_assert_cmpuint(solution->berth, ==, truth.berth);
}

static void
test_verdicts(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  guint proofs = 0;
  guint ruses = 0;
  guint trade_offs = 0;

  for (int round = 0; round < 3000; round++) {
    g_autoptr(WaylayScenario) scenario = fixture_random_scenario(rand, 6 + round % 5, 3);
    const Truth truth = find_truth(scenario);

    for (WaylayAim aim = 0; aim < WAYLAY_N_AIMS; aim++) {
      g_autoptr(WaylaySolution) solution = solve_and_replay(scenario, aim);

      assert_true_to(solution, truth, aim);
      g_assert_cmpint(solution->optimal, ==, truth.quickest != NONE);
      proofs += truth.quickest == NONE && solution->states > 0;
      ruses += truth.quickest != NONE && !solution->outruns;
    }
    trade_offs += truth.ticks != truth.quickest;
  }
  /* The scenes must be hard enough to mean something. */
  g_test_message("%u proofs, %u ruses, %u trade-offs", proofs, ruses, trade_offs);
  g_assert_cmpuint(MIN(MIN(proofs, ruses), trade_offs), >, 100);
}

static void
test_outruns(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(2);
  guint counts[2] = {0};

  for (int round = 0; round < 1500; round++) {
    g_autoptr(WaylayScenario) scenario = fixture_random_scenario(rand, 9, 2);
    g_autoptr(WaylaySolution) solution = NULL;

    /* It is found before any state is searched, and is an escape in itself. */
    scenario->budget = 1;
    solution = solve_and_replay(scenario, WAYLAY_AIM_QUICKEST);
    g_assert_cmpint(solution->outruns, ==, brute_force_outruns(scenario));
    g_assert_true(!solution->outruns || solution->verdict == WAYLAY_VERDICT_ESCAPE);
    counts[solution->outruns]++;
  }
  g_assert_cmpuint(MIN(counts[FALSE], counts[TRUE]), >, 200);
}

static void
test_small_budgets_never_guess(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(3);
  guint unknown = 0;
  guint improvable = 0;

  for (int round = 0; round < 800; round++) {
    g_autoptr(WaylayScenario) scenario = fixture_random_scenario(rand, 9, 2);
    const Truth truth = find_truth(scenario);

    for (scenario->budget = 1; scenario->budget < 500; scenario->budget *= 3) {
      g_autoptr(WaylaySolution) solution = solve_and_replay(scenario, WAYLAY_AIM_SAFEST);

      unknown += solution->verdict == WAYLAY_VERDICT_UNKNOWN;
      improvable += solution->verdict == WAYLAY_VERDICT_ESCAPE && !solution->optimal;
      if (solution->verdict != WAYLAY_VERDICT_UNKNOWN)
        assert_true_to(solution, truth, WAYLAY_AIM_SAFEST);
    }
  }
  g_assert_cmpuint(MIN(unknown, improvable), >, 100);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/properties/verdicts", test_verdicts);
  g_test_add_func("/properties/outruns", test_outruns);
  g_test_add_func("/properties/small-budgets-never-guess", test_small_budgets_never_guess);
  return g_test_run();
}
