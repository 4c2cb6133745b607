/* The hero's strategies: what it means to do from where it stands. */
#pragma once

#include "field/distance-cache.h"
#include "sim/world.h"

typedef struct WaylayPilot WaylayPilot;

/* @escape is the hero's cell at every tick, for outwit. Without one, outwit plays cautious. */
WaylayPilot *waylay_pilot_new(WaylayRules *rules, WaylayPolicy policy, GArray *escape,
                              GCancellable *cancellable);
void waylay_pilot_free(WaylayPilot *pilot);

/* @world is the one that this pilot's own steps lead to at @tick. */
WaylayDirection waylay_pilot_choose(WaylayPilot *pilot, const WaylayWorld *world, guint tick);

/* Its plan from the present cell on: all of it, or as far as the next item for one that searches on
 * every tick. A cell that repeats is a wait or a rest. */
GArray *waylay_pilot_dup_route(WaylayPilot *pilot, const WaylayWorld *world, guint tick);

/* The direct strategy's cell at every tick from @world on; only its present one with no route. */
GArray *waylay_pilot_schedule_direct(const WaylayRules *rules, const WaylayWorld *world,
                                     GCancellable *cancellable);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WaylayPilot, waylay_pilot_free)
