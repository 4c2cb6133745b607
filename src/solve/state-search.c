/* A state is taken between the hero's step and the enemies' answer. The steps onto one cell from
 * its several sides then meet in one state before any tick is played, and a state that the search
 * never gets to is never played at all.
 *
 * The search runs at one berth at a time, holding back the states that do not keep to it. When
 * nothing is left, it drops to the widest berth among those and carries on from them, reopening any
 * state that it then reaches sooner. So the first escape has the widest berth there is, and the
 * fewest ticks with it. */
#include "solve/state-search.h"

#include "search/route.h"
#include "solve/bucket-queue.h"
#include "solve/situation.h"
#include "solve/state-table.h"
#include "solve/tally.h"

/* In a greedy search, the ticks that each earlier visit to a cell adds: with as many
 * pursuers, and in the very same situation. */
#define CROWDING 2
#define REPETITION 64
#define SITUATIONS_PER_INDEX 128

#define STATES_PER_REPORT 1024

typedef enum {
  STEP_ON,
  STEP_ESCAPED,
  STEP_FULL,
} Step;

struct WaylayStateSearch {
  WaylayRules *rules;
  GCancellable *cancellable;
  gint *progress;
  WaylayDistanceCache *distances;
  WaylayStateTable table;
  WaylayBucketQueue queue;
  WaylayTally visits;
  guint n_dead_ends;

  /* The present run. */
  WaylayGoal goal;
  WaylayAllowance allowance;
  guint64 work_before;
  guint base_priority;
  guint8 *roamed; /* by index, while it roams */
  WaylayFinding finding;
};

WaylayStateSearch *
waylay_state_search_new(WaylayRules *rules, WaylayDistanceCache *distances, gsize max_bytes,
                        gint *progress, GCancellable *cancellable)
{
  WaylayStateSearch *search = g_new0(WaylayStateSearch, 1);

  search->rules = waylay_rules_ref(rules);
  g_set_object(&search->cancellable, cancellable);
  search->progress = progress;
  search->distances = distances;
  waylay_state_table_init(&search->table, rules, max_bytes, sizeof(WaylayBucketEntry));
  waylay_bucket_queue_init(&search->queue);
  return search;
}

void
waylay_state_search_free(WaylayStateSearch *search)
{
  if (search->visits.counts != NULL)
    waylay_tally_clear(&search->visits);
  waylay_bucket_queue_clear(&search->queue);
  waylay_state_table_clear(&search->table);
  g_clear_object(&search->cancellable);
  waylay_rules_unref(search->rules);
  g_free(search);
}

static inline WaylaySearchState *
state_at(const WaylayStateSearch *search, guint32 number)
{
  return &search->table.states[number];
}

/* No escape ends sooner after @move begins. The run ends in the first tick of the last
 * step. */
static inline guint
ticks_ahead_of(const WaylayStateSearch *search, const WaylayMove *move)
{
  const guint ahead =
      search->roamed != NULL ? 0 : waylay_rules_lower_bound(search->rules, move->cell, move->held);

  return ahead > 0 ? move->ticks + ahead : 1;
}

/* Whether an escape that takes at least @ticks is of no use. */
static inline gboolean
is_too_late(WaylayStateSearch *search, guint ticks)
{
  if (ticks > search->rules->tick_limit) {
    search->finding.met_tick_limit = TRUE;
    return TRUE;
  }
  return search->finding.berth == search->goal.narrowest && ticks >= search->goal.ticks_to_beat;
}

/* A greedy search puts off what it has seen before. Otherwise it would try every dodge in front of
 * an enemy before it went round a wall that lies the other way. */
static guint
staleness(WaylayStateSearch *search, const WaylayMove *move, WaylaySituation situation)
{
  const guint64 place =
      waylay_hash_mix((guint64)move->held << 32, waylay_rules_index(search->rules, move->cell));
  const guint crowding =
      CROWDING * waylay_tally_add(&search->visits, waylay_hash_mix(place, situation.n_pursuers));

  /* Among hunters alone the situation is the whole state, which never comes twice. */
  if (situation.n_hunters == search->rules->level->n_enemies)
    return crowding;
  return crowding +
         REPETITION * waylay_tally_add(&search->visits, waylay_hash_mix(~place, situation.nearby));
}

static inline void
enqueue(WaylayStateSearch *search, guint32 number, const WaylayMove *move,
        WaylaySituation situation)
{
  WaylaySearchState *state = state_at(search, number);
  const guint ahead = ticks_ahead_of(search, move);

  if (is_too_late(search, state->ticks + ahead))
    return;
  state->is_waiting = TRUE;
  waylay_bucket_queue_push(&search->queue, number,
                           search->goal.greedy ? ahead + staleness(search, move, situation)
                                               : state->ticks + ahead - search->base_priority);
}

/* The world out of which some moves are made. */
typedef struct {
  guint32 state; /* that led to it */
  guint ticks;
  WaylaySituation situation;
} Origin;

/* Notes @move, which is on @tile. Returns FALSE if there is no room. */
G_ALWAYS_INLINE static inline gboolean
offer(WaylayStateSearch *search, const Origin *origin, const WaylayMove *move, guint32 tile)
{
  const guint32 number =
      tile != WAYLAY_NO_STATE ? waylay_state_table_find(&search->table, tile, move->cell) : tile;
  WaylaySearchState *state;
  gboolean is_new;

  if (number == WAYLAY_NO_STATE)
    return FALSE;
  state = state_at(search, number);
  if (origin->ticks >= state->ticks)
    return TRUE;
  is_new = state->ticks == G_MAXUINT32;
  state->parent = origin->state;
  state->ticks = origin->ticks;
  if (is_new || !search->goal.greedy)
    enqueue(search, number, move, origin->situation);
  return TRUE;
}

/* Offers each move out of @world. */
static gboolean
branch(WaylayStateSearch *search, Origin origin, const WaylayWorld *world)
{
  const WaylayRules *rules = search->rules;
  const WaylayMove wait = {world->hero, 1, world->held,
                           waylay_state_table_find_crowd(&search->table, world)};
  guint32 tile;

  if (wait.crowd == WAYLAY_NO_STATE)
    return FALSE;
  tile = waylay_state_table_find_tile(&search->table, &wait);
  if (search->goal.greedy)
    origin.situation = waylay_situation_of(rules->level, world, search->finding.berth);
  for (guint moves = waylay_rules_hero_moves(rules, world->hero, world->held); moves != 0;) {
    const WaylayCell cell = waylay_cell_step(world->hero, waylay_moves_pop(&moves));
    const WaylayMove step = {cell,
                             (guint)waylay_rules_step_ticks(rules, rules->level->hero->pace, cell),
                             waylay_rules_pick_up(rules, cell, world->held), wait.crowd};

    if (!offer(search, &origin, &step,
               waylay_move_shares_tile(&step, &wait)
                   ? tile
                   : waylay_state_table_find_tile(&search->table, &step)))
      return FALSE;
  }
  return offer(search, &origin, &wait, tile);
}

static WaylayTickResult
play(WaylayStateSearch *search, const WaylayMove *move, WaylayWorld *world)
{
  WaylayTickResult result = {WAYLAY_OUTCOME_RUNNING, search->finding.berth, 0};

  waylay_state_table_unpack(&search->table, move, world);
  while (result.outcome == WAYLAY_OUTCOME_RUNNING && world->hero_rest > 0) {
    result = waylay_tick(search->rules, search->distances, world, WAYLAY_WAIT, result.nearest);
    if (search->roamed != NULL && !waylay_outcome_has_culprit(result.outcome))
      search->roamed[waylay_rules_index(search->rules, world->hero)] = TRUE;
  }
  return result;
}

static Step
expand(WaylayStateSearch *search, guint32 number)
{
  WaylaySearchState *state = state_at(search, number);
  const WaylayMove move = waylay_state_table_move(&search->table, number);
  WaylayWorld world;
  const WaylayTickResult result = play(search, &move, &world);

  state->held_back = 0;
  if (waylay_outcome_has_culprit(result.outcome)) {
    state->ticks = 0; /* so that it is never reopened */
    return STEP_ON;
  }
  if (result.nearest < search->finding.berth) {
    state->held_back = (guint16)result.nearest;
    return STEP_ON;
  }
  if (result.outcome == WAYLAY_OUTCOME_ARRIVED)
    return search->roamed != NULL ? STEP_ON : STEP_ESCAPED;
  return branch(search, (Origin){.state = number, .ticks = state->ticks + move.ticks}, &world)
             ? STEP_ON
             : STEP_FULL;
}

/* Drops to the next berth that lets a state through. Returns FALSE if the goal allows none. */
static gboolean
narrow(WaylayStateSearch *search)
{
  guint berth = 0;

  if (search->finding.berth == search->goal.narrowest)
    return FALSE;
  for (guint32 number = search->n_dead_ends; number < search->table.length; number++)
    berth = MAX(berth, state_at(search, number)->held_back);
  if (berth < search->goal.narrowest)
    return FALSE;

  search->finding.berth = berth;
  search->finding.ticks = 0;
  for (guint32 number = search->n_dead_ends; number < search->table.length; number++) {
    if (state_at(search, number)->held_back == berth) {
      const WaylayMove move = waylay_state_table_move(&search->table, number);

      state_at(search, number)->held_back = 0;
      enqueue(search, number, &move, (WaylaySituation){0});
    }
  }
  return TRUE;
}

/* Counts one more state, unless it is time to stop. */
static gboolean
may_go_on(WaylayStateSearch *search)
{
  WaylayAllowance *spent = &search->finding.spent;

  spent->work = waylay_distance_cache_work(search->distances) - search->work_before;
  if (spent->states >= search->allowance.states || spent->work > search->allowance.work ||
      g_cancellable_is_cancelled(search->cancellable))
    return FALSE;
  if (++spent->states % STATES_PER_REPORT == 0 && search->progress != NULL)
    g_atomic_int_add(search->progress, STATES_PER_REPORT);
  return TRUE;
}

static GArray *
schedule_to(const WaylayStateSearch *search, guint32 last)
{
  GArray *schedule = waylay_cells_new();

  for (guint32 number = last; number != WAYLAY_NO_STATE;
       number = state_at(search, number)->parent) {
    const WaylayMove move = waylay_state_table_move(&search->table, number);
    const guint ticks =
        (number == last ? 1U : move.ticks) + (state_at(search, number)->parent == WAYLAY_NO_STATE);

    for (guint i = 0; i < ticks; i++)
      g_array_append_val(schedule, move.cell);
  }
  waylay_cells_reverse(schedule);
  return schedule;
}

/* Returns whether it finished. */
static gboolean
work_through_queue(WaylayStateSearch *search)
{
  Step step = STEP_ON;
  guint32 number;
  guint priority;

  while (step == STEP_ON) {
    if (!waylay_bucket_queue_pop(&search->queue, &number, &priority)) {
      if (!narrow(search))
        return TRUE;
    } else if (state_at(search, number)->is_waiting) {
      state_at(search, number)->is_waiting = FALSE;
      if (!search->goal.greedy)
        search->finding.ticks = search->base_priority + priority;
      step = may_go_on(search) ? expand(search, number) : STEP_FULL;
    }
  }
  if (step == STEP_ESCAPED)
    search->finding.schedule = schedule_to(search, number);
  return step == STEP_ESCAPED;
}

/* With no ticks to its name, a state is never reopened. */
static void
keep_dead_ends(WaylayStateSearch *search)
{
  while (search->n_dead_ends < search->table.length)
    state_at(search, search->n_dead_ends++)->ticks = 0;
}

static void
forget_last_run(WaylayStateSearch *search)
{
  waylay_state_table_truncate(&search->table, search->n_dead_ends);
  waylay_bucket_queue_empty(&search->queue);
  if (search->visits.counts != NULL)
    waylay_tally_reset(&search->visits);
  else if (search->goal.greedy)
    waylay_tally_init(&search->visits,
                      SITUATIONS_PER_INDEX * waylay_grid_n_indices(search->rules->graph->grid));
}

static void
run_once(WaylayStateSearch *search, const WaylayWorld *world)
{
  WaylayMove start = {world->hero, (guint)world->hero_rest, world->held, 0};

  forget_last_run(search);
  start.crowd = waylay_state_table_find_crowd(&search->table, world);
  search->base_priority = ticks_ahead_of(search, &start);
  search->finding = (WaylayFinding){.spent = search->finding.spent, .berth = search->goal.widest};
  search->finding.finished = start.crowd != WAYLAY_NO_STATE &&
                             offer(search, &(Origin){.state = WAYLAY_NO_STATE}, &start,
                                   waylay_state_table_find_tile(&search->table, &start)) &&
                             work_through_queue(search);

  /* A state that only ran out of time might still win from a start that reaches it sooner. */
  if (search->finding.finished && search->finding.schedule == NULL &&
      !search->finding.met_tick_limit)
    keep_dead_ends(search);
}

WaylayFinding
waylay_state_search_run(WaylayStateSearch *search, const WaylayWorld *world, WaylayGoal goal,
                        WaylayAllowance allowance)
{
  const WaylayFinding *finding = &search->finding;

  search->goal = goal;
  search->allowance = allowance;
  search->work_before = waylay_distance_cache_work(search->distances);
  search->finding.spent = (WaylayAllowance){0, 0};
  run_once(search, world);

  /* Dead ends are only a shortcut, and must not crowd out the search itself. */
  if (!finding->finished && search->n_dead_ends > 0 && waylay_state_table_is_full(&search->table)) {
    search->n_dead_ends = 0;
    search->finding.spent.states = 0;
    run_once(search, world);
  }

  /* A greedy search reopens nothing, so its running out of time proves nothing. */
  if (goal.greedy && finding->finished && finding->schedule == NULL && finding->met_tick_limit) {
    search->goal.greedy = FALSE;
    run_once(search, world);
  }
  return *finding;
}

gboolean
waylay_state_search_roam(WaylayStateSearch *search, const WaylayWorld *world,
                         WaylayAllowance allowance, guint8 *cells)
{
  const guint berth = (guint)search->rules->level->reach + 1;

  search->roamed = cells;
  waylay_state_search_run(search, world, (WaylayGoal){berth, berth, G_MAXUINT, TRUE}, allowance);
  search->roamed = NULL;
  return search->finding.finished;
}
