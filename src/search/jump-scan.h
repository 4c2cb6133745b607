/* The textbook's jump(), which a traced jump point search uses. Private to this layer. */
#pragma once

#include "search/jump-table.h"
#include "search/trace.h"

/* Scans from @from in @direction, and to either side along a sweep, recording all of it in @trace.
 * Returns the number of steps to the jump point or @target at which it stops, or 0 at a dead end.
 */
int waylay_jump_scan(const WaylayJumpTable *table, WaylayCell from, WaylayDirection direction,
                     WaylayCell target, WaylayTrace *trace);
