/* What an algorithm provides to stand behind search.h. Private to this layer. */
#pragma once

#include "search/record.h"
#include "search/search.h"

typedef enum {
  WAYLAY_SEARCH_RUNNING,
  WAYLAY_SEARCH_FOUND,
  WAYLAY_SEARCH_NO_ROUTE,
} WaylaySearchStatus;

typedef struct {
  gsize size; /* of the engine's own struct, which begins with a WaylaySearch and starts zeroed */
  void (*init)(WaylaySearch *search);
  void (*clear)(WaylaySearch *search);

  /* Optional: writes to the memory that init left untouched. */
  void (*warm_up)(WaylaySearch *search);

  /* Opens the first cell of search->query. */
  void (*start)(WaylaySearch *search);

  /* Expands at most @budget cells, and sets search->status. */
  void (*advance)(WaylaySearch *search, guint budget);

  /* Appends the route that was found, last cell first. */
  void (*walk_back)(const WaylaySearch *search, GArray *cells);

  /* What walking that route costs. NULL if the engine's g is something else. */
  WaylayCost (*cost)(const WaylaySearch *search);
} WaylayEngine;

struct WaylaySearch {
  const WaylayEngine *engine;
  WaylayAlgorithm algorithm;
  WaylayGraph *graph;
  const WaylayRegions *regions;
  WaylayQuery query; /* with the heuristic that is really used */
  WaylayIndex from;
  WaylayIndex to;
  WaylayTrace *trace;
  WaylaySearchStatus status;
  guint expanded;
};

extern const WaylayEngine waylay_avoiding_engine;
extern const WaylayEngine waylay_best_first_engine;
extern const WaylayEngine waylay_bidirectional_engine;
extern const WaylayEngine waylay_breadth_first_engine;
extern const WaylayEngine waylay_jump_engine;
extern const WaylayEngine waylay_theta_engine;

const WaylayEngine *waylay_algorithm_engine(WaylayAlgorithm algorithm);

/* The heuristic that @algorithm uses when it is asked for @wanted. */
WaylayHeuristic waylay_algorithm_resolve_heuristic(WaylayAlgorithm algorithm,
                                                   WaylayHeuristic wanted, WaylayDiagonal diagonal);

/* An engine's advance, given its function to expand one cell, which is inlined into the loop. */
G_ALWAYS_INLINE static inline void
waylay_search_repeat(WaylaySearch *search, WaylaySearchStatus (*step)(WaylaySearch *), guint budget)
{
  WaylaySearchStatus status = search->status;

  for (; status == WAYLAY_SEARCH_RUNNING && budget > 0; budget--)
    status = step(search);
  search->status = status;
}

/* Counts the expansion of @index, which begins a step of the trace. */
static inline void
waylay_search_note_expansion(WaylaySearch *search, WaylayIndex index, gboolean backward)
{
  search->expanded++;
  if (G_UNLIKELY(search->trace != NULL))
    waylay_trace_record_expansion(search->trace, index, backward);
}
