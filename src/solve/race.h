/* The race between the hero and enemies that may move any way they like at their own pace. */
#pragma once

#include "sim/world.h"

typedef enum {
  WAYLAY_CLAIM_NOBODY,
  WAYLAY_CLAIM_HERO,
  WAYLAY_CLAIM_ENEMY,
  WAYLAY_CLAIM_TIE,
} WaylayClaim;

/* A tick for every index, all WAYLAY_UNREACHED. */
guint *waylay_race_ticks_new(const WaylayRules *rules);

/* By index: the first tick at which any enemy with all of @traits can be there. A resting enemy is
 * taken to be ready, which errs on the safe side. */
guint *waylay_race_arrivals(const WaylayRules *rules, const WaylayWorld *world, WaylayTraits traits,
                            GCancellable *cancellable);

/* A WaylayClaim for every index: who can be on that cell first. */
guint8 *waylay_race_territory(const WaylayRules *rules, const WaylayWorld *world,
                              GCancellable *cancellable);
