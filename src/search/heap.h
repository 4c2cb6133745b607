/* A binary heap of cells, ordered by key, then by tie, then in reading order. */
#pragma once

#include "core/grid.h"

typedef struct {
  guint64 key; /* may wrap round, so long as the keys in the heap are within 2⁶³ of each other */
  gint64 tie;
  WaylayIndex index;
} WaylayHeapEntry;

/* All zeros is an empty heap, and setting the length to 0 empties one. */
typedef struct {
  WaylayHeapEntry *entries; /* the least is first */
  gsize length;
  gsize capacity;
} WaylayHeap;

void waylay_heap_clear(WaylayHeap *heap);
void waylay_heap_push(WaylayHeap *heap, WaylayHeapEntry entry);

/* The heap must not be empty. */
WaylayHeapEntry waylay_heap_pop(WaylayHeap *heap);
