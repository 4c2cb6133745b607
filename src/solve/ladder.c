#include "solve/ladder.h"

#include "solve/backtrack.h"

/* Enough for every order of six items. With more, a first flood tries only some orders. */
#define BREADTH 20
#define FIRST_SLACK 8

#define FIRST_LULL 48 /* ticks without progress, before it asks who is in the way */
#define MIN_ROUNDS 4  /* that the blockers must be able to make within the tick limit */

/* After a first flood this long, the climb will take long enough for a draft to be worth showing.
 */
#define DRAFT_WORK 200000
#define DRAFT_WIDTH 4

#define MIN_WIDTH 32
#define MAX_WIDTH 192
#define INDICES_PER_WIDTH 48

typedef struct {
  WaylayAttempt *attempt;
  WaylayTimeline *timeline;
  WaylayEnemySet enemies;
  gboolean cones;
  guint64 work_left;
} Ladder;

typedef struct {
  WaylayFloodPlan plan; /* its enemies are the blockers, if some of them sufficed */
  WaylayFloodStatus status;
  guint ticks;
  gboolean is_partial;
} Rung;

static WaylayFloodPlan
plan_for(const Ladder *ladder, guint rank)
{
  const WaylayAttempt *attempt = ladder->attempt;
  const WaylayThreat threat = {ladder->enemies, ladder->cones,
                               waylay_attempt_berth_of(attempt, rank) - 1,
                               attempt->by_margin ? rank : 0};

  return (WaylayFloodPlan){threat, attempt->rules->tick_limit, BREADTH, FALSE};
}

static WaylayTimeFlood *
start_flood(const Ladder *ladder, const WaylayFloodPlan *plan)
{
  /* Two may run at once. */
  return waylay_time_flood_new(ladder->timeline, plan, waylay_attempt_memory(ladder->attempt) / 2);
}

/* Floods on to the end, or until the hero has got nowhere new for @lull ticks. */
static WaylayFloodStatus
go_on(Ladder *ladder, WaylayTimeFlood *flood, guint lull)
{
  const guint64 before = waylay_time_flood_work(flood);
  WaylayFloodStatus status;
  guint64 work;

  do
    status = waylay_time_flood_advance(flood, before + ladder->work_left);
  while (status == WAYLAY_FLOOD_RUNNING && flood->tick - flood->last_growth < lull);

  work = waylay_time_flood_work(flood) - before;
  ladder->work_left -= MIN(work, ladder->work_left);
  waylay_attempt_spend(ladder->attempt, (WaylayAllowance){work / WAYLAY_WORDS_PER_STATE + 1, 0});
  return status;
}

/* All the enemies together may take longer to repeat than anyone can wait, while the few that are
 * in the way repeat soon. */
static gboolean
is_blocked_for_ever(Ladder *ladder, const WaylayFloodPlan *plan)
{
  const guint period = waylay_common_period(ladder->timeline, &plan->threat.enemies);
  g_autoptr(WaylayTimeFlood) flood = NULL;

  if (period == 0 || period > plan->deadline / MIN_ROUNDS)
    return FALSE;
  flood = start_flood(ladder, plan);
  return go_on(ladder, flood, G_MAXUINT) == WAYLAY_FLOOD_NEVER && !flood->is_partial;
}

static Rung
try_plan(Ladder *ladder, WaylayFloodPlan plan)
{
  g_autoptr(WaylayTimeFlood) flood = start_flood(ladder, &plan);
  WaylayFloodPlan reduced = plan;
  WaylayFloodStatus status;

  for (guint lull = FIRST_LULL; (status = go_on(ladder, flood, lull)) == WAYLAY_FLOOD_RUNNING;
       lull *= 2) {
    const WaylayEnemySet blockers = waylay_time_flood_find_blockers(flood);

    if (flood->is_partial || blockers.length == plan.threat.enemies.length ||
        waylay_enemy_set_equal(&blockers, &reduced.threat.enemies))
      continue;
    reduced.threat.enemies = blockers;
    if (is_blocked_for_ever(ladder, &reduced))
      return (Rung){reduced, WAYLAY_FLOOD_NEVER, flood->tick, FALSE};
  }
  return (Rung){plan, status, flood->tick, flood->is_partial};
}

static Rung
try_rank(Ladder *ladder, guint rank)
{
  Rung rung = try_plan(ladder, plan_for(ladder, rank));

  if (!rung.is_partial || rung.status == WAYLAY_FLOOD_ARRIVED)
    return rung;
  rung.plan.breadth = G_MAXUINT;
  return try_plan(ladder, rung.plan);
}

/* @rung arrived by one of only some orders of the items. Under a tight deadline few orders are
 * worth a layer, so all of those can be tried. */
static Rung
try_every_order(Ladder *ladder, Rung rung)
{
  WaylayFloodPlan plan = rung.plan;

  plan.breadth = G_MAXUINT;
  for (guint slack = FIRST_SLACK; plan.deadline != rung.ticks || slack == FIRST_SLACK; slack *= 2) {
    Rung exact;

    plan.deadline = MIN(ladder->attempt->solution->at_least + slack, rung.ticks);
    exact = try_plan(ladder, plan);
    if (exact.status == WAYLAY_FLOOD_ARRIVED)
      return exact;
    if (exact.status == WAYLAY_FLOOD_EXHAUSTED)
      break;
  }
  return rung;
}

static void
offer(const Ladder *ladder, const Rung *rung, gboolean is_final)
{
  WaylayAttempt *attempt = ladder->attempt;
  const gsize n_indices = waylay_grid_n_indices(attempt->rules->graph->grid);
  const guint width = (guint)CLAMP(n_indices / INDICES_PER_WIDTH, MIN_WIDTH, MAX_WIDTH);
  g_autoptr(GArray) schedule =
      waylay_backtrack(ladder->timeline, &rung->plan, is_final ? width : DRAFT_WIDTH,
                       waylay_attempt_memory(attempt));

  if (schedule != NULL)
    waylay_attempt_offer(attempt, schedule, WAYLAY_METHOD_TIMELINE);
}

/* A flood that fails may run to the tick limit, so the search leans toward ranks that will not. */
static Rung
ascend(Ladder *ladder, Rung best, guint *rank, guint *ceiling)
{
  for (guint top = *ceiling; *rank < top;) {
    const guint next = *rank + (top - *rank + 2) / 3;
    const Rung rung = try_rank(ladder, next);

    if (rung.status == WAYLAY_FLOOD_ARRIVED) {
      best = rung;
      *rank = next;
      continue;
    }
    top = next - 1;
    if (rung.status != WAYLAY_FLOOD_EXHAUSTED)
      *ceiling = top;
  }
  return best;
}

WaylayClimb
waylay_ladder_climb(WaylayAttempt *attempt, const WaylayEnemySet *enemies, gboolean cones,
                    guint64 allowance)
{
  Ladder ladder = {attempt, waylay_attempt_timeline(attempt), *enemies, cones,
                   allowance * WAYLAY_WORDS_PER_STATE};
  guint rank = attempt->lowest_rank;
  Rung best = try_rank(&ladder, rank);
  WaylayClimb climb = {best.status, best.plan.threat.enemies, 0, {attempt->ceiling.rank, 0}};

  if (!best.is_partial && best.ticks != G_MAXUINT)
    climb.at_least = best.ticks;
  if (best.status != WAYLAY_FLOOD_ARRIVED)
    return climb;
  if (rank < climb.ceiling.rank && !waylay_attempt_has_escape(attempt) &&
      allowance * WAYLAY_WORDS_PER_STATE - ladder.work_left > DRAFT_WORK)
    offer(&ladder, &best, FALSE);

  best = ascend(&ladder, best, &rank, &climb.ceiling.rank);
  if (best.is_partial && !attempt->options->any_escape) {
    offer(&ladder, &best, FALSE);
    best = try_every_order(&ladder, best);
  }
  if (!best.is_partial && rank == climb.ceiling.rank)
    climb.ceiling.ticks = best.ticks;
  offer(&ladder, &best, !attempt->options->any_escape);
  return climb;
}
