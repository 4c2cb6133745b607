/* The why behind the verdict on show, worked out in the background and filled in as it is found.
 * Only the cause of a lost level is looked for unasked; the rest waits until it is unfolded. */
#pragma once

#include "explain/diagnosis.h"
#include "render/scene.h"
#include "session/document/document.h"

#define WAYLAY_TYPE_EXPLANATION (waylay_explanation_get_type())
G_DECLARE_FINAL_TYPE(WaylayExplanation, waylay_explanation, WAYLAY, EXPLANATION, WaylayModel)

WaylayExplanation *waylay_explanation_new(WaylayDocument *document);

/* Explains @solution, the last word on @start, whose level @rules were made from. */
void waylay_explanation_start(WaylayExplanation *self, WaylayRules *rules,
                              const WaylayScenario *start, const WaylaySolution *solution);

/* Cancels the work, and forgets what was found. */
void waylay_explanation_clear(WaylayExplanation *self);

/* All three are NULL between a clear and a start. */
const WaylayLevel *waylay_explanation_get_level(WaylayExplanation *self);
const WaylaySolution *waylay_explanation_get_solution(WaylayExplanation *self);
const WaylayDiagnosis *waylay_explanation_get_diagnosis(WaylayExplanation *self);

/* Whether more of the diagnosis is to come; and whether that or a preview is. */
gboolean waylay_explanation_is_looking(WaylayExplanation *self);
gboolean waylay_explanation_is_busy(WaylayExplanation *self);

void waylay_explanation_set_unfolded(WaylayExplanation *self, gboolean unfolded);

/* Asks for the topic of harder or easier, in place of the other; or for neither, with 0. */
void waylay_explanation_set_tuning(WaylayExplanation *self, WaylayTopics topic);
WaylayTopics waylay_explanation_get_tuning(WaylayExplanation *self);

/* The topic whose suggestions are on offer: fixes, the tuning that was asked for, or 0. And
 * those found so far, or NULL. */
WaylayTopics waylay_explanation_get_offer(WaylayExplanation *self);
const GPtrArray *waylay_explanation_get_suggestions(WaylayExplanation *self);

/* Whether a tightest moment is on show, and its tick. */
gboolean waylay_explanation_get_tightest(WaylayExplanation *self, guint *tick);

/* Shows @suggestion and its escape in place of the run, until this is called with NULL. */
void waylay_explanation_preview(WaylayExplanation *self, WaylaySuggestion *suggestion);
const WaylaySuggestion *waylay_explanation_get_previewed(WaylayExplanation *self);

/* Whether it is about the document's level, rather than a run in which pieces were placed. */
gboolean waylay_explanation_can_apply(WaylayExplanation *self);

/* As one edit of the document. */
void waylay_explanation_apply(WaylayExplanation *self, const WaylaySuggestion *suggestion);

/* Adds the findings. */
void waylay_explanation_fill_scene(WaylayExplanation *self, WaylayScene *scene);

/* Replaces the level and its run with the preview, and returns whether there is one. It is for the
 * map alone, so that nothing moves under the pointer. */
gboolean waylay_explanation_show_preview(WaylayExplanation *self, WaylayScene *scene);
