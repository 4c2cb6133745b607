/* The table of search algorithms and heuristics, which feeds the window, the command line and
 * the tests. */
#pragma once

#include "search/graph.h"

typedef enum {
  WAYLAY_HEURISTIC_DEFAULT = -1, /* the best that never overestimates, for the algorithm and rule */
  WAYLAY_HEURISTIC_MANHATTAN,
  WAYLAY_HEURISTIC_OCTILE,
  WAYLAY_HEURISTIC_EUCLIDEAN,
  WAYLAY_HEURISTIC_CHEBYSHEV,
  WAYLAY_N_HEURISTICS,
} WaylayHeuristic;

typedef enum {
  WAYLAY_ALGORITHM_ASTAR,
  WAYLAY_ALGORITHM_DIJKSTRA,
  WAYLAY_ALGORITHM_BFS,
  WAYLAY_ALGORITHM_GREEDY,
  WAYLAY_ALGORITHM_WEIGHTED_ASTAR,
  WAYLAY_ALGORITHM_BIDIRECTIONAL,
  WAYLAY_ALGORITHM_JPS,
  WAYLAY_ALGORITHM_THETA,
  WAYLAY_ALGORITHM_CLASSIC,
  WAYLAY_ALGORITHM_CAUTIOUS,
  WAYLAY_N_ALGORITHMS,
} WaylayAlgorithm;

/* NULL-terminated, in the order of their enums, as flags spell them. */
extern const char *const waylay_heuristic_names[];
extern const char *const waylay_algorithm_names[];

typedef struct {
  const char *title;        /* marked for translation */
  const char *summary;      /* one line on what it does; marked for translation */
  gboolean takes_heuristic; /* WaylayQuery.heuristic matters */
  gboolean takes_weight;    /* WaylayQuery.weight matters */
  gboolean avoids_enemies;  /* WaylayQuery.avoidance matters */
  gboolean any_angle;       /* its route is a list of corners */
} WaylayAlgorithmInfo;

const WaylayAlgorithmInfo *waylay_algorithm_info(WaylayAlgorithm algorithm);

/* Translated. */
const char *waylay_heuristic_title(WaylayHeuristic heuristic);

/* What WAYLAY_HEURISTIC_DEFAULT stands for. */
WaylayHeuristic waylay_algorithm_default_heuristic(WaylayAlgorithm algorithm,
                                                   WaylayDiagonal diagonal);

/* Whether @heuristic can overestimate here, and so lose the cheapest route. */
gboolean waylay_heuristic_may_overestimate(WaylayHeuristic heuristic, WaylayAlgorithm algorithm,
                                           WaylayDiagonal diagonal);

/* Whether @algorithm can serve this map and rule; the error says why not. */
gboolean waylay_algorithm_check(WaylayAlgorithm algorithm, const WaylayGraph *graph,
                                GError **error);

/* Whether its route is sure to be the cheapest. */
gboolean waylay_algorithm_is_optimal(WaylayAlgorithm algorithm, WaylayHeuristic heuristic,
                                     const WaylayGraph *graph);
