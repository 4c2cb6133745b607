#include "bench/search-contender.h"

#include "search/search.h"

static gpointer
prepare(WaylayGrid *grid, WaylayAlgorithm algorithm)
{
  g_autoptr(WaylayGraph) graph = waylay_graph_new(grid, WAYLAY_DIAGONAL_NO_CORNERS);
  WaylaySearch *search = waylay_search_new(graph, algorithm, NULL);

  waylay_search_warm_up(search);
  return search;
}

static gpointer
prepare_astar(WaylayGrid *grid)
{
  return prepare(grid, WAYLAY_ALGORITHM_ASTAR);
}

static gpointer
prepare_jps(WaylayGrid *grid)
{
  return prepare(grid, WAYLAY_ALGORITHM_JPS);
}

static gboolean
find(gpointer search, WaylayCell from, WaylayCell to)
{
  const WaylayQuery query = waylay_query_between(from, to);

  waylay_search_start(search, &query, NULL);
  waylay_search_finish(search, NULL);
  return waylay_search_found(search) && waylay_search_cost(search) >= 0;
}

static gboolean
find_route(gpointer search, WaylayCell from, WaylayCell to)
{
  const gboolean found = find(search, from, to);
  g_autoptr(GArray) route = waylay_search_dup_route(search);

  return found && route->len > 0;
}

static double
cost(gpointer search)
{
  return waylay_search_cost(search);
}

static void
free_search(gpointer search)
{
  waylay_search_free(search);
}

const Contender astar_contender = {"astar", prepare_astar, find, cost, free_search};
const Contender jps_contender = {"jps", prepare_jps, find, cost, free_search};
const Contender astar_route_contender = {"astar+route", prepare_astar, find_route, cost,
                                         free_search};
const Contender jps_route_contender = {"jps+route", prepare_jps, find_route, cost, free_search};
