/* One search from a scenario's hero to its target, run to its end. It ignores keys and loot, and
 * takes every door to be open. */
#pragma once

#include "search/marking.h"

typedef struct {
  WaylaySearchChoice choice;
  WaylayGraph *graph;
  WaylayCell to;
  char *refusal; /* why it cannot serve this map or rule; then nothing below is set */

  gboolean found;
  double cost;
  guint expanded;
  GArray *route; /* with none to the target, a traced search's leads to the nearest cell */

  WaylayTrace *trace;     /* if it was traced */
  double microseconds;    /* if it was timed */
  WaylayMarking *marking; /* if it is a student's; the trace then stops short of any wrong step */
} WaylaySearchResult;

/* @graph is of the scenario's grid and rule. A result means nothing once cancelled. */
WaylaySearchResult *waylay_search_run_traced(WaylayGraph *graph, const WaylayScenario *scenario,
                                             WaylaySearchChoice choice, GCancellable *cancellable);

/* Repeats a short search until its time is steady. */
WaylaySearchResult *waylay_search_run_timed(WaylayGraph *graph, const WaylayScenario *scenario,
                                            WaylaySearchChoice choice, GCancellable *cancellable);

/* Follows a student's search, which expanded @cells in that order. */
WaylaySearchResult *waylay_search_run_marked(WaylayGraph *graph, const WaylayScenario *scenario,
                                             WaylaySearchChoice choice, const GArray *cells);

void waylay_search_result_free(WaylaySearchResult *result);

/* How many steps can be shown; 0 without a trace. A wrong step counts. */
guint waylay_search_result_n_steps(const WaylaySearchResult *result);

/* Translated: whose it is, such as "A* (Manhattan)". */
char *waylay_search_result_dup_title(const WaylaySearchResult *result);

/* Translated: a few words on how it stands after @step, such as "A*: step 12". */
char *waylay_search_result_dup_caption(const WaylaySearchResult *result, guint step);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WaylaySearchResult, waylay_search_result_free)
