/* One algorithm tried on one question: the background half of Search mode. */
#pragma once

#include "core/scenario.h"
#include "search/search.h"

#include <gio/gio.h>

typedef struct {
  WaylayHeuristic heuristic;
  double weight;
} WaylayTuning;

typedef struct {
  WaylayAlgorithm algorithm;
  char *refusal; /* why it cannot serve this map or rule; then nothing else is set */
  gboolean optimal;
  gboolean found;
  double cost;
  guint expanded;
  GArray *route; /* with none to the target, to the nearest cell that can be reached */

  WaylayTrace *trace;  /* if it was watched */
  double microseconds; /* if it was timed */
} WaylayTrial;

/* Searches from the hero of @scene to its target. The result is meaningless once cancelled. */
WaylayTrial *waylay_trial_watch(WaylayGraph *graph, const WaylayScenario *scene,
                                WaylayAlgorithm algorithm, WaylayTuning tuning,
                                GCancellable *cancellable);
WaylayTrial *waylay_trial_time(WaylayGraph *graph, const WaylayScenario *scene,
                               WaylayAlgorithm algorithm, WaylayTuning tuning,
                               GCancellable *cancellable);

void waylay_trial_free(WaylayTrial *trial);

/* Whether a watched search shows its result at @step, rather than work in progress. */
gboolean waylay_trial_is_over(const WaylayTrial *trial, guint step);

/* Translated: what @step did or, at the end, what the search found. */
char *waylay_trial_describe_step(const WaylayTrial *trial, guint step);

/* Translated: where the trace stops short of the search; NULL if it is whole. */
char *waylay_trial_describe_cut(const WaylayTrial *trial);

/* Translated: what the search knew of @cell at @step. */
char *waylay_trial_describe_cell(const WaylayTrial *trial, guint step, WaylayCell cell);
