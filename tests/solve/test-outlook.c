/* The routes and overlays that a view shows, and the comparison's scores. */
#include "solve/comparison.h"
#include "solve/outlook.h"
#include "solve/race.h"
#include "support/fixtures.h"

static WaylayOutlook *
outlook_at_start(const WaylayScenario *scenario, WaylayOverlay overlay)
{
  g_autoptr(WaylayRules) rules = waylay_rules_new(scenario, NULL);
  g_autoptr(WaylayRun) run = waylay_run_new(rules, WAYLAY_STRATEGY_DIRECT, NULL, NULL);

  return waylay_outlook_new(run, waylay_run_get_moment(run),
                            (WaylayOutlookOptions){.overlay = overlay}, NULL);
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
  g_autoptr(WaylayOutlook) even = outlook_at_start(scenario, WAYLAY_OVERLAY_TERRITORY);
  g_autoptr(WaylayOutlook) slow = NULL;

  assert_top_row(scenario->grid, even->shades, "-he=", "hhh=eee--");
  scenario->enemies[0].pace = 4;
  slow = outlook_at_start(scenario, WAYLAY_OVERLAY_TERRITORY);
  assert_top_row(scenario->grid, slow->shades, "-he=", "hhhhhee--");
}

static void
test_danger(void)
{
  g_autoptr(WaylayScenario) scenario = fixture_scenario("HT...c#.");
  g_autoptr(WaylayOutlook) outlook = NULL;
  const guint8 expected[] = {0, 0, 0, 255 / 9, 255 * 4 / 9, 255, 0, 0};

  scenario->radius = 3;
  outlook = outlook_at_start(scenario, WAYLAY_OVERLAY_DANGER);
  g_assert_cmpmem(outlook->shades + waylay_grid_index(scenario->grid, (WaylayCell){0, 0}),
                  sizeof expected, expected, sizeof expected);
}

static void
test_field_of_view(void)
{
  g_autoptr(WaylayScenario) scenario = fixture_scenario("HT....g.#..");
  g_autoptr(WaylayOutlook) outlook = NULL;

  scenario->enemies[0].sight = 3;
  outlook = outlook_at_start(scenario, WAYLAY_OVERLAY_NONE);
  assert_top_row(scenario->grid, outlook->watched, "-*", "---*****---");
}

static void
test_routes(void)
{
  g_autoptr(WaylayScenario) scenario = fixture_scenario("c..H.T#.p..");
  g_autoptr(WaylayOutlook) outlook = outlook_at_start(scenario, WAYLAY_OVERLAY_NONE);
  const GArray *chaser = outlook->enemy_routes->pdata[0];
  const GArray *patrol = outlook->enemy_routes->pdata[1];

  g_assert_cmpuint(outlook->hero_route->len, ==, 3);
  assert_cell(g_array_index(chaser, WaylayCell, chaser->len - 1), 3, 0);
  assert_cell(g_array_index(patrol, WaylayCell, patrol->len - 1), 10, 0);
  g_assert_null(outlook->watched);
}

static void
test_score(void)
{
  g_autoptr(WaylayScenario) scenario = fixture_scenario("H.....T/###.###/###.###/##.p.##");
  g_autoptr(WaylayRules) rules = waylay_rules_new(scenario, NULL);
  const WaylayScore score = waylay_score_strategy(rules, WAYLAY_STRATEGY_DIRECT, NULL, NULL);

  g_assert_cmpint(score.outcome, ==, WAYLAY_OUTCOME_ARRIVED);
  g_assert_cmpuint(score.ticks, ==, 6);
  g_assert_cmpuint(score.closest, ==, 3);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/outlook/territory", test_territory);
  g_test_add_func("/outlook/danger", test_danger);
  g_test_add_func("/outlook/field-of-view", test_field_of_view);
  g_test_add_func("/outlook/routes", test_routes);
  g_test_add_func("/outlook/score", test_score);
  return g_test_run();
}
