/* Routes and trails. */
#pragma once

#include "render/marks.h"
#include "render/scene.h"

void waylay_draw_line(const WaylayCanvas *canvas, WaylayLine line, const GArray *cells);

/* Arrows along the hero's @schedule, and a ring wherever it waits or doubles back. */
void waylay_draw_plan_marks(const WaylayCanvas *canvas, const GArray *schedule);
