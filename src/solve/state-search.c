/* The search runs at one berth at a time, taking only moves that keep to it. When nothing is left,
 * it drops to the widest berth that it held a move back for and carries on from those states,
 * reopening any that it then reaches sooner. So the first escape has the widest berth there is,
 * and the fewest ticks with it. */
#include "solve/state-search.h"

#include "search/route.h"
#include "solve/bucket-queue.h"
#include "solve/states.h"

#define CROWDING 4 /* the ticks that each earlier visit adds, in a greedy search */
#define STATES_PER_REPORT 4096

struct WaylayStateSearch {
  WaylayRules *rules;
  GCancellable *cancellable;
  gint *progress;
  WaylayDistanceCache *distances;
  WaylayStates states;
  WaylayBucketQueue queue;
  guint n_dead_ends;
  guint8 *visits; /* by index: how often the present greedy search has put the hero there */

  /* The present search. */
  guint8 *roamed;    /* by index, while it roams */
  guint first_state; /* its own states come after these */
  WaylayAllowance allowance;
  guint64 work_before;
  guint n_reported;
  WaylayGoal goal;
  guint berth;
  guint base_priority;
  guint ticks_ruled_out; /* at that berth */
  gboolean met_tick_limit;
};

WaylayStateSearch *
waylay_state_search_new(WaylayRules *rules, WaylayDistanceCache *distances, gsize max_bytes,
                        gint *progress, GCancellable *cancellable)
{
  WaylayStateSearch *search = g_new0(WaylayStateSearch, 1);

  search->rules = waylay_rules_ref(rules);
  g_set_object(&search->cancellable, cancellable);
  search->progress = progress;
  search->visits = g_malloc0(waylay_grid_n_indices(rules->graph->grid));
  search->distances = distances;
  waylay_states_init(&search->states, waylay_world_n_words(rules), max_bytes,
                     2 * sizeof(WaylayBucketEntry));
  return search;
}

void
waylay_state_search_free(WaylayStateSearch *search)
{
  waylay_bucket_queue_clear(&search->queue);
  waylay_states_clear(&search->states);
  g_free(search->visits);
  g_clear_object(&search->cancellable);
  waylay_rules_unref(search->rules);
  g_free(search);
}

static WaylayAllowance
spent(const WaylayStateSearch *search)
{
  return (WaylayAllowance){search->states.length - search->n_dead_ends,
                           waylay_distance_cache_work(search->distances) - search->work_before};
}

static guint
ticks_ahead_of(const WaylayStateSearch *search, const WaylayStateRecord *record)
{
  const WaylayHeld held = waylay_world_peek_held(record->words, search->rules);

  return waylay_rules_lower_bound(search->rules, waylay_world_peek(record->words, 0), held);
}

static guint8 *
visits_of(const WaylayStateSearch *search, const WaylayStateRecord *record)
{
  const WaylayCell hero = waylay_world_peek(record->words, 0);

  return &search->visits[waylay_grid_index(search->rules->graph->grid, hero)];
}

/* A greedy search puts off a state whose hero stands where many have stood before. Otherwise it
 * would try every dodge in front of an enemy before it went round a wall that lies the other way.
 */
static guint
greedy_priority(WaylayStateSearch *search, const WaylayStateRecord *record)
{
  guint8 *visits = visits_of(search, record);

  *visits += *visits < G_MAXUINT8;
  return (search->roamed != NULL ? 0 : ticks_ahead_of(search, record)) + CROWDING * (*visits - 1U);
}

static void
schedule_state(WaylayStateSearch *search, guint32 state)
{
  WaylayStateRecord *record = waylay_states_get(&search->states, state);

  record->is_waiting = TRUE;
  waylay_bucket_queue_push(&search->queue, state,
                           search->goal.greedy ? greedy_priority(search, record)
                                               : record->ticks + ticks_ahead_of(search, record) -
                                                     search->base_priority);
}

/* Notes that the world in @words can be reached in @ticks. Returns FALSE if there is no room. */
static gboolean
offer(WaylayStateSearch *search, const guint32 *words, guint32 parent, guint ticks)
{
  const gboolean may_add = search->states.length - search->n_dead_ends < search->allowance.states;
  const guint32 state = waylay_states_intern(&search->states, words, may_add);
  WaylayStateRecord *record;

  if (state == WAYLAY_NO_STATE)
    return FALSE;

  record = waylay_states_get(&search->states, state);
  if (ticks < record->ticks) {
    const gboolean is_new = record->ticks == G_MAXUINT32;

    record->ticks = ticks;
    record->parent = parent;
    if (is_new || !search->goal.greedy)
      schedule_state(search, state);
  }
  return TRUE;
}

/* Plays @step and the rest that follows it, adding to @ticks. Returns the berth that it kept, or 0
 * if the hero was caught. */
static guint
play_move(WaylayStateSearch *search, WaylayWorld *world, WaylayDirection step, guint *ticks)
{
  WaylayTickResult result = {.nearest = search->berth};

  do {
    result = waylay_tick(search->rules, search->distances, world, step, result.nearest);
    ++*ticks;
    if (search->roamed != NULL && !waylay_outcome_has_culprit(result.outcome))
      search->roamed[waylay_rules_index(search->rules, world->hero)] = TRUE;
  } while (result.outcome == WAYLAY_OUTCOME_RUNNING && world->hero_rest > 0);
  return waylay_outcome_has_culprit(result.outcome) ? 0 : result.nearest;
}

/* Returns FALSE if there was no room for a successor. */
static gboolean
expand(WaylayStateSearch *search, guint32 state)
{
  const WaylayRules *rules = search->rules;
  WaylayStateRecord *record = waylay_states_get(&search->states, state);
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
          (before.hero_rest > 0 ? 0 : waylay_rules_hero_moves(rules, before.hero, before.held));
  record->held_back = 0;
  while (moves != 0) {
    guint ticks = record->ticks;
    guint berth;

    waylay_world_copy(&after, &before, rules);
    berth = play_move(search, &after, waylay_moves_pop(&moves), &ticks);
    if (berth < search->berth) {
      record->held_back = (guint16)MAX(record->held_back, berth);
      continue;
    }
    successors[n_successors].ticks = ticks;
    waylay_world_pack(&after, rules, successors[n_successors].words);
    waylay_states_prefetch(&search->states, successors[n_successors++].words);
  }

  for (guint i = 0; i < n_successors; i++)
    if (!offer(search, successors[i].words, state, successors[i].ticks))
      return FALSE;
  return TRUE;
}

/* Drops to the next berth that opens up a move. Returns FALSE if the goal allows none. */
static gboolean
narrow(WaylayStateSearch *search)
{
  const WaylayStates *states = &search->states;
  guint berth = 0;

  if (search->berth == search->goal.narrowest)
    return FALSE;
  for (guint32 state = search->n_dead_ends; state < states->length; state++)
    berth = MAX(berth, waylay_states_get(states, state)->held_back);
  if (berth < search->goal.narrowest)
    return FALSE;

  search->berth = berth;
  search->ticks_ruled_out = 0;
  for (guint32 state = search->n_dead_ends; state < states->length; state++) {
    if (waylay_states_get(states, state)->held_back == berth) {
      waylay_states_get(states, state)->held_back = 0;
      schedule_state(search, state);
    }
  }
  return TRUE;
}

/* Whether an escape that takes at least @ticks is of no use. */
static gboolean
is_too_late(WaylayStateSearch *search, guint ticks)
{
  if (ticks > search->rules->tick_limit) {
    search->met_tick_limit = TRUE;
    return TRUE;
  }
  return search->berth == search->goal.narrowest && ticks >= search->goal.ticks_to_beat;
}

static gboolean
should_stop(WaylayStateSearch *search)
{
  const WaylayAllowance so_far = spent(search);

  if (search->progress != NULL && so_far.states >= search->n_reported + STATES_PER_REPORT) {
    search->n_reported += STATES_PER_REPORT;
    g_atomic_int_add(search->progress, STATES_PER_REPORT);
  }
  return so_far.work > search->allowance.work || g_cancellable_is_cancelled(search->cancellable);
}

/* Times the steps afresh, since a state on the way may have been reached sooner after its successor
 * was noted. */
static GArray *
schedule_to(const WaylayStateSearch *search, const WaylayStateRecord *record)
{
  const WaylayRules *rules = search->rules;
  GArray *schedule = waylay_cells_new();
  WaylayWorld before;

  for (;;) {
    const WaylayCell cell = waylay_world_peek(record->words, 0);
    int ticks = 1;

    g_array_append_val(schedule, cell);
    if (record->parent == WAYLAY_NO_STATE)
      break;
    record = waylay_states_get(&search->states, record->parent);
    waylay_world_unpack(&before, rules, record->words);

    /* The hero moves in the first tick of a step, so it stands on the new cell for all of them. */
    if (waylay_cell_equal(cell, before.hero))
      ticks = before.hero_rest;
    else if (schedule->len > 1)
      ticks = waylay_rules_step_ticks(rules, rules->level->hero->pace, cell);
    while (--ticks > 0)
      g_array_append_val(schedule, cell);
  }
  waylay_cells_reverse(schedule);
  return schedule;
}

/* Returns whether it finished, and sets @schedule if that was with an escape. */
static gboolean
work_through_queue(WaylayStateSearch *search, GArray **schedule)
{
  guint32 state;
  guint priority;

  do {
    while (waylay_bucket_queue_pop(&search->queue, &state, &priority)) {
      WaylayStateRecord *record = waylay_states_get(&search->states, state);
      const guint ticks_ahead = ticks_ahead_of(search, record);
      const gboolean was_waiting = record->is_waiting;

      record->is_waiting = FALSE;
      if (!was_waiting ||
          is_too_late(search, record->ticks + (search->roamed != NULL ? 1 : ticks_ahead)) ||
          (search->roamed != NULL && ticks_ahead == 0))
        continue;
      if (!search->goal.greedy)
        search->ticks_ruled_out = record->ticks + ticks_ahead;
      if (ticks_ahead == 0) {
        *schedule = schedule_to(search, record);
        return TRUE;
      }
      if (should_stop(search) || !expand(search, state))
        return FALSE;
    }
  } while (narrow(search));
  return TRUE;
}

/* With no ticks to its name, a state is never reopened. */
static void
keep_dead_ends(WaylayStateSearch *search)
{
  while (search->n_dead_ends < search->states.length)
    waylay_states_get(&search->states, search->n_dead_ends++)->ticks = 0;
}

static void
begin(WaylayStateSearch *search, const WaylayWorld *world, WaylayGoal goal,
      WaylayAllowance allowance)
{
  for (guint32 state = search->first_state; state < search->states.length; state++)
    *visits_of(search, waylay_states_get(&search->states, state)) = 0;

  /* Dead ends are only a shortcut, and must not crowd out the search itself. */
  if (search->n_dead_ends > search->states.limit / 2)
    search->n_dead_ends = 0;
  waylay_states_truncate(&search->states, search->n_dead_ends);
  waylay_bucket_queue_clear(&search->queue);
  waylay_bucket_queue_init(&search->queue);

  search->first_state = search->n_dead_ends;
  search->allowance = allowance;
  search->work_before = waylay_distance_cache_work(search->distances);
  search->n_reported = 0;
  search->goal = goal;
  search->berth = goal.widest;
  search->base_priority = waylay_rules_lower_bound(search->rules, world->hero, world->held);
  search->ticks_ruled_out = 0;
  search->met_tick_limit = FALSE;
}

static WaylayFinding
search_once(WaylayStateSearch *search, const WaylayWorld *world, WaylayGoal goal,
            WaylayAllowance allowance)
{
  WaylayFinding result = {0};
  guint32 words[WAYLAY_MAX_WORLD_WORDS];

  begin(search, world, goal, allowance);
  waylay_world_pack(world, search->rules, words);
  result.finished =
      offer(search, words, WAYLAY_NO_STATE, 0) && work_through_queue(search, &result.schedule);
  result.spent = spent(search);
  result.met_tick_limit = search->met_tick_limit;
  result.berth = search->berth;
  result.ticks = search->ticks_ruled_out;

  /* A state that only ran out of time might still win from a start that reaches it sooner. */
  if (result.finished && result.schedule == NULL && !search->met_tick_limit)
    keep_dead_ends(search);
  return result;
}

WaylayFinding
waylay_state_search_run(WaylayStateSearch *search, const WaylayWorld *world, WaylayGoal goal,
                        WaylayAllowance allowance)
{
  const WaylayFinding result = search_once(search, world, goal, allowance);

  /* A greedy search reopens nothing, so its running out of time proves nothing. */
  if (goal.greedy && result.finished && result.schedule == NULL && search->met_tick_limit) {
    WaylayFinding second;

    goal.greedy = FALSE;
    allowance.states -= result.spent.states;
    second = search_once(search, world, goal, allowance);
    second.spent.states += result.spent.states;
    second.spent.work += result.spent.work;
    return second;
  }
  return result;
}

void
waylay_state_search_roam(WaylayStateSearch *search, const WaylayWorld *world,
                         WaylayAllowance allowance, guint8 *cells)
{
  const guint berth = (guint)search->rules->level->reach + 1;

  search->roamed = cells;
  search_once(search, world, (WaylayGoal){berth, berth, G_MAXUINT, TRUE}, allowance);
  search->roamed = NULL;
}
