/* Slow and obvious answers to hold the searches against, and the routine of asking them. */
#pragma once

#include "search/search.h"

#define ORACLE_TOLERANCE 1e-6

typedef enum {
  ORACLE_COST,
  ORACLE_STEPS,
} OracleMeasure;

/* Whether the rule allows a step between these cells, which may be any two. */
gboolean oracle_allows(const WaylayGraph *graph, WaylayCell from, WaylayCell to);

/* Whether the line passes through no wall, and through a corner only where a diagonal step may. */
gboolean oracle_allows_line(const WaylayGraph *graph, WaylayCell a, WaylayCell b);

double oracle_step_cost(const WaylayGraph *graph, WaylayCell from, WaylayCell to);

/* Plain Dijkstra: the distance from @from by index, or INFINITY. */
double *oracle_distances(const WaylayGraph *graph, WaylayCell from, OracleMeasure measure);

/* Asserts that the route which @search found joins the ends of @query legally, and costs what the
 * search says. */
void oracle_check_route(const WaylayGraph *graph, WaylayAlgorithm algorithm,
                        const WaylayQuery *query, const WaylaySearch *search);

/* A graph of fixture_grid(@rows). */
WaylayGraph *graph_from_rows(const char *rows, WaylayDiagonal diagonal);

/* A new search that has answered @query, recording into @trace unless that is NULL. */
WaylaySearch *search_to_end(WaylayGraph *graph, WaylayAlgorithm algorithm, const WaylayQuery *query,
                            WaylayTrace *trace);
