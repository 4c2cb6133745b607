/* How a search writes its trace. Private to this layer. */
#pragma once

#include "core/moves.h"
#include "search/trace.h"

/* A way to a cell: the first one found, or a cheaper one. */
typedef struct {
  WaylayIndex index;
  WaylayIndex parent;
  double g;
  double h;
  double f;
  gboolean backward;
} WaylayTraceWay;

/* Begins a step. */
void waylay_trace_record_expansion(WaylayTrace *trace, WaylayIndex index, gboolean backward);

/* Adds to the present step. */
void waylay_trace_record_way(WaylayTrace *trace, const WaylayTraceWay *way);

/* The same, from costs, for a search that runs forward. */
void waylay_trace_record_costs(WaylayTrace *trace, WaylayIndex index, WaylayIndex parent,
                               WaylayCost g, WaylayCost h, WaylayCost f);

/* Adds to the present step. */
void waylay_trace_record_scan(WaylayTrace *trace, const WaylayScan *scan);
