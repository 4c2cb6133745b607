/* Whether the straight line between two cells' centres can be walked.
 *
 * It must not pass through a wall. Where it passes exactly through the corner of four cells, it
 * needs what a diagonal step there needs. */
#pragma once

#include "search/graph.h"

typedef struct {
  const WaylayGraph *graph;
  guint32 *walls_before; /* by index: the walls that are neither right of the cell nor below it */
} WaylayLines;

/* @graph must outlive @lines, and allow diagonal steps. */
void waylay_lines_init(WaylayLines *lines, const WaylayGraph *graph);
void waylay_lines_clear(WaylayLines *lines);

gboolean waylay_lines_is_clear(const WaylayLines *lines, WaylayCell from, WaylayCell to);
