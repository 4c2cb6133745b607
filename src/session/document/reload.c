#include "session/document/reload.h"

#include "core/rescue.h"

void
waylay_displacement_clear(WaylayDisplacement *displacement)
{
  g_clear_pointer(&displacement->wanted, waylay_level_unref);
  g_clear_pointer(&displacement->got, waylay_level_unref);
}

/* The pieces stay the user's if the file has none, before or after. */
static gboolean
is_only_a_map(const WaylayOrigin *origin, const WaylayOrigin *fresh)
{
  return origin->is_bare && fresh->is_bare;
}

gboolean
waylay_reload_is_news(const WaylayOrigin *origin, const WaylayOrigin *fresh)
{
  if (waylay_origin_is_scenario(origin))
    return g_strcmp0(origin->checksum, fresh->checksum) != 0;
  return !waylay_scenario_equal(origin->scenario, fresh->scenario);
}

gboolean
waylay_reload_conflicts(const WaylayScenario *scenario, const WaylayOrigin *origin,
                        const WaylayOrigin *fresh)
{
  const WaylayScenario *held = origin->scenario;

  if (waylay_origin_is_scenario(fresh))
    return !waylay_scenario_equal(scenario, held);
  if (is_only_a_map(origin, fresh))
    return !waylay_grid_equal(scenario->level->grid, held->level->grid);
  return !waylay_level_equal(scenario->level, held->level);
}

/* Leaves alone whatever the user has moved since. */
static void
undo_displacement(WaylayLevel *level, const WaylayDisplacement *displacement)
{
  for (guint i = 0; displacement->got != NULL && i < displacement->got->n_entities; i++) {
    const WaylayEntity *got = &displacement->got->entities[i];
    const WaylayEntity *wanted = &displacement->wanted->entities[i];
    WaylayEntity *entity;

    if (waylay_level_find(level, got->id) == NULL)
      continue;
    entity = waylay_level_edit(level, got->id);
    if (waylay_cell_equal(entity->cell, got->cell))
      entity->cell = wanted->cell;
    if (waylay_route_equal(entity->route, got->route))
      waylay_entity_set_route(entity, wanted->route);
  }
}

static WaylayCell
scale_cell(WaylayCell cell, const WaylayGrid *from, const WaylayGrid *to)
{
  return (WaylayCell){cell.x * to->width / from->width, cell.y * to->height / from->height};
}

static void
scale_pieces(WaylayLevel *level, const WaylayGrid *to)
{
  for (guint i = 0; i < level->n_entities; i++) {
    WaylayEntity *entity = waylay_level_edit(level, level->entities[i].id);
    const guint n_stops = entity->route != NULL ? entity->route->n_stops : 0;
    g_autoptr(WaylayRoute) route = NULL;
    WaylayStop stops[WAYLAY_MAX_STOPS];

    entity->cell = scale_cell(entity->cell, level->grid, to);
    for (guint stop = 0; stop < n_stops; stop++) {
      stops[stop] = entity->route->stops[stop];
      stops[stop].cell = scale_cell(stops[stop].cell, level->grid, to);
    }
    route = waylay_route_new(stops, n_stops);
    waylay_entity_set_route(entity, route);
  }
}

/* The same picture at another number of cells. */
static gboolean
is_rescaled(const WaylayOrigin *origin, const WaylayOrigin *fresh)
{
  return fresh->format == &waylay_format_image && origin->cells != fresh->cells;
}

static void
keep_pieces(WaylayLevel *level, const WaylayOrigin *origin, const WaylayOrigin *fresh,
            WaylayDisplacement *displacement, GPtrArray *notices)
{
  WaylayGrid *grid = fresh->scenario->level->grid;

  undo_displacement(level, displacement);
  if (is_rescaled(origin, fresh))
    scale_pieces(level, grid);
  waylay_level_set_grid(level, grid);

  waylay_displacement_clear(displacement);
  displacement->wanted = waylay_level_copy(level);
  waylay_rescue(level, notices);
  displacement->got = waylay_level_copy(level);
}

/* Another program's file seldom speaks of these, so each stays the user's until it does. */
static void
take_changed_settings(WaylayHolder holder, gpointer record, gconstpointer before,
                      gconstpointer after)
{
  WAYLAY_FOR_EACH_PROPERTY (property)
    if (property->holder == holder && !waylay_property_equal(property, before, after))
      waylay_property_set(property, record, waylay_property_get(property, after));
}

WaylayScenario *
waylay_reload_merge(const WaylayScenario *scenario, const WaylayOrigin *origin,
                    const WaylayOrigin *fresh, WaylayDisplacement *displacement, GPtrArray *notices)
{
  WaylayScenario *merged;

  if (waylay_origin_is_scenario(fresh))
    return waylay_scenario_copy(fresh->scenario);
  merged = waylay_scenario_copy(scenario);
  take_changed_settings(WAYLAY_HOLDER_SCENARIO, merged, origin->scenario, fresh->scenario);
  g_free(merged->description);
  merged->description = g_strdup(fresh->scenario->description);

  if (is_only_a_map(origin, fresh)) {
    WaylayLevel *level = waylay_scenario_edit_level(merged);

    take_changed_settings(WAYLAY_HOLDER_LEVEL, level, origin->scenario->level,
                          fresh->scenario->level);
    keep_pieces(level, origin, fresh, displacement, notices);
  } else {
    waylay_scenario_set_level(merged, fresh->scenario->level);
    waylay_displacement_clear(displacement);
  }
  return merged;
}
