/* How a run will go if nobody interferes. */
#pragma once

#include "sim/history.h"
#include "sim/run.h"

typedef struct {
  GArray *schedule; /* the hero's cell at every tick */
  WaylayMoment end;
} WaylayForecast;

/* Plays @run until it ends, is at @last_tick or is cancelled. Each moment goes into @history,
 * unless that is NULL. */
WaylayForecast waylay_forecast_play(WaylayRun *run, guint last_tick, WaylayHistory *history,
                                    GCancellable *cancellable);
void waylay_forecast_clear(WaylayForecast *forecast);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(WaylayForecast, waylay_forecast_clear)
