/* How a run will go if nobody interferes. */
#pragma once

#include "sim/run.h"

typedef struct {
  GArray *schedule; /* the hero's cell at every tick */
  WaylayMoment end;
} WaylayForecast;

/* Plays the run that waylay_run_new() would make, to its end. Returns NULL if cancelled. */
WaylayForecast *waylay_forecast_new(WaylayRules *rules, WaylayPolicy policy, GArray *escape,
                                    GCancellable *cancellable);
void waylay_forecast_free(WaylayForecast *forecast);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WaylayForecast, waylay_forecast_free)
