#include "core/notices.h"
#include "io/queries.h"
#include "io/save.h"
#include "io/scratch.h"
#include "support/fixtures.h"

#include <glib/gstdio.h>
#include <locale.h>

#define N_ROUNDS 100

static WaylayLoaded *
save_and_load(WaylayFormat format, const WaylayScenario *scenario, GPtrArray *notices)
{
  g_autofree char *name = g_strconcat("map", waylay_format_info(format)->ending, NULL);
  g_autofree char *path = scratch_path(name);
  g_autoptr(GError) error = NULL;
  WaylayLoaded *loaded;

  waylay_save(path, scenario->grid, scenario, notices, &error);
  g_assert_no_error(error);
  loaded = waylay_load(path, NULL, &error);
  g_assert_no_error(error);
  g_assert_cmpint(loaded->format, ==, format);
  g_assert_cmpuint(loaded->notices->len, ==, 0);
  g_assert_no_errno(g_unlink(path));
  return loaded;
}

static WaylayGrid *
without_costs(const WaylayGrid *grid)
{
  WaylayGrid *plain = waylay_grid_copy(grid);

  for (gsize i = 0; i < waylay_grid_n_indices(plain); i++)
    plain->ground[i] = MIN(plain->ground[i], WAYLAY_FLOOR);
  return plain;
}

static void
assert_survives_every_format(const WaylayScenario *scenario)
{
  g_autoptr(WaylayGrid) plain = without_costs(scenario->grid);
  const gboolean has_costs = !waylay_grid_equal(plain, scenario->grid);

  for (WaylayFormat format = 0; format < WAYLAY_N_FORMATS; format++) {
    const WaylayFormatInfo *info = waylay_format_info(format);
    g_autoptr(GPtrArray) notices = waylay_notices_new();
    g_autoptr(WaylayLoaded) loaded = save_and_load(format, scenario, notices);

    g_assert_true(waylay_grid_equal(loaded->grid, info->holds_costs ? scenario->grid : plain));
    g_assert_cmpuint(notices->len, ==, (has_costs && !info->holds_costs) + !info->holds_pieces);
    if (info->holds_pieces)
      g_assert_true(waylay_scenario_equal(loaded->scenario, scenario));
  }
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
add_random_enemy(GRand *rand, WaylayScenario *scenario)
{
  WaylayEnemySpec *enemy =
      waylay_scenario_add_enemy(scenario, fixture_random_cell(rand, scenario->grid), NULL);

  g_strlcpy(enemy->kind, g_rand_boolean(rand) ? "guard" : "patrol", sizeof enemy->kind);
  enemy->heading = up_to(rand, WAYLAY_N_HEADINGS - 1);
  enemy->pace = 1 + up_to(rand, WAYLAY_MAX_PACE - 1);
  enemy->sight = up_to(rand, WAYLAY_MAX_RANGE);
  enemy->patience = up_to(rand, WAYLAY_MAX_PATIENCE);
}

static WaylayScenario *
random_scenario(GRand *rand, int width, int height, int n_enemies)
{
  const double walls = g_rand_double(rand);
  g_autoptr(WaylayGrid) grid =
      fixture_random_grid(rand, width, height, walls, up_to(rand, 2) / 2.0);
  WaylayScenario *scenario = waylay_scenario_new(grid);

  scenario->description = g_rand_boolean(rand) ? random_description(rand) : NULL;
  scenario->diagonal = up_to(rand, WAYLAY_N_DIAGONALS - 1);
  scenario->strategy = up_to(rand, WAYLAY_N_STRATEGIES - 1);
  scenario->aim = up_to(rand, WAYLAY_N_AIMS - 1);
  scenario->reach = up_to(rand, WAYLAY_MAX_RANGE);
  scenario->radius = up_to(rand, WAYLAY_MAX_RANGE);
  scenario->weight = up_to(rand, WAYLAY_MAX_WEIGHT);
  scenario->budget = 1 + up_to(rand, WAYLAY_MAX_BUDGET - 1);
  scenario->memory = WAYLAY_MIN_SOLVER_MB + up_to(rand, 1000);
  scenario->hero_pace = 1 + up_to(rand, WAYLAY_MAX_PACE - 1);
  scenario->hero = fixture_random_cell(rand, grid);
  scenario->target = fixture_random_cell(rand, grid);
  for (int i = 0; i < n_enemies; i++)
    add_random_enemy(rand, scenario);
  return scenario;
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
  g_test_add_func("/round-trip/at-the-limits", test_at_the_limits);
  g_test_add_func("/round-trip/maps-that-look-like-something-else",
                  test_maps_that_look_like_something_else);
  g_test_add_func("/round-trip/with-decimal-commas", test_with_decimal_commas);
  return g_test_run();
}
