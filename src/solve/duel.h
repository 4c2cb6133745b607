/* The hero against one chaser that may start anywhere. What one start teaches speeds up the next.
 * One thread at a time. */
#pragma once

#include "sim/rules.h"

typedef struct WaylayDuel WaylayDuel;

/* In place of the ticks of an escape. */
#define WAYLAY_DUEL_LOST G_MAXUINT
#define WAYLAY_DUEL_UNKNOWN (G_MAXUINT - 1)

/* By index: the fewest steps to the target, or 0 if that does not fit. Duels share them. */
guint16 *waylay_duel_measure(const WaylayRules *rules, GCancellable *cancellable);

/* The one enemy of @rules is the chaser. @direct is the hero's schedule when it ignores enemies. */
WaylayDuel *waylay_duel_new(WaylayRules *rules, const guint16 *steps_to_target, GArray *direct,
                            WaylayBudget budget, gsize max_bytes, GCancellable *cancellable);
void waylay_duel_free(WaylayDuel *duel);

/* Whether it is over before the first tick. If so, sets @ticks as waylay_duel_fight() would. */
gboolean waylay_duel_is_over(WaylayDuel *duel, WaylayCell chaser, guint *ticks);

/* The ticks of some escape, not always the quickest, from a duel that is not yet over. */
guint waylay_duel_fight(WaylayDuel *duel, WaylayCell chaser);
