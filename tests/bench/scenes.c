#include "bench/scenes.h"

#include "core/opening.h"

#define MAX_ROUND 8 /* cells, each way */
#define CLEARING 14 /* kept free of guards round each other piece */

WaylayScenario *
scene_generate(WaylayGenerator generator, int side)
{
  const WaylayRecipe recipe = {generator, side, side, .seed = 1,
                               .density = waylay_generator_default_density(generator)};

  return waylay_generate(&recipe, NULL);
}

WaylayScenario *
scene_stretch_opening(int side)
{
  g_autoptr(WaylayScenario) opening = waylay_opening_new();
  g_autoptr(WaylayGrid) grid = waylay_grid_new(side, side);

  for (WaylayCell cell = {0, 0}; cell.y < side; cell.y++) {
    for (cell.x = 0; cell.x < side; cell.x++) {
      const WaylayCell original = {cell.x * opening->level->grid->width / side,
                                   cell.y * opening->level->grid->height / side};

      waylay_grid_set(grid, cell, waylay_grid_get(opening->level->grid, original));
    }
  }
  return waylay_opening_new_on(grid, NULL, NULL);
}

void
scene_move_enemy(WaylayScenario *scenario, int x_percent, int y_percent)
{
  const WaylayGrid *grid = scenario->level->grid;
  const WaylayCell point = {grid->width * x_percent / 100, grid->height * y_percent / 100};
  WaylayLevel *level = waylay_scenario_edit_level(scenario);

  waylay_grid_find_free(grid, point, NULL, 0,
                        &waylay_level_edit(level, level->enemies[0].id)->cell);
}

static gboolean
is_near_a_piece(const WaylayLevel *level, WaylayCell cell)
{
  for (guint i = 0; i < level->n_entities; i++)
    if (waylay_id_type(level->entities[i].id) != WAYLAY_ENTITY_ENEMY &&
        waylay_cell_distance_squared(level->entities[i].cell, cell) < CLEARING * CLEARING)
      return TRUE;
  return FALSE;
}

static void
add_guard(WaylayLevel *level, WaylayCell cell, GRand *rand)
{
  const int across = g_rand_int_range(rand, 0, MAX_ROUND);
  const int down = g_rand_int_range(rand, 1, MAX_ROUND);
  const WaylayStop stops[] = {{cell, g_rand_int_range(rand, 0, 6), WAYLAY_NO_FACING},
                              {{cell.x + across, cell.y + down}, 2, WAYLAY_NO_FACING}};
  g_autoptr(WaylayRoute) route = waylay_route_new(stops, G_N_ELEMENTS(stops));
  WaylayEntity *guard = waylay_level_add(level, WAYLAY_ENTITY_ENEMY, cell, NULL);

  guard->kind = WAYLAY_KIND_GUARD;
  guard->view = 90;
  guard->sight = 5;
  guard->pace = g_rand_int_range(rand, 1, 3);
  waylay_entity_set_route(guard, route);
}

WaylayScenario *
scene_post_guards(int side, int n_guards)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  WaylayScenario *scenario = scene_generate(WAYLAY_GENERATOR_BLANK, side);
  WaylayLevel *level = waylay_scenario_edit_level(scenario);

  level->stealth = TRUE;
  waylay_level_remove(level, level->enemies[0].id);
  waylay_level_add(level, WAYLAY_ENTITY_LOOT, (WaylayCell){side / 5, side * 4 / 5}, NULL);
  waylay_level_add(level, WAYLAY_ENTITY_LOOT, (WaylayCell){side * 4 / 5, side / 5}, NULL);
  while ((int)level->n_enemies < n_guards) {
    const int x = g_rand_int_range(rand, 1, side - MAX_ROUND - 1);
    const WaylayCell cell = {x, g_rand_int_range(rand, 1, side - MAX_ROUND - 1)};

    if (!is_near_a_piece(level, cell))
      add_guard(level, cell, rand);
  }
  return scenario;
}
