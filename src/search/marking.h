/* Marks the order in which somebody else's program expanded cells.
 *
 * The search is played again with the program's own choices, so every way of breaking ties is
 * right. As in Waylay's searches, a closed cell stays closed, and the target is expanded last. */
#pragma once

#include "search/search.h"

typedef enum {
  WAYLAY_SLIP_NONE,
  WAYLAY_SLIP_NOT_THE_START,
  WAYLAY_SLIP_OFF_THE_MAP,
  WAYLAY_SLIP_BLOCKED,
  WAYLAY_SLIP_NOT_REACHED,
  WAYLAY_SLIP_CLOSED,
  WAYLAY_SLIP_HIGHER_F,
  WAYLAY_SLIP_STOPS_EARLY,
  WAYLAY_SLIP_GOES_ON, /* after the target */
} WaylaySlip;

typedef struct {
  WaylaySlip slip;
  guint n_steps;     /* in the trace */
  guint first_wrong; /* from 1; 0 if all is right */
  gboolean found;    /* the right steps reach the target, */
  double cost;       /* by a route of this cost */

  /* The wrong step. */
  WaylayOpenCell taken; /* the numbers are set only for WAYLAY_SLIP_HIGHER_F */
  guint closed_at;      /* for WAYLAY_SLIP_CLOSED */
  gboolean has_best;
  WaylayOpenCell best;       /* an open cell with the least f */
  gboolean right_if_swapped; /* with X and Y swapped, all of it would be right */
} WaylayMarking;

/* Whether the traces of @algorithm can be marked; the error lists those that can. */
gboolean waylay_marking_check(WaylayAlgorithm algorithm, GError **error);

/* Marks @cells, a GArray of any WaylayCell. The steps that are right are recorded into the empty
 * @trace, unless that is NULL. */
WaylayMarking waylay_mark_trace(const WaylayGraph *graph, WaylayAlgorithm algorithm,
                                const WaylayQuery *query, const GArray *cells, WaylayTrace *trace);

/* Translated: a sentence or three on what is wrong, or that nothing is. */
char *waylay_marking_describe(const WaylayMarking *marking);
