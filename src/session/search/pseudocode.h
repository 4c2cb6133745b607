/* The few lines that every search here follows, and the one that it is at. */
#pragma once

#include "render/search-view.h"

typedef enum {
  WAYLAY_CODE_START,
  WAYLAY_CODE_TAKE,
  WAYLAY_CODE_FINISH,
  WAYLAY_CODE_NEIGHBOURS,
  WAYLAY_CODE_OPEN,
  WAYLAY_CODE_IMPROVE,
  WAYLAY_CODE_GIVE_UP,
  WAYLAY_N_CODE_LINES,
} WaylayCodeLine;

/* Translated, without its indent. */
const char *waylay_pseudocode_get_text(WaylayAlgorithm algorithm, WaylayCodeLine line);

WaylayCodeLine waylay_pseudocode_locate(const WaylaySearchResult *result,
                                        const WaylaySearchView *view);
