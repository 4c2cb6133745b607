/* A change alters what the enemies do from then on, so each is played through the tick: to the end,
 * or until the world is again what it was before the change. */
#include "solve/smoothing.h"

#include "search/route.h"
#include "sim/tick.h"
#include "solve/style.h"

/* It may play each tick so often and flood so many cells, and besides use a part of what the solve
 * has spent. */
#define PLAYS_PER_TICK 40
#define BASE_WORK 200000
#define SPENT_SHARE 4

typedef struct {
  const WaylayRules *rules;
  WaylayDistanceCache *distances;
  GCancellable *cancellable;
  guint berth;
  guint64 ticks_left;
  guint64 last_work;

  GArray *schedule;
  GArray *trial; /* the same, but while a change is tried */
  guint n_words;
  guint32 *worlds; /* packed, at every tick of the schedule */
  guint32 *trial_worlds;
} Smoother;

/* A way of getting from one cell to another in a given time. */
typedef struct {
  gboolean waits_first;
  gboolean is_mirrored; /* the legs come in the other order */
} Shape;

static WaylayCell *
cells_of(const GArray *schedule)
{
  return &g_array_index(schedule, WaylayCell, 0);
}

static guint32 *
world_at(const Smoother *smoother, guint32 *worlds, guint tick)
{
  return worlds + (gsize)tick * smoother->n_words;
}

static gboolean
is_spent(const Smoother *smoother)
{
  return smoother->ticks_left == 0 ||
         waylay_distance_cache_work(smoother->distances) > smoother->last_work ||
         g_cancellable_is_cancelled(smoother->cancellable);
}

static gboolean
is_legal(const WaylayRules *rules, const WaylayWorld *world, WaylayDirection step)
{
  return step == WAYLAY_WAIT ||
         (world->hero_rest == 0 &&
          (waylay_rules_hero_moves(rules, world->hero, world->held) & WAYLAY_MOVE(step)) != 0);
}

/* Plays the trial from tick @first. If it is as good an escape, returns the last tick whose world
 * it has worked out; otherwise 0. From tick @rejoins on, it may stop at a world that is as it was.
 */
static guint
play_trial(Smoother *smoother, guint first, guint rejoins)
{
  const guint last = smoother->trial->len - 1;
  WaylayWorld world;

  waylay_world_unpack(&world, smoother->rules, world_at(smoother, smoother->worlds, first));
  for (guint tick = first + 1; tick <= last && !is_spent(smoother); tick++) {
    const WaylayDirection step = waylay_schedule_step(smoother->trial, tick - 1);
    guint32 *words = world_at(smoother, smoother->trial_worlds, tick);
    WaylayTickResult result;

    smoother->ticks_left--;
    if (!is_legal(smoother->rules, &world, step))
      return 0;
    result = waylay_tick(smoother->rules, smoother->distances, &world, step, smoother->berth);
    if (result.nearest < smoother->berth ||
        result.outcome != (tick == last ? WAYLAY_OUTCOME_ARRIVED : WAYLAY_OUTCOME_RUNNING))
      return 0;
    waylay_world_pack(&world, smoother->rules, words);
    if (tick == last ||
        (tick >= rejoins && memcmp(words, world_at(smoother, smoother->worlds, tick),
                                   smoother->n_words * sizeof *words) == 0))
      return tick;
  }
  return 0;
}

static gboolean
adopt_trial(Smoother *smoother, guint first, guint rejoins)
{
  const guint last = play_trial(smoother, first, rejoins);

  if (last > 0)
    memcpy(world_at(smoother, smoother->worlds, first + 1),
           world_at(smoother, smoother->trial_worlds, first + 1),
           (gsize)(last - first) * smoother->n_words * sizeof(guint32));
  return last > 0;
}

/* What the ticks from @first to @last cost in style, with how they join those on each side. */
static guint
style_of(const Smoother *smoother, const GArray *schedule, guint first, guint last)
{
  const WaylayCell *cells = cells_of(schedule);
  WaylayGait gait = WAYLAY_GAIT_START;
  guint resting = 0;
  guint cost = 0;

  while (first > 0 && waylay_schedule_step(smoother->schedule, --first) == WAYLAY_WAIT)
    continue;
  while (last + 1 < schedule->len &&
         waylay_schedule_step(smoother->schedule, last++) == WAYLAY_WAIT)
    continue;
  for (guint tick = first; tick < last; tick++) {
    const WaylayDirection step =
        waylay_direction_like(cells[tick + 1].x - cells[tick].x, cells[tick + 1].y - cells[tick].y);
    const guint ground = (guint)waylay_rules_step_ticks(smoother->rules, 1, cells[tick + 1]);

    if (resting > 0) {
      resting--;
      continue;
    }
    cost += waylay_style_cost(&gait, step, ground);
    resting = step == WAYLAY_WAIT ? 0 : ground * (guint)smoother->rules->level->hero->pace - 1;
  }
  return cost;
}

static WaylayDirection
next_step(const WaylayRules *rules, WaylayCell from, WaylayCell to, gboolean is_mirrored)
{
  const int across = to.x - from.x;
  const int down = to.y - from.y;

  if (across == 0 || down == 0)
    return waylay_direction_like(across, down);
  if (rules->level->diagonal == WAYLAY_DIAGONAL_NEVER)
    return is_mirrored ? waylay_direction_like(0, down) : waylay_direction_like(across, 0);
  if (is_mirrored || ABS(across) == ABS(down))
    return waylay_direction_like(across, down);
  return ABS(across) > ABS(down) ? waylay_direction_like(across, 0)
                                 : waylay_direction_like(0, down);
}

/* Writes @shape into the trial between two ticks. Returns FALSE if it does not fit. */
static gboolean
draw_shape(Smoother *smoother, Shape shape, guint first, guint last)
{
  const WaylayRules *rules = smoother->rules;
  WaylayCell *cells = cells_of(smoother->trial);
  const WaylayCell goal = cells_of(smoother->schedule)[last];
  guint tick = first;

  while (!waylay_cell_equal(cells[tick], goal)) {
    const WaylayDirection step = next_step(rules, cells[tick], goal, shape.is_mirrored);
    const WaylayCell cell = waylay_cell_step(cells[tick], step);
    guint ticks = (guint)waylay_rules_step_ticks(rules, rules->level->hero->pace, cell);

    if ((waylay_rules_enemy_moves(rules, cells[tick]) & WAYLAY_MOVE(step)) == 0 ||
        tick + ticks > last)
      return FALSE;
    while (ticks-- > 0)
      cells[++tick] = cell;
  }
  if (!shape.waits_first) {
    while (tick < last)
      cells[++tick] = goal;
    return TRUE;
  }
  memmove(cells + first + (last - tick), cells + first, (tick - first + 1) * sizeof *cells);
  for (guint i = 1; i < last - tick; i++)
    cells[first + i] = cells[first];
  return tick < last && tick > first;
}

static gboolean
straighten(Smoother *smoother, guint first, guint last)
{
  static const Shape shapes[] = {{FALSE, FALSE}, {FALSE, TRUE}, {TRUE, FALSE}, {TRUE, TRUE}};
  const gsize size = (last - first + 1) * sizeof(WaylayCell);
  WaylayCell *kept = cells_of(smoother->schedule) + first;
  WaylayCell *tried = cells_of(smoother->trial) + first;

  for (gsize i = 0; i < G_N_ELEMENTS(shapes); i++) {
    if (draw_shape(smoother, shapes[i], first, last) && memcmp(kept, tried, size) != 0 &&
        style_of(smoother, smoother->trial, first, last) <
            style_of(smoother, smoother->schedule, first, last) &&
        adopt_trial(smoother, first, last)) {
      memcpy(kept, tried, size);
      return TRUE;
    }
    memcpy(tried, kept, size);
  }
  return FALSE;
}

/* Short stretches come first, since jitter is both the ugliest thing and the cheapest to mend. */
static gboolean
straighten_all(Smoother *smoother)
{
  static const guint lengths[] = {2, 3, 4, 6, 9, 14, 22, 36, 60, 8, 4, 2};
  const guint pace = (guint)smoother->rules->level->hero->pace;
  gboolean changed = FALSE;

  for (gsize i = 0; i < G_N_ELEMENTS(lengths); i++) {
    const guint length = lengths[i] * pace;

    for (guint first = 0; first + 2 < smoother->schedule->len && !is_spent(smoother);
         first += 1 + lengths[i] / 4)
      changed |= straighten(smoother, first, MIN(first + length, smoother->schedule->len - 1));
  }
  return changed;
}

/* Tries to take the @ticks that follow the wait from @first to @last before that wait instead. */
static gboolean
walk_first(Smoother *smoother, guint first, guint last, guint ticks)
{
  WaylayCell *kept = cells_of(smoother->schedule);
  WaylayCell *tried = cells_of(smoother->trial);
  gboolean is_better;

  for (guint tick = first; tick <= last + ticks; tick++)
    tried[tick] = kept[last + MIN(tick - first, ticks)];
  is_better = style_of(smoother, smoother->trial, first, last + ticks) <=
                  style_of(smoother, smoother->schedule, first, last + ticks) &&
              adopt_trial(smoother, first, last + ticks);
  memcpy((is_better ? kept : tried) + first, (is_better ? tried : kept) + first,
         (last + ticks - first + 1) * sizeof *kept);
  return is_better;
}

/* The first tick from @tick on at which the hero steps, or else stands if @waits. */
static guint
find_next(const Smoother *smoother, guint tick, gboolean waits)
{
  while (tick + 1 < smoother->schedule->len &&
         (waylay_schedule_step(smoother->schedule, tick) == WAYLAY_WAIT) != waits)
    tick++;
  return tick;
}

/* A person walks up to the corner and waits there, rather than at the start. */
static gboolean
postpone_waits(Smoother *smoother)
{
  const guint arrival = smoother->schedule->len - 1;
  gboolean changed = FALSE;

  for (guint first = find_next(smoother, 0, TRUE); first < arrival && !is_spent(smoother);) {
    const guint last = find_next(smoother, first, FALSE);
    guint ticks = MIN(find_next(smoother, last, TRUE), arrival - 1) - last;

    while (ticks > 0 && !walk_first(smoother, first, last, ticks))
      ticks -= 1 + ticks / 6;
    changed |= ticks > 0;
    first = find_next(smoother, last + ticks, TRUE);
  }
  return changed;
}

static gboolean
improve(Smoother *smoother)
{
  const guint64 ticks = smoother->ticks_left;
  const gboolean straightened = straighten_all(smoother);

  smoother->ticks_left = ticks / 2;
  smoother->last_work += BASE_WORK / 2;
  return postpone_waits(smoother) || straightened;
}

GArray *
waylay_smooth(WaylayAttempt *attempt)
{
  const WaylaySolution *solution = attempt->solution;
  const WaylayAllowance bonus = waylay_allowance_share(attempt->spent, SPENT_SHARE);
  const guint n_words = waylay_world_n_words(attempt->rules);
  const gsize all_words = (gsize)solution->schedule->len * n_words;
  g_autofree guint32 *worlds = NULL;
  g_autoptr(GArray) schedule = g_array_copy(solution->schedule);
  g_autoptr(GArray) trial = g_array_copy(solution->schedule);
  Smoother smoother;

  if (2 * all_words * sizeof *worlds > waylay_attempt_memory(attempt))
    return NULL;
  worlds = g_new(guint32, 2 * all_words);
  smoother = (Smoother){attempt->rules,
                        waylay_attempt_distances(attempt),
                        attempt->cancellable,
                        solution->berth,
                        (guint64)schedule->len * PLAYS_PER_TICK + bonus.states,
                        0,
                        schedule,
                        trial,
                        n_words,
                        worlds,
                        worlds + all_words};
  smoother.last_work = waylay_distance_cache_work(smoother.distances) + BASE_WORK + bonus.work;
  waylay_world_pack(attempt->start, attempt->rules, worlds);
  return adopt_trial(&smoother, 0, G_MAXUINT) && improve(&smoother) ? g_steal_pointer(&schedule)
                                                                    : NULL;
}
