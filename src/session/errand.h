/* The background half of a chase. A run belongs to one job at a time and is handed back with the
 * result, so the main thread never touches it while it works. */
#pragma once

#include "session/worker.h"
#include "solve/outlook.h"

typedef enum {
  WAYLAY_ERRAND_BUILD,   /* start a new run, and its rules if there are none yet */
  WAYLAY_ERRAND_ADVANCE, /* play a tick by the strategy */
  WAYLAY_ERRAND_STEER,   /* play the tick after the moment with the given step */
  WAYLAY_ERRAND_LOOK,    /* only find the outlook of the moment */
} WaylayErrandKind;

typedef struct {
  WaylayErrandKind kind;
  WaylayScenario *scene;
  WaylayRules *rules;
  GArray *escape;
  WaylayRun *run;
  WaylayDirection step;
  WaylayOutlookOptions options;
  WaylayMoment moment;    /* on return, the moment that was reached */
  WaylayOutlook *outlook; /* and its outlook */
} WaylayErrand;

void waylay_errand_run(gpointer errand, GCancellable *cancellable);
void waylay_errand_free(gpointer errand);
