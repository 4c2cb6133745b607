#include "solve/brute-force.h"

#include "sim/run.h"
#include "support/referee.h"

#define QUICK_STATES 1500

static guint
hash_state(gconstpointer state)
{
  const guint32 *words = state;
  guint hash = 0;

  for (gsize i = 0; i < sizeof(RefereeState) / sizeof *words; i++)
    hash = hash * 1000003 + words[i];
  return hash;
}

static gboolean
states_equal(gconstpointer a, gconstpointer b)
{
  return memcmp(a, b, sizeof(RefereeState)) == 0;
}

static void
offer(GHashTable *seen, GQueue *queue, const RefereeState *state)
{
  if (g_hash_table_contains(seen, state))
    return;
  g_queue_push_tail(queue, g_memdup2(state, sizeof *state));
  g_hash_table_add(seen, g_queue_peek_tail(queue));
}

guint
brute_force_ticks(const WaylayScenario *scenario, guint berth)
{
  g_autoptr(Referee) referee = referee_new(scenario);
  g_autoptr(GHashTable) seen = g_hash_table_new_full(hash_state, states_equal, g_free, NULL);
  g_autoptr(GQueue) queue = g_queue_new();
  const RefereeState start = referee_start(referee);
  const WaylayTickResult before = referee_assess(referee, &start);

  if (before.nearest < berth || before.outcome != WAYLAY_OUTCOME_RUNNING)
    return before.nearest >= berth && before.outcome == WAYLAY_OUTCOME_ARRIVED ? 0 : G_MAXUINT;

  offer(seen, queue, &start);
  for (guint tick = 1; queue->length > 0; tick++) {
    for (guint n = queue->length; n > 0; n--) {
      const RefereeState *state = g_queue_pop_head(queue);

      for (guint choices = referee_choices(referee, state); choices != 0;) {
        RefereeState next = *state;
        const WaylayTickResult result = referee_tick(referee, &next, waylay_moves_pop(&choices));

        if (result.nearest < berth || waylay_outcome_has_culprit(result.outcome))
          continue;
        if (result.outcome == WAYLAY_OUTCOME_ARRIVED)
          return tick;
        offer(seen, queue, &next);
      }
    }
  }
  return G_MAXUINT;
}

/* The enemies at every tick, played with no hero. */
typedef struct {
  Referee *referee;
  GArray *states;
} Script;

static const RefereeState *
script_at(Script *script, guint tick)
{
  while (script->states->len <= tick) {
    RefereeState next = script->states->len == 0
                            ? referee_start(script->referee)
                            : g_array_index(script->states, RefereeState, script->states->len - 1);

    if (script->states->len > 0)
      referee_move_enemies(script->referee, &next);
    g_array_append_val(script->states, next);
  }
  return &g_array_index(script->states, RefereeState, tick);
}

/* The definition of margin, for one tick. */
static gboolean
has_margin(Script *script, WaylayCell hero, int tick, gboolean arrives, int margin)
{
  for (int other = MAX(tick - 1 - margin, 0); other <= tick + margin - arrives; other++) {
    RefereeState state = *script_at(script, (guint)other);

    state.hero = hero;
    if (waylay_outcome_has_culprit(referee_judge(script->referee, &state).outcome))
      return FALSE;
  }
  return TRUE;
}

int
brute_force_margin(const WaylayScenario *scenario, const GArray *schedule)
{
  g_autoptr(Referee) referee = referee_new(scenario);
  g_autoptr(GArray) states = g_array_new(FALSE, FALSE, sizeof(RefereeState));
  Script script = {referee, states};
  int margin = WAYLAY_MAX_MARGIN;

  for (guint tick = 0; tick < schedule->len; tick++)
    while (margin >= 0 && !has_margin(&script, g_array_index(schedule, WaylayCell, tick), (int)tick,
                                      tick + 1 == schedule->len, margin))
      margin--;
  return margin;
}

/* What a state at @tick may do depends on the enemies from some ticks before, so those are what it
 * is known by. Until there have been that many ticks, none is like any other. */
static gboolean
is_new(GHashTable *seen, Script *script, const RefereeState *state, guint tick, guint margin)
{
  RefereeState key = *state;

  memcpy(key.enemies, script_at(script, tick - MIN(margin, tick))->enemies, sizeof key.enemies);
  key.rest += (int)MIN(tick, margin) << 8;
  return g_hash_table_add(seen, g_memdup2(&key, sizeof key));
}

guint
brute_force_margin_ticks(const WaylayScenario *scenario, guint margin)
{
  g_autoptr(Referee) referee = referee_new(scenario);
  g_autoptr(GArray) states = g_array_new(FALSE, FALSE, sizeof(RefereeState));
  g_autoptr(GHashTable) seen = g_hash_table_new_full(hash_state, states_equal, g_free, NULL);
  g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(RefereeState));
  Script script = {referee, states};
  const RefereeState start = referee_start(referee);
  const WaylayOutcome outcome = referee_assess(referee, &start).outcome;
  guint head = 0;

  if (!has_margin(&script, start.hero, 0, outcome == WAYLAY_OUTCOME_ARRIVED, (int)margin))
    return G_MAXUINT;
  if (outcome != WAYLAY_OUTCOME_RUNNING)
    return outcome == WAYLAY_OUTCOME_ARRIVED ? 0 : G_MAXUINT;

  g_array_append_val(queue, start);
  for (int tick = 1; head < queue->len; tick++) {
    for (const guint end = queue->len; head < end; head++) {
      const RefereeState state = g_array_index(queue, RefereeState, head);

      for (guint choices = referee_choices(referee, &state); choices != 0;) {
        RefereeState next = state;
        const gboolean arrives = referee_tick(referee, &next, waylay_moves_pop(&choices)).outcome ==
                                 WAYLAY_OUTCOME_ARRIVED;

        if (!has_margin(&script, next.hero, tick, arrives, (int)margin))
          continue;
        if (arrives)
          return (guint)tick;
        if (is_new(seen, &script, &next, (guint)tick, margin))
          g_array_append_val(queue, next);
      }
    }
  }
  return G_MAXUINT;
}

static void
mark_survivors(Referee *referee, const WaylayGrid *grid, GHashTable *seen, GQueue *queue,
               guint8 *cells)
{
  const RefereeState *state = g_queue_pop_head(queue);

  for (guint choices = referee_choices(referee, state); choices != 0;) {
    RefereeState next = *state;
    const WaylayOutcome outcome = referee_tick(referee, &next, waylay_moves_pop(&choices)).outcome;

    cells[waylay_grid_index(grid, next.hero)] |= !waylay_outcome_has_culprit(outcome);
    if (outcome == WAYLAY_OUTCOME_RUNNING)
      offer(seen, queue, &next);
  }
}

/* NULL if there are more than @max_states. */
static guint8 *
roam(const WaylayScenario *scenario, guint max_states)
{
  const WaylayGrid *grid = scenario->level->grid;
  g_autoptr(Referee) referee = referee_new(scenario);
  g_autoptr(GHashTable) seen = g_hash_table_new_full(hash_state, states_equal, g_free, NULL);
  g_autoptr(GQueue) queue = g_queue_new();
  const RefereeState start = referee_start(referee);
  const WaylayOutcome outcome = referee_judge(referee, &start).outcome;
  g_autofree guint8 *cells = g_malloc0(waylay_grid_n_indices(grid));

  cells[waylay_grid_index(grid, start.hero)] = !waylay_outcome_has_culprit(outcome);
  if (outcome == WAYLAY_OUTCOME_RUNNING)
    offer(seen, queue, &start);
  while (queue->length > 0 && g_hash_table_size(seen) <= max_states)
    mark_survivors(referee, grid, seen, queue, cells);
  return queue->length == 0 ? g_steal_pointer(&cells) : NULL;
}

guint8 *
brute_force_safe_cells(const WaylayScenario *scenario)
{
  return roam(scenario, G_MAXUINT);
}

gboolean
brute_force_is_quick(const WaylayScenario *scenario)
{
  g_autofree guint8 *cells = roam(scenario, QUICK_STATES);

  return cells != NULL;
}

/* Everywhere that a piece may be: by index, a flag for each number of ticks left to rest. */
typedef struct {
  guint8 resting[WAYLAY_MAX_PACE * WAYLAY_MAX_GROUND_COST];
} Presence;

static gboolean
is_present(const Presence *presence)
{
  return memchr(presence->resting, TRUE, sizeof presence->resting) != NULL;
}

static Presence *
presence_at(const WaylayGrid *grid, WaylayCell cell)
{
  Presence *presence = g_new0(Presence, waylay_grid_n_indices(grid));

  presence[waylay_grid_index(grid, cell)].resting[0] = TRUE;
  return presence;
}

static void
spread(Referee *referee, const WaylayGrid *grid, int pace, Presence *presence)
{
  g_autofree Presence *before = g_memdup2(presence, waylay_grid_n_indices(grid) * sizeof *presence);

  for (WaylayIndex index = 0; index < waylay_grid_n_indices(grid); index++) {
    const WaylayCell cell = waylay_grid_cell(grid, index);
    const gsize length = sizeof presence->resting;

    memcpy(presence[index].resting, before[index].resting + 1, length - 1);
    presence[index].resting[length - 1] = FALSE;
    presence[index].resting[0] |= before[index].resting[0];
    for (WaylayDirection way = 0; way < WAYLAY_N_DIRECTIONS; way++) {
      const WaylayCell from = waylay_cell_step(cell, way);

      if (referee_allows(referee, from, cell) && before[waylay_grid_index(grid, from)].resting[0])
        presence[index].resting[pace * waylay_grounds[grid->ground[index]].cost - 1] = TRUE;
    }
  }
}

static gboolean
threatens(Referee *referee, const WaylayLevel *level, const WaylayEntity *enemy, WaylayCell from,
          WaylayCell cell)
{
  const WaylayEye eye = {from, WAYLAY_NORTH, enemy->sight, WAYLAY_MAX_VIEW};

  return referee_measure(referee, WAYLAY_METRIC_STEPS, from, cell) <= level->reach ||
         (level->stealth && enemy->kind == WAYLAY_KIND_GUARD && referee_sees(level, eye, cell));
}

/* Whether some enemy may be where it could catch or see a hero on @cell. */
static gboolean
is_threatened(Referee *referee, const WaylayLevel *level, const GPtrArray *enemies, WaylayCell cell)
{
  for (guint i = 0; i < level->n_enemies; i++)
    for (WaylayIndex index = 0; index < waylay_grid_n_indices(level->grid); index++)
      if (is_present((const Presence *)enemies->pdata[i] + index) &&
          threatens(referee, level, &level->enemies[i], waylay_grid_cell(level->grid, index), cell))
        return TRUE;
  return FALSE;
}

/* Drops each of @heroes that is threatened. Returns whether one of the others has arrived. */
static gboolean
cull(Referee *referee, const WaylayLevel *level, const GPtrArray *enemies, GQueue *heroes)
{
  gboolean arrived = FALSE;

  for (guint n = heroes->length; n > 0; n--) {
    RefereeState *hero = g_queue_pop_head(heroes);

    if (is_threatened(referee, level, enemies, hero->hero))
      continue;
    arrived |= referee_judge(referee, hero).outcome == WAYLAY_OUTCOME_ARRIVED;
    g_queue_push_tail(heroes, hero);
  }
  return arrived;
}

gboolean
brute_force_outruns(const WaylayScenario *scenario)
{
  const WaylayLevel *level = scenario->level;
  g_autoptr(WaylayScenario) alone = waylay_scenario_copy(scenario);
  g_autoptr(Referee) referee = NULL;
  g_autoptr(GPtrArray) enemies = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GHashTable) seen = g_hash_table_new_full(hash_state, states_equal, g_free, NULL);
  g_autoptr(GQueue) heroes = g_queue_new();
  RefereeState start;

  for (guint i = 0; i < level->n_enemies; i++) {
    g_ptr_array_add(enemies, presence_at(level->grid, level->enemies[i].cell));
    waylay_level_remove(waylay_scenario_edit_level(alone), level->enemies[i].id);
  }
  referee = referee_new(alone);
  start = referee_start(referee);
  offer(seen, heroes, &start);

  /* The enemies only ever cover more, so a hero's state is never better for being met later. */
  while (heroes->length > 0 && !cull(referee, level, enemies, heroes)) {
    for (guint n = heroes->length; n > 0; n--) {
      const RefereeState *state = g_queue_pop_head(heroes);

      for (guint choices = referee_choices(referee, state); choices != 0;) {
        RefereeState next = *state;

        referee_tick(referee, &next, waylay_moves_pop(&choices));
        offer(seen, heroes, &next);
      }
    }
    if (cull(referee, level, enemies, heroes))
      return TRUE;
    for (guint i = 0; i < level->n_enemies; i++)
      spread(referee, level->grid, level->enemies[i].pace, enemies->pdata[i]);
  }
  return heroes->length > 0;
}

static void
replay(WaylayRules *rules, const WaylayScenario *scenario, const WaylaySolution *solution)
{
  WaylayPolicy policy = scenario->policy;
  g_autoptr(WaylayRun) run = NULL;
  const WaylayMoment *now;
  guint berth = (guint)MAX(policy.radius, rules->level->reach + 1);

  policy.strategy = WAYLAY_STRATEGY_OUTWIT;
  run = waylay_run_new(rules, policy, solution->schedule, NULL);
  now = waylay_run_get_moment(run);
  g_assert_cmpuint(solution->schedule->len, ==, solution->ticks + 1);
  do {
    g_assert_cmpuint(now->tick, <=, solution->ticks);
    g_assert_true(waylay_cell_equal(now->world.hero,
                                    g_array_index(solution->schedule, WaylayCell, now->tick)));
    berth = MIN(berth, now->nearest);
  } while (waylay_run_advance(run));
  g_assert_cmpint(now->outcome, ==, WAYLAY_OUTCOME_ARRIVED);
  g_assert_cmpuint(now->tick, ==, solution->ticks);
  g_assert_cmpuint(berth, ==, solution->berth);
}

WaylaySolution *
solve_with_and_replay(const WaylayScenario *scenario, const WaylaySolveOptions *options)
{
  g_autoptr(WaylayRules) rules = waylay_rules_new(scenario->level, NULL);
  WaylaySolution *solution = waylay_solve(rules, NULL, options, NULL, NULL);

  g_assert_cmpuint(solution->states, <=, options->budget.states);
  if (solution->verdict == WAYLAY_VERDICT_ESCAPE)
    replay(rules, scenario, solution);
  return solution;
}

WaylaySolution *
solve_and_replay(const WaylayScenario *scenario, WaylayAim aim)
{
  WaylaySolveOptions options = waylay_solve_options(scenario);

  options.aim = aim;
  return solve_with_and_replay(scenario, &options);
}
