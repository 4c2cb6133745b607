/* How often a search has met each of many things, known only by their hashes. Things that collide
 * share a count, which can only change the order in which the search tries them. */
#pragma once

#include <glib.h>

typedef struct {
  guint8 *counts;
  guint shift;
  GArray *touched;
} WaylayTally;

/* For about @expected things. */
void waylay_tally_init(WaylayTally *tally, gsize expected);
void waylay_tally_clear(WaylayTally *tally);

/* Takes time only for the counts that are set. */
void waylay_tally_reset(WaylayTally *tally);

/* Counts one more, up to 255, and returns the count before. */
guint waylay_tally_add(WaylayTally *tally, guint64 hash);
