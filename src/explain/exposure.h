/* Where cover or a wall would most shield a route from some enemies. */
#pragma once

#include "explain/inquiry.h"

/* Up to @max_cells free cells, the most promising first: those on which @route is threatened for
 * longest by @enemies, which are ids, and those that the most lines of sight to it cross. */
GArray *waylay_find_exposed_cells(WaylayInquiry *inquiry, const GArray *route,
                                  const GArray *enemies, guint max_cells);
