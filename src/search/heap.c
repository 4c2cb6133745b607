#include "search/heap.h"

#define FIRST_CAPACITY 256

/* The outcome is a coin toss, so it is worked out without branches. */
static inline gboolean
precedes(const WaylayHeapEntry *a, const WaylayHeapEntry *b)
{
  const gboolean wins_tie = a->tie < b->tie + (a->index < b->index);

  return (gint64)(a->key - b->key) < wins_tie;
}

static inline void
sift_up(WaylayHeapEntry *entries, gsize hole, WaylayHeapEntry entry)
{
  while (hole > 0 && precedes(&entry, &entries[(hole - 1) / 2])) {
    entries[hole] = entries[(hole - 1) / 2];
    hole = (hole - 1) / 2;
  }
  entries[hole] = entry;
}

void
waylay_heap_clear(WaylayHeap *heap)
{
  g_free(heap->entries);
  *heap = (WaylayHeap){0};
}

void
waylay_heap_push(WaylayHeap *heap, WaylayHeapEntry entry)
{
  if (heap->length == heap->capacity) {
    heap->capacity = MAX(2 * heap->capacity, FIRST_CAPACITY);
    heap->entries = g_renew(WaylayHeapEntry, heap->entries, heap->capacity);
  }
  sift_up(heap->entries, heap->length++, entry);
}

WaylayHeapEntry
waylay_heap_pop(WaylayHeap *heap)
{
  WaylayHeapEntry *entries = heap->entries;
  const WaylayHeapEntry least = entries[0];
  const gsize last = --heap->length;
  gsize hole = 0;

  /* The last entry nearly always belongs at the bottom, so the hole goes all the way down first. */
  for (gsize child = 1; child < last; child = 2 * hole + 1) {
    child += (gsize)precedes(&entries[child + 1], &entries[child]);
    entries[hole] = entries[child];
    hole = child;
  }
  sift_up(entries, hole, entries[last]);
  return least;
}
