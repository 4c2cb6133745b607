/* The opening scene, and where pieces go on a map that brings none of its own. */
#pragma once

#include "core/scenario.h"

WaylayScenario *waylay_opening_new(void);

/* Default settings on @grid, with the opening positions scaled to fit. Fails if it is all wall. */
WaylayScenario *waylay_opening_new_on(WaylayGrid *grid, GPtrArray *notices, GError **error);

/* The notice, if any, that waylay_opening_new_on() gave about one of its three pieces. */
void waylay_opening_explain(const WaylayScenario *scenario, WaylayPiece piece, GPtrArray *notices);

/* Moves each piece that is on a wall or off the map to the nearest cell that is free and, if
 * there is room, empty. The grid must have a free cell. */
void waylay_rescue_pieces(WaylayScenario *scenario, GPtrArray *notices);
