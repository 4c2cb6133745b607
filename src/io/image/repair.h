/* Opening the passages, dead ends and rooms that fitting has shut. */
#pragma once

#include "io/image/plan.h"

/* Returns whether the plan then holds the picture. Unless @persist, it gives up as soon as that is
 * unlikely. @anchored receives the open cell that stands for each anchor, or WAYLAY_NO_FRAGMENT. */
gboolean waylay_plan_repair(WaylayPlan *plan, gboolean persist, guint32 *anchored);
