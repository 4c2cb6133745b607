#include "core/generate-private.h"

#include "core/error.h"
#include "core/opening.h"

#include <glib/gi18n.h>

const char *const waylay_generator_names[] = {"scatter", "maze",  "rooms", "caves",
                                              "heist",   "blank", NULL};

static const struct {
  void (*draw)(const WaylayDraft *draft);
  double default_density;
} generators[WAYLAY_N_GENERATORS] = {
    [WAYLAY_GENERATOR_SCATTER] = {waylay_draw_scatter, 0.25},
    [WAYLAY_GENERATOR_MAZE] = {waylay_draw_maze, 0.85},
    [WAYLAY_GENERATOR_ROOMS] = {waylay_draw_rooms, 0.6},
    [WAYLAY_GENERATOR_CAVES] = {waylay_draw_caves, 0.48},
    [WAYLAY_GENERATOR_HEIST] = {NULL, 0.5},
    [WAYLAY_GENERATOR_BLANK] = {NULL, 0},
};

double
waylay_generator_default_density(WaylayGenerator generator)
{
  g_return_val_if_fail(generator < WAYLAY_N_GENERATORS, 0);

  return generators[generator].default_density;
}

static gboolean
check_recipe(const WaylayRecipe *recipe, GError **error)
{
  if (!(recipe->density >= 0 && recipe->density <= 1))
    return waylay_fail(error, WAYLAY_ERROR_INVALID, _("the density must be from 0 to 1, not %g"),
                       recipe->density);
  return waylay_grid_check_size(recipe->width, recipe->height, error);
}

WaylayScenario *
waylay_generate(const WaylayRecipe *recipe, GError **error)
{
  g_autoptr(WaylayGrid) grid = NULL;
  g_autoptr(WaylayScenario) homes = NULL;
  g_autoptr(GRand) rand = NULL;

  g_return_val_if_fail(recipe->generator < WAYLAY_N_GENERATORS, NULL);

  if (!check_recipe(recipe, error))
    return NULL;
  grid = waylay_grid_new(recipe->width, recipe->height);
  rand = g_rand_new_with_seed(recipe->seed);
  if (recipe->generator == WAYLAY_GENERATOR_HEIST) {
    WaylayScenario *heist = waylay_scenario_new(grid);

    waylay_draw_heist(&(WaylayDraft){grid, rand, recipe->density, NULL},
                      waylay_scenario_edit_level(heist));
    return heist;
  }
  homes = waylay_opening_new_on(grid, NULL, NULL);
  if (generators[recipe->generator].draw != NULL)
    generators[recipe->generator].draw(&(WaylayDraft){grid, rand, recipe->density, homes->level});
  return waylay_opening_new_on(grid, NULL, error);
}
