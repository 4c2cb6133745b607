/* Every line of a chase: trails, rounds, routes, and the line of sight that ends a run. */
#pragma once

#include "render/scene.h"

void waylay_draw_routes(const WaylayCanvas *canvas);
