/* A search for some escape that follows only so many worlds from each tick to the next. It proves
 * nothing when it fails, but its cost does not grow with the number of states that there are. */
#pragma once

#include "sim/tick.h"
#include "solve/allowance.h"

typedef struct {
  guint width;
  guint berth;    /* to keep */
  guint deadline; /* the most ticks to take */
  guint seed;     /* beams with different seeds make different choices */
  WaylayAllowance allowance;
  gsize max_bytes;
} WaylayBeamPlan;

/* The hero's cell at every tick of an escape from @world, or NULL. */
GArray *waylay_beam_search(const WaylayRules *rules, WaylayDistanceCache *distances,
                           const WaylayWorld *world, const WaylayBeamPlan *plan,
                           WaylayAllowance *spent, GCancellable *cancellable);
