/* Which search to run, as files and flags name it. What each one does is in search/algorithm.h. */
#pragma once

#include <glib.h>

#define WAYLAY_DEFAULT_HEURISTIC_WEIGHT 2.0
#define WAYLAY_MAX_HEURISTIC_WEIGHT 100.0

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

/* NULL-terminated, in the order of their enums. */
extern const char *const waylay_heuristic_names[];
extern const char *const waylay_algorithm_names[];

typedef struct {
  WaylayAlgorithm algorithm;
  WaylayHeuristic heuristic;
  double weight; /* of the heuristic, from 1 to WAYLAY_MAX_HEURISTIC_WEIGHT */
} WaylaySearchChoice;

/* @algorithm with the default heuristic and weight. */
WaylaySearchChoice waylay_search_choice_of(WaylayAlgorithm algorithm);
