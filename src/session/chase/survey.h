/* What is worked out beside a verdict, in the background and only while it is wanted: how each
 * strategy fares, and the ambush map. */
#pragma once

#include "session/chase/analysis.h"
#include "solve/ambush.h"
#include "solve/comparison.h"

#define WAYLAY_TYPE_SURVEY (waylay_survey_get_type())
G_DECLARE_FINAL_TYPE(WaylaySurvey, waylay_survey, WAYLAY, SURVEY, WaylayModel)

/* It follows the scenario of @analysis. */
WaylaySurvey *waylay_survey_new(WaylayAnalysis *analysis);

void waylay_survey_want_scores(WaylaySurvey *self, gboolean wanted);
const WaylayScore *waylay_survey_get_score(WaylaySurvey *self, WaylayStrategy strategy);

void waylay_survey_want_ambush(WaylaySurvey *self, gboolean wanted);
const WaylayAmbush *waylay_survey_get_ambush(WaylaySurvey *self);

gboolean waylay_survey_is_busy(WaylaySurvey *self);
