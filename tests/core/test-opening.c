#include "core/error.h"
#include "core/notices.h"
#include "core/opening.h"
#include "support/fixtures.h"

static WaylayScenario *
open_on(const char *rows, GPtrArray *notices)
{
  g_autoptr(WaylayGrid) grid = fixture_grid(rows);

  return waylay_opening_new_on(grid, notices, NULL);
}

static void
test_opening_scene(void)
{
  g_autoptr(WaylayScenario) scenario = waylay_opening_new();

  g_assert_cmpuint(waylay_grid_census(scenario->level->grid).walls, ==, 396 + 40);
  assert_cell(scenario->level->hero->cell, 80, 80);
  assert_cell(scenario->level->target->cell, 15, 15);
  assert_cell(scenario->level->enemies[0].cell, 30, 50);
}

static void
test_only_a_blocked_piece_moves(void)
{
  g_autoptr(GPtrArray) notices = waylay_notices_new();
  g_autoptr(WaylayScenario) scenario = open_on("...../...../...../...../....#", notices);

  assert_cell(scenario->level->hero->cell, 4, 3);
  assert_cell(scenario->level->target->cell, 0, 0);
  assert_cell(scenario->level->enemies[0].cell, 1, 2);
  g_assert_cmpuint(notices->len, ==, 1);
}

static void
test_a_moved_piece_displaces_no_other(void)
{
  g_autoptr(WaylayScenario) scenario = open_on("...##", NULL);

  assert_cell(scenario->level->hero->cell, 2, 0);
  assert_cell(scenario->level->target->cell, 0, 0);
  assert_cell(scenario->level->enemies[0].cell, 1, 0);
}

static void
test_tiny_maps(void)
{
  g_autoptr(WaylayScenario) two = open_on("#..", NULL);
  g_autoptr(WaylayScenario) one = open_on("#.#", NULL);

  g_assert_cmpuint(two->level->n_enemies, ==, 0);
  assert_cell(two->level->hero->cell, 2, 0);
  assert_cell(two->level->target->cell, 1, 0);
  assert_cell(one->level->hero->cell, 1, 0);
  assert_cell(one->level->target->cell, 1, 0);
  g_assert_null(open_on("##", NULL));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/opening/scene", test_opening_scene);
  g_test_add_func("/opening/only-a-blocked-piece-moves", test_only_a_blocked_piece_moves);
  g_test_add_func("/opening/a-moved-piece-displaces-no-other",
                  test_a_moved_piece_displaces_no_other);
  g_test_add_func("/opening/tiny-maps", test_tiny_maps);
  return g_test_run();
}
