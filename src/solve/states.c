#include "solve/states.h"

#include "search/reserve.h"

#define FIRST_SLOTS 1024U
#define MAX_STATES (1U << 30)
#define PREFETCH_DISTANCE 16

/* The table is kept between a quarter and a half full. */
#define SLOT_BYTES_PER_STATE (4 * sizeof(guint32))

gsize
waylay_states_cost(guint record_words)
{
  return record_words * sizeof(guint32) + SLOT_BYTES_PER_STATE;
}

static gsize
records_size(const WaylayStates *states)
{
  return ((gsize)states->limit * states->record_words + 1) * sizeof *states->records;
}

static gsize
table_size(const WaylayStates *states)
{
  return ((gsize)states->slot_mask + 1) * sizeof *states->slots;
}

void
waylay_states_init(WaylayStates *states, guint n_words, guint record_words, gsize limit)
{
  *states = (WaylayStates){n_words, record_words, .limit = (guint)MIN(limit, MAX_STATES),
                           .slot_mask = FIRST_SLOTS - 1};
  states->records = waylay_reserve(records_size(states));
  states->slots = waylay_reserve(table_size(states));
}

void
waylay_states_clear(WaylayStates *states)
{
  waylay_release(states->records, records_size(states));
  waylay_release(states->slots, table_size(states));
}

static inline guint64
hash_of(const WaylayStates *states, guint32 number)
{
  return waylay_world_hash(waylay_states_get(states, number), states->n_words);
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
    const guint64 hash = hash_of(states, number);
    guint slot = hash & states->slot_mask;

    if (number + PREFETCH_DISTANCE < states->length)
      __builtin_prefetch(
          &states->slots[hash_of(states, number + PREFETCH_DISTANCE) & states->slot_mask]);
    while (states->slots[slot] != 0)
      slot = (slot + 1) & states->slot_mask;
    states->slots[slot] = waylay_states_tag(states, hash) | (number + 1);
  }
}

guint32
waylay_states_add(WaylayStates *states, const guint32 *words, guint64 hash, guint32 *slot)
{
  if (states->length == states->limit)
    return WAYLAY_NO_STATE;

  for (guint i = 0; i < states->n_words; i++)
    waylay_states_get(states, states->length)[i] = words[i];
  *slot = waylay_states_tag(states, hash) | ++states->length;

  if (states->length > states->slot_mask / 2)
    grow_table(states);
  return states->length - 1;
}

void
waylay_states_empty(WaylayStates *states)
{
  memset(states->slots, 0, table_size(states));
  states->length = 0;
}
