/* A record of one search, which answers what it knew after any number of steps.
 *
 * A step expands one cell. Step 0 is the start, with only the first cell open (and the last, if the
 * search is bidirectional). Nothing is replayed to answer, so a view can scrub at the cost of the
 * cells it shows. */
#pragma once

#include "core/grid.h"

#define WAYLAY_TRACE_MEMORY_MIB 128

typedef struct WaylayTrace WaylayTrace;

typedef enum {
  WAYLAY_MARK_UNSEEN,
  WAYLAY_MARK_OPEN,
  WAYLAY_MARK_CLOSED,
} WaylayMark;

typedef struct {
  WaylayMark mark;
  gboolean backward; /* reached by the half of a bidirectional search that began at the target */
  double g;
  double h;
  double f;          /* the priority that the queue ordered it by */
  WaylayCell parent; /* the cell itself, at the start */
  guint order;       /* the step that expanded it, if closed */
} WaylayTraceCell;

typedef struct {
  WaylayCell expanded;
  guint opened;   /* cells that it put in the open set */
  guint improved; /* open cells to which it found a cheaper way */
} WaylayTraceStep;

/* From a parent to its child, by two straight legs. */
typedef struct {
  WaylayCell from;
  WaylayCell bend;
  WaylayCell to;
} WaylayLeap;

/* An empty trace that stops recording at @max_bytes, on a whole step. */
WaylayTrace *waylay_trace_new(WaylayGrid *grid, gsize max_bytes);
void waylay_trace_free(WaylayTrace *trace);

guint waylay_trace_n_steps(const WaylayTrace *trace);

/* Whether the search went on past the last recorded step. */
gboolean waylay_trace_is_cut(const WaylayTrace *trace);

/* @step is from 1 to waylay_trace_n_steps(). */
WaylayTraceStep waylay_trace_get_step(const WaylayTrace *trace, guint step);

/* Cheap enough to call for every pixel. */
WaylayMark waylay_trace_get_mark(const WaylayTrace *trace, guint step, WaylayIndex index);

WaylayTraceCell waylay_trace_get_cell(const WaylayTrace *trace, guint step, WaylayCell cell);

/* The step that expands @cell, or 0 if none does. */
guint waylay_trace_find_expansion(const WaylayTrace *trace, WaylayCell cell);

/* The chain of parents that leads to the cell expanded at @step, first cell first. Where a jump
 * turns on its way, the turning cell is included, so straight lines between the cells are clear. */
GArray *waylay_trace_dup_route(const WaylayTrace *trace, guint step);

/* The newest @most of the WaylayLeap that stand after @step; none unless the search jumps. */
GArray *waylay_trace_dup_jumps(const WaylayTrace *trace, guint step, guint most);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WaylayTrace, waylay_trace_free)
