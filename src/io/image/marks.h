/* Marks: the two dots of colour on a black and white picture that show the start and the goal. */
#pragma once

#include "io/image/patches.h"

typedef struct {
  guint n_dots;        /* small patches of strong colour, where those are all the colour there is */
  WaylayPatch dots[8]; /* the first of them */
  gboolean found;      /* there are two, of different hues: the hero, then the target */
} WaylayMarks;

/* @picture must have been sorted, and is left so. Only the @coloured_rows are looked at. */
WaylayMarks waylay_marks_find(WaylayPixels *picture, const guint8 *coloured_rows);

/* Sorts @mark as floor, and with it the rim where its colour fades into the floor's. */
void waylay_mark_erase(WaylayPixels *picture, const WaylayPatch *mark);

/* Whether @pixel is a blend of @ink and white, with too little black in it to be part of a wall. */
gboolean waylay_is_tint_of(WaylayRgb pixel, WaylayRgb ink);
