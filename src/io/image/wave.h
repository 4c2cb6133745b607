/* A breadth-first search, over fragments or cells, that can be started again at no cost. */
#pragma once

#include "io/image/fragments.h"

typedef struct {
  guint32 *seen; /* the number of the search that last reached each node */
  guint32 *from;
  guint32 *depth;
  guint32 *queue;
  guint32 number;
  guint32 n_queued;
  gsize work; /* nodes reached by all the searches before this one */
} WaylayWave;

WaylayWave waylay_wave_new(gsize n_nodes);
void waylay_wave_clear(WaylayWave *wave);
void waylay_wave_restart(WaylayWave *wave);

static inline gboolean
waylay_wave_has_reached(const WaylayWave *wave, guint32 node)
{
  return wave->seen[node] == wave->number;
}

/* Queues @node unless it has been reached. A source comes from itself. */
static inline void
waylay_wave_reach(WaylayWave *wave, guint32 node, guint32 from)
{
  if (waylay_wave_has_reached(wave, node))
    return;
  wave->seen[node] = wave->number;
  wave->from[node] = from;
  wave->depth[node] = node == from ? 0 : wave->depth[from] + 1;
  wave->queue[wave->n_queued++] = node;
}

/* Reaches each fragment that is linked to @fragment. */
void waylay_wave_spread(WaylayWave *wave, const WaylayFragments *graph, guint32 fragment);
