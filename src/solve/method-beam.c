#include "solve/beam.h"
#include "solve/methods.h"

gboolean
waylay_method_beam_applies(const WaylayAttempt *attempt)
{
  return waylay_attempt_may_use(attempt, WAYLAY_METHOD_BEAM);
}

/* Takes what it spends from @allowance, and returns whether it found an escape. */
static gboolean
try_beam(WaylayAttempt *attempt, guint width, WaylayMerit wanted, WaylayAllowance *allowance)
{
  const WaylayBeamPlan plan = {width,        waylay_attempt_berth_of(attempt, wanted.rank),
                               wanted.ticks, attempt->n_beams++,
                               *allowance,   waylay_attempt_memory(attempt)};
  WaylayAllowance spent;
  g_autoptr(GArray) schedule =
      waylay_beam_search(attempt->rules, waylay_attempt_distances(attempt), attempt->start, &plan,
                         &spent, attempt->cancellable);

  *allowance = waylay_allowance_less(*allowance, spent);
  waylay_attempt_spend(attempt, spent);
  if (schedule != NULL)
    waylay_attempt_offer(attempt, schedule, WAYLAY_METHOD_BEAM);
  return schedule != NULL;
}

void
waylay_method_beam(WaylayAttempt *attempt, guint width, WaylayAllowance allowance)
{
  try_beam(attempt, width, (WaylayMerit){attempt->lowest_rank, attempt->rules->tick_limit},
           &allowance);
}

void
waylay_method_beam_better(WaylayAttempt *attempt, guint width, WaylayAllowance allowance)
{
  guint top = attempt->by_margin ? 0 : attempt->ceiling.rank;

  while (attempt->merit.rank < top && !waylay_attempt_is_over(attempt)) {
    const guint rank = attempt->merit.rank + (top - attempt->merit.rank + 2) / 3;

    if (!try_beam(attempt, width, (WaylayMerit){rank, attempt->rules->tick_limit}, &allowance) ||
        attempt->merit.rank < rank)
      top = rank - 1;
  }
  if (!waylay_attempt_is_over(attempt))
    try_beam(attempt, width, (WaylayMerit){attempt->merit.rank, attempt->merit.ticks - 1},
             &allowance);
}
