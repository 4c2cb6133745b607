#include "solve/brute-force.h"

#include "sim/run.h"
#include "support/referee.h"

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

        if (result.nearest < berth)
          continue;
        if (result.outcome == WAYLAY_OUTCOME_ARRIVED)
          return tick;
        offer(seen, queue, &next);
      }
    }
  }
  return G_MAXUINT;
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
        presence[index].resting[pace * grid->ground[index] - 1] = TRUE;
    }
  }
}

/* Takes the hero out of every cell that some enemy may have within reach. */
static void
cull(Referee *referee, const WaylayScenario *scenario, Presence *const *enemies, Presence *hero)
{
  const WaylayGrid *grid = scenario->grid;

  for (guint i = 0; i < scenario->n_enemies; i++) {
    for (WaylayIndex threat = 0; threat < waylay_grid_n_indices(grid); threat++) {
      const WaylayCell cell = waylay_grid_cell(grid, threat);

      if (!is_present(&enemies[i][threat]))
        continue;
      for (WaylayIndex index = 0; index < waylay_grid_n_indices(grid); index++)
        if (referee_measure(referee, WAYLAY_METRIC_STEPS, cell, waylay_grid_cell(grid, index)) <=
            scenario->reach)
          hero[index] = (Presence){0};
    }
  }
}

static gboolean
is_anywhere(const WaylayGrid *grid, const Presence *presence)
{
  return memchr(presence, TRUE, waylay_grid_n_indices(grid) * sizeof *presence) != NULL;
}

gboolean
brute_force_outruns(const WaylayScenario *scenario)
{
  const WaylayGrid *grid = scenario->grid;
  g_autoptr(Referee) referee = referee_new(scenario);
  g_autoptr(GPtrArray) enemies = g_ptr_array_new_with_free_func(g_free);
  g_autofree Presence *hero = presence_at(grid, scenario->hero);
  const Presence *on_target = &hero[waylay_grid_index(grid, scenario->target)];

  if (referee_measure(referee, WAYLAY_METRIC_STEPS, scenario->hero, scenario->target) ==
      REFEREE_UNREACHED)
    return FALSE;
  for (guint i = 0; i < scenario->n_enemies; i++)
    g_ptr_array_add(enemies, presence_at(grid, scenario->enemies[i].cell));

  /* An enemy that can get to the hero at all covers its whole region in the end. */
  cull(referee, scenario, (Presence **)enemies->pdata, hero);
  while (!is_present(on_target) && is_anywhere(grid, hero)) {
    spread(referee, grid, scenario->hero_pace, hero);
    cull(referee, scenario, (Presence **)enemies->pdata, hero);
    if (is_present(on_target))
      break;
    for (guint i = 0; i < scenario->n_enemies; i++)
      spread(referee, grid, scenario->enemies[i].pace, enemies->pdata[i]);
    cull(referee, scenario, (Presence **)enemies->pdata, hero);
  }
  return is_present(on_target);
}

static void
replay(WaylayRules *rules, const WaylaySolution *solution)
{
  g_autoptr(WaylayRun) run =
      waylay_run_new(rules, WAYLAY_STRATEGY_OUTWIT, solution->schedule, NULL);
  const WaylayMoment *now = waylay_run_get_moment(run);
  guint berth = (guint)MAX(rules->scenario->radius, rules->scenario->reach + 1);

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
solve_and_replay(const WaylayScenario *scenario, WaylayAim aim)
{
  g_autoptr(WaylayRules) rules = waylay_rules_new(scenario, NULL);
  WaylaySolution *solution;
  WaylayWorld start;

  waylay_world_init(&start, rules);
  solution = waylay_solve(rules, &start, aim, NULL, NULL);
  g_assert_cmpuint(solution->states, <=, scenario->budget);
  if (solution->verdict == WAYLAY_VERDICT_ESCAPE)
    replay(rules, solution);
  return solution;
}
