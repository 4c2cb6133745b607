/* The moments of a run, kept so that it can be rewound. When they outgrow the memory bound, the
 * oldest are dropped. */
#pragma once

#include "sim/run.h"

#define WAYLAY_HISTORY_MEMORY_MIB 128

typedef struct WaylayHistory WaylayHistory;

WaylayHistory *waylay_history_new(WaylayRules *rules, gsize max_bytes);
void waylay_history_free(WaylayHistory *history);

/* Stores the moment after any that is kept, and forgets whatever followed that one. */
void waylay_history_record(WaylayHistory *history, const WaylayMoment *moment);

/* The first and last ticks that are kept. Something must have been recorded. */
guint waylay_history_first(const WaylayHistory *history);
guint waylay_history_last(const WaylayHistory *history);

void waylay_history_get(const WaylayHistory *history, guint tick, WaylayMoment *moment);
guint waylay_history_get_nearest(const WaylayHistory *history, guint tick);

/* Where the hero or enemy @id has been, over at most @max_ticks up to and including @tick. */
GArray *waylay_history_dup_trail(const WaylayHistory *history, WaylayId id, guint tick,
                                 guint max_ticks);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WaylayHistory, waylay_history_free)
