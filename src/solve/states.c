#include "solve/states.h"

#define FIRST_SLOTS 1024U

/* The table is kept between three eighths and three quarters full. */
#define SLOT_BYTES_PER_STATE (sizeof(guint32) * 8 / 3 + 1)

static gsize
record_size(const WaylayStates *states)
{
  return sizeof(WaylayStateRecord) + states->n_words * sizeof(guint32);
}

void
waylay_states_init(WaylayStates *states, guint n_words, gsize max_bytes, gsize extra_bytes)
{
  *states = (WaylayStates){
      .n_words = n_words, .slots = g_new0(guint32, FIRST_SLOTS), .slot_mask = FIRST_SLOTS - 1};
  states->limit =
      (guint)MIN(max_bytes / (record_size(states) + SLOT_BYTES_PER_STATE + extra_bytes), 1U << 30);
}

void
waylay_states_clear(WaylayStates *states)
{
  g_clear_pointer(&states->records, g_free);
  g_clear_pointer(&states->slots, g_free);
}

static inline gboolean
words_equal(const guint32 *a, const guint32 *b, guint n_words)
{
  for (guint i = 0; i < n_words; i++)
    if (a[i] != b[i])
      return FALSE;
  return TRUE;
}

static inline guint32 *
find_slot(const WaylayStates *states, const guint32 *words)
{
  guint slot = (guint)(waylay_world_hash(words, states->n_words) >> 32) & states->slot_mask;

  while (states->slots[slot] != 0 &&
         !words_equal(waylay_states_get(states, states->slots[slot] - 1)->words, words,
                      states->n_words))
    slot = (slot + 1) & states->slot_mask;
  return &states->slots[slot];
}

static void
grow_table(WaylayStates *states)
{
  states->slot_mask = 2 * states->slot_mask + 1;
  g_free(states->slots);
  states->slots = g_new0(guint32, states->slot_mask + 1);
  for (guint32 number = 0; number < states->length; number++)
    *find_slot(states, waylay_states_get(states, number)->words) = number + 1;
}

guint32
waylay_states_intern(WaylayStates *states, const guint32 *words, gboolean may_add)
{
  guint32 *slot = find_slot(states, words);
  WaylayStateRecord *record;

  if (*slot != 0)
    return *slot - 1;
  if (!may_add || states->length == states->limit)
    return WAYLAY_NO_STATE;

  if (states->length == states->capacity) {
    states->capacity = MIN(2 * states->capacity + 64, states->limit);
    states->records = g_realloc_n(states->records, states->capacity, record_size(states));
  }
  record = waylay_states_get(states, states->length);
  *record = (WaylayStateRecord){.parent = WAYLAY_NO_STATE, .ticks = G_MAXUINT32};
  memcpy(record->words, words, states->n_words * sizeof(guint32));
  *slot = ++states->length;

  if (states->length > states->slot_mask / 4 * 3)
    grow_table(states);
  return states->length - 1;
}

void
waylay_states_truncate(WaylayStates *states, guint length)
{
  /* Emptying slots newest first undoes the insertions exactly, so no probe chain is broken. */
  while (states->length > length)
    *find_slot(states, waylay_states_get(states, --states->length)->words) = 0;
}
