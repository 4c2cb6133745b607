#include "solve/tally.h"

#include "search/reserve.h"

#define MAX_BITS 22U

/* With more than this part of it in use, it is quicker to wipe the whole table. */
#define TOUCHED_SHARE 64

static gsize
size_of(const WaylayTally *tally)
{
  return (gsize)1 << (64 - tally->shift);
}

void
waylay_tally_init(WaylayTally *tally, gsize expected)
{
  tally->shift = 64 - MIN(g_bit_storage(expected), MAX_BITS);
  tally->counts = waylay_reserve(size_of(tally));
  tally->touched = g_array_new(FALSE, FALSE, sizeof(guint));
}

void
waylay_tally_clear(WaylayTally *tally)
{
  g_array_unref(tally->touched);
  waylay_release(tally->counts, size_of(tally));
}

void
waylay_tally_reset(WaylayTally *tally)
{
  if (tally->touched->len > size_of(tally) / TOUCHED_SHARE)
    memset(tally->counts, 0, size_of(tally));
  for (guint i = 0; i < tally->touched->len; i++)
    tally->counts[g_array_index(tally->touched, guint, i)] = 0;
  g_array_set_size(tally->touched, 0);
}

guint
waylay_tally_add(WaylayTally *tally, guint64 hash)
{
  const guint slot = (guint)(hash >> tally->shift);
  const guint before = tally->counts[slot];

  if (before == 0 && tally->touched->len <= size_of(tally) / TOUCHED_SHARE)
    g_array_append_val(tally->touched, slot);
  tally->counts[slot] += before < G_MAXUINT8;
  return before;
}
