/* The ways of solving a level. Each says when it applies, and hands its evidence to the attempt: an
 * escape, or a proof. */
#pragma once

#include "solve/attempt.h"

/* The hero runs, by the direct route or by one that nobody could cut off. It always applies, and is
 * what decides `outruns`. */
void waylay_method_run(WaylayAttempt *attempt);

/* A time flood among the scripted enemies. It is the whole answer if there are no others, and
 * otherwise a ceiling. */
gboolean waylay_method_timeline_applies(const WaylayAttempt *attempt);
void waylay_method_timeline(WaylayAttempt *attempt);

/* A guard that never sees the hero is as good as scripted, so the same flood finds escapes that
 * stay out of every guard's sight. */
gboolean waylay_method_sneak_applies(const WaylayAttempt *attempt);
void waylay_method_sneak(WaylayAttempt *attempt);

/* A beam of @width looks for any escape. */
gboolean waylay_method_beam_applies(const WaylayAttempt *attempt);
void waylay_method_beam(WaylayAttempt *attempt, guint width, WaylayAllowance allowance);

/* Beams look for a wider berth than the known escape has, and then for fewer ticks. */
void waylay_method_beam_better(WaylayAttempt *attempt, guint width, WaylayAllowance allowance);

/* Searches the states of only those enemies that have got in the way so far. The first looks for
 * any escape, with at most @states_each for one search until it knows who is to blame. The second
 * betters an escape. */
gboolean waylay_method_subset_applies(const WaylayAttempt *attempt);
void waylay_method_subset(WaylayAttempt *attempt, guint64 states_each, WaylayAllowance allowance);
void waylay_method_subset_better(WaylayAttempt *attempt, WaylayAllowance allowance);

/* Searches whole world states, for any escape if @greedy and otherwise for the best. It applies to
 * any level, but cannot widen a margin. */
gboolean waylay_method_states_applies(const WaylayAttempt *attempt);
void waylay_method_states(WaylayAttempt *attempt, gboolean greedy, WaylayAllowance allowance);
