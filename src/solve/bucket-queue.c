#include "solve/bucket-queue.h"

void
waylay_bucket_queue_init(WaylayBucketQueue *queue)
{
  *queue = (WaylayBucketQueue){.heads = g_array_new(FALSE, TRUE, sizeof(guint32)), .n_entries = 1};
}

void
waylay_bucket_queue_clear(WaylayBucketQueue *queue)
{
  g_clear_pointer(&queue->heads, g_array_unref);
  g_clear_pointer(&queue->entries, g_free);
}

static guint32
take_entry(WaylayBucketQueue *queue)
{
  const guint32 entry = queue->spare;

  if (entry != 0) {
    queue->spare = queue->entries[entry].next;
    return entry;
  }
  if (queue->n_entries >= queue->capacity) {
    queue->capacity = 2 * queue->capacity + 64;
    queue->entries = g_renew(WaylayBucketEntry, queue->entries, queue->capacity);
  }
  return queue->n_entries++;
}

void
waylay_bucket_queue_push(WaylayBucketQueue *queue, guint32 state, guint priority)
{
  const guint32 entry = take_entry(queue);
  guint32 *head;

  if (priority >= queue->heads->len)
    g_array_set_size(queue->heads, priority + 1);
  head = &g_array_index(queue->heads, guint32, priority);
  queue->entries[entry] = (WaylayBucketEntry){state, *head};
  *head = entry;
  queue->lowest = MIN(queue->lowest, priority);
}

gboolean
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
