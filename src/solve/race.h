/* The race between the hero and enemies that may move any way they like at their own pace. */
#pragma once

#include "sim/world.h"

typedef enum {
  WAYLAY_CLAIM_NOBODY,
  WAYLAY_CLAIM_HERO,
  WAYLAY_CLAIM_ENEMY,
  WAYLAY_CLAIM_TIE,
} WaylayClaim;

/* The hero's cell at every tick of the quickest route that no enemy could cut off, or NULL if
 * there is none. */
GArray *waylay_race_outrun(const WaylayRules *rules, const WaylayWorld *world,
                           GCancellable *cancellable);

/* A WaylayClaim for every index: who can be on that cell first. */
guint8 *waylay_race_territory(const WaylayRules *rules, const WaylayWorld *world,
                              GCancellable *cancellable);
