/* Where a run begins once play has parted it from the level, and which pieces the user placed. */
#pragma once

#include "core/scenario.h"

typedef struct {
  WaylayScenario *scenario;
  WaylayScenario *source; /* the document's, as it was */
  WaylayLevel *kept;      /* its level, with only the pieces that the user placed moved */
} WaylayRunStart;

WaylayRunStart *waylay_run_start_new(const WaylayScenario *source);
void waylay_run_start_free(WaylayRunStart *start);

/* @cell must be free. */
void waylay_run_start_place(WaylayRunStart *start, WaylayId id, WaylayCell cell);

/* Takes on the strategy and aim of @edited, so that they can be tried on the pieces as placed.
 * Fails if anything else was edited. */
gboolean waylay_run_start_follow(WaylayRunStart *start, const WaylayScenario *edited);

/* A start for @reloaded with the same pieces placed, each on the nearest cell that is free. */
WaylayRunStart *waylay_run_start_carry_over(const WaylayRunStart *start,
                                            const WaylayScenario *reloaded);

/* Allows the solver more than it had. */
void waylay_run_start_raise_budget(WaylayRunStart *start);

/* Whether any piece begins elsewhere than in the level; and any that the user placed. */
gboolean waylay_run_start_differs(const WaylayRunStart *start);
gboolean waylay_run_start_can_keep(const WaylayRunStart *start);
