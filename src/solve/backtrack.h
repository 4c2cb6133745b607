/* One escape out of the many that a time flood holds, chosen to look like a person's: it takes few
 * steps, turns little, and waits in place. */
#pragma once

#include "solve/time-flood.h"

/* Floods by @plan, which is known to arrive, and returns the hero's cell at every tick. It weighs
 * up to @width partial routes at each tick. Returns NULL if cancelled or short of memory. */
GArray *waylay_backtrack(WaylayTimeline *timeline, const WaylayFloodPlan *plan, guint width,
                         gsize max_bytes);
