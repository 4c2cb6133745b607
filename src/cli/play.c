#include "cli/play.h"

#include "cli/progress.h"
#include "core/notices.h"
#include "solve/report.h"

#include <glib/gi18n.h>

WaylayRun *
waylay_play_start(WaylayRules *rules, const WaylayScenario *scenario, WaylayCall *call)
{
  const WaylaySolveOptions options = waylay_solve_options(scenario);
  g_autoptr(WaylaySolution) solution = scenario->policy.strategy == WAYLAY_STRATEGY_OUTWIT
                                           ? waylay_solve_with_progress(rules, &options)
                                           : NULL;

  if (solution != NULL && solution->verdict == WAYLAY_VERDICT_UNKNOWN)
    waylay_notices_add(call->notices,
                       _("No escape was found within the budget, so the hero plays cautious."));
  return waylay_run_new(rules, scenario->policy, solution != NULL ? solution->schedule : NULL,
                        NULL);
}

static char *
describe_tick(gpointer tick)
{
  return waylay_report_moment(WAYLAY_OUTCOME_RUNNING, (guint)g_atomic_int_get((gint *)tick));
}

void
waylay_play(WaylayRun *run, guint last_tick,
            void (*visit)(gpointer data, const WaylayMoment *moment), gpointer data)
{
  const WaylayMoment *now = waylay_run_get_moment(run);
  gint tick = 0;
  WaylayProgress *progress = waylay_progress_start(describe_tick, &tick);

  do {
    visit(data, now);
    g_atomic_int_set(&tick, (gint)now->tick);
  } while (now->tick < last_tick && waylay_run_advance(run));
  waylay_progress_stop(progress);
}
