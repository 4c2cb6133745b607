/* What the generators share. Each draws on a grid of plain floor. Any change to the order in which
 * they draw random numbers changes every seed's map, which the tests forbid. */
#pragma once

#include "core/generate.h"

/* A map in the making. */
typedef struct {
  WaylayGrid *grid;
  GRand *rand;
  double density;
  const WaylayScenario *homes; /* where the pieces will stand, if those cells are left free */
} WaylayDraft;

/* These leave all their floor connected, so the pieces may settle anywhere. */
void waylay_draw_maze(const WaylayDraft *draft);
void waylay_draw_rooms(const WaylayDraft *draft);

/* These dig from one home to the others. */
void waylay_draw_scatter(const WaylayDraft *draft);
void waylay_draw_caves(const WaylayDraft *draft);
