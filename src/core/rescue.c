#include "core/rescue.h"

#include "core/notices.h"

#include <glib/gi18n.h>

void
waylay_rescue_explain(const WaylayLevel *level, WaylayId id, WaylayCell from, GPtrArray *notices)
{
  const WaylayCell to = waylay_level_find(level, id)->cell;
  g_autofree char *name = waylay_level_name(level, id);

  if (!waylay_cell_equal(from, to))
    waylay_notices_add(notices, _("%s moved from (%d, %d) to the nearest free cell, (%d, %d)."),
                       name, from.x, from.y, to.x, to.y);
}

static gboolean
shares_with_earlier(const WaylayCell *cells, guint position)
{
  for (guint earlier = 0; earlier < position; earlier++)
    if (waylay_cell_equal(cells[earlier], cells[position]))
      return TRUE;
  return FALSE;
}

/* Every entity's cell counts as taken, so one that moves never pushes another off a good cell. */
static void
rescue_entities(WaylayLevel *level, gboolean keep_apart, GPtrArray *notices)
{
  g_autofree WaylayCell *cells = g_new0(WaylayCell, level->n_entities);

  for (guint i = 0; i < level->n_entities; i++)
    cells[i] = level->entities[i].cell;

  for (guint i = 0; i < level->n_entities; i++) {
    const WaylayId id = level->entities[i].id;
    const WaylayCell from = cells[i];
    WaylayCell to = from;

    if (waylay_grid_is_free(level->grid, from) && !(keep_apart && shares_with_earlier(cells, i)))
      continue;
    if (!waylay_grid_find_free(level->grid, from, cells, level->n_entities, &to))
      waylay_grid_find_free(level->grid, from, NULL, 0, &to);
    cells[i] = waylay_level_edit(level, id)->cell = to;
    waylay_rescue_explain(level, id, from, notices);
  }
}

static void
rescue_stops(WaylayLevel *level, const WaylayEntity *enemy, GPtrArray *notices)
{
  g_autofree char *name = waylay_level_name(level, enemy->id);
  g_autoptr(WaylayRoute) route = waylay_route_new(enemy->route->stops, enemy->route->n_stops);

  for (guint i = 0; i < route->n_stops; i++) {
    const WaylayCell from = route->stops[i].cell;
    WaylayCell *to = &route->stops[i].cell;

    if (waylay_grid_is_free(level->grid, from))
      continue;
    waylay_grid_find_free(level->grid, from, NULL, 0, to);
    waylay_notices_add(notices,
                       _("%s: stop %u moved from (%d, %d) to the nearest free cell, (%d, %d)."),
                       name, i + 1, from.x, from.y, to->x, to->y);
  }
  waylay_entity_set_route(waylay_level_edit(level, enemy->id), route);
}

void
waylay_rescue(WaylayLevel *level, GPtrArray *notices)
{
  rescue_entities(level, FALSE, notices);
  for (guint i = 0; i < level->n_enemies; i++)
    if (!waylay_route_check(level->enemies[i].route, level->grid, NULL))
      rescue_stops(level, &level->enemies[i], notices);
}

void
waylay_rescue_and_part(WaylayLevel *level)
{
  rescue_entities(level, TRUE, NULL);
}
