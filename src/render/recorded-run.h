/* A run played ahead, so that any of its ticks can be drawn. One thread at a time. */
#pragma once

#include "render/scene.h"

typedef struct WaylayRecordedRun WaylayRecordedRun;

/* Takes @run, which is at tick 0, and plays it to its end or to @last_tick. */
WaylayRecordedRun *waylay_recorded_run_new(WaylayRules *rules, WaylayRun *run, guint last_tick,
                                           WaylayOverlayOptions options, GCancellable *cancellable);
void waylay_recorded_run_free(WaylayRecordedRun *recording);

const WaylayHistory *waylay_recorded_run_get_history(const WaylayRecordedRun *recording);

/* Sets the run of @scene to the kept tick nearest to @tick. It holds until the next call. */
void waylay_recorded_run_show(WaylayRecordedRun *recording, guint tick, WaylayScene *scene);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WaylayRecordedRun, waylay_recorded_run_free)
