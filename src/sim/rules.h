/* A scenario made ready to play. It never changes, and threads share it by reference. */
#pragma once

#include "field/flood.h"
#include "sim/kinds.h"

typedef struct {
  WaylayScenario *scenario;
  WaylayGraph *graph;
  const WaylayKind *kinds[WAYLAY_MAX_ENEMIES];
  WaylayFlood *to_target;
  guint tick_limit; /* a run that lasts this long is a stalemate */
  guint berth_cap;  /* a wider berth than this counts for no more */
} WaylayRules;

/* The scenario's pieces and kinds must have passed their checks. Returns NULL if cancelled. */
WaylayRules *waylay_rules_new(const WaylayScenario *scenario, GCancellable *cancellable);
WaylayRules *waylay_rules_ref(WaylayRules *rules);
void waylay_rules_unref(WaylayRules *rules);

/* The fewest ticks in which a hero that is ready to move could arrive from @cell with nobody in
 * its way, or WAYLAY_UNREACHED. */
guint waylay_rules_ticks_to_target(const WaylayRules *rules, WaylayCell cell);

/* The hero's cell at every tick as it walks @route without a pause, after resting for @rest. */
GArray *waylay_rules_schedule(const WaylayRules *rules, const GArray *route, guint rest);

static inline WaylayMoves
waylay_rules_moves(const WaylayRules *rules, WaylayCell cell)
{
  return rules->graph->moves[waylay_grid_index(rules->graph->grid, cell)];
}

/* The ticks that a step onto @cell takes. The piece moves in the first and rests in the others. */
static inline int
waylay_rules_step_ticks(const WaylayRules *rules, int pace, WaylayCell cell)
{
  return pace * rules->graph->grid->ground[waylay_grid_index(rules->graph->grid, cell)];
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WaylayRules, waylay_rules_unref)
