#include "support/fixtures.h"

WaylayGrid *
fixture_grid(const char *rows)
{
  g_auto(GStrv) lines = g_strsplit(rows, "/", -1);
  WaylayGrid *grid = waylay_grid_new((int)strlen(lines[0]), (int)g_strv_length(lines));

  for (int y = 0; y < grid->height; y++) {
    g_assert_cmpuint(strlen(lines[y]), ==, grid->width);
    for (int x = 0; x < grid->width; x++)
      for (int ground = 0; ground < WAYLAY_N_GROUNDS; ground++)
        if (lines[y][x] == waylay_grounds[ground].symbol)
          waylay_grid_set(grid, (WaylayCell){x, y}, (guint8)ground);
  }
  return grid;
}

WaylayLevel *
fixture_level(WaylayScenario *scenario)
{
  return waylay_scenario_edit_level(scenario);
}

WaylayEntity *
fixture_hero(WaylayScenario *scenario)
{
  return waylay_level_edit(fixture_level(scenario), WAYLAY_HERO);
}

WaylayEntity *
fixture_target(WaylayScenario *scenario)
{
  return waylay_level_edit(fixture_level(scenario), WAYLAY_TARGET);
}

WaylayEntity *
fixture_enemy(WaylayScenario *scenario, guint position)
{
  WaylayLevel *level = fixture_level(scenario);

  g_assert_cmpuint(position, <, level->n_enemies);
  return waylay_level_edit(level, level->enemies[position].id);
}

WaylayEntity *
fixture_add(WaylayScenario *scenario, WaylayEntityType type, WaylayCell cell)
{
  return waylay_level_add(fixture_level(scenario), type, cell, NULL);
}

WaylayPolicy
fixture_policy(WaylayStrategy strategy)
{
  g_autoptr(WaylayScenario) scenario = fixture_scenario("HT");

  scenario->policy.strategy = strategy;
  return scenario->policy;
}

void
fixture_set(WaylayScenario *scenario, WaylayId id, const char *name, const char *text)
{
  const WaylayProperty *property = waylay_property_find(name, id);
  g_autoptr(GError) error = NULL;

  g_assert_nonnull(property);
  waylay_property_parse(property, waylay_scenario_edit_record(scenario, property, id), text,
                        &error);
  g_assert_no_error(error);
}

WaylayScenario *
fixture_scenario(const char *rows)
{
  static const char kinds[] = "cpgr";
  static const char items[] = "KDL";
  g_autoptr(WaylayGrid) grid = fixture_grid(rows);
  WaylayScenario *scenario = waylay_scenario_new(grid);

  for (int i = 0; rows[i] != '\0'; i++) {
    const WaylayCell cell = {i % (grid->width + 1), i / (grid->width + 1)};
    const char *kind = strchr(kinds, rows[i]);
    const char *item = strchr(items, rows[i]);

    if (rows[i] == 'H')
      fixture_hero(scenario)->cell = cell;
    else if (rows[i] == 'T')
      fixture_target(scenario)->cell = cell;
    else if (kind != NULL)
      fixture_add(scenario, WAYLAY_ENTITY_ENEMY, cell)->kind = (WaylayKind)(kind - kinds);
    else if (item != NULL)
      fixture_add(scenario, WAYLAY_ENTITY_KEY + (item - items), cell);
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
  if (!waylay_grid_is_free(grid, cell))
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
fixture_randomize_enemy(GRand *rand, WaylayEntity *enemy)
{
  enemy->kind = (WaylayKind)g_rand_int_range(rand, 0, WAYLAY_KIND_GUARD + 1);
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

  fixture_level(scenario)->diagonal = (WaylayDiagonal)g_rand_int_range(rand, 0, WAYLAY_N_DIAGONALS);
  fixture_level(scenario)->reach = (g_rand_int_range(rand, 0, 10) + 1) / 5;
  scenario->policy.radius = g_rand_int_range(rand, 0, 6);
  fixture_hero(scenario)->pace = random_pace(rand);
  fixture_hero(scenario)->cell = fixture_random_cell(rand, grid);
  fixture_target(scenario)->cell = fixture_random_cell(rand, grid);
  for (int i = g_rand_int_range(rand, 0, max_enemies); i >= 0; i--)
    fixture_randomize_enemy(
        rand, fixture_add(scenario, WAYLAY_ENTITY_ENEMY, fixture_random_cell(rand, grid)));
  return scenario;
}

static void
give_random_route(GRand *rand, WaylayEntity *enemy, WaylayGrid *grid)
{
  const guint n_stops = (guint)g_rand_int_range(rand, 0, 4);
  g_autoptr(WaylayRoute) route = NULL;
  WaylayStop stops[3] = {0};

  for (guint i = 0; i < n_stops; i++) {
    stops[i].cell =
        g_rand_int_range(rand, 0, 3) == 0 ? enemy->cell : fixture_random_cell(rand, grid);
    stops[i].pause = g_rand_int_range(rand, 0, 4);
    stops[i].facing = (WaylayDirection)g_rand_int_range(rand, 0, WAYLAY_NO_FACING + 1);
  }
  route = waylay_route_new(stops, n_stops);
  waylay_entity_set_route(enemy, route);
}

WaylayScenario *
fixture_random_heist(GRand *rand, int max_side, int max_enemies)
{
  static const char *const locks[] = {"red", "RED", "blue"};
  static const int views[] = {1, 45, 60, 90, 90, 120, 180, 270, 360};
  WaylayScenario *scenario = fixture_random_scenario(rand, max_side, max_enemies);
  WaylayLevel *level = fixture_level(scenario);
  WaylayGrid *grid = waylay_level_edit_grid(level);

  level->stealth = g_rand_boolean(rand);
  for (int y = 0; y < grid->height; y++) {
    for (guint8 *cell = waylay_grid_row(grid, y); cell < waylay_grid_row(grid, y) + grid->width;
         cell++) {
      if (*cell == WAYLAY_WALL && g_rand_double(rand) < 0.3)
        *cell = WAYLAY_WATER;
      else if (*cell == WAYLAY_FLOOR && g_rand_double(rand) < 0.1)
        *cell = WAYLAY_COVER;
    }
  }
  for (guint i = 0; i < level->n_enemies; i++) {
    WaylayEntity *enemy = fixture_enemy(scenario, i);

    if (enemy->kind == WAYLAY_KIND_CHASER && g_rand_int_range(rand, 0, 3) > 0)
      enemy->kind = g_rand_boolean(rand) ? WAYLAY_KIND_CHARGER : WAYLAY_KIND_GUARD;
    enemy->view = views[g_rand_int_range(rand, 0, G_N_ELEMENTS(views))];
    give_random_route(rand, enemy, grid);
  }
  for (WaylayEntityType type = WAYLAY_ENTITY_KEY; type <= WAYLAY_ENTITY_LOOT; type++) {
    for (int i = g_rand_int_range(rand, 0, type == WAYLAY_ENTITY_DOOR ? 5 : 3); i > 0; i--) {
      WaylayEntity *item = fixture_add(scenario, type, fixture_random_cell(rand, grid));

      if (type != WAYLAY_ENTITY_LOOT)
        waylay_entity_set_lock(item, locks[g_rand_int_range(rand, 0, G_N_ELEMENTS(locks))]);
    }
  }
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
