/* One solve under way, which the methods work on in turn. Each may offer an escape, or lower the
 * ceiling on how good one can be. The solve is settled when the two meet. */
#pragma once

#include "solve/allowance.h"
#include "solve/enemy-set.h"
#include "solve/replay.h"
#include "solve/solver.h"
#include "solve/timeline.h"

/* How good an escape is: the higher rank, and then the fewer ticks. The rank is the margin or the
 * berth, as far as the aim cares about it. */
typedef struct {
  guint rank;
  guint ticks;
} WaylayMerit;

typedef struct {
  WaylayRules *rules;
  const WaylayWorld *start;
  const WaylaySolveOptions *options;
  GCancellable *cancellable;
  WaylayMemory memory;

  gboolean by_margin;
  guint lowest_rank;
  WaylayAllowance spent;
  WaylayMerit ceiling;
  WaylayMerit merit;        /* of the escape in the solution */
  WaylaySolution *solution; /* so far */

  guint n_beams;
  WaylayEnemySet suspects; /* enemies that have each made a search too long for its allowance */
  WaylayEnemySet rivals;   /* enemies that have each spoilt a better escape */

  WaylaySolveMonitor *monitor; /* the rest is private */
  guint highest_rank;
  WaylayTimeline *timeline;
  WaylayDistanceCache *distances;
} WaylayAttempt;

/* What is passed in must outlive it. Returns FALSE if there is no memory to work in. */
gboolean waylay_attempt_init(WaylayAttempt *attempt, WaylayRules *rules, const WaylayWorld *start,
                             const WaylaySolveOptions *options, WaylaySolveMonitor *monitor,
                             GCancellable *cancellable);

/* Returns the solution, and frees the rest. */
WaylaySolution *waylay_attempt_finish(WaylayAttempt *attempt);

/* Whether there is nothing more to do, or it is cancelled. */
gboolean waylay_attempt_is_over(const WaylayAttempt *attempt);

/* Replays @schedule, and keeps it if it is the best escape so far. */
void waylay_attempt_offer(WaylayAttempt *attempt, GArray *schedule, WaylayMethod method);

/* The same with no keeping: does @schedule arrive with @berth, and if not, who is in the way? */
WaylayReplay waylay_attempt_replay(WaylayAttempt *attempt, const GArray *schedule, guint berth);

/* Notes a proof that no escape is better than @ceiling. Its ticks may be 0. */
void waylay_attempt_bound(WaylayAttempt *attempt, WaylayMerit ceiling);

/* Notes a proof that no escape of any rank takes fewer than @ticks. */
void waylay_attempt_bound_ticks(WaylayAttempt *attempt, guint ticks);

/* Notes a proof that @blockers leave no escape: at all, or else within the tick limit. */
void waylay_attempt_refute(WaylayAttempt *attempt, WaylayMethod method,
                           const WaylayEnemySet *blockers, gboolean for_ever);

WaylayAllowance waylay_attempt_left(const WaylayAttempt *attempt);
void waylay_attempt_spend(WaylayAttempt *attempt, WaylayAllowance spent);

/* Both are made on first use. The cache lasts until the next offer or replay. */
WaylayTimeline *waylay_attempt_timeline(WaylayAttempt *attempt);
WaylayDistanceCache *waylay_attempt_distances(WaylayAttempt *attempt);

/* What a method's own tables may take. */
gsize waylay_attempt_memory(const WaylayAttempt *attempt);

static inline gboolean
waylay_attempt_has_escape(const WaylayAttempt *attempt)
{
  return attempt->solution->schedule != NULL;
}

static inline gboolean
waylay_attempt_may_use(const WaylayAttempt *attempt, WaylayMethod method)
{
  return (attempt->options->without & WAYLAY_METHOD_BIT(method)) == 0;
}

/* The berth that an escape of @rank must keep. */
static inline guint
waylay_attempt_berth_of(const WaylayAttempt *attempt, guint rank)
{
  return attempt->by_margin ? (guint)attempt->rules->level->reach + 1 : rank;
}

/* The number of states, for other threads to read; or NULL. */
static inline gint *
waylay_attempt_progress(const WaylayAttempt *attempt)
{
  return attempt->monitor != NULL ? &attempt->monitor->states : NULL;
}
