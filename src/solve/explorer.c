/* The search runs at one berth at a time, taking only moves that keep to it. When nothing is left,
 * it drops to the widest berth that it held a move back for and carries on from those states,
 * reopening any that it then reaches sooner. So the first escape has the widest berth there is,
 * and the fewest ticks with it. */
#include "solve/explorer.h"

#include "solve/agenda.h"
#include "solve/states.h"

#define CACHE_PERCENT 38
#define HASTE 3 /* how much more the ticks ahead weigh than those behind, in a hasty search */
#define STATES_PER_REPORT 4096

struct WaylayExplorer {
  WaylayRules *rules;
  GCancellable *cancellable;
  gint *progress;
  WaylayAtlas *atlas;
  WaylayStates states;
  WaylayAgenda agenda;
  guint n_dead_ends;

  /* The present search. */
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
  const gsize flood_bytes = waylay_grid_n_indices(rules->graph->grid) * 2 * WAYLAY_FLOOD_BYTES;
  const gsize free_bytes = max_bytes - MIN(flood_bytes, max_bytes);
  const gsize cache_bytes = free_bytes / 100 * CACHE_PERCENT;

  explorer->rules = waylay_rules_ref(rules);
  g_set_object(&explorer->cancellable, cancellable);
  explorer->progress = progress;
  explorer->atlas = waylay_atlas_new(rules->graph, cache_bytes, cancellable);
  waylay_states_init(&explorer->states, waylay_world_n_words(rules), free_bytes - cache_bytes,
                     sizeof(WaylayAgendaEntry));
  return explorer;
}

void
waylay_explorer_free(WaylayExplorer *explorer)
{
  waylay_agenda_clear(&explorer->agenda);
  waylay_states_clear(&explorer->states);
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
priority_of(const WaylayExplorer *explorer, guint ticks, guint ticks_ahead)
{
  return ticks + ticks_ahead * (explorer->goal.hasty ? HASTE : 1) - explorer->base_priority;
}

static guint
ticks_ahead_of(const WaylayExplorer *explorer, const WaylayStateRecord *record)
{
  return waylay_rules_ticks_to_target(explorer->rules, waylay_world_peek(record->words, 0));
}

static void
schedule_state(WaylayExplorer *explorer, guint32 state)
{
  const WaylayStateRecord *record = waylay_states_get(&explorer->states, state);

  waylay_agenda_push(&explorer->agenda, state,
                     priority_of(explorer, record->ticks, ticks_ahead_of(explorer, record)));
}

/* Notes that @world can be reached in @ticks. Returns FALSE if there is no room for it. */
static gboolean
offer(WaylayExplorer *explorer, const WaylayWorld *world, guint32 parent, guint ticks)
{
  const gboolean may_add =
      explorer->states.length - explorer->n_dead_ends < explorer->allowance.states;
  guint32 words[WAYLAY_MAX_WORLD_WORDS];
  WaylayStateRecord *record;
  guint32 state;

  waylay_world_pack(world, explorer->rules, words);
  state = waylay_states_intern(&explorer->states, words, may_add);
  if (state == WAYLAY_NO_STATE)
    return FALSE;

  record = waylay_states_get(&explorer->states, state);
  if (ticks < record->ticks) {
    record->ticks = ticks;
    record->parent = parent;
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
  const WaylayStateRecord *record = waylay_states_get(&explorer->states, state);
  const guint ticks_behind = record->ticks;
  guint held_back = 0;
  WaylayWorld before;
  WaylayWorld after;
  guint moves;

  waylay_world_unpack(&before, rules, record->words);
  moves = WAYLAY_MOVE(WAYLAY_WAIT) |
          (before.hero_rest > 0 ? 0 : waylay_rules_moves(rules, before.hero));
  while (moves != 0) {
    guint ticks = ticks_behind;
    guint berth;

    waylay_world_copy(&after, &before, rules);
    berth = play_move(explorer, &after, waylay_moves_pop(&moves), &ticks);
    if (berth < explorer->berth)
      held_back = MAX(held_back, berth);
    else if (!offer(explorer, &after, state, ticks))
      return FALSE;
  }
  waylay_states_get(&explorer->states, state)->held_back = held_back;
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

static GArray *
schedule_to(const WaylayStates *states, const WaylayStateRecord *record)
{
  GArray *schedule = g_array_set_size(waylay_cells_new(), record->ticks + 1);

  /* The hero moves in the first tick of a step, so it stands on the new cell for all of them. */
  for (guint tick = schedule->len; tick-- > 0;) {
    if (record->parent != WAYLAY_NO_STATE &&
        tick == waylay_states_get(states, record->parent)->ticks)
      record = waylay_states_get(states, record->parent);
    g_array_index(schedule, WaylayCell, tick) = waylay_world_peek(record->words, 0);
  }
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
      const WaylayStateRecord *record = waylay_states_get(&explorer->states, state);
      const guint ticks_ahead = ticks_ahead_of(explorer, record);
      const gboolean superseded = priority != priority_of(explorer, record->ticks, ticks_ahead);

      if (superseded || is_too_late(explorer, record->ticks + ticks_ahead))
        continue;
      if (ticks_ahead == 0) {
        *schedule = schedule_to(&explorer->states, record);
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
  /* Dead ends are only a shortcut, and must not crowd out the search itself. */
  if (explorer->n_dead_ends > explorer->states.limit / 2)
    explorer->n_dead_ends = 0;
  waylay_states_truncate(&explorer->states, explorer->n_dead_ends);
  waylay_agenda_clear(&explorer->agenda);
  waylay_agenda_init(&explorer->agenda);

  explorer->allowance = allowance;
  explorer->work_before = waylay_atlas_work(explorer->atlas);
  explorer->n_reported = 0;
  explorer->goal = goal;
  explorer->berth = goal.widest;
  explorer->base_priority = waylay_rules_ticks_to_target(explorer->rules, world->hero);
  explorer->met_tick_limit = FALSE;
}

WaylayExploration
waylay_explorer_search(WaylayExplorer *explorer, const WaylayWorld *world, WaylayGoal goal,
                       WaylayAllowance allowance)
{
  WaylayExploration result = {0};

  begin(explorer, world, goal, allowance);
  result.finished =
      offer(explorer, world, WAYLAY_NO_STATE, 0) && work_through_agenda(explorer, &result.schedule);
  result.spent = spent(explorer);

  /* A state that only ran out of time might still win from a start that reaches it sooner. */
  if (result.finished && result.schedule == NULL && !explorer->met_tick_limit)
    keep_dead_ends(explorer);
  return result;
}
