#include "support/fixtures.h"

WaylayGrid *
fixture_grid(const char *rows)
{
  g_auto(GStrv) lines = g_strsplit(rows, "/", -1);
  WaylayGrid *grid = waylay_grid_new((int)strlen(lines[0]), (int)g_strv_length(lines));

  for (int y = 0; y < grid->height; y++) {
    g_assert_cmpuint(strlen(lines[y]), ==, grid->width);
    for (int x = 0; x < grid->width; x++) {
      if (lines[y][x] == '#')
        waylay_grid_set(grid, (WaylayCell){x, y}, WAYLAY_WALL);
      else if (g_ascii_isdigit(lines[y][x]))
        waylay_grid_set(grid, (WaylayCell){x, y}, (guint8)(lines[y][x] - '0'));
    }
  }
  return grid;
}

WaylayScenario *
fixture_scenario(const char *rows)
{
  g_autoptr(WaylayGrid) grid = fixture_grid(rows);
  WaylayScenario *scenario = waylay_scenario_new(grid);

  for (int i = 0; rows[i] != '\0'; i++) {
    const WaylayCell cell = {i % (grid->width + 1), i / (grid->width + 1)};
    const char *kind = rows[i] == 'c' ? "chaser" : rows[i] == 'p' ? "patrol" : "guard";

    if (rows[i] == 'H') {
      scenario->hero = cell;
    } else if (rows[i] == 'T') {
      scenario->target = cell;
    } else if (g_ascii_islower(rows[i])) {
      WaylayEnemySpec *enemy = waylay_scenario_add_enemy(scenario, cell, NULL);

      g_strlcpy(enemy->kind, kind, sizeof enemy->kind);
    }
  }
  return scenario;
}

WaylayGrid *
fixture_random_grid(GRand *rand, int width, int height, double walls, double slow)
{
  WaylayGrid *grid = waylay_grid_new(width, height);

  for (int y = 0; y < height; y++) {
    for (int x = 0; x < width; x++) {
      if (g_rand_double(rand) < walls)
        waylay_grid_row(grid, y)[x] = WAYLAY_WALL;
      else if (g_rand_double(rand) < slow)
        waylay_grid_row(grid, y)[x] = (guint8)g_rand_int_range(rand, 2, WAYLAY_MAX_GROUND_COST + 1);
    }
  }
  return grid;
}

WaylayCell
fixture_random_cell(GRand *rand, WaylayGrid *grid)
{
  WaylayCell cell;

  cell.x = g_rand_int_range(rand, 0, grid->width);
  cell.y = g_rand_int_range(rand, 0, grid->height);
  if (waylay_grid_get(grid, cell) == WAYLAY_WALL)
    waylay_grid_set(grid, cell, WAYLAY_FLOOR);
  return cell;
}

/* Mostly 1. */
static int
random_pace(GRand *rand)
{
  return g_rand_boolean(rand) ? 1 : g_rand_int_range(rand, 1, 4);
}

void
fixture_randomize_enemy(GRand *rand, WaylayEnemySpec *enemy)
{
  static const char *const kinds[] = {"chaser", "patrol", "guard"};

  g_strlcpy(enemy->kind, kinds[g_rand_int_range(rand, 0, G_N_ELEMENTS(kinds))], sizeof enemy->kind);
  enemy->heading = (WaylayHeading)g_rand_int_range(rand, 0, WAYLAY_N_HEADINGS);
  enemy->pace = random_pace(rand);
  enemy->sight = g_rand_int_range(rand, 0, 5);
  enemy->patience = g_rand_int_range(rand, 0, 5);
}

WaylayScenario *
fixture_random_scenario(GRand *rand, int max_side, int max_enemies)
{
  const int width = g_rand_int_range(rand, max_side / 2, max_side + 1);
  const int height = g_rand_int_range(rand, max_side / 2, max_side + 1);
  const double walls = g_rand_double_range(rand, 0.05, 0.3);
  const double slow = g_rand_boolean(rand) ? 0.1 : 0;
  g_autoptr(WaylayGrid) grid = fixture_random_grid(rand, width, height, walls, slow);
  WaylayScenario *scenario = waylay_scenario_new(grid);

  scenario->diagonal = (WaylayDiagonal)g_rand_int_range(rand, 0, WAYLAY_N_DIAGONALS);
  scenario->reach = (g_rand_int_range(rand, 0, 10) + 1) / 5;
  scenario->radius = g_rand_int_range(rand, 0, 6);
  scenario->hero_pace = random_pace(rand);
  scenario->hero = fixture_random_cell(rand, grid);
  scenario->target = fixture_random_cell(rand, grid);
  for (int i = g_rand_int_range(rand, 0, max_enemies); i >= 0; i--)
    fixture_randomize_enemy(
        rand, waylay_scenario_add_enemy(scenario, fixture_random_cell(rand, grid), NULL));
  return scenario;
}

char *
fixture_path(const char *name)
{
  return g_build_filename(TEST_DATA_DIR, name, NULL);
}

char *
fixture_reference_path(const char *name)
{
  const char *folder = g_getenv("WAYLAY_REFERENCE_DATA");

  if (folder == NULL || *folder == '\0') {
    g_test_skip("needs the reference_data build option");
    return NULL;
  }
  return g_build_filename(folder, name, NULL);
}

void
assert_same_route(const GArray *a, const GArray *b)
{
  g_assert_cmpmem(a->data, a->len * sizeof(WaylayCell), b->data, b->len * sizeof(WaylayCell));
}
