/* The cheapest steps for one pursuer after a moving goal, without a new search on every tick.
 *
 * It floods once from where the pursuer stood and marks the cells on cheapest routes to the goal.
 * A move of the goal changes only the edge of the marked area, and the flood holds for as long as
 * the pursuer is inside it. On a large map that is hundreds of times less work. */
#pragma once

#include "field/flood.h"

#define WAYLAY_PURSUIT_BYTES (WAYLAY_FLOOD_BYTES + 1)

typedef struct WaylayPursuit WaylayPursuit;

WaylayPursuit *waylay_pursuit_new(WaylayGraph *graph, GCancellable *cancellable);
void waylay_pursuit_free(WaylayPursuit *pursuit);

/* Every step out of @from that begins a cheapest route to @goal. */
WaylayMoves waylay_pursuit_best_moves(WaylayPursuit *pursuit, WaylayCell from, WaylayCell goal);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WaylayPursuit, waylay_pursuit_free)
