/* One step of a traced search in slow motion: what it made of each neighbour of its cell. */
#pragma once

#include "search/result.h"

typedef enum {
  WAYLAY_NEIGHBOUR_OPENED,
  WAYLAY_NEIGHBOUR_IMPROVED,  /* a cheaper way replaced its parent */
  WAYLAY_NEIGHBOUR_NO_BETTER, /* it was open already, by a way at least as cheap */
  WAYLAY_NEIGHBOUR_CLOSED,
  WAYLAY_NEIGHBOUR_DEAD_END, /* a jump point search's scan found nothing that way */
} WaylayNeighbourFate;

typedef struct {
  WaylayCell cell; /* in a jump point search, where the scan stopped */
  WaylayDirection direction;
  WaylayNeighbourFate fate;
} WaylayNeighbour;

typedef struct {
  WaylayCell cell;
  guint n_neighbours;
  WaylayNeighbour neighbours[WAYLAY_N_DIRECTIONS]; /* in the order that they were tried */
} WaylayExpansion;

/* @step is from 1 to the number of steps in the trace. */
WaylayExpansion waylay_expansion_at(const WaylaySearchResult *result, guint step);

/* Whether trying it changed the open list. */
static inline gboolean
waylay_neighbour_is_changed(const WaylayNeighbour *neighbour)
{
  return neighbour->fate == WAYLAY_NEIGHBOUR_OPENED || neighbour->fate == WAYLAY_NEIGHBOUR_IMPROVED;
}
