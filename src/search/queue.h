/* The open set: an exact priority queue that takes constant time for the keys a search usually
 * makes, which lie a little above the last one taken.
 *
 * Those keys go in a ring of narrow buckets, each a stack with its least key on top, and two levels
 * of bitmap find the first bucket in use. Any other key goes in a heap. Among equal keys the newest
 * tends to come out first, which carries A* straight across open ground. */
#pragma once

#include "core/moves.h"
#include "search/heap.h"
#include "search/labels.h"

/* A bucket is 1/244 of a straight step wide, so the ring spans 16 steps: more than one move can add
 * to g + h, on any ground. A group is the 64 buckets that share a word of the bitmap. */
#define WAYLAY_QUEUE_BUCKET_SHIFT 16
#define WAYLAY_QUEUE_GROUP_SHIFT (WAYLAY_QUEUE_BUCKET_SHIFT + 6)
#define WAYLAY_QUEUE_N_GROUPS 64
#define WAYLAY_QUEUE_N_BUCKETS (64 * WAYLAY_QUEUE_N_GROUPS)

typedef struct {
  WaylayCost key;
  WaylayIndex index;
  guint32 next;
} WaylayQueueLink;

typedef struct {
  WaylayQueueLink *links; /* link 0 ends every list, and has the greatest key */
  guint32 n_links;
  guint32 capacity;
  guint32 spare;       /* the list of links to use again */
  guint64 first_group; /* where the ring begins, as a shifted key */
  guint64 used_groups;
  guint64 used_buckets[WAYLAY_QUEUE_N_GROUPS];
  guint32 tops[WAYLAY_QUEUE_N_BUCKETS];
  WaylayHeap heap;
  gint64 n_spilled;
} WaylayQueue;

void waylay_queue_init(WaylayQueue *queue);
void waylay_queue_clear(WaylayQueue *queue);

/* Leaves just @index in the queue. */
void waylay_queue_restart(WaylayQueue *queue, WaylayCost key, WaylayIndex index);

/* The rare halves of push and pop. */
void waylay_queue_grow(WaylayQueue *queue);
void waylay_queue_spill(WaylayQueue *queue, WaylayCost key, WaylayIndex index);
WaylayIndex waylay_queue_pop_spilled(WaylayQueue *queue);

/* @key must not be negative. A cell may be in the queue more than once. */
static inline void
waylay_queue_push(WaylayQueue *queue, WaylayCost key, WaylayIndex index)
{
  const guint64 groups_ahead = ((guint64)key >> WAYLAY_QUEUE_GROUP_SHIFT) - queue->first_group;
  const guint bucket = ((guint64)key >> WAYLAY_QUEUE_BUCKET_SHIFT) % WAYLAY_QUEUE_N_BUCKETS;
  const guint32 top = queue->tops[bucket];
  const guint32 spare = queue->spare;
  const guint32 link = spare != 0 ? spare : queue->n_links;

  if (G_UNLIKELY(groups_ahead >= WAYLAY_QUEUE_N_GROUPS || key > queue->links[top].key)) {
    waylay_queue_spill(queue, key, index);
    return;
  }
  if (G_UNLIKELY(link == queue->capacity))
    waylay_queue_grow(queue);

  queue->n_links += spare == 0;
  queue->spare = queue->links[spare].next;
  queue->links[link] = (WaylayQueueLink){key, index, top};
  queue->tops[bucket] = link;
  queue->used_buckets[bucket / 64] |= G_GUINT64_CONSTANT(1) << (bucket % 64);
  queue->used_groups |= G_GUINT64_CONSTANT(1) << (bucket / 64);
}

/* Removes a cell with the least key. Returns WAYLAY_NO_INDEX if the queue is empty. */
static inline WaylayIndex
waylay_queue_pop(WaylayQueue *queue)
{
  const guint64 groups = queue->used_groups;
  const guint turn = queue->first_group % WAYLAY_QUEUE_N_GROUPS;
  guint groups_ahead, group, bucket;
  guint32 top;
  WaylayQueueLink link;

  if (G_UNLIKELY(groups == 0))
    return waylay_queue_pop_spilled(queue);

  groups_ahead = (guint)__builtin_ctzll(groups >> turn | groups << (-turn % 64));
  group = (turn + groups_ahead) % WAYLAY_QUEUE_N_GROUPS;
  bucket = 64 * group + (guint)__builtin_ctzll(queue->used_buckets[group]);
  top = queue->tops[bucket];
  link = queue->links[top];
  if (G_UNLIKELY(queue->heap.length > 0 && queue->heap.entries[0].key < (guint64)link.key))
    return waylay_queue_pop_spilled(queue);

  queue->first_group += groups_ahead;
  queue->tops[bucket] = link.next;
  queue->links[top].next = queue->spare;
  queue->spare = top;
  queue->used_buckets[group] &= queue->used_buckets[group] - (link.next == 0);
  queue->used_groups ^= (guint64)(queue->used_buckets[group] == 0) << group;
  return link.index;
}

/* Takes and closes the first cell that is still open, or returns WAYLAY_NO_INDEX. A cell that was
 * improved has left its old entries behind, which are dropped here. */
static inline WaylayIndex
waylay_queue_close_next(WaylayQueue *queue, WaylayLabels *labels)
{
  WaylayIndex index;

  do
    index = waylay_queue_pop(queue);
  while (waylay_labels_is_closed(labels, index));
  if (index != WAYLAY_NO_INDEX)
    waylay_labels_close(labels, index);
  return index;
}
