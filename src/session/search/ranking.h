/* Every algorithm timed on one question. It is worked out only while it is wanted, a row at a time.
 */
#pragma once

#include "search/result.h"
#include "session/model.h"

#define WAYLAY_TYPE_RANKING (waylay_ranking_get_type())
G_DECLARE_FINAL_TYPE(WaylayRanking, waylay_ranking, WAYLAY, RANKING, WaylayModel)

/* Each algorithm takes the heuristic and weight of @choice. @graph is that of @scenario; with NULL
 * for both, lets go of everything. The rows stay if the question is the same as before. */
void waylay_ranking_ask(WaylayRanking *self, WaylayGraph *graph, const WaylayScenario *scenario,
                        WaylaySearchChoice choice);

void waylay_ranking_set_wanted(WaylayRanking *self, gboolean wanted);

/* NULL until it is known. */
const WaylaySearchResult *waylay_ranking_get_row(WaylayRanking *self, WaylayAlgorithm algorithm);

gboolean waylay_ranking_is_busy(WaylayRanking *self);
