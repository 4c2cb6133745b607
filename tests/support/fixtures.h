/* Maps and paths that many tests need. */
#pragma once

#include "core/scenario.h"

/* A grid from rows separated by '/': '#' is wall, '.' floor, '2' to '9' slow ground. */
WaylayGrid *fixture_grid(const char *rows);

/* The same, with 'H' for the hero, 'T' the target, and 'c', 'p' or 'g' for each kind of enemy. */
WaylayScenario *fixture_scenario(const char *rows);

/* Each cell is a wall with probability @walls, and otherwise slow with probability @slow. */
WaylayGrid *fixture_random_grid(GRand *rand, int width, int height, double walls, double slow);

/* A random cell, which is made floor if it was wall. */
WaylayCell fixture_random_cell(GRand *rand, WaylayGrid *grid);

/* Gives @enemy any kind, heading, pace, sight and patience, the numbers all small. */
void fixture_randomize_enemy(GRand *rand, WaylayEnemySpec *enemy);

/* A scene of up to @max_side cells a side and 1 to @max_enemies enemies, under any rules. */
WaylayScenario *fixture_random_scenario(GRand *rand, int max_side, int max_enemies);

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
