/* Makes an escape from enemies that react to the hero look more like a person's. */
#pragma once

#include "solve/attempt.h"

/* The attempt's escape with stretches of it replaced by straight legs and plain waits, wherever
 * that keeps its ticks and berth. NULL if nothing was changed. */
GArray *waylay_smooth(WaylayAttempt *attempt);
