#include "bench/scenes.h"

#include "core/opening.h"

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
