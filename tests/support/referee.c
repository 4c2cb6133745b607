#include "support/referee.h"

#include "search/oracle.h"

#include <math.h>

#define N_METRICS (WAYLAY_METRIC_COST_FROM + 1)

struct Referee {
  const WaylayLevel *level;
  WaylayGrid *grid; /* of costs */
  WaylayGraph *graph;
  gint64 **tables; /* by root and metric, made on first use; then by index */
};

Referee *
referee_new(const WaylayScenario *scenario)
{
  const WaylayLevel *level = scenario->level;
  WaylayGrid *grid = waylay_grid_copy(level->grid);
  Referee *referee = g_new(Referee, 1);

  g_assert_cmpuint(level->n_enemies, <=, REFEREE_MAX_ENEMIES);
  g_assert_cmpuint(level->n_keys + level->n_loot, <, 32);
  for (guint8 *cell = grid->ground; cell < grid->ground + waylay_grid_n_indices(grid); cell++) {
    if (*cell == WAYLAY_COVER)
      *cell = WAYLAY_FLOOR;
    else if (*cell == WAYLAY_WATER)
      *cell = WAYLAY_WALL;
  }
  *referee = (Referee){waylay_level_ref(level), grid, waylay_graph_new(grid, level->diagonal),
                       g_new0(gint64 *, waylay_grid_n_indices(grid) * N_METRICS)};
  return referee;
}

void
referee_free(Referee *referee)
{
  for (gsize i = 0; i < waylay_grid_n_indices(referee->grid) * N_METRICS; i++)
    g_free(referee->tables[i]);
  g_free(referee->tables);
  waylay_graph_unref(referee->graph);
  waylay_grid_unref(referee->grid);
  waylay_level_unref(referee->level);
  g_free(referee);
}

gboolean
referee_allows(Referee *referee, WaylayCell from, WaylayCell to)
{
  return oracle_allows(referee->graph, from, to);
}

/* What the step between two neighbours adds, @inner being the one on the root's side. */
static gint64
weigh(const Referee *referee, WaylayMetric metric, WaylayCell inner, WaylayCell outer)
{
  const gboolean inward = metric == WAYLAY_METRIC_GROUND_TO || metric == WAYLAY_METRIC_COST_TO;
  const gint64 ground = waylay_grid_get(referee->grid, inward ? inner : outer);

  if (metric == WAYLAY_METRIC_STEPS)
    return 1;
  if (metric == WAYLAY_METRIC_GROUND_TO || metric == WAYLAY_METRIC_GROUND_FROM)
    return ground;
  return ground *
         (inner.x != outer.x && inner.y != outer.y ? WAYLAY_COST_DIAGONAL : WAYLAY_COST_STRAIGHT);
}

/* Passes every improvement on until there is none. */
static gint64 *
measure_all(Referee *referee, WaylayMetric metric, WaylayCell root)
{
  const WaylayGrid *grid = referee->grid;
  gint64 *table = g_new(gint64, waylay_grid_n_indices(grid));
  g_autoptr(GArray) improved = g_array_append_val(waylay_cells_new(), root);

  for (gsize i = 0; i < waylay_grid_n_indices(grid); i++)
    table[i] = i == waylay_grid_index(grid, root) ? 0 : REFEREE_UNREACHED;
  for (guint i = 0; i < improved->len; i++) {
    const WaylayCell inner = g_array_index(improved, WaylayCell, i);

    for (WaylayDirection direction = 0; direction < WAYLAY_N_DIRECTIONS; direction++) {
      const WaylayCell outer = waylay_cell_step(inner, direction);
      const gint64 length =
          table[waylay_grid_index(grid, inner)] + weigh(referee, metric, inner, outer);

      if (length < table[waylay_grid_index(grid, outer)] && referee_allows(referee, inner, outer)) {
        table[waylay_grid_index(grid, outer)] = length;
        g_array_append_val(improved, outer);
      }
    }
  }
  return table;
}

gint64
referee_measure(Referee *referee, WaylayMetric metric, WaylayCell root, WaylayCell cell)
{
  gint64 **table = &referee->tables[waylay_grid_index(referee->grid, root) * N_METRICS + metric];

  if (*table == NULL)
    *table = measure_all(referee, metric, root);
  return (*table)[waylay_grid_index(referee->grid, cell)];
}

WaylayMoves
referee_best_moves(Referee *referee, WaylayMetric metric, WaylayCell root, WaylayCell cell)
{
  const gint64 length = referee_measure(referee, metric, root, cell);
  WaylayMoves moves = 0;

  for (WaylayDirection direction = 0; direction < WAYLAY_N_DIRECTIONS; direction++) {
    const WaylayCell inner = waylay_cell_step(cell, direction);

    if (referee_measure(referee, metric, root, inner) ==
            length - weigh(referee, metric, inner, cell) &&
        referee_allows(referee, cell, inner))
      moves |= WAYLAY_MOVE(direction);
  }
  return moves;
}

WaylayDirection
referee_step_toward(Referee *referee, WaylayCell from, WaylayCell goal)
{
  const WaylayMoves moves = referee_best_moves(referee, WAYLAY_METRIC_COST_TO, goal, from);
  WaylayDirection best = WAYLAY_WAIT;

  for (WaylayDirection direction = 0; direction < WAYLAY_N_DIRECTIONS; direction++)
    if ((moves & WAYLAY_MOVE(direction)) != 0 &&
        (best == WAYLAY_WAIT ||
         waylay_cell_distance_squared(waylay_cell_step(from, direction), goal) <
             waylay_cell_distance_squared(waylay_cell_step(from, best), goal)))
      best = direction;
  return best;
}

static gboolean
is_screen(const WaylayLevel *level, WaylayCell cell)
{
  const guint8 ground = waylay_grid_get(level->grid, cell);

  for (guint i = 0; i < level->n_doors; i++)
    if (waylay_cell_equal(level->doors[i].cell, cell))
      return TRUE;
  return ground == WAYLAY_WALL || ground == WAYLAY_COVER;
}

/* The line touches a cell unless all four of the cell's corners lie strictly on one side of it. */
gboolean
referee_sees(const WaylayLevel *level, WaylayEye eye, WaylayCell to)
{
  const WaylayCell from = eye.cell;
  const WaylayCell ahead = waylay_cell_step((WaylayCell){0, 0}, eye.facing);
  const int dx = to.x - from.x;
  const int dy = to.y - from.y;
  const double turn = remainder(atan2(dy, dx) - atan2(ahead.y, ahead.x), 2 * G_PI);

  if (dx * dx + dy * dy > eye.range * eye.range ||
      waylay_grid_get(level->grid, to) == WAYLAY_COVER ||
      ((dx != 0 || dy != 0) && fabs(turn) * 360 / G_PI > eye.view + 1e-6))
    return FALSE;
  for (WaylayCell cell = {0, MIN(from.y, to.y)}; cell.y <= MAX(from.y, to.y); cell.y++)
    for (cell.x = MIN(from.x, to.x); cell.x <= MAX(from.x, to.x); cell.x++)
      if (!waylay_cell_equal(cell, from) && !waylay_cell_equal(cell, to) &&
          2 * abs(dx * (cell.y - from.y) - dy * (cell.x - from.x)) <= abs(dx) + abs(dy) &&
          is_screen(level, cell))
        return FALSE;
  return TRUE;
}

static void
pick_up(const WaylayLevel *level, RefereeState *state)
{
  for (guint i = 0; i < level->n_keys + level->n_loot; i++) {
    const WaylayEntity *item =
        i < level->n_keys ? &level->keys[i] : &level->loot[i - level->n_keys];

    if (waylay_cell_equal(item->cell, state->hero))
      state->taken |= 1U << i;
  }
}

static const WaylayDirection aheads[] = {WAYLAY_NORTH, WAYLAY_EAST, WAYLAY_SOUTH, WAYLAY_WEST};

RefereeState
referee_start(Referee *referee)
{
  const WaylayLevel *level = referee->level;
  RefereeState state = {.hero = level->hero->cell};

  pick_up(level, &state);
  for (guint i = 0; i < level->n_enemies; i++) {
    const WaylayEntity *entity = &level->enemies[i];

    state.enemies[i].cell = entity->cell;
    state.enemies[i].heading = entity->heading;
    state.enemies[i].facing = entity->kind == WAYLAY_KIND_GUARD && entity->view < 360
                                  ? aheads[entity->heading]
                                  : WAYLAY_NO_FACING;
    if (entity->kind == WAYLAY_KIND_CHASER || entity->kind == WAYLAY_KIND_CHARGER)
      state.enemies[i].mood = REFEREE_CHASING;
  }
  return state;
}

static gboolean
is_open_to_hero(const Referee *referee, const RefereeState *state, WaylayCell cell)
{
  const WaylayLevel *level = referee->level;

  for (const WaylayEntity *door = level->doors; door < level->doors + level->n_doors; door++) {
    gboolean opens = !waylay_cell_equal(door->cell, cell);

    for (guint i = 0; i < level->n_keys && !opens; i++)
      opens = (state->taken >> i & 1) && g_ascii_strcasecmp(level->keys[i].lock, door->lock) == 0;
    if (!opens)
      return FALSE;
  }
  return waylay_grid_get(referee->grid, cell) != WAYLAY_WALL;
}

guint
referee_choices(Referee *referee, const RefereeState *state)
{
  static const int sides_needed[] = {3, 2, 1, 0};
  const WaylayCell from = state->hero;
  guint choices = WAYLAY_MOVE(WAYLAY_WAIT);

  for (WaylayDirection step = 0; step < WAYLAY_N_DIRECTIONS && state->rest == 0; step++) {
    const WaylayCell to = waylay_cell_step(from, step);

    if (is_open_to_hero(referee, state, to) &&
        (to.x == from.x || to.y == from.y ||
         is_open_to_hero(referee, state, (WaylayCell){from.x, to.y}) +
                 is_open_to_hero(referee, state, (WaylayCell){to.x, from.y}) >=
             sides_needed[referee->level->diagonal]))
      choices |= WAYLAY_MOVE(step);
  }
  return choices;
}

static gboolean
has_arrived(const WaylayLevel *level, const RefereeState *state)
{
  return waylay_cell_equal(state->hero, level->target->cell) &&
         state->taken >> level->n_keys == (1U << level->n_loot) - 1;
}

static void
walk(const Referee *referee, WaylayCell *cell, int *rest, int pace, WaylayDirection step)
{
  *cell = waylay_cell_step(*cell, step);
  *rest = step == WAYLAY_WAIT ? 0 : pace * waylay_grid_get(referee->grid, *cell) - 1;
}

static void
move_hero(const Referee *referee, RefereeState *state, WaylayDirection step)
{
  if (state->rest > 0)
    state->rest--;
  else
    walk(referee, &state->hero, &state->rest, referee->level->hero->pace, step);
  pick_up(referee->level, state);
}

gint64
referee_quickest(Referee *referee)
{
  g_autoptr(GHashTable) seen =
      g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
  g_autoptr(GArray) states = g_array_new(FALSE, FALSE, sizeof(RefereeState));
  const RefereeState start = referee_start(referee);
  guint layer_end = 1;
  gint64 ticks = 0;

  g_array_append_val(states, start);
  for (guint i = 0; i < states->len; i++) {
    const RefereeState state = g_array_index(states, RefereeState, i);

    if (i == layer_end) {
      layer_end = states->len;
      ticks++;
    }
    if (has_arrived(referee->level, &state))
      return ticks;
    for (guint choices = referee_choices(referee, &state); choices != 0;) {
      RefereeState next = state;

      move_hero(referee, &next, waylay_moves_pop(&choices));
      if (g_hash_table_add(seen, g_bytes_new(&next, offsetof(RefereeState, enemies))))
        g_array_append_val(states, next);
    }
  }
  return REFEREE_UNREACHED;
}

static gboolean
guard_sees(const Referee *referee, const RefereeEnemy *enemy, const WaylayEntity *entity,
           WaylayCell cell)
{
  return entity->kind == WAYLAY_KIND_GUARD &&
         referee_sees(referee->level,
                      (WaylayEye){enemy->cell, enemy->facing, entity->sight, entity->view}, cell);
}

WaylayTickResult
referee_judge(Referee *referee, const RefereeState *state)
{
  const WaylayLevel *level = referee->level;
  WaylayTickResult result = {WAYLAY_OUTCOME_RUNNING, G_MAXUINT, 0};

  /* Backward, so that the first enemy has the last word. */
  for (guint i = level->n_enemies; i-- > 0;) {
    const gint64 steps =
        referee_measure(referee, WAYLAY_METRIC_STEPS, state->hero, state->enemies[i].cell);

    result.nearest = (guint)MIN(result.nearest, steps);
    if (steps <= level->reach)
      result = (WaylayTickResult){WAYLAY_OUTCOME_CAUGHT, result.nearest, i};
    else if (level->stealth && result.outcome != WAYLAY_OUTCOME_CAUGHT &&
             guard_sees(referee, &state->enemies[i], &level->enemies[i], state->hero))
      result = (WaylayTickResult){WAYLAY_OUTCOME_SEEN, result.nearest, i};
  }
  if (result.outcome == WAYLAY_OUTCOME_RUNNING && has_arrived(level, state))
    result.outcome = WAYLAY_OUTCOME_ARRIVED;
  return result;
}

WaylayTickResult
referee_assess(Referee *referee, const RefereeState *state)
{
  WaylayTickResult result = referee_judge(referee, state);

  if (result.outcome == WAYLAY_OUTCOME_RUNNING && referee_quickest(referee) == REFEREE_UNREACHED)
    result.outcome = WAYLAY_OUTCOME_NO_ROUTE;
  return result;
}

static void
reconsider(const Referee *referee, RefereeEnemy *guard, const WaylayEntity *entity,
           const WaylayCell *hero)
{
  if (hero != NULL && guard_sees(referee, guard, entity, *hero)) {
    if (guard->mood == REFEREE_PATROLLING)
      guard->post = guard->cell;
    guard->mood = REFEREE_CHASING;
    guard->blind_ticks = 0;
    guard->stood = 0;
  } else if (guard->mood == REFEREE_CHASING && guard->blind_ticks < entity->patience) {
    guard->blind_ticks++;
  } else if (guard->mood == REFEREE_CHASING) {
    guard->mood = REFEREE_RETURNING;
    guard->blind_ticks = 0;
  } else if (guard->mood == REFEREE_RETURNING && waylay_cell_equal(guard->cell, guard->post)) {
    guard->mood = REFEREE_PATROLLING;
    guard->post = (WaylayCell){0, 0};
  }
}

static void
face(RefereeEnemy *enemy, WaylayDirection direction)
{
  if (enemy->facing != WAYLAY_NO_FACING && direction != WAYLAY_NO_FACING)
    enemy->facing = direction;
}

static WaylayDirection
choose_on_route(Referee *referee, RefereeEnemy *enemy, const WaylayRoute *route)
{
  gboolean is_still = TRUE;

  for (guint i = 0; i < route->n_stops; i++)
    is_still &= waylay_cell_equal(route->stops[i].cell, enemy->cell) && route->stops[i].pause == 0;
  while (!is_still) {
    const WaylayStop stop = route->stops[enemy->stop];

    if (!waylay_cell_equal(stop.cell, enemy->cell))
      return referee_step_toward(referee, enemy->cell, stop.cell);
    if (enemy->stood++ < stop.pause) {
      face(enemy, stop.facing);
      break;
    }
    enemy->stop = (enemy->stop + 1) % (int)route->n_stops;
    enemy->stood = 0;
  }
  return WAYLAY_WAIT;
}

static WaylayDirection
choose_charge(Referee *referee, WaylayCell from, WaylayCell hero)
{
  int nearest = waylay_cell_distance_squared(from, hero);
  WaylayDirection best = WAYLAY_WAIT;

  for (WaylayDirection step = 0; step < WAYLAY_N_DIRECTIONS; step++) {
    const WaylayCell to = waylay_cell_step(from, step);

    if (referee_allows(referee, from, to) && waylay_cell_distance_squared(to, hero) < nearest) {
      nearest = waylay_cell_distance_squared(to, hero);
      best = step;
    }
  }
  return best;
}

static WaylayDirection
choose(Referee *referee, RefereeEnemy *enemy, const WaylayEntity *entity, const WaylayCell *hero)
{
  if (enemy->mood == REFEREE_RETURNING)
    return referee_step_toward(referee, enemy->cell, enemy->post);
  if (enemy->mood == REFEREE_CHASING && hero == NULL)
    return WAYLAY_WAIT;
  if (enemy->mood == REFEREE_CHASING)
    return (entity->kind == WAYLAY_KIND_CHARGER ? choose_charge
                                                : referee_step_toward)(referee, enemy->cell, *hero);
  if (entity->route != NULL)
    return choose_on_route(referee, enemy, entity->route);
  if (referee_allows(referee, enemy->cell, waylay_cell_step(enemy->cell, aheads[enemy->heading])))
    return aheads[enemy->heading];
  enemy->heading = (enemy->heading + 2) % WAYLAY_N_HEADINGS;
  face(enemy, aheads[enemy->heading]);
  return WAYLAY_WAIT;
}

static void
take_turns(Referee *referee, RefereeState *state, const WaylayCell *hero)
{
  for (guint i = 0; i < referee->level->n_enemies; i++) {
    const WaylayEntity *entity = &referee->level->enemies[i];
    RefereeEnemy *enemy = &state->enemies[i];
    WaylayDirection step;

    if (enemy->rest > 0) {
      enemy->rest--;
      enemy->blind_ticks += enemy->blind_ticks > 0;
      continue;
    }
    if (entity->kind == WAYLAY_KIND_GUARD)
      reconsider(referee, enemy, entity, hero);
    step = choose(referee, enemy, entity, hero);
    face(enemy, step);
    walk(referee, &enemy->cell, &enemy->rest, entity->pace, step);
  }
}

void
referee_move_enemies(Referee *referee, RefereeState *state)
{
  take_turns(referee, state, NULL);
}

WaylayTickResult
referee_tick(Referee *referee, RefereeState *state, WaylayDirection step)
{
  WaylayTickResult halfway;
  WaylayTickResult end;

  move_hero(referee, state, step);
  halfway = referee_judge(referee, state);
  if (halfway.outcome != WAYLAY_OUTCOME_RUNNING)
    return halfway;

  take_turns(referee, state, &state->hero);
  end = referee_judge(referee, state);
  end.nearest = MIN(end.nearest, halfway.nearest);
  return end;
}
