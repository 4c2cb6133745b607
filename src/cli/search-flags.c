#include "cli/search-flags.h"

#include "cli/map-flags.h"
#include "core/error.h"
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
waylay_search_flags_add_ends(WaylaySearchFlags *flags, WaylayCall *call)
{
  const GOptionEntry entries[] = {
      WAYLAY_FLAG("from", &flags->from, N_("Where the route starts: column, then row"), "X,Y"),
      WAYLAY_FLAG("to", &flags->to, N_("Where it ends"), "X,Y"),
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
  g_free(flags->from);
  g_free(flags->to);
}

gboolean
waylay_search_flags_given(const WaylaySearchFlags *flags)
{
  return flags->algorithm != NULL || flags->heuristic != NULL || flags->weight != NULL ||
         flags->from != NULL || flags->to != NULL;
}

gboolean
waylay_search_flags_choose(const WaylaySearchFlags *flags, WaylayCall *call,
                           WaylayDiagonal diagonal, guint n_enemies, WaylaySearchChoice *choice,
                           GError **error)
{
  const WaylayAlgorithmInfo *info;
  const char *name;

  *choice = waylay_search_choice_of(WAYLAY_ALGORITHM_ASTAR);
  if (!waylay_flag_name("--algorithm", flags->algorithm, waylay_algorithm_names,
                        (int *)&choice->algorithm, error) ||
      !waylay_flag_name("--heuristic", flags->heuristic, waylay_heuristic_names,
                        (int *)&choice->heuristic, error) ||
      !waylay_flag_real("--heuristic-weight", flags->weight, 1, WAYLAY_MAX_HEURISTIC_WEIGHT,
                        &choice->weight, error))
    return FALSE;

  info = waylay_algorithm_info(choice->algorithm);
  name = waylay_algorithm_names[choice->algorithm];
  if (info->avoids_enemies && n_enemies == 0)
    waylay_notices_add(call->notices, _("There are no enemies here for %s to avoid."), name);
  if (flags->weight != NULL && !info->takes_weight)
    waylay_notices_add(call->notices, _("%s has no effect on %s."), "--heuristic-weight", name);
  if (flags->heuristic != NULL && !info->takes_heuristic)
    waylay_notices_add(call->notices, _("%s has no effect on %s."), "--heuristic", name);
  else if (flags->heuristic != NULL &&
           waylay_heuristic_may_overestimate(choice->heuristic, choice->algorithm, diagonal))
    waylay_notices_add(
        call->notices,
        _("This heuristic can overestimate here, so the route may not be the shortest."));
  return TRUE;
}

static gboolean
read_end(const char *flag, const char *text, const WaylayGrid *grid, gboolean is_required,
         WaylayCell *cell, GError **error)
{
  if (text == NULL && is_required)
    return waylay_fail(error, WAYLAY_ERROR_INVALID, _("%s X,Y is missing"), flag);
  return waylay_flag_cell(flag, text, grid, cell, error);
}

static gboolean
read_ends(const WaylaySearchFlags *flags, const WaylayLevel *level, WaylayInvented invented,
          WaylayQuery *query, GError **error)
{
  query->from = level->hero->cell;
  query->to = level->target->cell;
  return read_end("--from", flags->from, level->grid, invented & WAYLAY_INVENTED_HERO, &query->from,
                  error) &&
         read_end("--to", flags->to, level->grid, invented & WAYLAY_INVENTED_TARGET, &query->to,
                  error);
}

gboolean
waylay_search_flags_pose(const WaylaySearchFlags *flags, WaylayCall *call,
                         const WaylayLoaded *loaded, WaylayDiagonal diagonal,
                         WaylaySearchQuestion *question, GError **error)
{
  WaylayQuery *query = &question->query;
  WaylaySearchChoice choice;

  *query = (WaylayQuery){0};
  if (!(loaded->invented & WAYLAY_INVENTED_ENEMY))
    query->avoidance = waylay_avoidance_of(loaded->scenario, question->enemies);
  if (!read_ends(flags, loaded->scenario->level, loaded->invented, query, error) ||
      !waylay_search_flags_choose(flags, call, diagonal, query->avoidance.n_enemies, &choice,
                                  error))
    return FALSE;
  question->algorithm = choice.algorithm;
  query->heuristic = choice.heuristic;
  query->weight = choice.weight;
  return TRUE;
}

WaylaySearchResult *
waylay_search_flags_trace(const WaylaySearchFlags *flags, WaylayCall *call,
                          WaylayScenario *scenario, GError **error)
{
  WaylayLevel *level = waylay_scenario_edit_level(scenario);
  g_autoptr(WaylayGraph) graph = waylay_graph_new(level->grid, level->diagonal);
  WaylaySearchChoice choice;
  WaylayQuery query;

  if (!read_ends(flags, level, 0, &query, error) ||
      !waylay_search_flags_choose(flags, call, level->diagonal, level->n_enemies, &choice, error) ||
      !waylay_algorithm_check(choice.algorithm, graph, error))
    return NULL;
  waylay_level_edit(level, WAYLAY_HERO)->cell = query.from;
  waylay_level_edit(level, WAYLAY_TARGET)->cell = query.to;
  return waylay_search_run_traced(graph, scenario, choice, NULL);
}
