#include "solve/agenda.h"

void
waylay_agenda_init(WaylayAgenda *agenda)
{
  *agenda = (WaylayAgenda){.heads = g_array_new(FALSE, TRUE, sizeof(guint32)), .n_entries = 1};
}

void
waylay_agenda_clear(WaylayAgenda *agenda)
{
  g_clear_pointer(&agenda->heads, g_array_unref);
  g_clear_pointer(&agenda->entries, g_free);
}

static guint32
take_entry(WaylayAgenda *agenda)
{
  const guint32 entry = agenda->spare;

  if (entry != 0) {
    agenda->spare = agenda->entries[entry].next;
    return entry;
  }
  if (agenda->n_entries >= agenda->capacity) {
    agenda->capacity = 2 * agenda->capacity + 64;
    agenda->entries = g_renew(WaylayAgendaEntry, agenda->entries, agenda->capacity);
  }
  return agenda->n_entries++;
}

void
waylay_agenda_push(WaylayAgenda *agenda, guint32 state, guint priority)
{
  const guint32 entry = take_entry(agenda);
  guint32 *head;

  if (priority >= agenda->heads->len)
    g_array_set_size(agenda->heads, priority + 1);
  head = &g_array_index(agenda->heads, guint32, priority);
  agenda->entries[entry] = (WaylayAgendaEntry){state, *head};
  *head = entry;
  agenda->lowest = MIN(agenda->lowest, priority);
}

gboolean
waylay_agenda_pop(WaylayAgenda *agenda, guint32 *state, guint *priority)
{
  for (; agenda->lowest < agenda->heads->len; agenda->lowest++) {
    guint32 *head = &g_array_index(agenda->heads, guint32, agenda->lowest);
    const guint32 entry = *head;

    if (entry != 0) {
      *state = agenda->entries[entry].state;
      *priority = agenda->lowest;
      *head = agenda->entries[entry].next;
      agenda->entries[entry].next = agenda->spare;
      agenda->spare = entry;
      return TRUE;
    }
  }
  return FALSE;
}
