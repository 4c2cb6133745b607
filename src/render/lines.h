/* Routes and trails. */
#pragma once

#include "render/marks.h"
#include "render/scene.h"

void waylay_draw_line(const WaylayCanvas *canvas, WaylayLine line, const GArray *cells);

/* Draws each step once: the dashes of a way back would fill the gaps of the way there. */
void waylay_draw_round(const WaylayCanvas *canvas, WaylayLine line, const GArray *cells);

/* The hero's @schedule, with arrows along it and a ring wherever it waits or turns back. One that
 * covers any ground twice keeps to its right, so that both directions can be read. */
void waylay_draw_plan(const WaylayCanvas *canvas, const GArray *schedule);

/* A round is drawn whole, so a trail along it would add nothing. */
static inline gboolean
waylay_enemy_leaves_trail(const WaylayEntity *enemy)
{
  return waylay_entity_get_route(enemy) == NULL;
}
