/* The highest rank at which a time flood still arrives, and the fewest ticks with it. */
#pragma once

#include "solve/attempt.h"
#include "solve/time-flood.h"

typedef struct {
  /* ARRIVED if any rank did. Otherwise how the flood at the lowest ended, and who was in the way.
   */
  WaylayFloodStatus status;
  WaylayEnemySet blockers;

  guint at_least;      /* the ticks that it takes at any rank */
  WaylayMerit ceiling; /* on an escape from these enemies alone */
} WaylayClimb;

/* Floods among @enemies, keeping out of their sight too if @cones, with at most @allowance of
 * states. The best escape from them is offered to @attempt. */
WaylayClimb waylay_ladder_climb(WaylayAttempt *attempt, const WaylayEnemySet *enemies,
                                gboolean cones, guint64 allowance);
