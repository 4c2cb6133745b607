/* How each strategy fares on one level. */
#pragma once

#include "sim/tick.h"

typedef struct {
  WaylayOutcome outcome;
  guint ticks;
  guint closest; /* the nearest that an enemy came, up to waylay_run_horizon() */
} WaylayScore;

/* Plays the strategy of @policy to the end. @escape is as for waylay_run_new(). */
WaylayScore waylay_score_strategy(WaylayRules *rules, WaylayPolicy policy, GArray *escape,
                                  GCancellable *cancellable);
