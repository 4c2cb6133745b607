/* Scans and photos: telling ink from paper, however unevenly that is lit. */
#pragma once

#include "io/image/pixels.h"

/* Sorts ink as wall and paper as floor; or, with @invert, light lines as wall and dark as floor. */
void waylay_paper_sort(WaylayPixels *picture, gboolean invert);
