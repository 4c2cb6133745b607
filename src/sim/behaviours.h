/* How each kind of enemy behaves: a table of states for the machine. */
#pragma once

#include "field/distance-cache.h"
#include "sim/machine.h"
#include "sim/world.h"

/* One enemy during its turn: what its states may know. */
struct WaylayAgent {
  WaylayEnemy *enemy;
  const WaylayEntity *entity;
  const WaylayCell *hero; /* NULL if it plays without one */
  gboolean sees_hero;

  const WaylayRules *rules;
  WaylayDistanceCache *distances;
  guint number;
};

/* An enemy starts in the first row of its table. A packed world keeps its heading and facing only
 * if its kind walks or sees, and its state, post and timer only if it sees. */
extern const WaylayState *const waylay_behaviours[WAYLAY_N_KINDS];
