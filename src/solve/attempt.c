#include "solve/attempt.h"

#include "sim/tick.h"

static guint
fewest_ticks(const WaylayRules *rules, const WaylayWorld *start)
{
  const WaylayCell home = rules->level->hero->cell;
  const gboolean is_home =
      waylay_cell_equal(start->hero, home) && start->held == waylay_rules_pick_up(rules, home, 0);
  const guint ticks = is_home && rules->tour->is_exact
                          ? rules->quickest
                          : waylay_rules_lower_bound(rules, start->hero, start->held);

  return ticks == 0 || ticks == WAYLAY_UNREACHED ? ticks : ticks + (guint)start->hero_rest;
}

static void
set_ranks(WaylayAttempt *attempt, guint nearest)
{
  const WaylaySolveOptions *options = attempt->options;
  const WaylayLevel *level = attempt->rules->level;

  attempt->by_margin = waylay_margin_applies(level) && !options->by_berth;
  attempt->lowest_rank = (guint)(attempt->by_margin ? options->min_margin : level->reach + 1);
  attempt->highest_rank = attempt->by_margin ? WAYLAY_MAX_MARGIN : nearest;
  if (options->aim != WAYLAY_AIM_SAFEST || options->any_escape)
    attempt->highest_rank = attempt->lowest_rank;
  attempt->ceiling = (WaylayMerit){attempt->highest_rank, attempt->solution->at_least};
}

static guint
widest_berth(const WaylayAttempt *attempt)
{
  return waylay_berth_cap(attempt->rules->level, attempt->options->radius);
}

static WaylayTickResult
assess(WaylayAttempt *attempt)
{
  const WaylayRules *rules = attempt->rules;
  /* On a large map, the cache for searching is not worth making until there is a search. */
  g_autoptr(WaylayDistanceCache) own =
      waylay_replay_is_costly(rules)
          ? waylay_distance_cache_new(rules->graph, 0, attempt->cancellable)
          : NULL;

  return waylay_tick_assess(rules, own != NULL ? own : waylay_attempt_distances(attempt),
                            attempt->start, widest_berth(attempt));
}

gboolean
waylay_attempt_init(WaylayAttempt *attempt, WaylayRules *rules, const WaylayWorld *start,
                    const WaylaySolveOptions *options, WaylaySolveMonitor *monitor,
                    GCancellable *cancellable)
{
  WaylayTickResult now;

  *attempt = (WaylayAttempt){rules, start, options, cancellable, .monitor = monitor};
  attempt->solution = g_new0(WaylaySolution, 1);
  attempt->solution->verdict = WAYLAY_VERDICT_UNKNOWN;
  attempt->solution->margin = WAYLAY_NO_MARGIN;
  attempt->solution->at_least = fewest_ticks(rules, start);
  attempt->solution->no_route =
      attempt->solution->at_least == WAYLAY_UNREACHED || rules->quickest == WAYLAY_UNREACHED;
  if (attempt->solution->no_route) {
    attempt->solution->verdict = WAYLAY_VERDICT_NO_ESCAPE;
    return TRUE;
  }
  if (!waylay_allowance_find_memory(rules, options->budget, &attempt->memory))
    return FALSE;

  now = assess(attempt);
  set_ranks(attempt, now.nearest);
  if (waylay_outcome_has_culprit(now.outcome))
    waylay_attempt_refute(attempt, WAYLAY_METHOD_NONE, &(WaylayEnemySet){1, {(guint8)now.by}},
                          TRUE);
  return TRUE;
}

static gboolean
is_optimal(const WaylayAttempt *attempt)
{
  return waylay_attempt_has_escape(attempt) && attempt->merit.rank >= attempt->ceiling.rank &&
         attempt->merit.ticks <= attempt->ceiling.ticks;
}

static gboolean
is_settled(const WaylayAttempt *attempt)
{
  return attempt->solution->verdict == WAYLAY_VERDICT_NO_ESCAPE || is_optimal(attempt) ||
         (attempt->options->any_escape && waylay_attempt_has_escape(attempt));
}

gboolean
waylay_attempt_is_over(const WaylayAttempt *attempt)
{
  return is_settled(attempt) || g_cancellable_is_cancelled(attempt->cancellable);
}

WaylaySolution *
waylay_attempt_finish(WaylayAttempt *attempt)
{
  g_clear_pointer(&attempt->distances, waylay_distance_cache_free);
  g_clear_pointer(&attempt->timeline, waylay_timeline_free);
  attempt->solution->optimal = is_optimal(attempt);
  attempt->solution->out_of_memory = attempt->memory.is_short && !is_settled(attempt);
  return attempt->solution;
}

static WaylayReplay
replay(WaylayAttempt *attempt, const GArray *schedule, guint narrowest, guint widest)
{
  WaylayRules *rules = attempt->rules;
  g_autoptr(WaylayDistanceCache) own = NULL;

  if (waylay_replay_is_costly(rules)) {
    g_clear_pointer(&attempt->distances, waylay_distance_cache_free);
    own = waylay_distance_cache_new_for_run(rules->graph, rules->level->n_enemies,
                                            attempt->cancellable);
  }
  return waylay_replay(rules, own != NULL ? own : waylay_attempt_distances(attempt), attempt->start,
                       schedule, narrowest, widest, attempt->cancellable);
}

WaylayReplay
waylay_attempt_replay(WaylayAttempt *attempt, const GArray *schedule, guint berth)
{
  return replay(attempt, schedule, berth, berth);
}

void
waylay_attempt_offer(WaylayAttempt *attempt, GArray *schedule, WaylayMethod method)
{
  WaylaySolution *solution = attempt->solution;
  const guint to_match = MAX(attempt->lowest_rank, attempt->merit.rank);
  const guint berth =
      replay(attempt, schedule, waylay_attempt_berth_of(attempt, to_match), widest_berth(attempt))
          .berth;
  int margin = WAYLAY_NO_MARGIN;
  WaylayMerit merit;

  if (berth == 0)
    return;
  if (waylay_margin_applies(attempt->rules->level))
    margin = waylay_timeline_margin(waylay_attempt_timeline(attempt), schedule);
  merit.rank = MIN(attempt->by_margin ? (guint)margin : berth, attempt->highest_rank);
  merit.ticks = schedule->len - 1;
  if (merit.rank < to_match || (waylay_attempt_has_escape(attempt) &&
                                merit.rank == attempt->merit.rank && merit.ticks > solution->ticks))
    return;

  g_array_ref(schedule);
  g_clear_pointer(&solution->schedule, g_array_unref);
  solution->verdict = WAYLAY_VERDICT_ESCAPE;
  solution->method = method;
  solution->schedule = schedule;
  solution->ticks = merit.ticks;
  solution->berth = berth;
  solution->margin = margin;
  if (merit.rank == attempt->merit.rank && merit.ticks == attempt->merit.ticks)
    return;
  attempt->merit = merit;
  if (attempt->monitor != NULL && attempt->monitor->found != NULL &&
      !waylay_attempt_is_over(attempt))
    attempt->monitor->found(solution, attempt->monitor->data);
}

void
waylay_attempt_bound(WaylayAttempt *attempt, WaylayMerit ceiling)
{
  if (ceiling.rank < attempt->ceiling.rank)
    attempt->ceiling = (WaylayMerit){ceiling.rank, attempt->solution->at_least};
  if (ceiling.rank == attempt->ceiling.rank)
    attempt->ceiling.ticks = MAX(attempt->ceiling.ticks, ceiling.ticks);
}

void
waylay_attempt_bound_ticks(WaylayAttempt *attempt, guint ticks)
{
  attempt->solution->at_least = MAX(attempt->solution->at_least, ticks);
  attempt->ceiling.ticks = MAX(attempt->ceiling.ticks, ticks);
}

void
waylay_attempt_refute(WaylayAttempt *attempt, WaylayMethod method, const WaylayEnemySet *blockers,
                      gboolean for_ever)
{
  WaylaySolution *solution = attempt->solution;

  g_return_if_fail(!waylay_attempt_has_escape(attempt));

  solution->verdict = WAYLAY_VERDICT_NO_ESCAPE;
  solution->method = method;
  solution->within = for_ever ? 0 : attempt->rules->tick_limit;
  g_clear_pointer(&solution->blockers, g_array_unref);
  if (blockers->length < attempt->rules->level->n_enemies)
    solution->blockers = waylay_enemy_set_dup_ids(blockers, attempt->rules->level);
}

WaylayAllowance
waylay_attempt_left(const WaylayAttempt *attempt)
{
  return waylay_allowance_less(waylay_allowance_of(attempt->options->budget), attempt->spent);
}

void
waylay_attempt_spend(WaylayAttempt *attempt, WaylayAllowance spent)
{
  attempt->spent.states += MIN(spent.states, waylay_attempt_left(attempt).states);
  attempt->spent.work += spent.work;
  attempt->solution->states = (guint)attempt->spent.states;
  if (attempt->monitor != NULL)
    g_atomic_int_set(&attempt->monitor->states, (gint)attempt->spent.states);
}

WaylayTimeline *
waylay_attempt_timeline(WaylayAttempt *attempt)
{
  if (attempt->timeline == NULL)
    attempt->timeline = waylay_timeline_new(attempt->rules, attempt->start,
                                            attempt->options->tracks, attempt->cancellable);
  return attempt->timeline;
}

WaylayDistanceCache *
waylay_attempt_distances(WaylayAttempt *attempt)
{
  const WaylayRules *rules = attempt->rules;

  if (attempt->distances == NULL)
    attempt->distances = waylay_distance_cache_new_for_search(
        rules->graph, rules->level->n_enemies, waylay_cache_share(attempt->memory.bytes),
        attempt->cancellable);
  return attempt->distances;
}

gsize
waylay_attempt_memory(const WaylayAttempt *attempt)
{
  return attempt->memory.bytes - waylay_cache_share(attempt->memory.bytes);
}
