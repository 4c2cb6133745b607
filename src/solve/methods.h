/* The ways of solving a level. Each says when it applies, and hands its evidence to the attempt: an
 * escape, or a proof. */
#pragma once

#include "solve/attempt.h"

/* The hero runs, by the direct route or by one that nobody could cut off. It always applies. */
void waylay_method_run(WaylayAttempt *attempt);

/* A time flood among the scripted enemies. It is the whole answer if there are no others, and
 * otherwise a ceiling. */
gboolean waylay_method_timeline_applies(const WaylayAttempt *attempt);
void waylay_method_timeline(WaylayAttempt *attempt);

/* A guard that never sees the hero is as good as scripted, so the same flood finds escapes that
 * stay out of every guard's sight. */
gboolean waylay_method_sneak_applies(const WaylayAttempt *attempt);
void waylay_method_sneak(WaylayAttempt *attempt);
