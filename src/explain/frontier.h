/* Where a level shuts, and the changes to its map and items that might open it there. */
#pragma once

#include "explain/ladder.h"

/* Proposes up to @breadth openings in walls and as many doors to remove, and a move for each key.
 * The inquiry must have found the cause and the region. @trouble holds cells near which the enemies
 * stop the hero, and may be empty. */
void waylay_propose_at_frontier(GPtrArray *ladders, const WaylayInquiry *inquiry,
                                const GArray *trouble, guint breadth);
