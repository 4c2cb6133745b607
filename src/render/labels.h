/* The words on the map: each enemy's number and state, and who ends the run. */
#pragma once

#include "render/scene.h"

void waylay_draw_enemy_labels(const WaylayCanvas *canvas);
void waylay_draw_failure_label(const WaylayCanvas *canvas);
