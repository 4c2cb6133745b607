/* The open set: an exact priority queue that takes constant time for the keys a search usually
 * makes, which are equal to the last one taken or a little above it.
 *
 * Cells whose key is the present level wait on a stack, so the newest comes out first, which
 * carries A* straight across open floor. Keys a little higher go in a ring of narrow buckets, one
 * key to a bucket, and two levels of bitmap find the first bucket in use. A heap takes the rest. */
#pragma once

#include "search/heap.h"
#include "search/labels.h"

/* A bucket is 1/244 of a straight step wide, so the ring spans 16 steps: more than one move can add
 * to g + h, on any ground. A group is the 64 buckets that share a word of the bitmap. */
#define WAYLAY_QUEUE_BUCKET_SHIFT 16
#define WAYLAY_QUEUE_GROUP_SHIFT (WAYLAY_QUEUE_BUCKET_SHIFT + 6)
#define WAYLAY_QUEUE_N_GROUPS 64
#define WAYLAY_QUEUE_N_BUCKETS (64 * WAYLAY_QUEUE_N_GROUPS)
#define WAYLAY_QUEUE_SPAN ((guint64)(WAYLAY_QUEUE_N_GROUPS - 1) << WAYLAY_QUEUE_GROUP_SHIFT)

typedef struct {
  WaylayIndex index;
  guint32 next; /* 0 at the end of a list */
} WaylayQueueLink;

/* Stale unless the bitmap says that it is in use. */
typedef struct {
  guint32 first;
  guint32 key; /* the low bits, which are enough within the ring's span */
} WaylayQueueBucket;

typedef struct {
  WaylayCost level;
  WaylayIndex *stack;
  gsize n_stacked;
  WaylayQueueLink *links;
  gsize n_links;
  gsize capacity; /* of both the stack and the links */
  gsize spare;    /* the list of links to use again */
  WaylayHeap heap;
  gint64 n_spilled;
  guint64 used_groups;
  guint64 used_buckets[WAYLAY_QUEUE_N_GROUPS];
  WaylayQueueBucket buckets[WAYLAY_QUEUE_N_BUCKETS];
} WaylayQueue;

void waylay_queue_init(WaylayQueue *queue);
void waylay_queue_clear(WaylayQueue *queue);

/* Leaves just @index in the queue. */
void waylay_queue_restart(WaylayQueue *queue, WaylayCost key, WaylayIndex index);

/* The rare halves of the functions below. */
void waylay_queue_grow(WaylayQueue *queue);
void waylay_queue_spill(WaylayQueue *queue, WaylayCost key, WaylayIndex index);
void waylay_queue_unspill(WaylayQueue *queue);

G_ALWAYS_INLINE static inline void
waylay_queue_stack(WaylayQueue *queue, WaylayIndex index)
{
  if (G_UNLIKELY(queue->n_stacked == queue->capacity))
    waylay_queue_grow(queue);
  queue->stack[queue->n_stacked++] = index;
}

G_ALWAYS_INLINE static inline guint32
waylay_queue_new_link(WaylayQueue *queue)
{
  const gsize spare = queue->spare;

  if (G_LIKELY(spare != 0)) {
    queue->spare = queue->links[spare].next;
    return (guint32)spare;
  }
  if (G_UNLIKELY(queue->n_links == queue->capacity))
    waylay_queue_grow(queue);
  return (guint32)queue->n_links++;
}

/* @key must not be negative. A cell may be in the queue more than once. */
G_ALWAYS_INLINE static inline void
waylay_queue_push(WaylayQueue *queue, WaylayCost key, WaylayIndex index)
{
  const guint slot = ((guint64)key >> WAYLAY_QUEUE_BUCKET_SHIFT) % WAYLAY_QUEUE_N_BUCKETS;
  const WaylayQueueBucket bucket = queue->buckets[slot];
  /* All ones or zero: whether the bucket is in use is a coin toss, so it must not be a branch. */
  const guint32 in_use = -(guint32)(queue->used_buckets[slot / 64] >> (slot % 64) & 1);
  const guint32 clash = (bucket.key ^ (guint32)key) & in_use;
  guint32 link;

  if (key == queue->level) {
    waylay_queue_stack(queue, index);
    return;
  }
  if (G_UNLIKELY((guint64)(key - queue->level) >= WAYLAY_QUEUE_SPAN || clash != 0)) {
    waylay_queue_spill(queue, key, index);
    return;
  }
  link = waylay_queue_new_link(queue);
  queue->links[link] = (WaylayQueueLink){index, bucket.first & in_use};
  queue->buckets[slot] = (WaylayQueueBucket){link, (guint32)key};
  queue->used_buckets[slot / 64] |= G_GUINT64_CONSTANT(1) << (slot % 64);
  queue->used_groups |= G_GUINT64_CONSTANT(1) << (slot / 64);
}

/* Raises the level to the least key, and stacks its cells, once the stack has run out. A cell that
 * was improved has left older entries behind; dropping them here costs no branch. */
static inline void
waylay_queue_refill(WaylayQueue *queue, const WaylayLabels *labels)
{
  const guint64 groups = queue->used_groups;
  const guint turn = ((guint64)queue->level >> WAYLAY_QUEUE_GROUP_SHIFT) % WAYLAY_QUEUE_N_GROUPS;
  const guint group = (turn + (guint)__builtin_ctzll(groups >> turn | groups << (-turn % 64))) % 64;
  const WaylayQueueBucket *bucket =
      &queue->buckets[64 * group + __builtin_ctzll(queue->used_buckets[group])];
  const WaylayCost key = queue->level + (bucket->key - (guint32)queue->level);
  WaylayQueueLink *link = &queue->links[bucket->first];
  gsize n_stacked = 0;

  if (G_UNLIKELY(queue->heap.length > 0 && queue->heap.entries[0].key < (guint64)key)) {
    waylay_queue_unspill(queue);
    return;
  }
  for (;; link = &queue->links[link->next]) {
    queue->stack[n_stacked] = link->index;
    n_stacked += !waylay_labels_is_closed(labels, link->index);
    if (link->next == 0)
      break;
  }
  link->next = (guint32)queue->spare;
  queue->spare = bucket->first;
  queue->used_buckets[group] &= queue->used_buckets[group] - 1;
  queue->used_groups ^= (guint64)(queue->used_buckets[group] == 0) << group;
  queue->n_stacked = n_stacked;
  queue->level = key;
}

/* Takes and closes the open cell with the least key. Returns WAYLAY_NO_INDEX if there is none. */
G_ALWAYS_INLINE static inline WaylayIndex
waylay_queue_close_next(WaylayQueue *queue, WaylayLabels *labels)
{
  for (;;) {
    WaylayIndex index;

    if (G_UNLIKELY(queue->heap.length > 0 && queue->heap.entries[0].key < (guint64)queue->level)) {
      index = waylay_heap_pop(&queue->heap).index;
    } else if (queue->n_stacked > 0) {
      index = queue->stack[--queue->n_stacked];
    } else {
      if (G_LIKELY(queue->used_groups != 0))
        waylay_queue_refill(queue, labels);
      else if (queue->heap.length > 0)
        waylay_queue_unspill(queue);
      else
        return WAYLAY_NO_INDEX;
      continue;
    }
    if (G_LIKELY(!waylay_labels_is_closed(labels, index))) {
      waylay_labels_close(labels, index);
      return index;
    }
  }
}
