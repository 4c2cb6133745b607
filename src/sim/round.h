/* What an enemy does when it is left alone. */
#pragma once

#include "field/distance-cache.h"
#include "sim/world.h"

/* The cells that the enemy at position @number walks along its route: from its start, through every
 * stop, and back to the first. It ends short at a stop that cannot be reached, whose position is
 * then in @unreached; otherwise that is -1. @unreached may be NULL. */
GArray *waylay_round_dup_path(const WaylayRules *rules, WaylayDistanceCache *distances,
                              guint number, int *unreached);

/* By index: the share of ticks in which some guard sees the cell, from 0 for never, and 1 for
 * hardly ever, to @always. The guards are watched for a common period once all have settled into
 * their rounds, or for WAYLAY_MAX_WATCHED_TICKS if that is less. */
#define WAYLAY_MAX_WATCHED_TICKS 4096
guint8 *waylay_round_time_in_view(const WaylayRules *rules, guint8 always,
                                  GCancellable *cancellable);
