#include "cli/map-flags.h"
#include "cli/output.h"
#include "cli/search-flags.h"
#include "io/queries.h"

#include <glib/gi18n.h>

typedef struct {
  guint queries;
  guint wrong;
  double mean_us;
  double mean_expanded;
  gint64 prepare_us;
} Score;

/* Timed as a whole, since one query can be quicker than the clock ticks. */
static void
run_queries(WaylaySearch *search, const WaylayGrid *grid, WaylayQuery query, const GArray *queries,
            Score *score)
{
  const gint64 start = g_get_monotonic_time();
  guint64 expanded = 0;

  for (guint i = 0; i < queries->len; i++) {
    const WaylayKnownQuery *known = &g_array_index(queries, WaylayKnownQuery, i);
    gboolean found = FALSE;

    query.from = known->from;
    query.to = known->to;
    if (waylay_grid_get(grid, query.from) != WAYLAY_WALL &&
        waylay_grid_get(grid, query.to) != WAYLAY_WALL) {
      waylay_search_start(search, &query, NULL);
      waylay_search_finish(search, NULL);
      found = waylay_search_found(search);
      expanded += waylay_search_expanded(search);
    }
    score->wrong +=
        !waylay_known_query_matches(known, found, found ? waylay_search_cost(search) : 0);
  }
  score->queries = queries->len;
  score->mean_us = (double)(g_get_monotonic_time() - start) / MAX(queries->len, 1);
  score->mean_expanded = (double)expanded / MAX(queries->len, 1);
}

static void
print_score(const WaylayCall *call, const Score *score)
{
  g_autoptr(JsonObject) object = json_object_new();

  if (!call->json) {
    g_print(_("Queries: %u\nWrong: %u\nMean time: %.2f µs\nMean cells expanded: %.1f\nPreparation: "
              "%.0f µs\n"),
            score->queries, score->wrong, score->mean_us, score->mean_expanded,
            (double)score->prepare_us);
    return;
  }
  json_object_set_int_member(object, "queries", score->queries);
  json_object_set_int_member(object, "wrong", score->wrong);
  json_object_set_double_member(object, "mean_us", score->mean_us);
  json_object_set_double_member(object, "mean_expanded", score->mean_expanded);
  json_object_set_int_member(object, "prepare_us", score->prepare_us);
  waylay_print_json(object);
}

static WaylayExit
measure(const WaylayCall *call, WaylayGrid *grid, WaylayDiagonal diagonal,
        WaylayAlgorithm algorithm, WaylayQuery query, const GArray *queries, GError **error)
{
  const gint64 start = g_get_monotonic_time();
  g_autoptr(WaylayGraph) graph = waylay_graph_new(grid, diagonal);
  g_autoptr(WaylaySearch) search = waylay_search_new(graph, algorithm, error);
  Score score = {.prepare_us = g_get_monotonic_time() - start};

  if (search == NULL)
    return WAYLAY_EXIT_BAD_INPUT;
  run_queries(search, grid, query, queries, &score);
  print_score(call, &score);
  return score.wrong == 0 ? WAYLAY_EXIT_YES : WAYLAY_EXIT_NO;
}

WaylayExit
waylay_command_bench(WaylayCall *call, GError **error)
{
  g_auto(WaylayMapFlags) map_flags = {0};
  g_auto(WaylaySearchFlags) search_flags = {0};
  WaylayQuery query = waylay_query_between((WaylayCell){0, 0}, (WaylayCell){0, 0});
  WaylayDiagonal diagonal = WAYLAY_DIAGONAL_NO_CORNERS;
  g_autoptr(WaylayLoaded) loaded = NULL;
  g_autoptr(GArray) queries = NULL;
  WaylayAlgorithm algorithm;

  waylay_search_flags_add(&search_flags, call);
  waylay_map_flags_add(&map_flags, call);
  if (!waylay_call_parse(call, NULL, 2, 2, error))
    return WAYLAY_EXIT_BAD_INPUT;
  loaded = waylay_map_flags_load(&map_flags, call, &diagonal, error);
  if (loaded == NULL ||
      !waylay_search_flags_apply(&search_flags, call, diagonal, &algorithm, &query, error))
    return WAYLAY_EXIT_BAD_INPUT;
  queries = waylay_queries_load(call->arguments[1], loaded->grid, error);
  if (queries == NULL)
    return WAYLAY_EXIT_BAD_INPUT;
  return measure(call, loaded->grid, diagonal, algorithm, query, queries, error);
}
