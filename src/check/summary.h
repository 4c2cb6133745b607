/* The first pages of a report: the tally, plots of difficulty, and a table of the levels. */
#pragma once

#include "check/page.h"

void waylay_summary_write(WaylayPage *page, const GPtrArray *results);
