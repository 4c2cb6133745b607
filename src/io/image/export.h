/* Waylay's own PNGs: a pixel for each cell, and a note that says so. */
#pragma once

#include "core/grid.h"
#include "io/image/survey.h"

#define WAYLAY_EXPORT_KEY "tEXt::Waylay"

GBytes *waylay_export_write(const WaylayGrid *grid, GError **error);

/* Whether the sorted @picture, which came with @note, still has a map's cells, and if so how many.
 * An image editor keeps the note, whatever it does to the picture. */
gboolean waylay_export_find_size(const WaylayPixels *picture, const WaylaySurvey *survey,
                                 const char *note, WaylayCell *size);
