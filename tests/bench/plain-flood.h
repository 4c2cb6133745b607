/* The obvious way to solve a heist, as a baseline: for each margin in turn, a byte for every cell
 * and set of items, flooded tick by tick. It knows only a hero that takes one tick for a step. */
#pragma once

#include "sim/rules.h"

typedef struct {
  int margin; /* the widest, or -1 with no escape */
  guint ticks;
} PlainAnswer;

PlainAnswer plain_flood_solve(const WaylayRules *rules);
