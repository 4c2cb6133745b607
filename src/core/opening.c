#include "core/opening.h"

#include "core/error.h"
#include "core/notices.h"
#include "core/rescue.h"

#include <glib/gi18n.h>

#define OPENING_SIDE 100

WaylayCell
waylay_opening_cell(const WaylayGrid *grid, WaylayEntityType type)
{
  static const WaylayCell cells[] = {
      [WAYLAY_ENTITY_HERO] = {80, 80},
      [WAYLAY_ENTITY_TARGET] = {15, 15},
      [WAYLAY_ENTITY_ENEMY] = {30, 50},
  };

  g_assert(type < G_N_ELEMENTS(cells));

  return (WaylayCell){cells[type].x * grid->width / OPENING_SIDE,
                      cells[type].y * grid->height / OPENING_SIDE};
}

void
waylay_opening_explain(const WaylayLevel *level, WaylayEntityType type, GPtrArray *notices)
{
  const WaylayId id = WAYLAY_ID(type, 1);

  if (waylay_level_find(level, id) != NULL)
    waylay_rescue_explain(level, id, waylay_opening_cell(level->grid, type), notices);
  else
    waylay_notices_add(notices, _("The map has no room for an enemy."));
}

WaylayScenario *
waylay_opening_new_on(WaylayGrid *grid, GPtrArray *notices, GError **error)
{
  const gsize n_free = waylay_grid_census(grid).free;
  WaylayScenario *scenario;
  WaylayLevel *level;

  if (n_free == 0) {
    waylay_fail(error, WAYLAY_ERROR_INVALID,
                _("the map is all wall, so the hero has no floor to stand on"));
    return NULL;
  }

  scenario = waylay_scenario_new(grid);
  level = waylay_scenario_edit_level(scenario);
  waylay_level_edit(level, WAYLAY_HERO)->cell = waylay_opening_cell(grid, WAYLAY_ENTITY_HERO);
  waylay_level_edit(level, WAYLAY_TARGET)->cell = waylay_opening_cell(grid, WAYLAY_ENTITY_TARGET);
  if (n_free >= 3)
    waylay_level_add(level, WAYLAY_ENTITY_ENEMY, waylay_opening_cell(grid, WAYLAY_ENTITY_ENEMY),
                     NULL);
  waylay_rescue_and_part(level);
  for (WaylayEntityType type = 0; type <= WAYLAY_ENTITY_ENEMY; type++)
    waylay_opening_explain(level, type, notices);
  return scenario;
}

WaylayScenario *
waylay_opening_new(void)
{
  g_autoptr(WaylayGrid) grid = waylay_grid_new(OPENING_SIDE, OPENING_SIDE);

  for (int i = 0; i < OPENING_SIDE; i++) {
    waylay_grid_set(grid, (WaylayCell){i, 0}, WAYLAY_WALL);
    waylay_grid_set(grid, (WaylayCell){i, OPENING_SIDE - 1}, WAYLAY_WALL);
    waylay_grid_set(grid, (WaylayCell){0, i}, WAYLAY_WALL);
    waylay_grid_set(grid, (WaylayCell){OPENING_SIDE - 1, i}, WAYLAY_WALL);
  }
  memset(waylay_grid_row(grid, 30) + 20, WAYLAY_WALL, 20);
  memset(waylay_grid_row(grid, 70) + 60, WAYLAY_WALL, 20);
  return waylay_opening_new_on(grid, NULL, NULL);
}
