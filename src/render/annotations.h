/* What a search knows, drawn on the map. These are for a scene that has a search. */
#pragma once

#include "render/scene.h"

/* Under the pieces: the route so far and, in a jump point search, its leaps and scans. */
void waylay_draw_search_lines(const WaylayCanvas *canvas);

/* Over them: the present cell and, as room allows, an arrow to each cell's parent and its numbers.
 */
void waylay_draw_annotations(const WaylayCanvas *canvas);
