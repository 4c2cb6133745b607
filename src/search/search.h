/* One stepped interface to every algorithm: start, advance, read the result.
 *
 * A WaylaySearch is a workspace for one algorithm on one graph. It serves any number of queries,
 * one after another, on one thread at a time. */
#pragma once

#include "core/scenario.h"
#include "search/algorithm.h"
#include "search/trace.h"

#include <gio/gio.h>

typedef struct WaylaySearch WaylaySearch;

/* What the classic and cautious searches keep away from. */
typedef struct {
  const WaylayCell *enemies; /* read only during waylay_search_start() */
  guint n_enemies;
  int radius;
  int weight;
} WaylayAvoidance;

typedef struct {
  WaylayCell from; /* both must be free cells */
  WaylayCell to;
  WaylayHeuristic heuristic;
  double weight; /* of the heuristic, from 1 to WAYLAY_MAX_HEURISTIC_WEIGHT */
  WaylayAvoidance avoidance;
} WaylayQuery;

/* A query with the default heuristic and weight, and nothing to avoid. */
WaylayQuery waylay_query_between(WaylayCell from, WaylayCell to);

/* The same with the heuristic and weight of @choice. */
WaylayQuery waylay_query_tuned(WaylayCell from, WaylayCell to, WaylaySearchChoice choice);

/* The enemies of @scenario where they start. The result points into @cells, which has room for
 * them. */
WaylayAvoidance waylay_avoidance_of(const WaylayScenario *scenario, WaylayCell *cells);

/* Does all per-map preparation. Fails as waylay_algorithm_check() does. */
WaylaySearch *waylay_search_new(WaylayGraph *graph, WaylayAlgorithm algorithm, GError **error);
void waylay_search_free(WaylaySearch *search);

/* Takes at once the memory that queries would otherwise take a page at a time. It pays before many
 * queries, and is wasted on one. */
void waylay_search_warm_up(WaylaySearch *search);

/* Begins a query, recording into the empty @trace unless that is NULL. Without a trace, a query
 * that has no route ends at once, with nothing expanded, and jump point search takes a short cut
 * that the textbook's does not: see jump.c. */
void waylay_search_start(WaylaySearch *search, const WaylayQuery *query, WaylayTrace *trace);

/* Expands at most @budget cells. Returns TRUE once the search has ended. */
gboolean waylay_search_advance(WaylaySearch *search, guint budget);

/* Advances to the end. Returns FALSE if it was cancelled first. */
gboolean waylay_search_finish(WaylaySearch *search, GCancellable *cancellable);

gboolean waylay_search_found(const WaylaySearch *search);
guint waylay_search_expanded(const WaylaySearch *search);

/* What walking the route costs, with no avoidance charge. Only when one was found. */
double waylay_search_cost(const WaylaySearch *search);

/* Every cell of the route, both ends included (the corners, for an any-angle search); empty when
 * there is none. */
GArray *waylay_search_dup_route(const WaylaySearch *search);

/* The cheapest route from @from to the reachable cell nearest to @to in a straight line, then in
 * reading order. NULL if cancelled. */
GArray *waylay_search_route_to_nearest(WaylayGraph *graph, WaylayCell from, WaylayCell to,
                                       GCancellable *cancellable);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WaylaySearch, waylay_search_free)
