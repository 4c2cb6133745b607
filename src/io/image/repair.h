/* Opening the passages, dead ends and rooms that fitting has shut. */
#pragma once

#include "io/image/plan.h"

/* Returns whether the plan then holds the picture. It gives up on opening its @max_ways-th way.
 * @anchored receives the open cell that stands for each anchor, or WAYLAY_NO_FRAGMENT. */
gboolean waylay_plan_repair(WaylayPlan *plan, guint max_ways, guint32 *anchored);
