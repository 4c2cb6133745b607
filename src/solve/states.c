#include "solve/states.h"

#include "search/reserve.h"

#define FIRST_SLOTS 1024U
#define PREFETCH_DISTANCE 16

/* The table is kept between three eighths and three quarters full. */
#define SLOT_BYTES_PER_STATE (sizeof(guint32) * 8 / 3 + 1)

static gsize
record_size(const WaylayStates *states)
{
  return sizeof(WaylayStateRecord) + states->n_words * sizeof(guint32);
}

static gsize
table_size(const WaylayStates *states)
{
  return ((gsize)states->slot_mask + 1) * sizeof *states->slots;
}

void
waylay_states_init(WaylayStates *states, guint n_words, gsize max_bytes, gsize extra_bytes)
{
  *states = (WaylayStates){.n_words = n_words, .slot_mask = FIRST_SLOTS - 1};
  states->limit =
      (guint)MIN(max_bytes / (record_size(states) + SLOT_BYTES_PER_STATE + extra_bytes), 1U << 30);
  states->records = waylay_reserve(states->limit * record_size(states));
  states->slots = waylay_reserve(table_size(states));
}

void
waylay_states_clear(WaylayStates *states)
{
  waylay_release(states->records, states->limit * record_size(states));
  waylay_release(states->slots, table_size(states));
}

static inline gboolean
words_equal(const guint32 *a, const guint32 *b, guint n_words)
{
  for (guint i = 0; i < n_words; i++)
    if (a[i] != b[i])
      return FALSE;
  return TRUE;
}

/* The hash that shares a slot with the number, and spares a look at most records that differ. */
static inline guint32
tag_of(const WaylayStates *states, guint64 hash)
{
  return (guint32)(hash >> 32) & ~states->slot_mask;
}

/* The slot that holds @words, or else the empty one where they belong. */
static inline guint32 *
find_slot(const WaylayStates *states, const guint32 *words, guint64 hash)
{
  const guint32 tag = tag_of(states, hash);

  for (guint slot = hash & states->slot_mask;; slot = (slot + 1) & states->slot_mask) {
    const guint32 untagged = states->slots[slot] ^ tag;

    if (states->slots[slot] == 0 ||
        (untagged <= states->slot_mask &&
         words_equal(waylay_states_get(states, untagged - 1)->words, words, states->n_words)))
      return &states->slots[slot];
  }
}

static void
grow_table(WaylayStates *states)
{
  waylay_release(states->slots, table_size(states));
  states->slot_mask = 2 * states->slot_mask + 1;
  states->slots = waylay_reserve(table_size(states));
  /* Reading a fresh page before writing to it would fault twice. */
  memset(states->slots, 0, table_size(states));
  for (guint32 number = 0; number < states->length; number++) {
    const guint32 *words = waylay_states_get(states, number)->words;
    const guint64 hash = waylay_world_hash(words, states->n_words);

    if (number + PREFETCH_DISTANCE < states->length)
      waylay_states_prefetch(states, waylay_states_get(states, number + PREFETCH_DISTANCE)->words);
    *find_slot(states, words, hash) = tag_of(states, hash) | (number + 1);
  }
}

guint32
waylay_states_intern(WaylayStates *states, const guint32 *words, gboolean may_add)
{
  const guint64 hash = waylay_world_hash(words, states->n_words);
  guint32 *slot = find_slot(states, words, hash);
  WaylayStateRecord *record;

  if (*slot != 0)
    return (*slot & states->slot_mask) - 1;
  if (!may_add || states->length == states->limit)
    return WAYLAY_NO_STATE;

  record = waylay_states_get(states, states->length);
  *record = (WaylayStateRecord){.parent = WAYLAY_NO_STATE, .ticks = G_MAXUINT32};
  memcpy(record->words, words, states->n_words * sizeof(guint32));
  *slot = tag_of(states, hash) | ++states->length;

  if (states->length > states->slot_mask / 4 * 3)
    grow_table(states);
  return states->length - 1;
}

void
waylay_states_truncate(WaylayStates *states, guint length)
{
  /* Emptying slots newest first undoes the insertions exactly, so no probe chain is broken. */
  while (states->length > length) {
    const guint32 *words = waylay_states_get(states, --states->length)->words;

    *find_slot(states, words, waylay_world_hash(words, states->n_words)) = 0;
  }
}
