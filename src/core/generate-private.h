/* What the generators share. Each draws on a grid of plain floor. Any change to the order in which
 * they draw random numbers changes every seed's map, which the tests forbid. */
#pragma once

#include "core/generate.h"

typedef struct {
  WaylayGrid *grid;
  GRand *rand;
  double density;
  const WaylayScenario *homes; /* where the pieces will stand, if those cells are left free */
} WaylayCanvas;

/* These leave all their floor connected, so the pieces may settle anywhere. */
void waylay_draw_maze(const WaylayCanvas *canvas);
void waylay_draw_rooms(const WaylayCanvas *canvas);

/* These dig from one home to the others. */
void waylay_draw_scatter(const WaylayCanvas *canvas);
void waylay_draw_caves(const WaylayCanvas *canvas);

/* Fills the rectangle that has @a and @b as opposite corners, as far as it is on the map. */
void waylay_canvas_fill(const WaylayCanvas *canvas, WaylayCell a, WaylayCell b, guint8 ground);
