/* Answers that need no flood. Where two straight legs of plain floor join two cells, the map
 * between them might as well be empty: no route can be cheaper or take fewer steps. */
#pragma once

#include "search/graph.h"

#define WAYLAY_BEELINES_BYTES 4

typedef struct WaylayBeelines WaylayBeelines;

/* @graph must outlive them. */
WaylayBeelines *waylay_beelines_new(const WaylayGraph *graph);
void waylay_beelines_free(WaylayBeelines *beelines);

/* Whether such a route joins two free cells. */
gboolean waylay_beelines_join(const WaylayBeelines *beelines, WaylayCell a, WaylayCell b);

/* The step that ends nearest to @goal, the first in reading order of two, if such a route begins
 * with it. Otherwise WAYLAY_WAIT. The cells must differ. */
WaylayDirection waylay_beelines_step(const WaylayBeelines *beelines, WaylayCell from,
                                     WaylayCell goal);
