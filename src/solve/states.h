/* The set of world states that a search has met, numbered in the order it met them. */
#pragma once

#include "sim/world.h"

#define WAYLAY_NO_STATE G_MAXUINT32

typedef struct {
  guint32 parent;
  guint32 ticks;     /* the fewest known that lead here */
  guint32 held_back; /* the widest berth among its moves that were too narrow to take, or 0 */
  guint32 words[];   /* the packed world */
} WaylayStateRecord;

typedef struct {
  guint n_words;
  guint length;
  guint limit;

  guint32 *records;
  guint capacity;
  guint32 *slots; /* open addressing; a state's number plus one */
  guint slot_mask;
} WaylayStates;

/* Holds as many states as fit in @max_bytes, with @extra_bytes set aside for each. */
void waylay_states_init(WaylayStates *states, guint n_words, gsize max_bytes, gsize extra_bytes);
void waylay_states_clear(WaylayStates *states);

/* The number of the state with these @words. A new one is added, with the most ticks possible, if
 * @may_add and there is room; otherwise the result is WAYLAY_NO_STATE. */
guint32 waylay_states_intern(WaylayStates *states, const guint32 *words, gboolean may_add);

/* Forgets all but the first @length. */
void waylay_states_truncate(WaylayStates *states, guint length);

/* Valid until the next state is added. */
static inline WaylayStateRecord *
waylay_states_get(const WaylayStates *states, guint32 number)
{
  const gsize record_words = sizeof(WaylayStateRecord) / sizeof(guint32) + states->n_words;

  return (WaylayStateRecord *)(states->records + number * record_words);
}
