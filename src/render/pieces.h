/* The hero, the target and the enemies, with what surrounds them. */
#pragma once

#include "render/scene.h"

/* The soft tint of the avoidance radius. */
void waylay_draw_avoidance(const WaylayCanvas *canvas);

void waylay_draw_pieces(const WaylayCanvas *canvas);
