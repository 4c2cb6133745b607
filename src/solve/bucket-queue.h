/* The states waiting to be expanded: lowest priority first, and among equals the newest, which
 * sends the search straight to the target as soon as nothing stands in the way. */
#pragma once

#include <glib.h>

typedef struct {
  guint32 state;
  guint32 next; /* an entry's position; the first entry is never used, so 0 ends a list */
} WaylayBucketEntry;

typedef struct {
  GArray *heads; /* one list per priority */
  WaylayBucketEntry *entries;
  guint32 n_entries;
  guint32 capacity;
  guint32 spare;
  guint lowest;
} WaylayBucketQueue;

void waylay_bucket_queue_init(WaylayBucketQueue *queue);
void waylay_bucket_queue_clear(WaylayBucketQueue *queue);
void waylay_bucket_queue_empty(WaylayBucketQueue *queue);

/* Private: makes sure of a bucket for @priority and a spare entry. */
void waylay_bucket_queue_grow(WaylayBucketQueue *queue, guint priority);

/* Memory grows with the highest priority, so count from 0. */
static inline void
waylay_bucket_queue_push(WaylayBucketQueue *queue, guint32 state, guint priority)
{
  guint32 entry;
  guint32 *head;

  if (G_UNLIKELY(priority >= queue->heads->len || queue->spare == 0))
    waylay_bucket_queue_grow(queue, priority);
  entry = queue->spare;
  queue->spare = queue->entries[entry].next;
  head = &g_array_index(queue->heads, guint32, priority);
  queue->entries[entry] = (WaylayBucketEntry){state, *head};
  *head = entry;
  queue->lowest = MIN(queue->lowest, priority);
}

static inline gboolean
waylay_bucket_queue_pop(WaylayBucketQueue *queue, guint32 *state, guint *priority)
{
  for (; queue->lowest < queue->heads->len; queue->lowest++) {
    guint32 *head = &g_array_index(queue->heads, guint32, queue->lowest);
    const guint32 entry = *head;

    if (entry != 0) {
      *state = queue->entries[entry].state;
      *priority = queue->lowest;
      *head = queue->entries[entry].next;
      queue->entries[entry].next = queue->spare;
      queue->spare = entry;
      return TRUE;
    }
  }
  return FALSE;
}
