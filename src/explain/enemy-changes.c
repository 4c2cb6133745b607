#include "explain/enemy-changes.h"

#define VIEW_STEP 10
#define MAX_ADDED_PAUSE 24
#define MAX_STOPS_TRIED 8

static const int shifts[] = {1, 2, 3, 5, 8, 13, 21, 34};

/* The multiples of @step after @from, as far as @to. */
static void
add_range(GPtrArray *ladders, WaylayChange change, int from, int to, int step)
{
  waylay_ladders_begin(ladders);
  if (step > 0) {
    for (change.value = from / step * step + step; change.value <= to; change.value += step)
      waylay_ladders_extend(ladders, change);
  } else if (from > to) {
    for (change.value = (from - 1) / step * step; change.value >= to; change.value += step)
      waylay_ladders_extend(ladders, change);
  }
}

static void
propose_senses(GPtrArray *ladders, const WaylayLevel *level, const WaylayEntity *guard,
               WaylayToward toward)
{
  const WaylayChange sight = {WAYLAY_CHANGE_SIGHT, .id = guard->id};
  const WaylayChange view = {WAYLAY_CHANGE_VIEW, .id = guard->id};
  const WaylayChange patience = {WAYLAY_CHANGE_PATIENCE, .id = guard->id};

  if (toward == WAYLAY_TOWARD_GENTLER) {
    add_range(ladders, sight, guard->sight, 1, -1);
    add_range(ladders, view, guard->view, VIEW_STEP, -VIEW_STEP);
    if (!level->stealth)
      add_range(ladders, patience, guard->patience, 0, -1);
  } else {
    add_range(ladders, sight, guard->sight, MIN(2 * guard->sight + 2, WAYLAY_MAX_RANGE), 1);
    add_range(ladders, view, guard->view, WAYLAY_MAX_VIEW, VIEW_STEP);
    if (!level->stealth)
      add_range(ladders, patience, guard->patience,
                MIN(2 * guard->patience + 10, WAYLAY_MAX_PATIENCE), 1);
  }
}

/* Moves from @from along a line toward @to, but never as far, nor through a wall. */
static void
add_shifts(GPtrArray *ladders, const WaylayGrid *grid, WaylayChange change, WaylayCell from,
           WaylayCell to)
{
  const int length = MAX(ABS(to.x - from.x), ABS(to.y - from.y));

  waylay_ladders_begin(ladders);
  for (guint i = 0; i < G_N_ELEMENTS(shifts) && shifts[i] < length; i++) {
    change.cell = (WaylayCell){from.x + (to.x - from.x) * shifts[i] / length,
                               from.y + (to.y - from.y) * shifts[i] / length};
    if (!waylay_grid_is_free(grid, change.cell))
      return;
    waylay_ladders_extend(ladders, change);
  }
}

static void
propose_moves(GPtrArray *ladders, const WaylayLevel *level, const WaylayEntity *enemy)
{
  /* Where a walker with a route starts only shifts its timing. */
  const gboolean is_placed =
      waylay_entity_get_route(enemy) == NULL || waylay_enemy_is_posted(enemy);

  for (guint moves = is_placed ? G_MAXUINT8 : WAYLAY_STRAIGHT_MOVES; moves != 0;) {
    const WaylayCell way = waylay_cell_step((WaylayCell){0}, waylay_moves_pop(&moves));
    const int far = shifts[G_N_ELEMENTS(shifts) - 1] + 1;

    add_shifts(ladders, level->grid, (WaylayChange){WAYLAY_CHANGE_MOVE_ENEMY, .id = enemy->id},
               enemy->cell, (WaylayCell){enemy->cell.x + far * way.x, enemy->cell.y + far * way.y});
  }
}

/* Each way round, as far as facing backward. */
static void
add_turns(GPtrArray *ladders, WaylayChange change, WaylayDirection facing)
{
  static const WaylayDirection clockwise[WAYLAY_N_DIRECTIONS] = {
      WAYLAY_NORTH, WAYLAY_NORTH_EAST, WAYLAY_EAST, WAYLAY_SOUTH_EAST,
      WAYLAY_SOUTH, WAYLAY_SOUTH_WEST, WAYLAY_WEST, WAYLAY_NORTH_WEST,
  };
  int now = 0;

  while (clockwise[now] != facing)
    now++;
  for (int way = -1; way <= 1; way += 2) {
    waylay_ladders_begin(ladders);
    for (int eighths = 1; eighths <= (way > 0 ? 4 : 2); eighths++) {
      change.value =
          (int)clockwise[(now + WAYLAY_N_DIRECTIONS + way * eighths) % WAYLAY_N_DIRECTIONS];
      waylay_ladders_extend(ladders, change);
    }
  }
}

static void
propose_for_stop(GPtrArray *ladders, const WaylayLevel *level, const WaylayEntity *enemy,
                 guint position)
{
  const WaylayRoute *route = enemy->route;
  const WaylayStop *stop = &route->stops[position];
  const WaylayStop *next = &route->stops[(position + 1) % route->n_stops];
  const WaylayChange pause = {WAYLAY_CHANGE_PAUSE, .id = enemy->id, .stop = position};
  const gboolean has_facing = stop->facing != WAYLAY_NO_FACING;

  if (route->n_stops > 1) {
    add_range(ladders, pause, stop->pause, MIN(stop->pause + MAX_ADDED_PAUSE, WAYLAY_MAX_PAUSE), 1);
    add_range(ladders, pause, stop->pause, has_facing ? 1 : 0, -1);
    add_shifts(ladders, level->grid,
               (WaylayChange){WAYLAY_CHANGE_MOVE_STOP, .id = enemy->id, .stop = position},
               stop->cell, next->cell);
  }
  if (has_facing && stop->pause > 0 && enemy->view < WAYLAY_MAX_VIEW &&
      waylay_entity_has_trait(enemy, WAYLAY_TRAIT_SEES))
    add_turns(ladders, (WaylayChange){WAYLAY_CHANGE_FACING, .id = enemy->id, .stop = position},
              stop->facing);
}

void
waylay_propose_for_enemy(GPtrArray *ladders, const WaylayLevel *level, WaylayId id,
                         WaylayToward toward)
{
  const WaylayEntity *enemy = waylay_level_find(level, id);
  const WaylayRoute *route = waylay_entity_get_route(enemy);
  const gboolean is_scripted = waylay_level_is_scripted(level, enemy);
  const WaylayChange pace = {WAYLAY_CHANGE_PACE, .id = id};

  if (waylay_entity_has_trait(enemy, WAYLAY_TRAIT_SEES))
    propose_senses(ladders, level, enemy, toward);
  for (guint i = 0; route != NULL && i < MIN(route->n_stops, MAX_STOPS_TRIED); i++)
    propose_for_stop(ladders, level, enemy, i);
  for (WaylayHeading heading = 0; heading < WAYLAY_N_HEADINGS; heading++)
    if (waylay_entity_has_trait(enemy, WAYLAY_TRAIT_WALKS) && heading != enemy->heading &&
        (route == NULL || waylay_enemy_is_posted(enemy)))
      waylay_ladders_add(ladders,
                         (WaylayChange){WAYLAY_CHANGE_HEADING, .id = id, .value = (int)heading});
  propose_moves(ladders, level, enemy);
  if (is_scripted && waylay_enemy_is_posted(enemy))
    return;
  if (is_scripted || toward == WAYLAY_TOWARD_GENTLER)
    add_range(ladders, pace, enemy->pace, MIN(enemy->pace + 3, WAYLAY_MAX_PACE), 1);
  if (is_scripted || toward == WAYLAY_TOWARD_FIERCER)
    add_range(ladders, pace, enemy->pace, 1, -1);
}

void
waylay_propose_demotion(GPtrArray *ladders, const WaylayLevel *level, WaylayId id)
{
  const WaylayKind kind = waylay_level_find(level, id)->kind;

  if (kind == WAYLAY_KIND_CHASER)
    waylay_ladders_add(ladders,
                       (WaylayChange){WAYLAY_CHANGE_KIND, .id = id, .value = WAYLAY_KIND_CHARGER});
  if (kind != WAYLAY_KIND_PATROL)
    waylay_ladders_add(ladders,
                       (WaylayChange){WAYLAY_CHANGE_KIND, .id = id, .value = WAYLAY_KIND_PATROL});
}
