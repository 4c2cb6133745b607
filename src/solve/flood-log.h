/* What a time flood held at each tick, kept as the changes to each word, to be read backward. */
#pragma once

#include "solve/time-flood.h"

typedef struct WaylayFloodLog WaylayFloodLog;

/* @flood must outlive it. */
WaylayFloodLog *waylay_flood_log_new(const WaylayTimeFlood *flood, gsize max_bytes);
void waylay_flood_log_free(WaylayFloodLog *log);

/* Call it after each tick of the flood. Returns FALSE if there is no room. */
gboolean waylay_flood_log_record(WaylayFloodLog *log);

/* Promises that no later tick will be asked about. */
void waylay_flood_log_rewind(WaylayFloodLog *log, guint tick);

/* Whether the hero of @layer could be on @bit at the end of @tick: with no rest to come, or at all.
 */
gboolean waylay_flood_log_was_ready(WaylayFloodLog *log, guint layer, guint bit, guint tick);
gboolean waylay_flood_log_was_occupied(WaylayFloodLog *log, guint layer, guint bit, guint tick);

/* The first tick at which it was ready there. It must have been at some tick. */
guint waylay_flood_log_first_ready(const WaylayFloodLog *log, guint layer, guint bit);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WaylayFloodLog, waylay_flood_log_free)
