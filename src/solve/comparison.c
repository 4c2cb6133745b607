#include "solve/comparison.h"

#include "sim/run.h"

WaylayScore
waylay_score_strategy(WaylayRules *rules, WaylayPolicy policy, GArray *escape,
                      GCancellable *cancellable)
{
  g_autoptr(WaylayRun) run = waylay_run_new(rules, policy, escape, cancellable);
  const WaylayMoment *now = waylay_run_get_moment(run);
  guint closest = now->nearest;

  while (!g_cancellable_is_cancelled(cancellable) && waylay_run_advance(run))
    closest = MIN(closest, now->nearest);
  return (WaylayScore){now->outcome, now->tick, closest};
}
