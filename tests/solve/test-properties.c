/* The solver, and each of its methods alone, against brute force on small levels that mix every
 * kind, pace, cost and rule. */
#include "solve/brute-force.h"
#include "solve/safe-cells.h"
#include "solve/timeline.h"
#include "support/fixtures.h"

#define NONE G_MAXUINT
#define ONLY(method) (~WAYLAY_METHOD_BIT(method))

typedef struct {
  gboolean by_margin;
  guint quickest;
  guint rank; /* the widest margin or berth */
  guint ticks;
} Truth;

static guint
ticks_at(const WaylayScenario *scenario, Truth truth, guint rank)
{
  return truth.by_margin ? brute_force_margin_ticks(scenario, rank)
                         : brute_force_ticks(scenario, rank);
}

static Truth
find_truth(const WaylayScenario *scenario)
{
  const guint narrowest = (guint)scenario->level->reach + 1;
  Truth truth = {.by_margin = waylay_margin_applies(scenario->level)};
  const guint top = truth.by_margin ? WAYLAY_MAX_MARGIN : (guint)scenario->policy.radius;

  truth.rank = truth.by_margin ? 0 : narrowest;
  truth.quickest = truth.ticks = brute_force_ticks(scenario, narrowest);
  while (truth.ticks != NONE && truth.rank < top) {
    const guint ticks = ticks_at(scenario, truth, truth.rank + 1);

    if (ticks == NONE)
      break;
    truth.rank++;
    truth.ticks = ticks;
  }
  return truth;
}

static void
assert_blockers_suffice(const WaylayScenario *scenario, const GArray *blockers)
{
  g_autoptr(WaylayScenario) reduced = waylay_scenario_copy(scenario);
  guint n_kept = 0;

  for (guint i = 0; i < scenario->level->n_enemies; i++) {
    const WaylayId id = scenario->level->enemies[i].id;

    if (n_kept < blockers->len && g_array_index(blockers, WaylayId, n_kept) == id)
      n_kept++;
    else
      waylay_level_remove(fixture_level(reduced), id);
  }
  g_assert_cmpuint(brute_force_ticks(reduced, (guint)reduced->level->reach + 1), ==, NONE);
}

/* Every claim that @solution makes is true, though it may make few. */
static void
assert_true_to(const WaylayScenario *scenario, const WaylaySolution *solution, Truth truth,
               WaylayAim aim)
{
  g_assert_true(truth.quickest == NONE || solution->at_least <= truth.quickest);
  if (solution->verdict == WAYLAY_VERDICT_UNKNOWN)
    return;
  g_assert_cmpint(solution->verdict, ==,
                  truth.quickest != NONE ? WAYLAY_VERDICT_ESCAPE : WAYLAY_VERDICT_NO_ESCAPE);
  if (solution->blockers != NULL)
    assert_blockers_suffice(scenario, solution->blockers);
  if (solution->schedule != NULL)
    g_assert_cmpint(solution->margin, ==,
                    truth.by_margin ? brute_force_margin(scenario, solution->schedule)
                                    : WAYLAY_NO_MARGIN);
  if (!solution->optimal)
    return;
  g_assert_cmpuint(solution->ticks, ==, aim == WAYLAY_AIM_SAFEST ? truth.ticks : truth.quickest);
  if (aim == WAYLAY_AIM_SAFEST)
    g_assert_cmpuint(truth.by_margin ? (guint)solution->margin : solution->berth, ==, truth.rank);
}

static WaylaySolution *
solve_by(const WaylayScenario *scenario, WaylayAim aim, guint without, Truth truth)
{
  WaylaySolveOptions options = waylay_solve_options(scenario);
  WaylaySolution *solution;

  options.aim = aim;
  options.without = without;
  solution = solve_with_and_replay(scenario, &options);
  assert_true_to(scenario, solution, truth, aim);
  return solution;
}

static gboolean
is_settled(const WaylaySolution *solution)
{
  return solution->optimal || solution->verdict == WAYLAY_VERDICT_NO_ESCAPE;
}

static WaylayScenario *
draw_heist(GRand *rand, int max_side, int max_enemies)
{
  for (;;) {
    g_autoptr(WaylayScenario) scenario = fixture_random_heist(rand, max_side, max_enemies);

    if (brute_force_is_quick(scenario))
      return g_steal_pointer(&scenario);
  }
}

typedef struct {
  WaylayScenario *(*draw)(GRand *rand, int max_side, int max_enemies);
  int n_rounds;
  guint min_outruns; /* and failures to */
} Family;

static void
test_verdicts(gconstpointer data)
{
  const Family *family = data;
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  guint proofs = 0;
  guint ruses = 0;
  guint trade_offs = 0;

  for (int round = 0; round < family->n_rounds; round++) {
    g_autoptr(WaylayScenario) scenario = family->draw(rand, 6 + round % 5, 3);
    const Truth truth = find_truth(scenario);

    for (WaylayAim aim = 0; aim < WAYLAY_N_AIMS; aim++) {
      g_autoptr(WaylaySolution) solution = solve_by(scenario, aim, 0, truth);

      g_assert_true(is_settled(solution));
      proofs += truth.quickest == NONE && solution->states > 0;
      ruses += truth.quickest != NONE && !solution->outruns;
    }
    trade_offs += truth.ticks != truth.quickest;
  }
  /* The levels must be hard enough to mean something. */
  g_test_message("%u proofs, %u ruses, %u trade-offs", proofs, ruses, trade_offs);
  g_assert_cmpuint(MIN(MIN(proofs, ruses), trade_offs), >, family->n_rounds / 40);
}

/* A heist whose enemies are all scripted, and which the hero does not lose at once. */
static WaylayScenario *
draw_scripted(GRand *rand, int max_side, int max_enemies)
{
  for (;;) {
    g_autoptr(WaylayScenario) scenario = fixture_random_heist(rand, max_side, max_enemies);
    g_autoptr(WaylayRules) rules = NULL;

    for (guint i = 0; i < scenario->level->n_enemies; i++)
      if (!waylay_level_is_scripted(scenario->level, &scenario->level->enemies[i]))
        fixture_enemy(scenario, i)->kind =
            scenario->level->stealth ? WAYLAY_KIND_GUARD : WAYLAY_KIND_PATROL;
    rules = waylay_rules_new(scenario->level, NULL);
    if (rules->quickest != WAYLAY_UNREACHED && rules->quickest > 2 &&
        brute_force_is_quick(scenario))
      return g_steal_pointer(&scenario);
  }
}

static void
test_timeline_alone(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(4);
  guint margins = 0;
  guint proofs = 0;

  for (int round = 0; round < 500; round++) {
    g_autoptr(WaylayScenario) scenario = draw_scripted(rand, 9, 2);
    const Truth truth = find_truth(scenario);

    for (WaylayAim aim = 0; aim < WAYLAY_N_AIMS; aim++) {
      g_autoptr(WaylaySolution) flooded =
          solve_by(scenario, aim, ONLY(WAYLAY_METHOD_TIMELINE), truth);

      g_assert_true(is_settled(flooded));
      proofs += flooded->method == WAYLAY_METHOD_TIMELINE && truth.quickest == NONE &&
                flooded->within == 0;
    }
    margins += truth.by_margin && truth.rank > 0 && truth.rank < WAYLAY_MAX_MARGIN;
  }
  g_test_message("%u middling margins, %u proofs", margins, proofs);
  g_assert_cmpuint(MIN(margins, proofs), >, 30);
}

static void
test_searches_alone(void)
{
  static const WaylayMethod methods[] = {WAYLAY_METHOD_BEAM, WAYLAY_METHOD_SUBSET,
                                         WAYLAY_METHOD_STATE_SEARCH};
  g_autoptr(GRand) rand = g_rand_new_with_seed(5);
  guint answers[WAYLAY_N_METHODS] = {0};

  for (int round = 0; round < 600; round++) {
    g_autoptr(WaylayScenario) scenario =
        round % 2 == 0 ? fixture_random_heist(rand, 8, 4) : fixture_random_scenario(rand, 8, 4);
    Truth truth;

    if (!brute_force_is_quick(scenario))
      continue;
    truth = find_truth(scenario);
    for (gsize i = 0; i < G_N_ELEMENTS(methods); i++) {
      const WaylayAim aim =
          truth.by_margin || round % 3 == 0 ? WAYLAY_AIM_QUICKEST : WAYLAY_AIM_SAFEST;
      g_autoptr(WaylaySolution) solution = solve_by(scenario, aim, ONLY(methods[i]), truth);

      answers[methods[i]] += solution->method == methods[i];
      if (methods[i] == WAYLAY_METHOD_BEAM)
        g_assert_true(solution->verdict != WAYLAY_VERDICT_NO_ESCAPE ||
                      solution->method == WAYLAY_METHOD_NONE);
      else if (methods[i] == WAYLAY_METHOD_STATE_SEARCH || scenario->level->n_enemies >= 3)
        g_assert_true(is_settled(solution));
    }
  }
  for (gsize i = 0; i < G_N_ELEMENTS(methods); i++)
    g_assert_cmpuint(answers[methods[i]], >, 20);
}

/* Boards are 64 cells to a word, so a level is tried where a row takes two. */
static void
test_across_words(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(6);

  for (int round = 0; round < 60; round++) {
    g_autoptr(WaylayGrid) grid =
        fixture_random_grid(rand, 62 + round % 6, 5, 0.12, round % 2 * 0.1);
    g_autoptr(WaylayScenario) scenario = NULL;
    g_autoptr(WaylaySolution) flooded = NULL;
    const WaylayCell ends[] = {{50, 2}, {grid->width - 1, round % 5}, {58, round % 4}};

    for (gsize i = 0; i < G_N_ELEMENTS(ends); i++)
      waylay_grid_set(grid, ends[i], WAYLAY_FLOOR);
    scenario = waylay_scenario_new(grid);
    scenario->policy.radius = 4;
    fixture_level(scenario)->diagonal = (WaylayDiagonal)(round % WAYLAY_N_DIAGONALS);
    fixture_hero(scenario)->cell = ends[round / 4 % 2];
    fixture_target(scenario)->cell = ends[1 - round / 4 % 2];
    fixture_add(scenario, WAYLAY_ENTITY_ENEMY, ends[2])->kind = WAYLAY_KIND_PATROL;
    flooded =
        solve_by(scenario, WAYLAY_AIM_SAFEST, ONLY(WAYLAY_METHOD_TIMELINE), find_truth(scenario));
    g_assert_true(is_settled(flooded));
  }
}

/* What explain asks: any escape, with a least margin, through a cache of tracks. */
static void
test_variants(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(7);
  g_autoptr(WaylayTrackCache) tracks = waylay_track_cache_new();

  for (int round = 0; round < 200; round++) {
    g_autoptr(WaylayScenario) scenario = draw_scripted(rand, 8, 2);
    g_autoptr(WaylayRules) first = waylay_rules_new(scenario->level, NULL);
    WaylaySolveOptions options = waylay_solve_options(scenario);

    options.any_escape = TRUE;
    options.tracks = tracks;
    fixture_level(scenario)->stealth = TRUE;
    for (options.min_margin = 0; options.min_margin < 4; options.min_margin++) {
      g_autoptr(WaylayRules) rules = waylay_rules_new_from(first, scenario->level, NULL);
      g_autoptr(WaylaySolution) solution = waylay_solve(rules, NULL, &options, NULL, NULL);

      g_assert_cmpint(solution->verdict == WAYLAY_VERDICT_ESCAPE, ==,
                      brute_force_margin_ticks(scenario, (guint)options.min_margin) != NONE);
      fixture_enemy(scenario, 0)->sight = g_rand_int_range(rand, 0, 4);
      fixture_level(scenario)->reach = g_rand_int_range(rand, 0, 2);
    }
  }
}

static void
test_safe_cells(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(8);

  for (int round = 0; round < 300; round++) {
    g_autoptr(WaylayScenario) scenario = draw_heist(rand, 7, 2);
    g_autoptr(WaylayRules) rules = waylay_rules_new(scenario->level, NULL);
    const WaylaySolveOptions options = waylay_solve_options(scenario);
    const gsize size = waylay_grid_n_indices(scenario->level->grid);
    gboolean is_complete;
    g_autofree guint8 *found = waylay_safe_cells(rules, &options, &is_complete, NULL);
    g_autofree guint8 *expected = brute_force_safe_cells(scenario);

    g_assert_true(is_complete);
    g_assert_cmpmem(found, size, expected, size);
  }
}

static void
test_outruns(gconstpointer data)
{
  const Family *family = data;
  g_autoptr(GRand) rand = g_rand_new_with_seed(2);
  guint counts[2] = {0};

  for (int round = 0; round < MIN(family->n_rounds, 1500); round++) {
    g_autoptr(WaylayScenario) scenario = family->draw(rand, 9, 2);
    g_autoptr(WaylaySolution) solution = NULL;
    const gboolean outruns = brute_force_outruns(scenario);

    /* It is found before any state is searched, and is an escape in itself. */
    scenario->budget.states = 1;
    solution = solve_and_replay(scenario, WAYLAY_AIM_QUICKEST);
    /* Guards are all given the longest sight, which errs on the safe side. */
    if (scenario->level->stealth && scenario->level->n_enemies > 1)
      g_assert_cmpint(solution->outruns, <=, outruns);
    else
      g_assert_cmpint(solution->outruns, ==, outruns);
    g_assert_true(!solution->outruns || solution->verdict == WAYLAY_VERDICT_ESCAPE);
    counts[solution->outruns]++;
  }
  g_assert_cmpuint(MIN(counts[FALSE], counts[TRUE]), >, family->min_outruns);
}

static void
test_small_budgets_never_guess(gconstpointer data)
{
  const Family *family = data;
  g_autoptr(GRand) rand = g_rand_new_with_seed(3);
  guint unknown = 0;
  guint improvable = 0;

  for (int round = 0; round < family->n_rounds / 3; round++) {
    g_autoptr(WaylayScenario) scenario = family->draw(rand, 9, 3);
    const Truth truth = find_truth(scenario);

    for (scenario->budget.states = 1; scenario->budget.states < 500; scenario->budget.states *= 3) {
      g_autoptr(WaylaySolution) solution = solve_by(scenario, WAYLAY_AIM_SAFEST, 0, truth);

      unknown += solution->verdict == WAYLAY_VERDICT_UNKNOWN;
      improvable += solution->verdict == WAYLAY_VERDICT_ESCAPE && !solution->optimal;
    }
  }
  g_assert_cmpuint(MIN(unknown, improvable), >, family->n_rounds / 30);
}

int
main(int argc, char **argv)
{
  static const Family chases = {fixture_random_scenario, 3000, 200};
  static const Family heists = {draw_heist, 1000, 50};

  g_test_init(&argc, &argv, NULL);
  g_test_add_data_func("/properties/chases/verdicts", &chases, test_verdicts);
  g_test_add_data_func("/properties/chases/outruns", &chases, test_outruns);
  g_test_add_data_func("/properties/chases/small-budgets-never-guess", &chases,
                       test_small_budgets_never_guess);
  g_test_add_data_func("/properties/heists/verdicts", &heists, test_verdicts);
  g_test_add_data_func("/properties/heists/outruns", &heists, test_outruns);
  g_test_add_data_func("/properties/heists/small-budgets-never-guess", &heists,
                       test_small_budgets_never_guess);
  g_test_add_func("/properties/timeline-alone", test_timeline_alone);
  g_test_add_func("/properties/searches-alone", test_searches_alone);
  g_test_add_func("/properties/across-words", test_across_words);
  g_test_add_func("/properties/variants", test_variants);
  g_test_add_func("/properties/safe-cells", test_safe_cells);
  return g_test_run();
}
