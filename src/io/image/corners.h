/* Closing the corners through which a diagonal step would cross a thin, slanting wall. */
#pragma once

#include "io/image/plan.h"

/* Closes only cells that no way needs, and none of the @anchored. */
void waylay_plan_seal_corners(WaylayPlan *plan, const guint32 *anchored);
