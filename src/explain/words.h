/* A diagnosis in plain, translated words, the same in the window, on a terminal and in a report.
 * @level is always the one that was explained. */
#pragma once

#include "explain/diagnosis.h"

/* Such as "Guards 2 and 5 together stop the hero." NULL until the cause is known. */
char *waylay_describe_cause(const WaylayDiagnosis *diagnosis, const WaylayLevel *level);

/* The same for where no verdict is on show: it adds the tick limit, if the proof ends there. */
char *waylay_describe_loss(const WaylayDiagnosis *diagnosis, const WaylaySolution *solution,
                           const WaylayLevel *level);

/* These three are NULL while there is nothing to say. */
char *waylay_describe_region(const WaylayDiagnosis *diagnosis);
char *waylay_describe_tightest(const WaylayDiagnosis *diagnosis, const WaylayLevel *level);
char *waylay_describe_idle(const WaylayDiagnosis *diagnosis, const WaylayLevel *level);

/* Such as "Narrow Guard 5’s view to 70°". */
char *waylay_describe_change(const WaylayChange *change, const WaylayLevel *level);

/* What a suggestion under @topic achieves, such as "Margin 3, in 140 ticks". */
char *waylay_describe_effect(const WaylaySuggestion *suggestion, WaylayTopics topic);

/* What to add to a finished list under @topic: that it is empty, or cut short. NULL if neither. */
char *waylay_describe_shortfall(const WaylayDiagnosis *diagnosis, const WaylayLevel *level,
                                WaylayTopics topic);
