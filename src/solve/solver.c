#include "solve/solver.h"

#include "solve/methods.h"
#include "solve/state-search.h"

static void
explore(WaylayAttempt *attempt, gboolean greedy)
{
  const guint berth = waylay_attempt_berth_of(attempt, attempt->lowest_rank);
  WaylayGoal goal = {greedy ? berth : waylay_attempt_berth_of(attempt, attempt->ceiling.rank),
                     berth, G_MAXUINT, greedy};
  if (waylay_attempt_has_escape(attempt)) {
    goal.narrowest = waylay_attempt_berth_of(attempt, attempt->merit.rank);
    goal.ticks_to_beat = attempt->merit.ticks;
  }
  WaylayStateSearch *search = waylay_state_search_new(
      attempt->rules, waylay_attempt_distances(attempt), waylay_attempt_memory(attempt),
      waylay_attempt_progress(attempt), attempt->cancellable);
  WaylayFinding found =
      waylay_state_search_run(search, attempt->start, goal, waylay_attempt_left(attempt));
  WaylayEnemySet all = waylay_enemy_set_all(attempt->rules->level);

  waylay_state_search_free(search);
  waylay_attempt_spend(attempt, found.spent);
  if (found.schedule != NULL) {
    waylay_attempt_offer(attempt, found.schedule, WAYLAY_METHOD_STATE_SEARCH);
    g_array_unref(found.schedule);
  }
  if (found.finished && !waylay_attempt_has_escape(attempt) && found.schedule == NULL)
    waylay_attempt_refute(attempt, WAYLAY_METHOD_STATE_SEARCH, &all, !found.met_tick_limit);
  else if (found.finished && !greedy && !attempt->by_margin)
    waylay_attempt_bound(attempt, attempt->merit);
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

static void
settle(WaylayAttempt *attempt)
{
  if (waylay_rules_is_goal(attempt->rules, attempt->start->hero, attempt->start->held)) {
    stay_put(attempt);
    return;
  }
  waylay_method_run(attempt);
  if (!waylay_attempt_is_over(attempt) && waylay_method_timeline_applies(attempt))
    waylay_method_timeline(attempt);
  if (!waylay_attempt_is_over(attempt) && waylay_method_sneak_applies(attempt))
    waylay_method_sneak(attempt);
  if (!waylay_attempt_is_over(attempt) && !waylay_attempt_has_escape(attempt))
    explore(attempt, TRUE);
  if (!waylay_attempt_is_over(attempt))
    explore(attempt, FALSE);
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
