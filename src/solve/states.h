/* A set of states, each a row of words, numbered in the order they were met. */
#pragma once

#include "sim/world.h"

#define WAYLAY_NO_STATE G_MAXUINT32

typedef struct {
  guint n_words;      /* that tell one state from another */
  guint record_words; /* those, and then some that are the caller's */
  guint length;
  guint limit;

  guint32 *records;
  guint32 *slots; /* open addressing: a state's number plus one, and above slot_mask some hash */
  guint slot_mask;
} WaylayStates;

/* The most that a state takes. */
gsize waylay_states_cost(guint record_words);

void waylay_states_init(WaylayStates *states, guint n_words, guint record_words, gsize limit);
void waylay_states_clear(WaylayStates *states);

/* Private: adds a state at the empty @slot. */
guint32 waylay_states_add(WaylayStates *states, const guint32 *words, guint64 hash, guint32 *slot);

/* Forgets them all, but leaves the caller's words as they are. */
void waylay_states_empty(WaylayStates *states);

static inline guint32 *
waylay_states_get(const WaylayStates *states, guint32 number)
{
  return states->records + (gsize)number * states->record_words;
}

/* Private: the hash that shares a slot with the number, and spares a look at most records that
 * differ. */
static inline guint32
waylay_states_tag(const WaylayStates *states, guint64 hash)
{
  return (guint32)(hash >> 32) & ~states->slot_mask;
}

/* The number of the state with these @words. A new one is added if there is room; otherwise the
 * result is WAYLAY_NO_STATE. @n_words is that of @states, for a caller that knows it as a constant.
 */
G_ALWAYS_INLINE static inline guint32
waylay_states_intern(WaylayStates *states, const guint32 *words, guint n_words)
{
  const guint64 hash = waylay_world_hash(words, n_words);
  guint slot = hash & states->slot_mask;

  for (; states->slots[slot] != 0; slot = (slot + 1) & states->slot_mask) {
    const guint32 untagged = states->slots[slot] ^ waylay_states_tag(states, hash);
    guint32 difference = 0;

    if (untagged > states->slot_mask)
      continue;
    for (guint i = 0; i < n_words; i++)
      difference |= waylay_states_get(states, untagged - 1)[i] ^ words[i];
    if (difference == 0)
      return untagged - 1;
  }
  return waylay_states_add(states, words, hash, &states->slots[slot]);
}
