/* Which method is tried when. The cheap and exact ones come first. After those, an escape is made
 * sure of before any effort goes into the best, so that running out later still leaves one to
 * report. */
#include "solve/solver.h"

#include "solve/methods.h"
#include "solve/smoothing.h"

/* Searches that take a few milliseconds, and settle most levels. */
#define GLANCE_STATES 100000
#define SUBSET_GLANCE_STATES 8000
#define NARROW_BEAM 16

#define FIRST_BEAM 256
#define BETTERING_BEAM 96

/* The parts of what is left that each later stage may take. */
#define STAGE_SHARE 4
#define SUBSET_SEARCH_SHARE 16

/* Among guards the best escape is seldom within reach, and on a large map a search floods long for
 * little. There, bettering an escape gets only a part of the budget. */
#define GUARDED_SHARE 8
#define LARGE_MAP_CELLS 300000
#define LARGE_MAP_SHARE 5
#define LARGE_MAP_WORK_PER_STATE 6

static gboolean
is_large(const WaylayAttempt *attempt)
{
  return waylay_grid_n_indices(attempt->rules->graph->grid) > LARGE_MAP_CELLS;
}

static gboolean
needs_escape(const WaylayAttempt *attempt)
{
  return !waylay_attempt_is_over(attempt) && !waylay_attempt_has_escape(attempt);
}

static WaylayAllowance
stage_allowance(const WaylayAttempt *attempt, guint64 most_states)
{
  const WaylayAllowance share = waylay_allowance_share(waylay_attempt_left(attempt), STAGE_SHARE);

  return (WaylayAllowance){MIN(share.states, most_states), share.work};
}

static void
try_beams(WaylayAttempt *attempt, guint width, guint count)
{
  while (count-- > 0 && needs_escape(attempt) && waylay_method_beam_applies(attempt))
    waylay_method_beam(attempt, width, stage_allowance(attempt, G_MAXUINT64));
}

static void
try_states(WaylayAttempt *attempt, gboolean greedy, WaylayAllowance allowance)
{
  if (needs_escape(attempt) && waylay_method_states_applies(attempt))
    waylay_method_states(attempt, greedy, allowance);
}

static void
try_subsets(WaylayAttempt *attempt, guint64 states_each, WaylayAllowance allowance)
{
  if (needs_escape(attempt))
    waylay_method_subset(attempt, states_each, allowance);
}

static void
find_escape_from_few(WaylayAttempt *attempt)
{
  if (!attempt->options->any_escape && !waylay_replay_is_costly(attempt->rules))
    try_states(attempt, FALSE, stage_allowance(attempt, GLANCE_STATES));
  try_states(attempt, TRUE, stage_allowance(attempt, GLANCE_STATES));
  try_beams(attempt, FIRST_BEAM, 2);
  try_states(attempt, TRUE, waylay_attempt_left(attempt));
}

static void
find_escape_from_many(WaylayAttempt *attempt)
{
  try_beams(attempt, NARROW_BEAM, 1);
  try_subsets(attempt, SUBSET_GLANCE_STATES, stage_allowance(attempt, 3 * SUBSET_GLANCE_STATES));
  try_beams(attempt, FIRST_BEAM, 4);
  attempt->suspects.length = 0;
  try_subsets(attempt, waylay_attempt_left(attempt).states / SUBSET_SEARCH_SHARE,
              stage_allowance(attempt, G_MAXUINT64));
  try_beams(attempt, 4 * FIRST_BEAM, 2);
  try_subsets(attempt, G_MAXUINT64, waylay_attempt_left(attempt));
}

/* Whether the ceiling is so near that the rest of the budget may well reach it. */
static gboolean
is_nearly_optimal(const WaylayAttempt *attempt)
{
  return attempt->merit.rank == attempt->ceiling.rank &&
         attempt->merit.ticks - attempt->ceiling.ticks <= attempt->merit.ticks / 16;
}

static WaylayAllowance
bettering_allowance(const WaylayAttempt *attempt)
{
  const WaylayAllowance left = waylay_attempt_left(attempt);
  const guint64 budget = (guint64)attempt->options->budget.states;

  if (!is_large(attempt))
    return left;
  return waylay_allowance_least(
      left, (WaylayAllowance){budget / LARGE_MAP_SHARE, budget * LARGE_MAP_WORK_PER_STATE});
}

static void
better_escape(WaylayAttempt *attempt)
{
  const guint share = waylay_method_sneak_applies(attempt) ? GUARDED_SHARE : 1;

  if (!waylay_method_subset_applies(attempt)) {
    if (waylay_method_states_applies(attempt))
      waylay_method_states(attempt, FALSE, bettering_allowance(attempt));
  } else {
    waylay_method_subset_better(attempt,
                                waylay_allowance_share(bettering_allowance(attempt), share));
  }
  if (!waylay_attempt_is_over(attempt) && waylay_method_beam_applies(attempt) && !is_large(attempt))
    waylay_method_beam_better(attempt, BETTERING_BEAM,
                              waylay_allowance_share(bettering_allowance(attempt), 2 * share));
  if (!waylay_attempt_is_over(attempt) && share > 1 && waylay_method_subset_applies(attempt) &&
      is_nearly_optimal(attempt))
    waylay_method_subset_better(attempt, bettering_allowance(attempt));
}

/* A hero that has already arrived has one escape, of no ticks. */
static void
stay_put(WaylayAttempt *attempt)
{
  const WaylayEnemySet all = waylay_enemy_set_all(attempt->rules->level);

  waylay_method_run(attempt);
  if (waylay_attempt_has_escape(attempt))
    waylay_attempt_bound(attempt, attempt->merit);
  else
    waylay_attempt_refute(attempt, WAYLAY_METHOD_NONE, &all, TRUE);
}

/* A flood's escape is smooth already, smoothing knows nothing of margins, and on a large map it
 * would take as long as the solve. */
static gboolean
is_worth_smoothing(const WaylayAttempt *attempt)
{
  return waylay_attempt_has_escape(attempt) && !attempt->options->any_escape &&
         attempt->solution->method != WAYLAY_METHOD_TIMELINE &&
         !waylay_margin_applies(attempt->rules->level) && !is_large(attempt);
}

static void
smooth(WaylayAttempt *attempt)
{
  const WaylayMethod method = attempt->solution->method;
  g_autoptr(GArray) schedule = is_worth_smoothing(attempt) ? waylay_smooth(attempt) : NULL;

  if (schedule != NULL)
    waylay_attempt_offer(attempt, schedule, method);
}

static void
settle(WaylayAttempt *attempt)
{
  const gboolean floods = waylay_method_timeline_applies(attempt);

  if (waylay_rules_is_goal(attempt->rules, attempt->start->hero, attempt->start->held)) {
    stay_put(attempt);
    return;
  }
  /* The flood gives the better-looking escape, but on a large map running is far cheaper. */
  if (floods && !waylay_replay_is_costly(attempt->rules))
    waylay_method_timeline(attempt);
  if (attempt->solution->verdict != WAYLAY_VERDICT_NO_ESCAPE)
    waylay_method_run(attempt);
  if (floods && waylay_replay_is_costly(attempt->rules) && !waylay_attempt_is_over(attempt))
    waylay_method_timeline(attempt);
  if (!waylay_attempt_is_over(attempt) && waylay_method_sneak_applies(attempt))
    waylay_method_sneak(attempt);
  if (waylay_method_subset_applies(attempt))
    find_escape_from_many(attempt);
  else
    find_escape_from_few(attempt);
  if (!waylay_attempt_is_over(attempt) && waylay_attempt_has_escape(attempt))
    better_escape(attempt);
  smooth(attempt);
}

WaylaySolution *
waylay_solve(WaylayRules *rules, const WaylayWorld *world, const WaylaySolveOptions *options,
             WaylaySolveMonitor *monitor, GCancellable *cancellable)
{
  g_autoptr(WaylaySolution) solution = NULL;
  WaylayAttempt attempt;
  WaylayWorld start;

  if (world == NULL)
    waylay_world_init(&start, rules);
  if (waylay_attempt_init(&attempt, rules, world != NULL ? world : &start, options, monitor,
                          cancellable) &&
      !waylay_attempt_is_over(&attempt))
    settle(&attempt);
  solution = waylay_attempt_finish(&attempt);
  return g_cancellable_is_cancelled(cancellable) ? NULL : g_steal_pointer(&solution);
}
