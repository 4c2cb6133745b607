#include "core/search-choice.h"

const char *const waylay_heuristic_names[] = {"manhattan", "octile", "euclidean", "chebyshev",
                                              NULL};
const char *const waylay_algorithm_names[] = {"astar",          "dijkstra",      "bfs", "greedy",
                                              "weighted-astar", "bidirectional", "jps", "theta",
                                              "classic",        "cautious",      NULL};

WaylaySearchChoice
waylay_search_choice_of(WaylayAlgorithm algorithm)
{
  return (WaylaySearchChoice){algorithm, WAYLAY_HEURISTIC_DEFAULT, WAYLAY_DEFAULT_HEURISTIC_WEIGHT};
}
