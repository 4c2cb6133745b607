/* A run played to its end ahead of time, so that all of it can be scrubbed, plotted and told. */
#pragma once

#include "explain/narration.h"
#include "sim/forecast.h"

typedef struct {
  WaylayHistory *history; /* for its user to take */
  WaylayForecast forecast;
  GArray *phases;   /* see explain/narration.h */
  gboolean is_flat; /* the nearest enemy is always as near */
} WaylayRecording;

/* The arguments are as for waylay_run_new(). NULL if cancelled, or if the run is too long for a map
 * of its size. */
WaylayRecording *waylay_recording_new(WaylayRules *rules, WaylayPolicy policy, GArray *escape,
                                      GCancellable *cancellable);
void waylay_recording_free(WaylayRecording *recording);

/* The enemies on their rounds with no hero, after @start, until each has been all the way round. */
WaylayHistory *waylay_record_rounds(WaylayRules *rules, const WaylayMoment *start,
                                    GCancellable *cancellable);
