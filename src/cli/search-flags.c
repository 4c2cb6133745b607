#include "cli/search-flags.h"

#include "core/notices.h"

#include <glib/gi18n.h>

void
waylay_search_flags_add(WaylaySearchFlags *flags, WaylayCall *call)
{
  const GOptionEntry entries[] = {
      WAYLAY_FLAG("algorithm", &flags->algorithm,
                  N_("astar (the default), dijkstra, bfs, greedy, weighted-astar, bidirectional, "
                     "jps, theta, classic or cautious"),
                  "NAME"),
      WAYLAY_FLAG(
          "heuristic", &flags->heuristic,
          N_("manhattan, octile, euclidean or chebyshev; the default fits the diagonal rule"),
          "NAME"),
      WAYLAY_FLAG("heuristic-weight", &flags->weight,
                  N_("What weighted-astar multiplies the heuristic by (2)"), "F"),
      G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries(call->context, entries, NULL);
}

void
waylay_search_flags_clear(WaylaySearchFlags *flags)
{
  g_free(flags->algorithm);
  g_free(flags->heuristic);
  g_free(flags->weight);
}

gboolean
waylay_search_flags_apply(const WaylaySearchFlags *flags, WaylayCall *call, WaylayDiagonal diagonal,
                          WaylayAlgorithm *algorithm, WaylayQuery *query, GError **error)
{
  const WaylayAlgorithmInfo *info;

  *algorithm = WAYLAY_ALGORITHM_ASTAR;
  if (!waylay_flag_name("--algorithm", flags->algorithm, waylay_algorithm_names, (int *)algorithm,
                        error) ||
      !waylay_flag_name("--heuristic", flags->heuristic, waylay_heuristic_names,
                        (int *)&query->heuristic, error) ||
      !waylay_flag_real("--heuristic-weight", flags->weight, 1, WAYLAY_MAX_HEURISTIC_WEIGHT,
                        &query->weight, error))
    return FALSE;

  info = waylay_algorithm_info(*algorithm);
  if (info->avoids_enemies && query->avoidance.n_enemies == 0)
    waylay_notices_add(call->notices, _("There are no enemies here for %s to avoid."),
                       waylay_algorithm_names[*algorithm]);
  if (flags->weight != NULL && !info->takes_weight)
    waylay_notices_add(call->notices, _("%s has no effect on %s."), "--heuristic-weight",
                       waylay_algorithm_names[*algorithm]);
  if (flags->heuristic != NULL && !info->takes_heuristic)
    waylay_notices_add(call->notices, _("%s has no effect on %s."), "--heuristic",
                       waylay_algorithm_names[*algorithm]);
  else if (flags->heuristic != NULL &&
           waylay_heuristic_may_overestimate(query->heuristic, *algorithm, diagonal))
    waylay_notices_add(
        call->notices,
        _("This heuristic can overestimate here, so the route may not be the shortest."));
  return TRUE;
}
