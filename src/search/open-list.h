/* The open list of a traced search, and the contest for its first place. */
#pragma once

#include "search/expansion.h"

/* Who could have been expanded at one step. */
typedef struct {
  WaylayOpenCell winner;
  guint n_rivals;   /* the other open cells; of the same half, in a bidirectional search */
  guint n_tied;     /* those of them with the winner's f */
  guint n_older;    /* those of the tied that were opened before the winner */
  double next_best; /* the least f among the rivals */
} WaylayContest;

/* The WaylayOpenCell of each cell that is open after @step, in the order that they will be taken
 * unless later steps put others before them. The @pending neighbours are as they were before it. */
GArray *waylay_open_list_at(const WaylayTrace *trace, guint step, const WaylayNeighbour *pending,
                            guint n_pending);

/* @step is from 1 to waylay_trace_n_steps(). */
WaylayContest waylay_contest_at(const WaylayTrace *trace, guint step);

/* Whether @cell would do as well as the one that @step expands. */
gboolean waylay_contest_admits(const WaylayTrace *trace, guint step, WaylayCell cell);
