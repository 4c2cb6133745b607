/* The changes to one enemy that are worth trying, as ladders. */
#pragma once

#include "explain/ladder.h"

typedef enum {
  WAYLAY_TOWARD_GENTLER,
  WAYLAY_TOWARD_FIERCER,
} WaylayToward;

/* Settings that work one way go @toward it; those that only shift timing or place go both ways. */
void waylay_propose_for_enemy(GPtrArray *ladders, const WaylayLevel *level, WaylayId id,
                              WaylayToward toward);

/* Making it a kind that is easier to get past. */
void waylay_propose_demotion(GPtrArray *ladders, const WaylayLevel *level, WaylayId id);
