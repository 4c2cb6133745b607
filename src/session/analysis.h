/* What can be known about a scene without playing it: the verdict and, on request, how each
 * strategy fares and the ambush map. All of it is worked out in the background. */
#pragma once

#include "session/model.h"
#include "solve/ambush.h"
#include "solve/comparison.h"
#include "solve/solver.h"

#define WAYLAY_TYPE_ANALYSIS (waylay_analysis_get_type())
G_DECLARE_FINAL_TYPE(WaylayAnalysis, waylay_analysis, WAYLAY, ANALYSIS, WaylayModel)

/* Forgets whatever does not hold for @scene, which may be NULL, and stops all work. */
void waylay_analysis_expect(WaylayAnalysis *self, const WaylayScenario *scene);

/* Starts work on the expected scene, now that its @rules are ready. */
void waylay_analysis_start(WaylayAnalysis *self, WaylayRules *rules);

/* Gives up on the verdict until the next scene. */
void waylay_analysis_stop(WaylayAnalysis *self);
gboolean waylay_analysis_was_stopped(WaylayAnalysis *self);

/* NULL until it is known. */
const WaylaySolution *waylay_analysis_get_solution(WaylayAnalysis *self, WaylayAim aim);

/* Whether a solve has gone on long enough to show, and if so how many states it has met. */
gboolean waylay_analysis_get_progress(WaylayAnalysis *self, guint *states);

/* Asks whether an escape is still open from @world; with NULL, stops asking. */
void waylay_analysis_probe(WaylayAnalysis *self, const WaylayWorld *world);
const WaylaySolution *waylay_analysis_get_prospect(WaylayAnalysis *self);

void waylay_analysis_want_scores(WaylayAnalysis *self, gboolean wanted);
const WaylayScore *waylay_analysis_get_score(WaylayAnalysis *self, WaylayStrategy strategy);

void waylay_analysis_want_ambush(WaylayAnalysis *self, gboolean wanted);
const WaylayAmbush *waylay_analysis_get_ambush(WaylayAnalysis *self);

gboolean waylay_analysis_is_busy(WaylayAnalysis *self);
