/* The set of world states that a search has met, numbered in the order it met them. */
#pragma once

#include "sim/world.h"

#define WAYLAY_NO_STATE G_MAXUINT32

typedef struct {
  guint32 parent;
  guint32 ticks;      /* the fewest known that lead here */
  guint16 held_back;  /* the widest berth among its moves that were too narrow to take, or 0 */
  guint16 is_waiting; /* on the queue, and not expanded since it was put there */
  guint32 words[];    /* the packed world */
} WaylayStateRecord;

typedef struct {
  guint n_words;
  guint length;
  guint limit;

  guint32 *records;
  guint32 *slots; /* open addressing: a state's number plus one, and above slot_mask some hash */
  guint slot_mask;
} WaylayStates;

/* Holds as many states as fit in @max_bytes, with @extra_bytes set aside for each. */
void waylay_states_init(WaylayStates *states, guint n_words, gsize max_bytes, gsize extra_bytes);
void waylay_states_clear(WaylayStates *states);

/* Starts to fetch what waylay_states_intern() will need, so that several can wait at once. */
static inline void
waylay_states_prefetch(const WaylayStates *states, const guint32 *words)
{
  __builtin_prefetch(&states->slots[waylay_world_hash(words, states->n_words) & states->slot_mask]);
}

/* The number of the state with these @words. A new one is added, with the most ticks possible, if
 * @may_add and there is room; otherwise the result is WAYLAY_NO_STATE. */
guint32 waylay_states_intern(WaylayStates *states, const guint32 *words, gboolean may_add);

/* Forgets all but the first @length. */
void waylay_states_truncate(WaylayStates *states, guint length);

static inline WaylayStateRecord *
waylay_states_get(const WaylayStates *states, guint32 number)
{
  const gsize record_words = sizeof(WaylayStateRecord) / sizeof(guint32) + states->n_words;

  return (WaylayStateRecord *)(states->records + number * record_words);
}
