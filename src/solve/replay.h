/* Tries a schedule against the enemies. */
#pragma once

#include "sim/world.h"

/* The berth with which a hero that follows @schedule from @world arrives, or 0 if it does not. */
guint waylay_replay_berth(const WaylayRules *rules, const WaylayWorld *world,
                          const GArray *schedule, GCancellable *cancellable);
