/* How much an escape looks like a person's. Of two that are equally good, the one that costs less
 * here is shown: it walks less, turns less and stops less often. The cost is the same read forward
 * or backward. */
#pragma once

#include "core/moves.h"

#define WAYLAY_STYLE_STEP 8
#define WAYLAY_STYLE_TURN 2
#define WAYLAY_STYLE_STOP 1

/* What the cost of the next move depends on. */
typedef struct {
  guint8 direction; /* of the last step, or WAYLAY_WAIT before the first */
  guint8 is_waiting;
} WaylayGait;

#define WAYLAY_GAIT_START ((WaylayGait){WAYLAY_WAIT, FALSE})

/* The cost of a wait, or of a step onto ground that costs @ground. */
static inline guint
waylay_style_cost(WaylayGait *gait, WaylayDirection step, guint ground)
{
  const WaylayGait before = *gait;

  gait->is_waiting = step == WAYLAY_WAIT;
  if (step == WAYLAY_WAIT)
    return before.is_waiting ? 0 : WAYLAY_STYLE_STOP;
  gait->direction = (guint8)step;
  return ground * WAYLAY_STYLE_STEP + (guint)waylay_direction_is_diagonal(step) +
         (before.direction != step && before.direction != WAYLAY_WAIT ? WAYLAY_STYLE_TURN : 0);
}

/* The most that any way on can cost more with @gait than with @other. */
static inline guint
waylay_style_handicap(WaylayGait gait, WaylayGait other)
{
  return (gait.direction != other.direction ? WAYLAY_STYLE_TURN : 0) +
         (other.is_waiting && !gait.is_waiting ? WAYLAY_STYLE_STOP : 0);
}
