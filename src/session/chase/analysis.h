/* The verdict on a scenario, worked out in the background.
 *
 * Signal "restarted": another scenario is expected, and all work on the last one has stopped. */
#pragma once

#include "session/model.h"
#include "solve/solver.h"

#define WAYLAY_TYPE_ANALYSIS (waylay_analysis_get_type())
G_DECLARE_FINAL_TYPE(WaylayAnalysis, waylay_analysis, WAYLAY, ANALYSIS, WaylayModel)

/* Forgets whatever does not hold for @scenario, which may be NULL, and stops all work. */
void waylay_analysis_expect(WaylayAnalysis *self, const WaylayScenario *scenario);

/* Starts work on the expected scenario, now that its @rules are ready. */
void waylay_analysis_start(WaylayAnalysis *self, WaylayRules *rules);

/* What those two were given, or NULL. */
const WaylayScenario *waylay_analysis_get_scenario(WaylayAnalysis *self);
WaylayRules *waylay_analysis_get_rules(WaylayAnalysis *self);

/* Makes do with what is known, until the next scenario. */
void waylay_analysis_stop(WaylayAnalysis *self);
gboolean waylay_analysis_was_stopped(WaylayAnalysis *self);

/* The best that is known: an escape is given as soon as one is found, and then improved. NULL until
 * there is an escape or a verdict. */
const WaylaySolution *waylay_analysis_get_solution(WaylayAnalysis *self, WaylayAim aim);

/* Whether that is the last word, because the solve has ended or was stopped. */
gboolean waylay_analysis_is_settled(WaylayAnalysis *self, WaylayAim aim);

/* Whether a solve has gone on long enough to show, and if so how many states it has met. */
gboolean waylay_analysis_get_progress(WaylayAnalysis *self, guint *states);

/* Asks whether an escape is still open from @world, until the next scenario. */
void waylay_analysis_probe(WaylayAnalysis *self, const WaylayWorld *world);
const WaylaySolution *waylay_analysis_get_probe(WaylayAnalysis *self);

gboolean waylay_analysis_is_busy(WaylayAnalysis *self);
