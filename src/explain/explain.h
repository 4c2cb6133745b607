/* Why a level cannot be won and what would change that or, if it can, what makes it hard.
 *
 * Every answer comes from solving variants of the level. Like the solver, this counts states rather
 * than time, so the same input always gives the same diagnosis. */
#pragma once

#include "explain/inquiry.h"

/* The topics that have something to say about a level with @verdict. */
WaylayTopics waylay_topics_for(WaylayVerdict verdict);

/* Adds to @diagnosis the answers to those of @topics that suit the verdict and are not yet
 * finished.
 * @monitor may be NULL. Returns FALSE if cancelled, and @diagnosis is then meaningless. */
gboolean waylay_explain(const WaylaySubject *subject, WaylayTopics topics,
                        WaylayDiagnosis *diagnosis, WaylayExplainMonitor *monitor,
                        GCancellable *cancellable);
