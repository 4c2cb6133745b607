#include "core/error.h"
#include "core/generate.h"
#include "core/opening.h"
#include "support/fixtures.h"

#include <math.h>

static WaylayScenario *
generate(WaylayGenerator generator, int width, int height, guint32 seed, double density)
{
  WaylayScenario *scenario =
      waylay_generate(&(WaylayRecipe){generator, width, height, seed, density}, NULL);

  g_assert_nonnull(scenario);
  g_assert_cmpint(scenario->level->grid->width, ==, width);
  g_assert_cmpint(scenario->level->grid->height, ==, height);
  return scenario;
}

/* A copy of the map with all that the hero can reach walled up. */
static WaylayGrid *
beyond_reach(const WaylayScenario *scenario)
{
  WaylayGrid *grid = waylay_grid_copy(scenario->level->grid);
  g_autoptr(GArray) reached = waylay_cells_new();

  waylay_grid_set(grid, scenario->level->hero->cell, WAYLAY_WALL);
  g_array_append_val(reached, scenario->level->hero->cell);
  for (guint i = 0; i < reached->len; i++) {
    for (guint moves = WAYLAY_STRAIGHT_MOVES; moves != 0;) {
      const WaylayCell next =
          waylay_cell_step(g_array_index(reached, WaylayCell, i), waylay_moves_pop(&moves));

      if (waylay_grid_is_free(grid, next)) {
        waylay_grid_set(grid, next, WAYLAY_WALL);
        g_array_append_val(reached, next);
      }
    }
  }
  return grid;
}

static void
assert_playable(WaylayGenerator generator, int width, int height, guint32 seed, double density)
{
  g_autoptr(WaylayScenario) scenario = generate(generator, width, height, seed, density);
  g_autoptr(WaylayScenario) reopened = waylay_opening_new_on(scenario->level->grid, NULL, NULL);
  g_autoptr(WaylayGrid) rest = beyond_reach(scenario);
  const gboolean has_own_pieces = generator == WAYLAY_GENERATOR_HEIST;

  g_assert_true(waylay_level_check(scenario->level, NULL));
  g_assert_true(has_own_pieces || waylay_scenario_equal(scenario, reopened));
  for (guint i = 0; i < scenario->level->n_entities; i++)
    g_assert_cmpint(waylay_grid_get(rest, scenario->level->entities[i].cell), ==, WAYLAY_WALL);
  if (generator != WAYLAY_GENERATOR_SCATTER)
    g_assert_cmpuint(waylay_grid_census(rest).free, ==, 0);
}

static void
test_pieces_are_connected(void)
{
  static const int sides[] = {1, 2, 3, 4, 5, 7, 12, 13, 20, 41, 100};
  guint32 seed = 0;

  for (WaylayGenerator generator = 0; generator < WAYLAY_N_GENERATORS; generator++)
    for (guint w = 0; w < G_N_ELEMENTS(sides); w++)
      for (guint h = 0; h < G_N_ELEMENTS(sides); h++)
        for (int quarters = 0; quarters <= 4; quarters++)
          assert_playable(generator, sides[w], sides[h], seed++, quarters / 4.0);
}

static void
test_longest_sides(void)
{
  for (WaylayGenerator generator = 0; generator < WAYLAY_N_GENERATORS; generator++) {
    const double density = waylay_generator_default_density(generator);

    assert_playable(generator, WAYLAY_MAX_SIDE, 50, 1, density);
    assert_playable(generator, 3, WAYLAY_MAX_SIDE, 1, density);
  }
}

static gsize
count_walls(WaylayGenerator generator, int side, double density)
{
  g_autoptr(WaylayScenario) scenario = generate(generator, side, side, 1, density);

  return waylay_grid_census(scenario->level->grid).walls;
}

static void
test_density(void)
{
  const gsize scattered = count_walls(WAYLAY_GENERATOR_SCATTER, 20, 0.25);

  g_assert_cmpuint(scattered, <=, 100);
  g_assert_cmpuint(scattered, >=, 95);
  g_assert_cmpuint(count_walls(WAYLAY_GENERATOR_BLANK, 20, 1), ==, 0);
  for (WaylayGenerator generator = 0; generator < WAYLAY_GENERATOR_BLANK; generator++)
    g_assert_cmpuint(count_walls(generator, 100, 0.3), <, count_walls(generator, 100, 0.6));
}

static void
test_a_maze_has_loops(void)
{
  /* 15×15 blocks, joined by one link fewer, make a maze without any. */
  const gsize loopless = 31 * 31 - (2 * 15 * 15 - 1);
  const double usual = waylay_generator_default_density(WAYLAY_GENERATOR_MAZE);

  g_assert_cmpuint(count_walls(WAYLAY_GENERATOR_MAZE, 31, 1), ==, loopless);
  g_assert_cmpuint(count_walls(WAYLAY_GENERATOR_MAZE, 31, usual), <, loopless - 10);
}

/* People share seeds, so these must never change. */
static void
test_a_seed_keeps_its_map(void)
{
  static const char *const checksums[] = {
      [WAYLAY_GENERATOR_SCATTER] = "f6c01eb7e5129f3b7e3032452c4113ca",
      [WAYLAY_GENERATOR_MAZE] = "012225194b8a318642b4ec182824d387",
      [WAYLAY_GENERATOR_ROOMS] = "638b464e06051aaaf0ef50ce7b85c253",
      [WAYLAY_GENERATOR_CAVES] = "d196b0d0bd38a746150cdf7490019db4",
      [WAYLAY_GENERATOR_HEIST] = "52bdcb908c5a7f4a119efd9def0696d9",
  };

  for (WaylayGenerator generator = 0; generator < G_N_ELEMENTS(checksums); generator++) {
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_MD5);

    for (int side = 10; side <= 100; side += 30) {
      g_autoptr(WaylayScenario) scenario = generate(generator, side + 15, side, (guint32)side,
                                                    waylay_generator_default_density(generator));

      g_checksum_update(checksum, scenario->level->grid->ground,
                        (gssize)waylay_grid_n_indices(scenario->level->grid));
    }
    g_assert_cmpstr(g_checksum_get_string(checksum), ==, checksums[generator]);
  }
}

/* With its doors for walls, the hero still reaches every key and the target, but no loot. */
static void
test_a_heist_locks_up_its_loot(void)
{
  for (guint32 seed = 0; seed < 200; seed++) {
    g_autoptr(WaylayScenario) scenario =
        generate(WAYLAY_GENERATOR_HEIST, 13 + (int)seed, 13 + (int)seed % 70, seed, seed % 5 / 4.0);
    WaylayLevel *level = fixture_level(scenario);
    g_autoptr(WaylayGrid) rest = NULL;

    g_assert_true(level->stealth && level->n_enemies >= 2 && level->n_loot >= 1);
    g_assert_cmpuint(level->n_keys, ==, level->n_loot);
    for (guint i = 0; i < level->n_enemies; i++)
      g_assert_true(level->enemies[i].route != NULL && level->enemies[i].view < WAYLAY_MAX_VIEW);
    for (guint i = 0; i < level->n_doors; i++)
      waylay_grid_set(waylay_level_edit_grid(level), level->doors[i].cell, WAYLAY_WALL);
    rest = beyond_reach(scenario);
    g_assert_false(waylay_grid_is_free(rest, level->target->cell));
    for (guint i = 0; i < level->n_keys; i++) {
      g_assert_false(waylay_grid_is_free(rest, level->keys[i].cell));
      g_assert_true(waylay_grid_is_free(rest, level->loot[i].cell));
    }
  }
}

static void
test_bad_recipes(void)
{
  static const struct {
    WaylayRecipe recipe;
    WaylayError code;
  } cases[] = {
      {{.width = 0, .height = 5}, WAYLAY_ERROR_INVALID},
      {{.width = 5, .height = WAYLAY_MAX_SIDE + 1}, WAYLAY_ERROR_TOO_LARGE},
      {{.width = 5, .height = 5, .density = 1.5}, WAYLAY_ERROR_INVALID},
      {{.width = 5, .height = 5, .density = NAN}, WAYLAY_ERROR_INVALID},
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;

    g_assert_null(waylay_generate(&cases[i].recipe, &error));
    g_assert_error(error, WAYLAY_ERROR, (int)cases[i].code);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/generate/pieces-are-connected", test_pieces_are_connected);
  g_test_add_func("/generate/longest-sides", test_longest_sides);
  g_test_add_func("/generate/density", test_density);
  g_test_add_func("/generate/a-maze-has-loops", test_a_maze_has_loops);
  g_test_add_func("/generate/a-seed-keeps-its-map", test_a_seed_keeps_its_map);
  g_test_add_func("/generate/a-heist-locks-up-its-loot", test_a_heist_locks_up_its_loot);
  g_test_add_func("/generate/bad-recipes", test_bad_recipes);
  return g_test_run();
}
