/* Sorting a picture's pixels into roles: by the user's colours, by a threshold, and by its marks.
 */
#pragma once

#include "io/image/patches.h"
#include "io/image/survey.h"
#include "io/import.h"

/* Fills in the sorts of @picture and lists its colours as symbols, or asks and follows the best
 * guess. Returns the pieces but for doors, as a GArray of WaylayPatch. */
GArray *waylay_pixels_sort(WaylayPixels *picture, WaylayImport *import, WaylaySurvey *survey,
                           GError **error);

/* The rule by which a pixel is floor under @options, with advice if another threshold suits. */
char *waylay_threshold_explain(const WaylayImportOptions *options, const WaylaySurvey *survey);
