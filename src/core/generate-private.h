/* What the generators share. Each draws on a grid of plain floor. Any change to the order in which
 * they draw random numbers changes every seed's map, which the tests forbid. */
#pragma once

#include "core/generate.h"

/* A map in the making. */
typedef struct {
  WaylayGrid *grid;
  GRand *rand;
  double density;
  const WaylayLevel *homes; /* where the pieces will stand, if those cells are left free */
} WaylayDraft;

/* These leave all their floor connected, so the pieces may settle anywhere. */
void waylay_draw_maze(const WaylayDraft *draft);
void waylay_draw_rooms(const WaylayDraft *draft);

/* These dig from one home to the others. */
void waylay_draw_scatter(const WaylayDraft *draft);
void waylay_draw_caves(const WaylayDraft *draft);

/* This one brings its own pieces, which it puts in @level, a new one on the draft's grid. */
void waylay_draw_heist(const WaylayDraft *draft, WaylayLevel *level);

static inline int
waylay_draft_between(const WaylayDraft *draft, int first, int last)
{
  return g_rand_int_range(draft->rand, first, last + 1);
}

static inline int
waylay_draft_shorter_side(const WaylayDraft *draft)
{
  return MIN(draft->grid->width, draft->grid->height);
}
