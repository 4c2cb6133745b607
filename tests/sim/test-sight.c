#include "sim/sight.h"
#include "support/fixtures.h"

/* What a guard on 'g' sees, as rows: 'o' for a cell seen. */
static void
assert_sees(const char *rows, WaylayDirection facing, int range, int view, const char *expected)
{
  g_autoptr(WaylayScenario) scenario = fixture_scenario(rows);
  const WaylayLevel *level = scenario->level;
  g_autoptr(WaylaySight) sight = waylay_sight_new(level);
  const WaylayEye eye = {level->enemies[0].cell, facing, range, view};
  g_autofree char *seen = g_strdup(rows);

  for (int i = 0; seen[i] != '\0'; i++) {
    const WaylayCell cell = {i % (level->grid->width + 1), i / (level->grid->width + 1)};

    if (seen[i] != '/')
      seen[i] = waylay_sight_sees(sight, &eye, cell) ? 'o' : '-';
  }
  g_assert_cmpstr(seen, ==, expected);
}

static void
test_edges_count(void)
{
  const char *room = "...../...../..g../...../.....";

  assert_sees(room, WAYLAY_EAST, 9, 90, "----o/---oo/--ooo/---oo/----o");
  assert_sees(room, WAYLAY_EAST, 9, 89, "-----/----o/--ooo/----o/-----");
  assert_sees(room, WAYLAY_NORTH_WEST, 9, 90, "ooo--/ooo--/ooo--/-----/-----");
  assert_sees(room, WAYLAY_SOUTH, 9, 1, "-----/-----/--o--/--o--/--o--");
  assert_sees(room, WAYLAY_SOUTH, 9, 359, "oo-oo/oo-oo/ooooo/ooooo/ooooo");
  assert_sees(room, WAYLAY_SOUTH, 2, 360, "--o--/-ooo-/ooooo/-ooo-/--o--");
}

static void
test_ground_and_doors(void)
{
  assert_sees("g.~..", WAYLAY_EAST, 9, 360, "ooooo");
  assert_sees("g.*..", WAYLAY_EAST, 9, 360, "oo---");
  assert_sees("g.D..", WAYLAY_EAST, 9, 360, "ooo--");
  assert_sees("g*/..", WAYLAY_EAST, 9, 360, "o-/o-");
}

static void
test_list_matches_rule(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(13);
  guint n_seen = 0;

  for (int round = 0; round < 1500; round++) {
    g_autoptr(WaylayScenario) scenario = fixture_random_heist(rand, round % 10 == 0 ? 50 : 12, 1);
    WaylayGrid *grid = waylay_level_edit_grid(fixture_level(scenario));
    g_autoptr(GArray) list = g_array_new(FALSE, FALSE, sizeof(WaylayIndex));
    g_autofree guint8 *listed = g_malloc0(waylay_grid_n_indices(grid));
    g_autoptr(WaylaySight) sight = NULL;
    WaylayEye eye = {.cell = scenario->level->hero->cell};

    /* Most are thinned out, so that lines get far. */
    for (int i = round % 4 * grid->width * grid->height; i > 0; i--)
      waylay_grid_set(grid, fixture_random_cell(rand, grid), WAYLAY_FLOOR);
    eye.facing = (WaylayDirection)g_rand_int_range(rand, 0, WAYLAY_N_DIRECTIONS);
    eye.range = g_rand_int_range(rand, 0, 60);
    eye.view = round % 5 == 0 ? 360 : g_rand_int_range(rand, 1, 25) * 15 - (round % 7 == 0);
    sight = waylay_sight_new(scenario->level);

    waylay_sight_list(sight, &eye, list);
    for (guint i = 0; i < list->len; i++)
      listed[g_array_index(list, WaylayIndex, i)]++;
    for (WaylayCell cell = {0, 0}; cell.y < grid->height; cell.y++)
      for (cell.x = 0; cell.x < grid->width; cell.x++)
        g_assert_cmpint(listed[waylay_grid_index(grid, cell)], ==,
                        waylay_sight_sees(sight, &eye, cell));
    n_seen += list->len;
  }
  g_assert_cmpuint(n_seen, >, 20000);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/sim/sight/edges-count", test_edges_count);
  g_test_add_func("/sim/sight/ground-and-doors", test_ground_and_doors);
  g_test_add_func("/sim/sight/list-matches-rule", test_list_matches_rule);
  return g_test_run();
}
