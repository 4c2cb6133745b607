/* How far the hero can get on a level, escape or no escape. */
#pragma once

#include "sim/rules.h"
#include "solve/options.h"

/* By index: 1 for each cell on which the hero can end some tick neither caught nor seen. Every mark
 * is true; if the budget runs out, some are missing and @is_complete is FALSE. Returns NULL if
 * cancelled. */
guint8 *waylay_safe_cells(WaylayRules *rules, const WaylaySolveOptions *options,
                          gboolean *is_complete, GCancellable *cancellable);
