/* The states waiting to be expanded: lowest priority first, and among equals the newest, which
 * sends the search straight to the target as soon as nothing stands in the way. */
#pragma once

#include <glib.h>

typedef struct {
  guint32 state;
  guint32 next; /* an entry's position; the first entry is never used, so 0 ends a list */
} WaylayAgendaEntry;

typedef struct {
  GArray *heads; /* one list per priority */
  WaylayAgendaEntry *entries;
  guint32 n_entries;
  guint32 capacity;
  guint32 spare;
  guint lowest;
} WaylayAgenda;

void waylay_agenda_init(WaylayAgenda *agenda);
void waylay_agenda_clear(WaylayAgenda *agenda);

/* Memory grows with the highest priority, so count from 0. */
void waylay_agenda_push(WaylayAgenda *agenda, guint32 state, guint priority);
gboolean waylay_agenda_pop(WaylayAgenda *agenda, guint32 *state, guint *priority);
