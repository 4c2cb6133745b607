/* Maps and paths that many tests need. */
#pragma once

#include "core/scenario.h"

/* A grid from rows separated by '/': '#' is wall, '.' floor, and so on as in a scenario. */
WaylayGrid *fixture_grid(const char *rows);

/* The same, with 'H' for the hero, 'T' the target, 'c', 'p', 'g' or 'r' for a chaser, patrol,
 * guard or charger, and 'K', 'D' and 'L' for a key, a door and loot. */
WaylayScenario *fixture_scenario(const char *rows);

/* Each cell is a wall with probability @walls, and otherwise slow with probability @slow. */
WaylayGrid *fixture_random_grid(GRand *rand, int width, int height, double walls, double slow);

/* A random cell, which is made floor if it was wall. */
WaylayCell fixture_random_cell(GRand *rand, WaylayGrid *grid);

/* Gives @enemy any kind, heading, pace, sight and patience, the numbers all small. */
void fixture_randomize_enemy(GRand *rand, WaylayEntity *enemy);

/* Shorthand for changing a scenario. */
WaylayLevel *fixture_level(WaylayScenario *scenario);
WaylayEntity *fixture_hero(WaylayScenario *scenario);
WaylayEntity *fixture_target(WaylayScenario *scenario);
WaylayEntity *fixture_enemy(WaylayScenario *scenario, guint position);
WaylayEntity *fixture_add(WaylayScenario *scenario, WaylayEntityType type, WaylayCell cell);

/* @strategy with the default radius and weight. */
WaylayPolicy fixture_policy(WaylayStrategy strategy);

/* Sets a property from @text, as a file spells it. @id is WAYLAY_NO_ID for a rule or an option. */
void fixture_set(WaylayScenario *scenario, WaylayId id, const char *name, const char *text);

/* A level of up to @max_side cells a side and 1 to @max_enemies enemies, using only format 1. */
WaylayScenario *fixture_random_scenario(GRand *rand, int max_side, int max_enemies);

/* The same with a mix of cover, water, items, routes, views, chargers and stealth. */
WaylayScenario *fixture_random_heist(GRand *rand, int max_side, int max_enemies);

/* A path under tests/data/. */
char *fixture_path(const char *name);

/* A path in the reference data folder. Without that folder, skips the test and returns NULL. */
char *fixture_reference_path(const char *name);

void assert_same_route(const GArray *a, const GArray *b);

#define assert_cell(cell, expected_x, expected_y)                                                  \
  G_STMT_START                                                                                     \
  {                                                                                                \
    const WaylayCell actual_cell = (cell);                                                         \
    g_assert_cmpint(actual_cell.x, ==, (expected_x));                                              \
    g_assert_cmpint(actual_cell.y, ==, (expected_y));                                              \
  }                                                                                                \
  G_STMT_END
