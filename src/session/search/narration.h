/* Words for what a search is doing. All are translated. */
#pragma once

#include "render/search-view.h"

/* What has just happened in @view of @result: why its cell won, what became of the latest neighbour
 * or, at the end, what the search found. */
char *waylay_narrate_step(const WaylaySearchResult *result, const WaylaySearchView *view);

/* What the search knows of @cell. */
char *waylay_narrate_cell(const WaylaySearchView *view, WaylayCell cell);

/* Where the trace stops short of the search; NULL if it is whole. */
char *waylay_narrate_cut(const WaylaySearchResult *result);

/* Whether @cell is a right guess at the one that @step expands, and why. */
char *waylay_narrate_guess(const WaylayTrace *trace, guint step, WaylayCell cell);
