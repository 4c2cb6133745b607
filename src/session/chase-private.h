/* Shared by chase.c, which keeps the run going, and chase-controls.c, which says how far. */
#pragma once

#include "session/chase.h"
#include "session/worker.h"

struct _WaylayChase {
  WaylayModel parent_instance;
  WaylayAnalysis *analysis;
  WaylayMessages *messages;
  WaylayWorker *runner;

  WaylayScenario *scene;
  WaylayRules *rules;
  WaylayRun *run; /* NULL while an errand has it */
  gboolean follows_escape;
  WaylayHistory *history;
  WaylayMoment moment;
  WaylayOutlook *outlook;
  WaylayOutlookOptions options;

  gboolean paused;
  guint interval;
  guint elapsed;
  guint ticks_owed;
  GQueue steps;         /* the user's, of WaylayDirection */
  gboolean awaits_step; /* one was sent from the moment on show */
};

/* Whether there is a moment on show, and the run goes on from it. */
gboolean waylay_chase_is_running(WaylayChase *self);

/* @tick must be in the history. */
void waylay_chase_show_tick(WaylayChase *self, guint tick);

/* Pays the ticks owed out of the history, sends for what is missing, and tells observers. */
void waylay_chase_proceed(WaylayChase *self);
