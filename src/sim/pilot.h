/* The hero's strategies: what it means to do from where it stands. */
#pragma once

#include "field/atlas.h"
#include "sim/world.h"

typedef struct WaylayPilot WaylayPilot;

/* @escape is the hero's cell at every tick, for outwit. Without one, outwit plays cautious. */
WaylayPilot *waylay_pilot_new(WaylayRules *rules, WaylayStrategy strategy, GArray *escape,
                              GCancellable *cancellable);
void waylay_pilot_free(WaylayPilot *pilot);

/* @world is the one that this pilot's own steps lead to at @tick. */
WaylayDirection waylay_pilot_choose(WaylayPilot *pilot, const WaylayWorld *world, guint tick);

/* Its whole plan from the present cell on. A cell that repeats is a wait or a rest. */
GArray *waylay_pilot_dup_route(WaylayPilot *pilot, const WaylayWorld *world, guint tick);

/* The direct strategy's cell at every tick from @world on; only its present one with no route. */
GArray *waylay_pilot_schedule_direct(const WaylayRules *rules, const WaylayWorld *world,
                                     GCancellable *cancellable);

/* Translated: a strategy's name, and one line on what it does. */
const char *waylay_strategy_title(WaylayStrategy strategy);
const char *waylay_strategy_summary(WaylayStrategy strategy);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WaylayPilot, waylay_pilot_free)
