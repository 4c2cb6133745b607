/* A traced search as a scene shows it. All zeros is no search. It only borrows. */
#pragma once

#include "search/expansion.h"

typedef enum {
  WAYLAY_PIN_POINTED, /* the user points at it, on the map or in the open list */
  WAYLAY_PIN_RIGHT,   /* a right guess, or the cell that should have been expanded */
  WAYLAY_PIN_WRONG,
  WAYLAY_N_PINS,
} WaylayPinKind;

typedef struct {
  gboolean is_set;
  WaylayCell cell;
} WaylayPin;

typedef struct {
  const WaylayTrace *trace;
  guint step;
  gboolean is_over;
  const GArray *route; /* what it found, once it is over; may be NULL */

  WaylayExpansion expansion; /* of the step, while it is under way */
  guint n_pending;           /* how many of its last neighbours are yet to be tried */
  gboolean by_neighbour;     /* the latest neighbour to be tried is pointed out */

  WaylayPin pins[WAYLAY_N_PINS];
  gboolean large_type;
} WaylaySearchView;

/* @result after @step or, from its last step on, with what it found. */
WaylaySearchView waylay_search_view_at(const WaylaySearchResult *result, guint step);

/* What it found or, until it is over, the way to the present cell. It may be empty. */
GArray *waylay_search_view_dup_route(const WaylaySearchView *view);

/* The latest neighbour to be tried, if the view goes by neighbour; otherwise NULL. */
const WaylayNeighbour *waylay_search_view_get_neighbour(const WaylaySearchView *view);

/* The step as of which @cell is shown: the one before, for a neighbour that is yet to be tried. */
static inline guint
waylay_search_view_step_of(const WaylaySearchView *view, WaylayCell cell)
{
  const WaylayExpansion *expansion = &view->expansion;

  for (guint i = expansion->n_neighbours - view->n_pending; i < expansion->n_neighbours; i++)
    if (waylay_cell_equal(expansion->neighbours[i].cell, cell))
      return view->step - 1;
  return view->step;
}

/* Cheap enough to call for every pixel. @cell is on @grid. */
static inline WaylayMark
waylay_search_view_get_mark(const WaylaySearchView *view, const WaylayGrid *grid, WaylayCell cell)
{
  return waylay_trace_get_mark(view->trace, waylay_search_view_step_of(view, cell),
                               waylay_grid_index(grid, cell));
}
