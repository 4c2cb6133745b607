/* A grid under one diagonal rule, prepared for searching. It is reference counted and safe to
 * share between threads. */
#pragma once

#include "core/moves.h"
#include "search/regions.h"

typedef struct {
  WaylayGrid *grid; /* as a walker meets it: see waylay_grid_for_walking() */
  WaylayDiagonal diagonal;
  gboolean has_slow_ground;
  WaylayMoves *moves;                   /* by index: the steps allowed out of each cell */
  int offsets[WAYLAY_N_DIRECTIONS + 1]; /* what each direction adds to an index; WAYLAY_WAIT too */
  WaylayRegions *regions;               /* private: see waylay_graph_get_regions() */
} WaylayGraph;

WaylayGraph *waylay_graph_new(WaylayGrid *ground, WaylayDiagonal diagonal);
WaylayGraph *waylay_graph_ref(WaylayGraph *graph);
void waylay_graph_unref(WaylayGraph *graph);

/* Found on first use, and kept for as long as the graph. */
const WaylayRegions *waylay_graph_get_regions(WaylayGraph *graph);

static inline WaylayIndex
waylay_graph_step(const WaylayGraph *graph, WaylayIndex index, WaylayDirection direction)
{
  return index + (WaylayIndex)graph->offsets[direction];
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WaylayGraph, waylay_graph_unref)
