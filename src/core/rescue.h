/* Moving pieces that a change of the map has left with nowhere to stand. The grid must have a free
 * cell, and the level must not be shared. */
#pragma once

#include "core/level.h"

/* Moves each entity that is not on a free cell to the nearest that is free and, if there is room,
 * empty; and each such stop to the nearest free cell. */
void waylay_rescue(WaylayLevel *level, GPtrArray *notices);

/* The same, and moves an entity off a cell that an earlier one has. */
void waylay_rescue_and_part(WaylayLevel *level);

/* The notice that @id is no longer at @from, if it is not. */
void waylay_rescue_explain(const WaylayLevel *level, WaylayId id, WaylayCell from,
                           GPtrArray *notices);
