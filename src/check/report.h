/* The results of a check as a PDF: a summary that plots difficulty across the levels, then a page
 * for each with its picture, verdict and fixes. Names and reasons stay text. */
#pragma once

#include "check/result.h"

/* What a report shows of each level, for the check to find out. */
#define WAYLAY_REPORT_TOPICS (WAYLAY_TOPIC_FIXES | WAYLAY_TOPIC_TIGHTEST)

GBytes *waylay_report_encode(const GPtrArray *results, GError **error);
