/* Patches: marked pixels that touch, if only at a corner. Gathering them takes off their marks. */
#pragma once

#include "io/image/pixels.h"

typedef struct {
  WaylayRole role;
  WaylayRgb colour; /* the mean of its pixels, in which the strong ones count for most */
  gsize count;
  WaylayCell centre; /* the pixel of it that is nearest to its middle */
  WaylayCell first;  /* the corners of its box */
  WaylayCell last;
} WaylayPatch;

/* A GArray of WaylayPatch, in reading order: at most @limit + 1, so that too many show. The pixels
 * of a patch have one hue if @by_hue, and otherwise one role. */
GArray *waylay_patches_gather(WaylayPixels *picture, gboolean by_hue, guint limit);

/* Gives @sort to each patch of at most @count pixels. */
void waylay_patches_erase_small(WaylayPixels *picture, gsize count, guint8 sort);

/* In degrees from red, through green at 120. */
int waylay_rgb_hue(WaylayRgb colour);

/* Whether two hues would go by one name. */
gboolean waylay_hues_match(int a, int b);
