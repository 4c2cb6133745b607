/* A function for each topic. Each sets its own members of the inquiry's diagnosis. */
#pragma once

#include "explain/inquiry.h"

void waylay_find_cause(WaylayInquiry *inquiry);
void waylay_find_region(WaylayInquiry *inquiry);
void waylay_find_fixes(WaylayInquiry *inquiry);
void waylay_find_tightest(WaylayInquiry *inquiry);
void waylay_find_idle(WaylayInquiry *inquiry);
void waylay_find_harder(WaylayInquiry *inquiry);
void waylay_find_easier(WaylayInquiry *inquiry);

/* The ids of some enemies of @level, which @proof shows to have no escape, that leave none by
 * themselves. Unless that cuts the topic short, none of them can be dropped. */
GArray *waylay_find_culprits(WaylayInquiry *inquiry, const WaylayLevel *level,
                             const WaylaySolution *proof);
