#include "search/queue.h"

#define FIRST_CAPACITY 256

void
waylay_queue_init(WaylayQueue *queue)
{
  *queue = (WaylayQueue){0};
  waylay_queue_grow(queue);
}

void
waylay_queue_clear(WaylayQueue *queue)
{
  g_clear_pointer(&queue->stack, g_free);
  g_clear_pointer(&queue->links, g_free);
  waylay_heap_clear(&queue->heap);
}

void
waylay_queue_restart(WaylayQueue *queue, WaylayCost key, WaylayIndex index)
{
  memset(queue->used_buckets, 0, sizeof queue->used_buckets);
  queue->used_groups = 0;
  queue->level = key;
  queue->n_stacked = 0;
  queue->n_links = 1;
  queue->spare = 0;
  queue->heap.length = 0;
  queue->n_spilled = 0;
  waylay_queue_stack(queue, index);
}

void
waylay_queue_grow(WaylayQueue *queue)
{
  queue->capacity = MAX(2 * queue->capacity, FIRST_CAPACITY);
  queue->stack = g_renew(WaylayIndex, queue->stack, queue->capacity);
  queue->links = g_renew(WaylayQueueLink, queue->links, queue->capacity);
}

void
waylay_queue_spill(WaylayQueue *queue, WaylayCost key, WaylayIndex index)
{
  waylay_heap_push(&queue->heap, (WaylayHeapEntry){(guint64)key, -queue->n_spilled++, index});
}

void
waylay_queue_unspill(WaylayQueue *queue)
{
  const WaylayHeapEntry least = waylay_heap_pop(&queue->heap);

  queue->level = (WaylayCost)least.key;
  waylay_queue_stack(queue, least.index);
}
