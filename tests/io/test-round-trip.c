#include "core/notices.h"
#include "io/queries.h"
#include "io/save.h"
#include "io/scratch.h"
#include "support/fixtures.h"

#include <glib/gstdio.h>
#include <locale.h>

#define N_ROUNDS 100

static WaylayLoaded *
save_and_load(const WaylayFormat *format, const WaylayScenario *scenario, GPtrArray *notices)
{
  g_autofree char *name = g_strconcat("map", format->ending, NULL);
  g_autofree char *path = scratch_path(name);
  g_autoptr(GError) error = NULL;
  WaylayLoaded *loaded;

  waylay_save(path, scenario, FALSE, notices, &error);
  g_assert_no_error(error);
  loaded = waylay_load(path, NULL, &error);
  g_assert_no_error(error);
  g_assert_true(loaded->format == format);
  g_assert_no_errno(g_unlink(path));
  return loaded;
}

/* Also counts the kinds of ground that are lost. */
static WaylayGrid *
as_held_by(const WaylayFormat *format, const WaylayGrid *grid, guint *n_lost)
{
  WaylayGrid *held = waylay_grid_copy(grid);
  guint lost = 0;

  for (gsize i = 0; i < waylay_grid_n_indices(held); i++) {
    const guint8 ground = held->ground[i];
    const guint needed = (ground == WAYLAY_COVER ? WAYLAY_HOLDS_COVER : 0) |
                         (ground == WAYLAY_WATER ? WAYLAY_HOLDS_WATER : 0) |
                         (waylay_ground_is_slow(ground) ? WAYLAY_HOLDS_COSTS : 0);

    if (needed & ~format->holds)
      held->ground[i] = ground == WAYLAY_WATER ? WAYLAY_WALL : WAYLAY_FLOOR;
    lost |= needed & ~format->holds;
  }
  *n_lost = (guint)__builtin_popcount(lost);
  return held;
}

static void
assert_survives(const WaylayFormat *format, const WaylayScenario *scenario)
{
  guint n_lost = 0;
  g_autoptr(WaylayGrid) held = as_held_by(format, scenario->level->grid, &n_lost);
  g_autoptr(GPtrArray) notices = waylay_notices_new();
  g_autoptr(WaylayLoaded) loaded = save_and_load(format, scenario, notices);

  g_assert_true(waylay_grid_equal(waylay_loaded_get_grid(loaded), held));
  if (format->holds & WAYLAY_HOLDS_SETTINGS)
    g_assert_true(waylay_scenario_equal(loaded->scenario, scenario));
  g_assert_cmpuint(notices->len, ==, n_lost + !(format->holds & WAYLAY_HOLDS_SETTINGS));
}

/* Formats that hold a level but not a scenario have their own tests. */
static void
assert_survives_every_format(const WaylayScenario *scenario)
{
  assert_survives(&waylay_format_scenario, scenario);
  for (const WaylayFormat *const *format = waylay_formats; *format != NULL; format++)
    if ((*format)->write != NULL && !((*format)->holds & WAYLAY_HOLDS_PIECES))
      assert_survives(*format, scenario);
}

static int
up_to(GRand *rand, int max)
{
  return g_rand_int_range(rand, 0, max + 1);
}

static char *
random_description(GRand *rand)
{
  static const char *const parts[] = {" ", "\t", "\n", "\r", "\\", "#", "=", "[a]", ";", "s", "沼"};
  GString *text = g_string_new(NULL);

  for (int n = up_to(rand, 6); n > 0; n--)
    g_string_append(text, parts[up_to(rand, G_N_ELEMENTS(parts) - 1)]);
  return g_string_free(text, FALSE);
}

static void
randomize_numbers(GRand *rand, WaylayScenario *scenario, WaylayId id)
{
  WAYLAY_FOR_EACH_PROPERTY (property)
    if (waylay_property_belongs(property, id) && waylay_property_is_int(property))
      waylay_property_set(property, waylay_scenario_edit_record(scenario, property, id),
                          property->min + up_to(rand, property->max - property->min));
}

static WaylayScenario *
random_scenario(GRand *rand, int width, int height, int n_enemies)
{
  const double walls = g_rand_double(rand);
  g_autoptr(WaylayGrid) grid =
      fixture_random_grid(rand, width, height, walls, up_to(rand, 2) / 2.0);
  WaylayScenario *scenario = waylay_scenario_new(grid);
  const WaylayLevel *level = scenario->level;

  scenario->description = g_rand_boolean(rand) ? random_description(rand) : NULL;
  fixture_hero(scenario)->cell = fixture_random_cell(rand, grid);
  fixture_target(scenario)->cell = fixture_random_cell(rand, grid);
  for (int i = 0; i < n_enemies; i++)
    fixture_add(scenario, WAYLAY_ENTITY_ENEMY, fixture_random_cell(rand, grid));
  randomize_numbers(rand, scenario, WAYLAY_NO_ID);
  for (guint i = 0; i < level->n_entities; i++)
    randomize_numbers(rand, scenario, level->entities[i].id);
  return scenario;
}

static void
test_random_heists(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(3);

  for (int round = 0; round < N_ROUNDS; round++) {
    g_autoptr(WaylayScenario) scenario = fixture_random_heist(rand, 12, 4);

    assert_survives_every_format(scenario);
  }
}

static void
test_random_scenarios(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);

  for (int round = 0; round < N_ROUNDS; round++) {
    const int width = 1 + up_to(rand, round % 2 ? 3 : 150);
    const int height = 1 + up_to(rand, round % 3 ? 3 : 150);
    g_autoptr(WaylayScenario) scenario = random_scenario(rand, width, height, round % 4);

    assert_survives_every_format(scenario);
  }
}

static void
test_at_the_limits(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(2);
  g_autoptr(WaylayScenario) row = random_scenario(rand, WAYLAY_MAX_SIDE, 1, 0);
  g_autoptr(WaylayScenario) column = random_scenario(rand, 1, WAYLAY_MAX_SIDE, WAYLAY_MAX_ENEMIES);

  assert_survives_every_format(row);
  assert_survives_every_format(column);

  for (WaylayEntityType type = WAYLAY_ENTITY_KEY; type < WAYLAY_N_ENTITY_TYPES; type++)
    while (waylay_level_add(fixture_level(column), type, column->level->hero->cell, NULL) != NULL)
      continue;
  assert_survives(&waylay_format_scenario, column);
}

static void
test_maps_that_look_like_something_else(void)
{
  static const char *const maps[] = {".#23/....", "../#./2.", ".#23/.5..", ".2./...", ".", ".#/#."};

  for (guint i = 0; i < G_N_ELEMENTS(maps); i++) {
    g_autoptr(WaylayScenario) scenario = fixture_scenario(maps[i]);

    assert_survives_every_format(scenario);
  }
}

static void
test_with_decimal_commas(void)
{
  g_autoptr(WaylayGrid) grid = waylay_grid_new(2, 2);
  g_autoptr(GArray) queries = NULL;
  char text[] = "version 1\n0 a.map 2 2 0 0 1 1 1.5\n";

  if (!g_file_test(LOCALE_DIR "/decimal-comma", G_FILE_TEST_IS_DIR)) {
    g_test_skip("needs localedef and its locale sources");
    return;
  }
  g_setenv("LOCPATH", LOCALE_DIR, TRUE);
  g_assert_nonnull(setlocale(LC_NUMERIC, "decimal-comma"));
  g_assert_cmpstr(localeconv()->decimal_point, ==, ",");

  test_random_scenarios();
  queries = waylay_queries_read(text, grid, NULL);
  g_assert_cmpfloat(g_array_index(queries, WaylayKnownQuery, 0).length, ==, 1.5);
  setlocale(LC_NUMERIC, "C");
}

int
main(int argc, char **argv)
{
  scratch_test_init(&argc, &argv);
  g_test_add_func("/round-trip/random-scenarios", test_random_scenarios);
  g_test_add_func("/round-trip/random-heists", test_random_heists);
  g_test_add_func("/round-trip/at-the-limits", test_at_the_limits);
  g_test_add_func("/round-trip/maps-that-look-like-something-else",
                  test_maps_that_look_like_something_else);
  g_test_add_func("/round-trip/with-decimal-commas", test_with_decimal_commas);
  return g_test_run();
}
