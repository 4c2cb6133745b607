#include "support/referee.h"

#include "search/oracle.h"

#define N_METRICS (WAYLAY_METRIC_COST_FROM + 1)

struct Referee {
  const WaylayScenario *scenario;
  const WaylayGrid *grid;
  WaylayGraph *graph;
  gint64 **tables; /* by root and metric, made on first use; then by index */
};

Referee *
referee_new(const WaylayScenario *scenario)
{
  Referee *referee = g_new(Referee, 1);

  g_assert_cmpuint(scenario->n_enemies, <=, REFEREE_MAX_ENEMIES);
  *referee =
      (Referee){scenario, scenario->grid, waylay_graph_new(scenario->grid, scenario->diagonal),
                g_new0(gint64 *, waylay_grid_n_indices(scenario->grid) * N_METRICS)};
  return referee;
}

void
referee_free(Referee *referee)
{
  for (gsize i = 0; i < waylay_grid_n_indices(referee->grid) * N_METRICS; i++)
    g_free(referee->tables[i]);
  g_free(referee->tables);
  waylay_graph_unref(referee->graph);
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

/* The line touches a cell unless all four of the cell's corners lie strictly on one side of it. */
gboolean
referee_sees(const WaylayGrid *grid, WaylayCell from, WaylayCell to, int range)
{
  const int dx = to.x - from.x;
  const int dy = to.y - from.y;

  for (int y = MIN(from.y, to.y); y <= MAX(from.y, to.y); y++)
    for (int x = MIN(from.x, to.x); x <= MAX(from.x, to.x); x++)
      if (waylay_grid_get(grid, (WaylayCell){x, y}) == WAYLAY_WALL &&
          2 * abs(dx * (y - from.y) - dy * (x - from.x)) <= abs(dx) + abs(dy))
        return FALSE;
  return dx * dx + dy * dy <= range * range;
}

RefereeState
referee_start(Referee *referee)
{
  const WaylayScenario *scenario = referee->scenario;
  RefereeState state = {.hero = scenario->hero};

  for (guint i = 0; i < scenario->n_enemies; i++) {
    state.enemies[i].cell = scenario->enemies[i].cell;
    state.enemies[i].heading = scenario->enemies[i].heading;
    if (g_str_equal(scenario->enemies[i].kind, "chaser"))
      state.enemies[i].mood = REFEREE_CHASING;
  }
  return state;
}

guint
referee_choices(Referee *referee, const RefereeState *state)
{
  guint choices = WAYLAY_MOVE(WAYLAY_WAIT);

  for (WaylayDirection step = 0; step < WAYLAY_N_DIRECTIONS && state->rest == 0; step++)
    if (referee_allows(referee, state->hero, waylay_cell_step(state->hero, step)))
      choices |= WAYLAY_MOVE(step);
  return choices;
}

WaylayTickResult
referee_assess(Referee *referee, const RefereeState *state)
{
  const WaylayScenario *scenario = referee->scenario;
  WaylayTickResult result = {WAYLAY_OUTCOME_RUNNING, G_MAXUINT};

  for (guint i = 0; i < scenario->n_enemies; i++) {
    const gint64 steps =
        referee_measure(referee, WAYLAY_METRIC_STEPS, state->hero, state->enemies[i].cell);

    result.nearest = (guint)MIN(result.nearest, steps);
  }
  if (result.nearest <= (guint)scenario->reach)
    result.outcome = WAYLAY_OUTCOME_CAUGHT;
  else if (waylay_cell_equal(state->hero, scenario->target))
    result.outcome = WAYLAY_OUTCOME_ARRIVED;
  else if (referee_measure(referee, WAYLAY_METRIC_STEPS, state->hero, scenario->target) ==
           REFEREE_UNREACHED)
    result.outcome = WAYLAY_OUTCOME_NO_ROUTE;
  return result;
}

static void
walk(const Referee *referee, WaylayCell *cell, int *rest, int pace, WaylayDirection step)
{
  *cell = waylay_cell_step(*cell, step);
  *rest = step == WAYLAY_WAIT ? 0 : pace * waylay_grid_get(referee->grid, *cell) - 1;
}

static void
reconsider(const Referee *referee, RefereeEnemy *guard, const WaylayEnemySpec *spec,
           WaylayCell hero)
{
  if (referee_sees(referee->grid, guard->cell, hero, spec->sight)) {
    if (guard->mood == REFEREE_PATROLLING)
      guard->post = guard->cell;
    guard->mood = REFEREE_CHASING;
    guard->blind_ticks = 0;
  } else if (guard->mood == REFEREE_CHASING && guard->blind_ticks < spec->patience) {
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
take_turn(Referee *referee, RefereeEnemy *enemy, const WaylayEnemySpec *spec, WaylayCell hero)
{
  static const WaylayDirection ahead[] = {WAYLAY_NORTH, WAYLAY_EAST, WAYLAY_SOUTH, WAYLAY_WEST};
  WaylayDirection step = ahead[enemy->heading];

  if (enemy->rest > 0) {
    enemy->rest--;
    enemy->blind_ticks += enemy->blind_ticks > 0;
    return;
  }
  if (g_str_equal(spec->kind, "guard"))
    reconsider(referee, enemy, spec, hero);

  if (enemy->mood != REFEREE_PATROLLING) {
    step = referee_step_toward(referee, enemy->cell,
                               enemy->mood == REFEREE_CHASING ? hero : enemy->post);
  } else if (!referee_allows(referee, enemy->cell, waylay_cell_step(enemy->cell, step))) {
    enemy->heading = (enemy->heading + 2) % WAYLAY_N_HEADINGS;
    step = WAYLAY_WAIT;
  }
  walk(referee, &enemy->cell, &enemy->rest, spec->pace, step);
}

WaylayTickResult
referee_tick(Referee *referee, RefereeState *state, WaylayDirection step)
{
  const WaylayScenario *scenario = referee->scenario;
  WaylayTickResult halfway;
  WaylayTickResult end;

  if (state->rest > 0)
    state->rest--;
  else
    walk(referee, &state->hero, &state->rest, scenario->hero_pace, step);
  halfway = referee_assess(referee, state);
  if (halfway.outcome != WAYLAY_OUTCOME_RUNNING)
    return halfway;

  for (guint i = 0; i < scenario->n_enemies; i++)
    take_turn(referee, &state->enemies[i], &scenario->enemies[i], state->hero);
  end = referee_assess(referee, state);
  end.nearest = MIN(end.nearest, halfway.nearest);
  return end;
}
