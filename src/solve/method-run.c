#include "sim/pilot.h"
#include "solve/methods.h"
#include "solve/outrun.h"

static gboolean
ends_in_arrival(const WaylayRules *rules, WaylayHeld held, const GArray *schedule)
{
  for (guint tick = 0; tick < schedule->len; tick++)
    held = waylay_rules_pick_up(rules, g_array_index(schedule, WaylayCell, tick), held);
  return waylay_rules_is_goal(rules, g_array_index(schedule, WaylayCell, schedule->len - 1), held);
}

void
waylay_method_run(WaylayAttempt *attempt)
{
  const WaylayRules *rules = attempt->rules;
  g_autoptr(GArray) direct = NULL;
  g_autoptr(GArray) outrun = NULL;

  if (attempt->options->any_escape && waylay_attempt_is_over(attempt))
    return;
  direct = waylay_pilot_schedule_direct(rules, attempt->start, attempt->cancellable);
  if (!attempt->options->any_escape) {
    const gboolean arrives = ends_in_arrival(rules, attempt->start->held, direct);

    outrun = waylay_outrun(rules, attempt->start, arrives ? direct : NULL, attempt->cancellable);
    attempt->solution->outruns = outrun != NULL && outrun->len - 1 <= rules->tick_limit;
  }
  if (!waylay_attempt_is_over(attempt))
    waylay_attempt_offer(attempt, direct, WAYLAY_METHOD_RACE);
  if (outrun != NULL && outrun != direct && !waylay_attempt_is_over(attempt))
    waylay_attempt_offer(attempt, outrun, WAYLAY_METHOD_RACE);
}
