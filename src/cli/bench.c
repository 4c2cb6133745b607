#include "cli/map-flags.h"
#include "cli/output.h"
#include "cli/search-flags.h"
#include "io/queries.h"
#include "search/stopwatch.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#define MAX_PASSES 5
#define ENOUGH_MICROSECONDS 500000

typedef struct {
  guint queries;
  guint wrong;
  double mean_us;
  double mean_expanded;
  double prepare_us;
} Score;

/* Timed as a whole, since one query can be quicker than the clock ticks. */
static void
run_queries(WaylaySearch *search, const WaylayGrid *grid, WaylaySearchChoice choice,
            const GArray *queries, Score *score)
{
  const double start = waylay_stopwatch_microseconds();
  guint64 expanded = 0;

  score->wrong = 0;
  for (guint i = 0; i < queries->len; i++) {
    const WaylayKnownQuery *known = &g_array_index(queries, WaylayKnownQuery, i);
    const WaylayQuery query = waylay_query_tuned(known->from, known->to, choice);
    gboolean found = FALSE;

    if (waylay_grid_is_free(grid, query.from) && waylay_grid_is_free(grid, query.to)) {
      waylay_search_start(search, &query, NULL);
      waylay_search_finish(search, NULL);
      found = waylay_search_found(search);
      expanded += waylay_search_expanded(search);
    }
    score->wrong +=
        !waylay_known_query_matches(known, found, found ? waylay_search_cost(search) : 0);
  }
  score->queries = queries->len;
  score->mean_us = (waylay_stopwatch_microseconds() - start) / MAX(queries->len, 1);
  score->mean_expanded = (double)expanded / MAX(queries->len, 1);
}

static int
compare_times(gconstpointer a, gconstpointer b)
{
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* A pass of a few milliseconds mostly times a cold processor, so short ones are repeated. */
static void
run_passes(WaylaySearch *search, const WaylayGrid *grid, WaylaySearchChoice choice,
           const GArray *queries, Score *score)
{
  const double start = waylay_stopwatch_microseconds();
  double means[MAX_PASSES];
  guint n_passes = 0;

  do {
    run_queries(search, grid, choice, queries, score);
    means[n_passes++] = score->mean_us;
  } while (n_passes < MAX_PASSES && waylay_stopwatch_microseconds() - start < ENOUGH_MICROSECONDS);
  qsort(means, n_passes, sizeof *means, compare_times);
  score->mean_us = means[n_passes / 2];
}

static void
print_score(const WaylayCall *call, const Score *score)
{
  g_autoptr(JsonObject) object = json_object_new();

  if (!call->json) {
    g_print(_("Queries: %u\nWrong: %u\nMean time: %.2f µs\nMean cells expanded: %.1f\nPreparation: "
              "%.0f µs\n"),
            score->queries, score->wrong, score->mean_us, score->mean_expanded, score->prepare_us);
    return;
  }
  json_object_set_int_member(object, "queries", score->queries);
  json_object_set_int_member(object, "wrong", score->wrong);
  json_object_set_double_member(object, "mean_us", score->mean_us);
  json_object_set_double_member(object, "mean_expanded", score->mean_expanded);
  json_object_set_int_member(object, "prepare_us", (gint64)score->prepare_us);
  waylay_print_json(call, object);
}

static WaylayExit
measure(const WaylayCall *call, WaylayGrid *grid, WaylayDiagonal diagonal,
        WaylaySearchChoice choice, const GArray *queries, GError **error)
{
  const double start = waylay_stopwatch_microseconds();
  g_autoptr(WaylayGraph) graph = waylay_graph_new(grid, diagonal);
  g_autoptr(WaylaySearch) search = waylay_search_new(graph, choice.algorithm, error);
  Score score = {0};

  if (search == NULL)
    return WAYLAY_EXIT_BAD_INPUT;
  waylay_search_warm_up(search);
  score.prepare_us = waylay_stopwatch_microseconds() - start;
  run_passes(search, grid, choice, queries, &score);
  print_score(call, &score);
  return score.wrong == 0 ? WAYLAY_EXIT_YES : WAYLAY_EXIT_NO;
}

WaylayExit
waylay_command_bench(WaylayCall *call, GError **error)
{
  g_auto(WaylayMapFlags) map_flags = {0};
  g_auto(WaylaySearchFlags) search_flags = {0};
  WaylayDiagonal diagonal = WAYLAY_DIAGONAL_NO_CORNERS;
  g_autoptr(WaylayLoaded) loaded = NULL;
  g_autoptr(GArray) queries = NULL;
  WaylaySearchChoice choice;

  waylay_search_flags_add(&search_flags, call);
  waylay_map_flags_add(&map_flags, call);
  if (!waylay_call_parse(call, NULL, 2, 2, error))
    return WAYLAY_EXIT_BAD_INPUT;
  loaded = waylay_map_flags_load(&map_flags, call, &diagonal, error);
  if (loaded == NULL ||
      !waylay_search_flags_choose(&search_flags, call, diagonal, 0, &choice, error))
    return WAYLAY_EXIT_BAD_INPUT;
  queries = waylay_queries_load(call->arguments[1], waylay_loaded_get_grid(loaded), error);
  if (queries == NULL)
    return WAYLAY_EXIT_BAD_INPUT;
  return measure(call, waylay_loaded_get_grid(loaded), diagonal, choice, queries, error);
}
