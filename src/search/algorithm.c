#include "search/algorithm.h"

#include "core/error.h"
#include "search/engine.h"

#include <glib/gi18n.h>

typedef enum {
  PROMISE_NOTHING,
  PROMISE_FEWEST_STEPS,
  PROMISE_CHEAPEST, /* unless its heuristic overestimates */
} Promise;

typedef struct {
  WaylayAlgorithmInfo info;
  const WaylayEngine *engine;
  Promise promise;
  gboolean needs_plain_floor;
} Descriptor;

static const Descriptor descriptors[WAYLAY_N_ALGORITHMS] = {
    [WAYLAY_ALGORITHM_ASTAR] =
        {
            .info.title = N_("A*"),
            .info.summary = N_("Expands the cell with the least cost so far plus estimate to go"),
            .info.takes_heuristic = TRUE,
            .engine = &waylay_best_first_engine,
            .promise = PROMISE_CHEAPEST,
        },
    [WAYLAY_ALGORITHM_DIJKSTRA] =
        {
            .info.title = N_("Dijkstra"),
            .info.summary = N_("Expands the cell with the least cost so far, in every direction"),
            .engine = &waylay_best_first_engine,
            .promise = PROMISE_CHEAPEST,
        },
    [WAYLAY_ALGORITHM_BFS] =
        {
            .info.title = N_("Breadth-first"),
            .info.summary = N_("Finds the fewest steps, whatever they cost"),
            .engine = &waylay_breadth_first_engine,
            .promise = PROMISE_FEWEST_STEPS,
        },
    [WAYLAY_ALGORITHM_GREEDY] =
        {
            .info.title = N_("Greedy best-first"),
            .info.summary = N_("Expands the cell that looks nearest to the target"),
            .info.takes_heuristic = TRUE,
            .engine = &waylay_best_first_engine,
        },
    [WAYLAY_ALGORITHM_WEIGHTED_ASTAR] =
        {
            .info.title = N_("Weighted A*"),
            .info.summary = N_("Multiplies the estimate, giving up some quality for speed"),
            .info.takes_heuristic = TRUE,
            .info.takes_weight = TRUE,
            .engine = &waylay_best_first_engine,
        },
    [WAYLAY_ALGORITHM_BIDIRECTIONAL] =
        {
            .info.title = N_("Bidirectional A*"),
            .info.summary = N_("Searches from both ends until no better meeting is possible"),
            .info.takes_heuristic = TRUE,
            .engine = &waylay_bidirectional_engine,
            .promise = PROMISE_CHEAPEST,
        },
    [WAYLAY_ALGORITHM_JPS] =
        {
            .info.title = N_("Jump point search"),
            .info.summary = N_("Leaps across open floor, stopping only where a route may turn"),
            .info.takes_heuristic = TRUE,
            .engine = &waylay_jump_engine,
            .promise = PROMISE_CHEAPEST,
            .needs_plain_floor = TRUE,
        },
    [WAYLAY_ALGORITHM_THETA] =
        {
            .info.title = N_("Theta*"),
            .info.summary = N_("Joins cells that see each other by straight lines at any angle"),
            .info.takes_heuristic = TRUE,
            .info.any_angle = TRUE,
            .engine = &waylay_theta_engine,
            .needs_plain_floor = TRUE,
        },
    [WAYLAY_ALGORITHM_CLASSIC] =
        {
            .info.title = N_("Classic avoidance"),
            .info.summary = N_("A* with the tutorial formula: near an enemy, distance lowers f"),
            .info.avoids_enemies = TRUE,
            .engine = &waylay_avoiding_engine,
        },
    [WAYLAY_ALGORITHM_CAUTIOUS] =
        {
            .info.title = N_("Cautious avoidance"),
            .info.summary = N_("A* in which cells cost more the nearer they are to an enemy"),
            .info.avoids_enemies = TRUE,
            .engine = &waylay_avoiding_engine,
        },
};

const WaylayAlgorithmInfo *
waylay_algorithm_info(WaylayAlgorithm algorithm)
{
  g_return_val_if_fail(algorithm < WAYLAY_N_ALGORITHMS, NULL);

  return &descriptors[algorithm].info;
}

const WaylayEngine *
waylay_algorithm_engine(WaylayAlgorithm algorithm)
{
  return descriptors[algorithm].engine;
}

const char *
waylay_heuristic_title(WaylayHeuristic heuristic)
{
  static const char *const titles[WAYLAY_N_HEURISTICS] = {N_("Manhattan"), N_("Octile"),
                                                          N_("Euclidean"), N_("Chebyshev")};

  g_return_val_if_fail(heuristic < WAYLAY_N_HEURISTICS, NULL);

  return heuristic == WAYLAY_HEURISTIC_DEFAULT ? _("Default") : _(titles[heuristic]);
}

char *
waylay_search_choice_dup_title(WaylaySearchChoice choice)
{
  const WaylayAlgorithmInfo *info = waylay_algorithm_info(choice.algorithm);
  g_autofree char *title = info->takes_weight
                               ? g_strdup_printf("%s ×%g", _(info->title), choice.weight)
                               : g_strdup(_(info->title));

  if (!info->takes_heuristic || choice.heuristic == WAYLAY_HEURISTIC_DEFAULT)
    return g_steal_pointer(&title);
  /* Translators: an algorithm and its heuristic. */
  return g_strdup_printf(C_("search", "%s (%s)"), title, waylay_heuristic_title(choice.heuristic));
}

WaylayHeuristic
waylay_algorithm_default_heuristic(WaylayAlgorithm algorithm, WaylayDiagonal diagonal)
{
  if (descriptors[algorithm].info.any_angle)
    return WAYLAY_HEURISTIC_EUCLIDEAN;
  return diagonal == WAYLAY_DIAGONAL_NEVER ? WAYLAY_HEURISTIC_MANHATTAN : WAYLAY_HEURISTIC_OCTILE;
}

WaylayHeuristic
waylay_algorithm_resolve_heuristic(WaylayAlgorithm algorithm, WaylayHeuristic wanted,
                                   WaylayDiagonal diagonal)
{
  if (wanted == WAYLAY_HEURISTIC_DEFAULT || !descriptors[algorithm].info.takes_heuristic)
    return waylay_algorithm_default_heuristic(algorithm, diagonal);
  return wanted;
}

gboolean
waylay_heuristic_may_overestimate(WaylayHeuristic heuristic, WaylayAlgorithm algorithm,
                                  WaylayDiagonal diagonal)
{
  /* The enum runs from the greatest estimate to the least, and the default is exact on an empty
   * map. */
  return waylay_algorithm_resolve_heuristic(algorithm, heuristic, diagonal) <
         waylay_algorithm_default_heuristic(algorithm, diagonal);
}

gboolean
waylay_algorithm_check(WaylayAlgorithm algorithm, const WaylayGraph *graph, GError **error)
{
  const Descriptor *descriptor;

  g_return_val_if_fail(algorithm < WAYLAY_N_ALGORITHMS, FALSE);

  descriptor = &descriptors[algorithm];
  if (descriptor->needs_plain_floor && graph->has_slow_ground)
    return waylay_fail(error, WAYLAY_ERROR_UNSUPPORTED,
                       _("%s needs all ground to cost 1, and this map has slow ground"),
                       _(descriptor->info.title));
  if (descriptor->info.any_angle && graph->diagonal == WAYLAY_DIAGONAL_NEVER)
    return waylay_fail(error, WAYLAY_ERROR_UNSUPPORTED,
                       _("%s moves at any angle, so it needs diagonals to be allowed"),
                       _(descriptor->info.title));
  return TRUE;
}

gboolean
waylay_algorithm_is_optimal(WaylayAlgorithm algorithm, WaylayHeuristic heuristic,
                            const WaylayGraph *graph)
{
  const Promise promise = descriptors[algorithm].promise;

  if (promise == PROMISE_FEWEST_STEPS)
    return graph->diagonal == WAYLAY_DIAGONAL_NEVER && !graph->has_slow_ground;
  return promise == PROMISE_CHEAPEST &&
         !waylay_heuristic_may_overestimate(heuristic, algorithm, graph->diagonal);
}
