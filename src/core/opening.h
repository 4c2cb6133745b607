/* The opening scene, and where pieces go on a map that brings none of its own. */
#pragma once

#include "core/scenario.h"

WaylayScenario *waylay_opening_new(void);

/* Default settings on @grid, with the opening positions scaled to fit. Fails if it is all wall. */
WaylayScenario *waylay_opening_new_on(WaylayGrid *grid, GPtrArray *notices, GError **error);

/* Where the hero, the target or the enemy belongs on a map of this size. It may be a wall. */
WaylayCell waylay_opening_cell(const WaylayGrid *grid, WaylayEntityType type);

/* The notice, if any, that waylay_opening_new_on() gave about one of those three. */
void waylay_opening_explain(const WaylayLevel *level, WaylayEntityType type, GPtrArray *notices);
