/* The background half of a chase. A run belongs to one job at a time and is handed back with the
 * result, so the main thread never touches it while it works. */
#pragma once

#include "session/chase/recording.h"
#include "solve/overlays.h"

typedef enum {
  WAYLAY_RUN_JOB_BUILD,   /* start a new run, and its rules if there are none yet */
  WAYLAY_RUN_JOB_ADVANCE, /* play a tick by the strategy */
  WAYLAY_RUN_JOB_STEER,   /* play the tick after the moment with the given step */
  WAYLAY_RUN_JOB_LOOK,    /* only find the overlays of the moment */
  WAYLAY_RUN_JOB_RECORD,  /* these two need no run, and find no overlays */
  WAYLAY_RUN_JOB_ROUNDS,
} WaylayRunJobKind;

/* It owns all that it points to. */
typedef struct {
  WaylayRunJobKind kind;
  WaylayLevel *level;
  WaylayRules *rules;
  GArray *escape;
  WaylayRun *run;
  WaylayDirection step;
  WaylayOverlayOptions options;

  /* Each of these is replaced by what the job comes to. */
  WaylayMoment moment;
  WaylayOverlays *overlays; /* they may be of earlier rules, whose groundwork is then reused */
  WaylayCensus census;
  WaylayRecording *recording;
  WaylayHistory *rounds;
} WaylayRunJob;

void waylay_run_job_work(gpointer data, GCancellable *cancellable);
void waylay_run_job_free(gpointer data);
