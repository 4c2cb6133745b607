#include "solve/bucket-queue.h"

#define SPARE_BUCKETS 16
#define SPARE_ENTRIES 64

void
waylay_bucket_queue_init(WaylayBucketQueue *queue)
{
  *queue = (WaylayBucketQueue){
      .heads = g_array_new(FALSE, TRUE, sizeof(guint32)), .n_entries = 1, .lowest = G_MAXUINT};
}

void
waylay_bucket_queue_clear(WaylayBucketQueue *queue)
{
  g_clear_pointer(&queue->heads, g_array_unref);
  g_clear_pointer(&queue->entries, g_free);
}

void
waylay_bucket_queue_empty(WaylayBucketQueue *queue)
{
  g_array_set_size(queue->heads, 0);
  queue->n_entries = 1;
  queue->spare = 0;
  queue->lowest = G_MAXUINT;
}

void
waylay_bucket_queue_grow(WaylayBucketQueue *queue, guint priority)
{
  if (priority >= queue->heads->len)
    g_array_set_size(queue->heads, priority + SPARE_BUCKETS);
  if (queue->spare != 0)
    return;
  if (queue->n_entries + SPARE_ENTRIES > queue->capacity) {
    queue->capacity = 2 * (queue->capacity + SPARE_ENTRIES);
    queue->entries = g_renew(WaylayBucketEntry, queue->entries, queue->capacity);
  }
  for (guint i = 0; i < SPARE_ENTRIES; i++) {
    queue->entries[queue->n_entries].next = queue->spare;
    queue->spare = queue->n_entries++;
  }
}
