/* Any scenario, written as a Tiled map, reads back as the very same. */
#include "io/editors/editors.h"
#include "io/scratch.h"
#include "support/fixtures.h"

static void
assert_survives(const WaylayScenario *scenario)
{
  const WaylayFormat *format = &waylay_format_tmx;
  g_autoptr(GBytes) bytes = format->write(format, scenario, NULL, NULL);
  g_autoptr(GError) error = NULL;
  g_autoptr(WaylayLoaded) loaded = waylay_load_data("a.tmx", g_bytes_get_data(bytes, NULL),
                                                    g_bytes_get_size(bytes), NULL, &error);

  g_assert_no_error(error);
  g_assert_true(waylay_scenario_equal(loaded->scenario, scenario));
  g_assert_cmpint(loaded->invented, ==, 0);
  g_assert_cmpuint(loaded->notices->len, ==, 0);
}

static void
test_random_heists(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(15);

  for (int i = 0; i < 300; i++) {
    g_autoptr(WaylayScenario) scenario = fixture_random_heist(rand, 12, 5);

    /* A gap in the numbers must stay. */
    if (i % 2 == 0)
      waylay_level_remove(fixture_level(scenario), scenario->level->enemies[0].id);
    assert_survives(scenario);
  }
}

static void
test_open_floor(void)
{
  g_autoptr(WaylayScenario) scenario = fixture_scenario("H..T");

  assert_survives(scenario);
}

static void
test_odd_settings(void)
{
  g_autoptr(WaylayScenario) scenario = fixture_scenario("HKDDT/cg9~*");

  fixture_set(scenario, WAYLAY_ID(WAYLAY_ENTITY_KEY, 1), "lock", "<b>\"红\" & 'x'</b>");
  fixture_set(scenario, WAYLAY_ID(WAYLAY_ENTITY_DOOR, 1), "lock", "false");
  fixture_set(scenario, WAYLAY_ID(WAYLAY_ENTITY_DOOR, 2), "lock", "north");
  fixture_set(scenario, WAYLAY_ID(WAYLAY_ENTITY_ENEMY, 1), "route", "0,1;1,1");
  fixture_set(scenario, WAYLAY_ID(WAYLAY_ENTITY_ENEMY, 1), "sight", "3");
  fixture_set(scenario, WAYLAY_ID(WAYLAY_ENTITY_ENEMY, 2), "route",
              "1,1,2,north;1,1,2,south-west;1,1");
  fixture_set(scenario, WAYLAY_NO_ID, "aim", "quickest");
  fixture_set(scenario, WAYLAY_NO_ID, "budget", "2000000000");
  scenario->description = g_strdup("Two lines,\n\tthe second <indented>.");
  assert_survives(scenario);
}

int
main(int argc, char **argv)
{
  scratch_test_init(&argc, &argv);
  g_test_add_func("/tmx-writer/random-heists", test_random_heists);
  g_test_add_func("/tmx-writer/open-floor", test_open_floor);
  g_test_add_func("/tmx-writer/odd-settings", test_odd_settings);
  return g_test_run();
}
