/* Scenes of any size, the same on every machine. */
#pragma once

#include "core/generate.h"

/* A generated square map with the opening pieces on it. */
WaylayScenario *scene_generate(WaylayGenerator generator, int side);

/* The opening scene with its walls stretched to a larger map, so that the hero needs a lure. */
WaylayScenario *scene_stretch_opening(int side);

/* Moves the one enemy to the free cell nearest to a point given in hundredths of the map. */
void scene_move_enemy(WaylayScenario *scenario, int x_percent, int y_percent);

/* A stealth level of open floor, with two pieces of loot and guards that walk short rounds. */
WaylayScenario *scene_post_guards(int side, int n_guards);
