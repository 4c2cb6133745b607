#include "explain/change.h"

const char *const waylay_change_kind_names[] = {
    "pause",   "sight", "view",     "patience", "cover", "move-stop", "move-enemy",  "facing",
    "heading", "pace",  "move-key", "floor",    "wall",  "kind",      "remove-door", "remove-enemy",
};
G_STATIC_ASSERT(G_N_ELEMENTS(waylay_change_kind_names) == WAYLAY_N_CHANGE_KINDS);

typedef enum {
  SETS_PROPERTY,
  EDITS_STOP,
  MOVES,
  PAINTS,
  REMOVES,
} Action;

/* A change's size is its base, plus so much for each unit or for the whole of the old value. */
static const struct {
  Action action;
  guint base;
  guint per_unit;
  guint per_whole;
  guint8 ground;
} kinds[WAYLAY_N_CHANGE_KINDS] = {
    [WAYLAY_CHANGE_PAUSE] = {EDITS_STOP, .base = 10, .per_unit = 2},
    [WAYLAY_CHANGE_SIGHT] = {SETS_PROPERTY, .base = 10, .per_whole = 60},
    [WAYLAY_CHANGE_VIEW] = {SETS_PROPERTY, .base = 10, .per_whole = 60},
    [WAYLAY_CHANGE_PATIENCE] = {SETS_PROPERTY, .base = 15, .per_whole = 40},
    [WAYLAY_CHANGE_COVER] = {PAINTS, .base = 25, .ground = WAYLAY_COVER},
    [WAYLAY_CHANGE_MOVE_STOP] = {EDITS_STOP, .base = 22, .per_unit = 4},
    [WAYLAY_CHANGE_MOVE_ENEMY] = {MOVES, .base = 22, .per_unit = 4},
    [WAYLAY_CHANGE_FACING] = {EDITS_STOP, .base = 25, .per_unit = 5},
    [WAYLAY_CHANGE_HEADING] = {SETS_PROPERTY, .base = 35},
    [WAYLAY_CHANGE_PACE] = {SETS_PROPERTY, .base = 25, .per_whole = 20},
    [WAYLAY_CHANGE_MOVE_KEY] = {MOVES, .base = 35, .per_unit = 1},
    [WAYLAY_CHANGE_FLOOR] = {PAINTS, .base = 45, .ground = WAYLAY_FLOOR},
    [WAYLAY_CHANGE_WALL] = {PAINTS, .base = 45, .ground = WAYLAY_WALL},
    [WAYLAY_CHANGE_KIND] = {SETS_PROPERTY, .base = 80},
    [WAYLAY_CHANGE_REMOVE_DOOR] = {REMOVES, .base = 90},
    [WAYLAY_CHANGE_REMOVE_ENEMY] = {REMOVES, .base = G_MAXINT},
};

static const WaylayProperty *
get_property(const WaylayChange *change)
{
  return waylay_property_find(waylay_change_kind_names[change->kind], change->id);
}

gboolean
waylay_enemy_is_posted(const WaylayEntity *enemy)
{
  const WaylayRoute *route = waylay_entity_get_route(enemy);

  for (guint i = 0; route != NULL && i < route->n_stops; i++)
    if (!waylay_cell_equal(route->stops[i].cell, enemy->cell))
      return FALSE;
  return route != NULL;
}

static WaylayStop *
dup_stops(const WaylayRoute *route)
{
  return g_memdup2(route->stops, route->n_stops * sizeof(WaylayStop));
}

static void
replace_stops(WaylayEntity *enemy, const WaylayStop *stops)
{
  g_autoptr(WaylayRoute) route = waylay_route_new(stops, enemy->route->n_stops);

  waylay_entity_set_route(enemy, route);
}

static void
edit_stop(WaylayEntity *enemy, const WaylayChange *change)
{
  g_autofree WaylayStop *stops = dup_stops(enemy->route);

  if (change->kind == WAYLAY_CHANGE_PAUSE)
    stops[change->stop].pause = change->value;
  else if (change->kind == WAYLAY_CHANGE_FACING)
    stops[change->stop].facing = (WaylayDirection)change->value;
  else
    stops[change->stop].cell = change->cell;
  replace_stops(enemy, stops);
}

/* A sentry or camera takes its stops along, or it would only walk back. */
static void
move(WaylayEntity *entity, WaylayCell cell)
{
  if (waylay_enemy_is_posted(entity)) {
    g_autofree WaylayStop *stops = dup_stops(entity->route);

    for (guint i = 0; i < entity->route->n_stops; i++)
      stops[i].cell = cell;
    replace_stops(entity, stops);
  }
  entity->cell = cell;
}

WaylayLevel *
waylay_change_apply(const WaylayChange *change, const WaylayLevel *level)
{
  g_autoptr(WaylayLevel) changed = waylay_level_copy(level);

  switch (kinds[change->kind].action) {
  case SETS_PROPERTY:
    waylay_property_set(get_property(change), waylay_level_edit(changed, change->id),
                        change->value);
    break;
  case EDITS_STOP:
    edit_stop(waylay_level_edit(changed, change->id), change);
    break;
  case MOVES:
    move(waylay_level_edit(changed, change->id), change->cell);
    break;
  case PAINTS:
    waylay_grid_set(waylay_level_edit_grid(changed), change->cell, kinds[change->kind].ground);
    break;
  case REMOVES:
    waylay_level_remove(changed, change->id);
    break;
  }
  return waylay_level_check(changed, NULL) ? g_steal_pointer(&changed) : NULL;
}

int
waylay_change_get_old_value(const WaylayChange *change, const WaylayLevel *level)
{
  const WaylayEntity *entity = waylay_level_find(level, change->id);

  if (change->kind == WAYLAY_CHANGE_PAUSE)
    return entity->route->stops[change->stop].pause;
  if (change->kind == WAYLAY_CHANGE_FACING)
    return (int)entity->route->stops[change->stop].facing;
  return kinds[change->kind].action == SETS_PROPERTY
             ? waylay_property_get(get_property(change), entity)
             : 0;
}

WaylayCell
waylay_change_locate(const WaylayChange *change, const WaylayLevel *level)
{
  const WaylayEntity *entity = waylay_level_find(level, change->id);

  if (entity == NULL)
    return change->cell;
  return kinds[change->kind].action == EDITS_STOP ? entity->route->stops[change->stop].cell
                                                  : entity->cell;
}

static guint
steps_between(WaylayCell a, WaylayCell b)
{
  return (guint)(ABS(a.x - b.x) + ABS(a.y - b.y));
}

guint
waylay_change_measure(const WaylayChange *change, const WaylayLevel *level)
{
  const int old = waylay_change_get_old_value(change, level);
  guint units = (guint)ABS(change->value - old);

  if (change->kind == WAYLAY_CHANGE_FACING)
    units = steps_between(waylay_cell_step((WaylayCell){0}, (WaylayDirection)old),
                          waylay_cell_step((WaylayCell){0}, (WaylayDirection)change->value));
  else if (change->kind == WAYLAY_CHANGE_MOVE_STOP || kinds[change->kind].action == MOVES)
    units = steps_between(waylay_change_locate(change, level), change->cell);
  return kinds[change->kind].base + kinds[change->kind].per_unit * units +
         kinds[change->kind].per_whole * units / (guint)MAX(old, 1);
}
