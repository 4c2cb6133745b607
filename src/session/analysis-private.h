/* Shared by analysis.c, which holds what is known, and analysis-jobs.c, which finds it out. */
#pragma once

#include "session/analysis.h"
#include "session/worker.h"

struct _WaylayAnalysis {
  WaylayModel parent_instance;
  WaylayScenario *scene;
  WaylayRules *rules;
  guint report_timeout;

  WaylayWorker *solver;
  WaylaySolution *solutions[WAYLAY_N_AIMS];
  gboolean stopped;
  gint *states; /* shared with the running solve */
  gint64 solve_began;

  WaylayWorld *probed;
  WaylaySolution *prospect;

  WaylayWorker *scorer;
  gboolean wants_scores;
  WaylayScore scores[WAYLAY_N_STRATEGIES];
  guint n_scores;

  WaylayWorker *ambusher;
  gboolean wants_ambush;
  WaylayAmbush *ambush;
};

/* Starts whatever is wanted and not yet under way, and tells observers. */
void waylay_analysis_proceed(WaylayAnalysis *self);
