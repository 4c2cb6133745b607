/* The table of search algorithms and heuristics, which feeds the window, the command line and
 * the tests. */
#pragma once

#include "core/search-choice.h"
#include "search/graph.h"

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

/* Translated: the algorithm's title, with whatever sets @choice apart, as in "A* (Manhattan)". */
char *waylay_search_choice_dup_title(WaylaySearchChoice choice);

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
