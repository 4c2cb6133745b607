#include "search/queue.h"

#define FIRST_CAPACITY 256

void
waylay_queue_init(WaylayQueue *queue)
{
  *queue = (WaylayQueue){.capacity = FIRST_CAPACITY};
  queue->links = g_new(WaylayQueueLink, queue->capacity);
  queue->links[0] = (WaylayQueueLink){.key = G_MAXINT64};
}

void
waylay_queue_clear(WaylayQueue *queue)
{
  g_clear_pointer(&queue->links, g_free);
  waylay_heap_clear(&queue->heap);
}

void
waylay_queue_restart(WaylayQueue *queue, WaylayCost key, WaylayIndex index)
{
  for (; queue->used_groups != 0; queue->used_groups &= queue->used_groups - 1) {
    const gsize group = (gsize)__builtin_ctzll(queue->used_groups);

    queue->used_buckets[group] = 0;
    memset(&queue->tops[64 * group], 0, 64 * sizeof *queue->tops);
  }
  queue->n_links = 1;
  queue->spare = 0;
  queue->heap.length = 0;
  queue->n_spilled = 0;
  queue->first_group = (guint64)key >> WAYLAY_QUEUE_GROUP_SHIFT;
  waylay_queue_push(queue, key, index);
}

void
waylay_queue_grow(WaylayQueue *queue)
{
  queue->capacity *= 2;
  queue->links = g_renew(WaylayQueueLink, queue->links, queue->capacity);
}

void
waylay_queue_spill(WaylayQueue *queue, WaylayCost key, WaylayIndex index)
{
  waylay_heap_push(&queue->heap, (WaylayHeapEntry){(guint64)key, -queue->n_spilled++, index});
}

WaylayIndex
waylay_queue_pop_spilled(WaylayQueue *queue)
{
  WaylayHeapEntry least;
  guint64 group;

  if (queue->heap.length == 0)
    return WAYLAY_NO_INDEX;

  least = waylay_heap_pop(&queue->heap);
  group = least.key >> WAYLAY_QUEUE_GROUP_SHIFT;
  /* Turning the ring back would push its far end out of range. */
  if (queue->used_groups == 0 || group > queue->first_group)
    queue->first_group = group;
  return least.index;
}
