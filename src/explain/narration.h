/* What the hero is up to at each tick of a run, in words. It is worked out from the route and the
 * enemies alone, so it holds for any level and any strategy. */
#pragma once

#include "sim/history.h"

typedef enum {
  WAYLAY_INTENT_HEAD,  /* for the target, with nothing in the way */
  WAYLAY_INTENT_DASH,  /* the same, with an enemy to outrun or to slip past */
  WAYLAY_INTENT_FETCH, /* a key or loot */
  WAYLAY_INTENT_LURE,  /* away from its goal, drawing off a pursuer that bars the way */
  WAYLAY_INTENT_BAIT,  /* still, until such a pursuer has come out */
  WAYLAY_INTENT_WAIT,  /* for an enemy on its round to pass */
  WAYLAY_INTENT_HIDE,  /* the same, in cover */
  WAYLAY_INTENT_LURK,  /* for an enemy that stays put to turn */
  WAYLAY_INTENT_AVOID, /* out of its way, to keep clear of an enemy */
} WaylayIntent;

/* A stretch of the run with one intent. It lasts until the next one begins. */
typedef struct {
  guint tick;
  WaylayIntent intent;
  WaylayId subject; /* the item or enemy that it is about, or WAYLAY_NO_ID */
} WaylayPhase;

/* The WaylayPhases of the run in @history, which must still have its tick 0. They are in order, the
 * first at tick 0; a run that ends there has none. They are meaningless once cancelled. */
GArray *waylay_narrate(WaylayRules *rules, const WaylayHistory *history, GCancellable *cancellable);

/* The one that @tick falls in, or NULL if there are none. */
const WaylayPhase *waylay_phases_find(const GArray *phases, guint tick);

/* Translated, such as "Waiting for guard 3 to pass". */
char *waylay_phase_describe(const WaylayPhase *phase, const WaylayLevel *level);
