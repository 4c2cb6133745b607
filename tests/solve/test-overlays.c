/* The routes and overlays that a view shows, and the comparison's scores. */
#include "solve/comparison.h"
#include "solve/overlays.h"
#include "solve/race.h"
#include "support/fixtures.h"

static WaylayOverlays *
overlays_at_start(const WaylayScenario *scenario, WaylayOverlay overlay)
{
  g_autoptr(WaylayRules) rules = waylay_rules_new(scenario->level, NULL);
  g_autoptr(WaylayRun) run =
      waylay_run_new(rules, fixture_policy(WAYLAY_STRATEGY_DIRECT), NULL, NULL);

  return waylay_overlays_new(rules, run, waylay_run_get_moment(run),
                             (WaylayOverlayOptions){.overlay = overlay, .policy = scenario->policy},
                             NULL, NULL);
}

/* Each of the top row's @values picks one of @letters. */
static void
assert_top_row(const WaylayGrid *grid, const guint8 *values, const char *letters,
               const char *expected)
{
  g_autofree char *row = g_malloc0((gsize)grid->width + 1);

  for (int x = 0; x < grid->width; x++)
    row[x] = letters[values[waylay_grid_index(grid, (WaylayCell){x, 0})]];
  g_assert_cmpstr(row, ==, expected);
}

static void
test_territory(void)
{
  g_autoptr(WaylayScenario) scenario = fixture_scenario("H.T...c#.");
  g_autoptr(WaylayOverlays) even = overlays_at_start(scenario, WAYLAY_OVERLAY_TERRITORY);
  g_autoptr(WaylayOverlays) slow = NULL;

  assert_top_row(scenario->level->grid, even->shades, "-he=", "hhh=eee--");
  fixture_enemy(scenario, 0)->pace = 4;
  slow = overlays_at_start(scenario, WAYLAY_OVERLAY_TERRITORY);
  assert_top_row(scenario->level->grid, slow->shades, "-he=", "hhhhhee--");
}

static void
test_danger(void)
{
  g_autoptr(WaylayScenario) scenario = fixture_scenario("HT...c#.");
  g_autoptr(WaylayOverlays) overlays = NULL;
  const guint8 expected[] = {0, 0, 0, 255 / 9, 255 * 4 / 9, 255, 0, 0};

  scenario->policy.radius = 3;
  overlays = overlays_at_start(scenario, WAYLAY_OVERLAY_DANGER);
  g_assert_cmpmem(overlays->shades + waylay_grid_index(scenario->level->grid, (WaylayCell){0, 0}),
                  sizeof expected, expected, sizeof expected);
}

static void
test_field_of_view(void)
{
  g_autoptr(WaylayScenario) scenario = fixture_scenario("HT....g.#..");
  g_autoptr(WaylayOverlays) overlays = NULL;

  fixture_enemy(scenario, 0)->sight = 3;
  overlays = overlays_at_start(scenario, WAYLAY_OVERLAY_NONE);
  assert_top_row(scenario->level->grid, overlays->viewed, "-*", "---*****---");
}

static void
test_routes(void)
{
  g_autoptr(WaylayScenario) scenario = fixture_scenario("c..H.T#.p..");
  g_autoptr(WaylayOverlays) overlays = overlays_at_start(scenario, WAYLAY_OVERLAY_NONE);
  const GArray *chaser = overlays->enemy_routes->pdata[0];
  const GArray *patrol = overlays->enemy_routes->pdata[1];

  g_assert_cmpuint(overlays->hero_route->len, ==, 3);
  assert_cell(g_array_index(chaser, WaylayCell, chaser->len - 1), 3, 0);
  assert_cell(g_array_index(patrol, WaylayCell, patrol->len - 1), 10, 0);
  g_assert_null(overlays->viewed);
}

static void
test_round(void)
{
  g_autoptr(WaylayScenario) scenario = fixture_scenario("p...#HT");
  g_autoptr(WaylayOverlays) overlays = NULL;
  const GArray *round;

  fixture_set(scenario, scenario->level->enemies[0].id, "route", "1,0;3,0");
  overlays = overlays_at_start(scenario, WAYLAY_OVERLAY_NONE);
  round = overlays->rounds->pdata[0];
  g_assert_cmpuint(round->len, ==, 6);
  assert_cell(g_array_index(round, WaylayCell, 3), 3, 0);
  assert_cell(g_array_index(round, WaylayCell, 5), 1, 0);
  g_assert_null(overlays->enemy_routes->pdata[0]);
}

/* The first camera looks west for one tick in four. Both look at (4, 0), at different times. */
static void
test_time_in_view(void)
{
  g_autoptr(WaylayScenario) scenario = fixture_scenario("*.g..g#HT");
  g_autoptr(WaylayOverlays) overlays = NULL;
  const guint8 expected[] = {0, 255 / 4, 255, 255 * 3 / 4, 255, 255, 0, 0};

  fixture_set(scenario, scenario->level->enemies[0].id, "route", "2,0,1,west;2,0,3,east");
  fixture_set(scenario, scenario->level->enemies[1].id, "route", "5,0,1,west;5,0,1,north");
  fixture_enemy(scenario, 0)->view = fixture_enemy(scenario, 1)->view = 90;
  fixture_enemy(scenario, 1)->sight = 1;
  overlays = overlays_at_start(scenario, WAYLAY_OVERLAY_WATCHED);
  g_assert_cmpmem(overlays->shades + waylay_grid_index(scenario->level->grid, (WaylayCell){0, 0}),
                  sizeof expected, expected, sizeof expected);
}

static void
test_score(void)
{
  g_autoptr(WaylayScenario) scenario = fixture_scenario("H.....T/###.###/###.###/##.p.##");
  g_autoptr(WaylayRules) rules = waylay_rules_new(scenario->level, NULL);
  const WaylayScore score =
      waylay_score_strategy(rules, fixture_policy(WAYLAY_STRATEGY_DIRECT), NULL, NULL);

  g_assert_cmpint(score.outcome, ==, WAYLAY_OUTCOME_ARRIVED);
  g_assert_cmpuint(score.ticks, ==, 6);
  g_assert_cmpuint(score.closest, ==, 3);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/overlays/territory", test_territory);
  g_test_add_func("/overlays/danger", test_danger);
  g_test_add_func("/overlays/field-of-view", test_field_of_view);
  g_test_add_func("/overlays/routes", test_routes);
  g_test_add_func("/overlays/round", test_round);
  g_test_add_func("/overlays/time-in-view", test_time_in_view);
  g_test_add_func("/overlays/score", test_score);
  return g_test_run();
}
