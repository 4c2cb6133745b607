/* Colours with roles: each pixel takes the role of the nearest. */
#pragma once

#include "io/image/pixels.h"
#include "io/symbols.h"

typedef struct {
  WaylayRgb colour;
  WaylayRole role; /* WAYLAY_NO_ROLE leaves the pixels nearest to it as they were sorted */
  gsize count;     /* of those pixels, once the palette has been applied */
} WaylaySwatch;

/* A GArray of WaylaySwatch: the colours among @roles. */
GArray *waylay_swatches_from_roles(const WaylaySymbols *roles);

gboolean waylay_swatches_have_role(const GArray *swatches, WaylayRole role);

/* NULL if there are none. */
WaylaySwatch *waylay_swatches_find_nearest(const GArray *swatches, WaylayRgb colour);

/* Sorts the pixels again, and marks those of each piece but a door. */
void waylay_swatches_apply(GArray *swatches, WaylayPixels *picture);
