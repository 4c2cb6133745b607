/* The search runs at one berth at a time, taking only moves that keep to it. When nothing is left,
 * it drops to the widest berth that it held a move back for and carries on from those states,
 * reopening any that it then reaches sooner. So the first escape has the widest berth there is,
 * and the fewest ticks with it. */
#include "solve/explorer.h"

#include "search/route.h"
#include "solve/agenda.h"
#include "solve/states.h"

#define CACHE_PERCENT 38
#define CROWDING 4 /* the ticks that each earlier visit adds, in a hasty search */
#define STATES_PER_REPORT 4096

struct WaylayExplorer {
  WaylayRules *rules;
  GCancellable *cancellable;
  gint *progress;
  WaylayAtlas *atlas;
  WaylayStates states;
  WaylayAgenda agenda;
  guint n_dead_ends;
  guint8 *visits; /* by index: how often the present hasty search has put the hero there */

  /* The present search. */
  guint first_state; /* its own states come after these */
  WaylayAllowance allowance;
  guint64 work_before;
  guint n_reported;
  WaylayGoal goal;
  guint berth;
  guint base_priority;
  gboolean met_tick_limit;
};

WaylayExplorer *
waylay_explorer_new(WaylayRules *rules, gsize max_bytes, gint *progress, GCancellable *cancellable)
{
  WaylayExplorer *explorer = g_new0(WaylayExplorer, 1);
  const gsize flood_bytes = waylay_grid_n_indices(rules->graph->grid) * WAYLAY_EXPLORER_BYTES;
  const gsize free_bytes = max_bytes - MIN(flood_bytes, max_bytes);
  const gsize cache_bytes = free_bytes / 100 * CACHE_PERCENT;

  explorer->rules = waylay_rules_ref(rules);
  g_set_object(&explorer->cancellable, cancellable);
  explorer->progress = progress;
  explorer->visits = g_malloc0(waylay_grid_n_indices(rules->graph->grid));
  explorer->atlas = waylay_atlas_new_for_search(rules->graph, rules->scenario->n_enemies,
                                                cache_bytes, cancellable);
  waylay_states_init(&explorer->states, waylay_world_n_words(rules), free_bytes - cache_bytes,
                     sizeof(WaylayAgendaEntry));
  return explorer;
}

void
waylay_explorer_free(WaylayExplorer *explorer)
{
  waylay_agenda_clear(&explorer->agenda);
  waylay_states_clear(&explorer->states);
  g_free(explorer->visits);
  waylay_atlas_free(explorer->atlas);
  g_clear_object(&explorer->cancellable);
  waylay_rules_unref(explorer->rules);
  g_free(explorer);
}

static WaylayAllowance
spent(const WaylayExplorer *explorer)
{
  return (WaylayAllowance){explorer->states.length - explorer->n_dead_ends,
                           waylay_atlas_work(explorer->atlas) - explorer->work_before};
}

WaylayAtlas *
waylay_explorer_get_atlas(WaylayExplorer *explorer)
{
  return explorer->atlas;
}

static guint
ticks_ahead_of(const WaylayExplorer *explorer, const WaylayStateRecord *record)
{
  return waylay_rules_ticks_to_target(explorer->rules, waylay_world_peek(record->words, 0));
}

static guint8 *
visits_of(const WaylayExplorer *explorer, const WaylayStateRecord *record)
{
  const WaylayCell hero = waylay_world_peek(record->words, 0);

  return &explorer->visits[waylay_grid_index(explorer->rules->graph->grid, hero)];
}

/* A hasty search puts off a state whose hero stands where many have stood before. Otherwise it
 * would try every dodge in front of an enemy before it went round a wall that lies the other way.
 */
static guint
hasty_priority(WaylayExplorer *explorer, const WaylayStateRecord *record)
{
  guint8 *visits = visits_of(explorer, record);

  *visits += *visits < G_MAXUINT8;
  return ticks_ahead_of(explorer, record) + CROWDING * (*visits - 1U);
}

static void
schedule_state(WaylayExplorer *explorer, guint32 state)
{
  WaylayStateRecord *record = waylay_states_get(&explorer->states, state);

  record->is_waiting = TRUE;
  waylay_agenda_push(&explorer->agenda, state,
                     explorer->goal.hasty ? hasty_priority(explorer, record)
                                          : record->ticks + ticks_ahead_of(explorer, record) -
                                                explorer->base_priority);
}

/* Notes that the world in @words can be reached in @ticks. Returns FALSE if there is no room. */
static gboolean
offer(WaylayExplorer *explorer, const guint32 *words, guint32 parent, guint ticks)
{
  const gboolean may_add =
      explorer->states.length - explorer->n_dead_ends < explorer->allowance.states;
  const guint32 state = waylay_states_intern(&explorer->states, words, may_add);
  WaylayStateRecord *record;

  if (state == WAYLAY_NO_STATE)
    return FALSE;

  record = waylay_states_get(&explorer->states, state);
  if (ticks < record->ticks) {
    const gboolean is_new = record->ticks == G_MAXUINT32;

    record->ticks = ticks;
    record->parent = parent;
    if (is_new || !explorer->goal.hasty)
      schedule_state(explorer, state);
  }
  return TRUE;
}

/* Plays @step and the rest that follows it, adding to @ticks. Returns the berth that it kept, or 0
 * if the hero was caught. */
static guint
play_move(WaylayExplorer *explorer, WaylayWorld *world, WaylayDirection step, guint *ticks)
{
  WaylayTickResult result = {.nearest = explorer->berth};

  do {
    result = waylay_tick(explorer->rules, explorer->atlas, world, step, result.nearest);
    ++*ticks;
  } while (result.outcome == WAYLAY_OUTCOME_RUNNING && world->hero_rest > 0);
  return result.outcome == WAYLAY_OUTCOME_CAUGHT ? 0 : result.nearest;
}

/* Returns FALSE if there was no room for a successor. */
static gboolean
expand(WaylayExplorer *explorer, guint32 state)
{
  const WaylayRules *rules = explorer->rules;
  WaylayStateRecord *record = waylay_states_get(&explorer->states, state);
  struct {
    guint ticks;
    guint32 words[WAYLAY_MAX_WORLD_WORDS];
  } successors[WAYLAY_N_DIRECTIONS + 1];
  guint n_successors = 0;
  WaylayWorld before;
  WaylayWorld after;
  guint moves;

  waylay_world_unpack(&before, rules, record->words);
  moves = WAYLAY_MOVE(WAYLAY_WAIT) |
          (before.hero_rest > 0 ? 0 : waylay_rules_moves(rules, before.hero));
  record->held_back = 0;
  while (moves != 0) {
    guint ticks = record->ticks;
    guint berth;

    waylay_world_copy(&after, &before, rules);
    berth = play_move(explorer, &after, waylay_moves_pop(&moves), &ticks);
    if (berth < explorer->berth) {
      record->held_back = (guint16)MAX(record->held_back, berth);
      continue;
    }
    successors[n_successors].ticks = ticks;
    waylay_world_pack(&after, rules, successors[n_successors].words);
    waylay_states_prefetch(&explorer->states, successors[n_successors++].words);
  }

  for (guint i = 0; i < n_successors; i++)
    if (!offer(explorer, successors[i].words, state, successors[i].ticks))
      return FALSE;
  return TRUE;
}

/* Drops to the next berth that opens up a move. Returns FALSE if the goal allows none. */
static gboolean
narrow(WaylayExplorer *explorer)
{
  const WaylayStates *states = &explorer->states;
  guint berth = 0;

  if (explorer->berth == explorer->goal.narrowest)
    return FALSE;
  for (guint32 state = explorer->n_dead_ends; state < states->length; state++)
    berth = MAX(berth, waylay_states_get(states, state)->held_back);
  if (berth < explorer->goal.narrowest)
    return FALSE;

  explorer->berth = berth;
  for (guint32 state = explorer->n_dead_ends; state < states->length; state++) {
    if (waylay_states_get(states, state)->held_back == berth) {
      waylay_states_get(states, state)->held_back = 0;
      schedule_state(explorer, state);
    }
  }
  return TRUE;
}

/* Whether an escape that takes at least @ticks is of no use. */
static gboolean
is_too_late(WaylayExplorer *explorer, guint ticks)
{
  if (ticks > explorer->rules->tick_limit) {
    explorer->met_tick_limit = TRUE;
    return TRUE;
  }
  return explorer->berth == explorer->goal.narrowest && ticks >= explorer->goal.ticks_to_beat;
}

static gboolean
should_stop(WaylayExplorer *explorer)
{
  const WaylayAllowance so_far = spent(explorer);

  if (explorer->progress != NULL && so_far.states >= explorer->n_reported + STATES_PER_REPORT) {
    explorer->n_reported += STATES_PER_REPORT;
    g_atomic_int_add(explorer->progress, STATES_PER_REPORT);
  }
  return so_far.work > explorer->allowance.work ||
         g_cancellable_is_cancelled(explorer->cancellable);
}

/* Times the steps afresh, since a state on the way may have been reached sooner after its successor
 * was noted. */
static GArray *
schedule_to(const WaylayExplorer *explorer, const WaylayStateRecord *record)
{
  const WaylayRules *rules = explorer->rules;
  GArray *schedule = waylay_cells_new();
  WaylayWorld before;

  for (;;) {
    const WaylayCell cell = waylay_world_peek(record->words, 0);
    int ticks = 1;

    g_array_append_val(schedule, cell);
    if (record->parent == WAYLAY_NO_STATE)
      break;
    record = waylay_states_get(&explorer->states, record->parent);
    waylay_world_unpack(&before, rules, record->words);

    /* The hero moves in the first tick of a step, so it stands on the new cell for all of them. */
    if (waylay_cell_equal(cell, before.hero))
      ticks = before.hero_rest;
    else if (schedule->len > 1)
      ticks = waylay_rules_step_ticks(rules, rules->scenario->hero_pace, cell);
    while (--ticks > 0)
      g_array_append_val(schedule, cell);
  }
  waylay_route_reverse(schedule);
  return schedule;
}

/* Returns whether it finished, and sets @schedule if that was with an escape. */
static gboolean
work_through_agenda(WaylayExplorer *explorer, GArray **schedule)
{
  guint32 state;
  guint priority;

  do {
    while (waylay_agenda_pop(&explorer->agenda, &state, &priority)) {
      WaylayStateRecord *record = waylay_states_get(&explorer->states, state);
      const guint ticks_ahead = ticks_ahead_of(explorer, record);
      const gboolean was_waiting = record->is_waiting;

      record->is_waiting = FALSE;
      if (!was_waiting || is_too_late(explorer, record->ticks + ticks_ahead))
        continue;
      if (ticks_ahead == 0) {
        *schedule = schedule_to(explorer, record);
        return TRUE;
      }
      if (should_stop(explorer) || !expand(explorer, state))
        return FALSE;
    }
  } while (narrow(explorer));
  return TRUE;
}

/* With no ticks to its name, a state is never reopened. */
static void
keep_dead_ends(WaylayExplorer *explorer)
{
  while (explorer->n_dead_ends < explorer->states.length)
    waylay_states_get(&explorer->states, explorer->n_dead_ends++)->ticks = 0;
}

static void
begin(WaylayExplorer *explorer, const WaylayWorld *world, WaylayGoal goal,
      WaylayAllowance allowance)
{
  for (guint32 state = explorer->first_state; state < explorer->states.length; state++)
    *visits_of(explorer, waylay_states_get(&explorer->states, state)) = 0;

  /* Dead ends are only a shortcut, and must not crowd out the search itself. */
  if (explorer->n_dead_ends > explorer->states.limit / 2)
    explorer->n_dead_ends = 0;
  waylay_states_truncate(&explorer->states, explorer->n_dead_ends);
  waylay_agenda_clear(&explorer->agenda);
  waylay_agenda_init(&explorer->agenda);

  explorer->first_state = explorer->n_dead_ends;
  explorer->allowance = allowance;
  explorer->work_before = waylay_atlas_work(explorer->atlas);
  explorer->n_reported = 0;
  explorer->goal = goal;
  explorer->berth = goal.widest;
  explorer->base_priority = waylay_rules_ticks_to_target(explorer->rules, world->hero);
  explorer->met_tick_limit = FALSE;
}

static WaylayExploration
search_once(WaylayExplorer *explorer, const WaylayWorld *world, WaylayGoal goal,
            WaylayAllowance allowance)
{
  WaylayExploration result = {0};
  guint32 words[WAYLAY_MAX_WORLD_WORDS];

  begin(explorer, world, goal, allowance);
  waylay_world_pack(world, explorer->rules, words);
  result.finished =
      offer(explorer, words, WAYLAY_NO_STATE, 0) && work_through_agenda(explorer, &result.schedule);
  result.spent = spent(explorer);

  /* A state that only ran out of time might still win from a start that reaches it sooner. */
  if (result.finished && result.schedule == NULL && !explorer->met_tick_limit)
    keep_dead_ends(explorer);
  return result;
}

WaylayExploration
waylay_explorer_search(WaylayExplorer *explorer, const WaylayWorld *world, WaylayGoal goal,
                       WaylayAllowance allowance)
{
  const WaylayExploration result = search_once(explorer, world, goal, allowance);

  /* A hasty search reopens nothing, so its running out of time proves nothing. */
  if (goal.hasty && result.finished && result.schedule == NULL && explorer->met_tick_limit) {
    goal.hasty = FALSE;
    return search_once(explorer, world, goal, allowance);
  }
  return result;
}
