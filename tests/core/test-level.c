/* Levels, their entities and their routes. */
#include "core/error.h"
#include "core/notices.h"
#include "core/rescue.h"
#include "support/fixtures.h"

#define ENEMY(number) WAYLAY_ID(WAYLAY_ENTITY_ENEMY, number)

static void
test_ids_are_stable(void)
{
  g_autoptr(WaylayScenario) scenario = fixture_scenario("HTKcpg");
  WaylayLevel *level = fixture_level(scenario);
  g_autofree char *name = NULL;

  waylay_level_remove(level, ENEMY(1));
  g_assert_cmphex(waylay_level_add_like(level, &level->enemies[0], NULL)->id, ==, ENEMY(4));
  waylay_level_remove(level, ENEMY(2));
  g_assert_cmpint(waylay_level_find(level, ENEMY(3))->kind, ==, WAYLAY_KIND_GUARD);
  g_assert_cmpint(waylay_level_find(level, ENEMY(4))->kind, ==, WAYLAY_KIND_PATROL);
  g_assert_cmpint(waylay_level_enemy_index(level, ENEMY(3)), ==, 0);
  g_assert_null(waylay_level_find(level, ENEMY(1)));
  assert_cell(level->keys[0].cell, 2, 0);
  name = waylay_level_name(level, ENEMY(3));
  g_assert_cmpstr(name, ==, "Enemy 3");
}

static void
test_a_shared_level_never_changes(void)
{
  g_autoptr(WaylayScenario) scenario = fixture_scenario("HTKg.");
  g_autoptr(WaylayScenario) copy = waylay_scenario_copy(scenario);
  g_autoptr(WaylayScenario) same = fixture_scenario("HTKg.");

  g_assert_true(copy->level == scenario->level);
  fixture_set(copy, ENEMY(1), "route", "4,0");
  fixture_set(copy, WAYLAY_ID(WAYLAY_ENTITY_KEY, 1), "lock", "red");
  waylay_grid_set(waylay_level_edit_grid(fixture_level(copy)), (WaylayCell){4, 0}, WAYLAY_COVER);
  g_assert_false(waylay_scenario_equal(scenario, copy));
  g_assert_true(waylay_scenario_equal(scenario, same));
}

static void
test_locks(void)
{
  static const char *const names[] = {"Été", "éTÉ", "b", "c", "d", "e", "f", "g", "h", "ninth"};
  g_autoptr(WaylayScenario) scenario = fixture_scenario("HT");
  g_autoptr(GError) error = NULL;

  for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
    g_assert_true(waylay_level_check(scenario->level, NULL));
    waylay_entity_set_lock(fixture_add(scenario, WAYLAY_ENTITY_DOOR, (WaylayCell){0, 0}), names[i]);
  }
  g_assert_false(waylay_level_check(scenario->level, &error));
  g_assert_true(g_pattern_match_simple("Door 10: *8 locks*ninth*", error->message));
}

static void
test_route_text(void)
{
  static const struct {
    const char *text;
    const char *result; /* as it is written again, or a pattern for the error */
  } cases[] = {
      {"", ""},
      {"12,3;18,3,4;18,9,2,south-west", "12,3;18,3,4;18,9,2,south-west"},
      {" 1, 2, 0 ; ３，４，０，NORTH；", "1,2;3,4,0,north"},
      {"1,2;;3,4", "stop 2: *X,Y*"},
      {"1,2,-1", "stop 1: *0 to 10000"},
      {"1,2,3,up", "stop 1: *north-west*"},
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(WaylayRoute) route = NULL;
    g_autoptr(GError) error = NULL;
    g_autofree char *result = waylay_route_parse(cases[i].text, &route, &error)
                                  ? waylay_route_format(route)
                                  : g_strdup(error->message);

    g_test_message("%s", result);
    g_assert_true(g_pattern_match_simple(cases[i].result, result));
  }
}

static void
test_route_length(void)
{
  g_autoptr(GString) text = g_string_new(NULL);
  g_autoptr(WaylayRoute) route = NULL;
  g_autoptr(GError) error = NULL;

  for (int i = 0; i < WAYLAY_MAX_STOPS; i++)
    g_string_append(text, "1,1;");
  g_assert_true(waylay_route_parse(text->str, &route, NULL));
  g_assert_cmpuint(route->n_stops, ==, WAYLAY_MAX_STOPS);
  g_assert_false(waylay_route_parse(g_string_append(text, "1,1")->str, &route, &error));
  g_assert_error(error, WAYLAY_ERROR, WAYLAY_ERROR_TOO_LARGE);
}

static void
test_rescue(void)
{
  g_autoptr(WaylayScenario) scenario = fixture_scenario("HTp.L.");
  g_autoptr(GPtrArray) notices = waylay_notices_new();
  WaylayLevel *level = fixture_level(scenario);

  fixture_set(scenario, ENEMY(1), "route", "2,0;5,0");
  waylay_grid_fill(waylay_level_edit_grid(level), (WaylayCell){4, 0}, (WaylayCell){5, 0},
                   WAYLAY_WATER);
  g_assert_false(waylay_level_check(level, NULL));
  waylay_rescue(level, notices);
  g_assert_true(waylay_level_check(level, NULL));
  assert_cell(level->loot[0].cell, 3, 0);
  assert_cell(level->enemies[0].route->stops[1].cell, 3, 0);
  g_assert_cmpuint(notices->len, ==, 2);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/level/ids-are-stable", test_ids_are_stable);
  g_test_add_func("/level/a-shared-level-never-changes", test_a_shared_level_never_changes);
  g_test_add_func("/level/locks", test_locks);
  g_test_add_func("/level/route/text", test_route_text);
  g_test_add_func("/level/route/length", test_route_length);
  g_test_add_func("/level/rescue", test_rescue);
  return g_test_run();
}
