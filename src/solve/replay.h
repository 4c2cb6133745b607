/* Tries a schedule against the enemies, through the tick. */
#pragma once

#include "field/distance-cache.h"
#include "sim/world.h"

typedef struct {
  guint berth;    /* with which the hero arrived, or 0 if it did not or came too near */
  guint offender; /* if an enemy stopped it or came too near: the position of that one */
} WaylayReplay;

/* Follows @schedule from @world. A berth under @narrowest fails, and one over @widest is not
 * measured. */
WaylayReplay waylay_replay(WaylayRules *rules, WaylayDistanceCache *distances,
                           const WaylayWorld *world, const GArray *schedule, guint narrowest,
                           guint widest, GCancellable *cancellable);

/* On a map this large, following enemies for one run takes a cache made for that. */
static inline gboolean
waylay_replay_is_costly(const WaylayRules *rules)
{
  return waylay_grid_n_indices(rules->graph->grid) >= 32768;
}
