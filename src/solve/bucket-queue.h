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

/* Memory grows with the highest priority, so count from 0. */
void waylay_bucket_queue_push(WaylayBucketQueue *queue, guint32 state, guint priority);
gboolean waylay_bucket_queue_pop(WaylayBucketQueue *queue, guint32 *state, guint *priority);
