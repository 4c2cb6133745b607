/* A record of one search, which answers what it knew after any number of steps.
 *
 * A step expands one cell. Step 0 is the start, with only the first cell open (and the last, if the
 * search is bidirectional). Nothing is replayed to answer, so a view can scrub at the cost of the
 * cells it shows. */
#pragma once

#include "core/moves.h"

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
  gboolean backward;
  guint opened;   /* cells that it put in the open set */
  guint improved; /* open cells to which it found a cheaper way */
} WaylayTraceStep;

/* An entry of the open list. */
typedef struct {
  WaylayCell cell;
  gboolean backward;
  double g;
  double h;
  double f;
  guint serial; /* a later entry has a greater one */
  guint order;  /* the step that will expand the cell, or 0 if none does */
} WaylayOpenCell;

/* From a jump point to its child, in a straight line. */
typedef struct {
  WaylayCell from;
  WaylayCell to;
} WaylayLeap;

typedef enum {
  WAYLAY_SCAN_MAIN,   /* from the cell that is being expanded */
  WAYLAY_SCAN_SIDE,   /* from a cell along a main scan */
  WAYLAY_SCAN_FORCED, /* not a scan, but the step from a jump point to a forced neighbour */
} WaylayScanKind;

/* A look that jump point search takes along a line. */
typedef struct {
  WaylayCell from;
  WaylayCell to;
  WaylayScanKind kind;
  WaylayDirection branch; /* the direction of the main scan that it is part of */
  gboolean found;         /* it ends on a jump point or the target, and not at a wall */
} WaylayScan;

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

/* The chain of parents that leads to the cell expanded at @step, first cell first. */
GArray *waylay_trace_dup_route(const WaylayTrace *trace, guint step);

/* The WaylayOpenCell of each cell that is open after @step, oldest first. */
GArray *waylay_trace_dup_open(const WaylayTrace *trace, guint step);

/* The newest @most of the WaylayLeap that stand after @step; none unless the search jumps. */
GArray *waylay_trace_dup_jumps(const WaylayTrace *trace, guint step, guint most);

/* The WaylayScan that @step made, each main scan after its parts. */
GArray *waylay_trace_dup_scans(const WaylayTrace *trace, guint step);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WaylayTrace, waylay_trace_free)
