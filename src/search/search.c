#include "search/search.h"

#include "search/engine.h"
#include "search/route.h"

/* Few enough that even the slowest algorithm notices a cancellation within a frame or so. */
#define STEPS_BETWEEN_CHECKS 1024

WaylayQuery
waylay_query_between(WaylayCell from, WaylayCell to)
{
  return (WaylayQuery){
      .from = from,
      .to = to,
      .heuristic = WAYLAY_HEURISTIC_DEFAULT,
      .weight = WAYLAY_DEFAULT_HEURISTIC_WEIGHT,
  };
}

WaylayQuery
waylay_query_tuned(WaylayCell from, WaylayCell to, WaylaySearchChoice choice)
{
  return (WaylayQuery){
      .from = from, .to = to, .heuristic = choice.heuristic, .weight = choice.weight};
}

WaylayAvoidance
waylay_avoidance_of(const WaylayScenario *scenario, WaylayCell *cells)
{
  for (guint i = 0; i < scenario->level->n_enemies; i++)
    cells[i] = scenario->level->enemies[i].cell;
  return (WaylayAvoidance){cells, scenario->level->n_enemies, scenario->policy.radius,
                           scenario->policy.weight};
}

WaylaySearch *
waylay_search_new(WaylayGraph *graph, WaylayAlgorithm algorithm, GError **error)
{
  const WaylayEngine *engine;
  WaylaySearch *search;

  if (!waylay_algorithm_check(algorithm, graph, error))
    return NULL;

  engine = waylay_algorithm_engine(algorithm);
  search = g_malloc0(engine->size);
  search->engine = engine;
  search->algorithm = algorithm;
  search->graph = waylay_graph_ref(graph);
  search->regions = waylay_graph_get_regions(graph);
  search->status = WAYLAY_SEARCH_NO_ROUTE;
  engine->init(search);
  return search;
}

void
waylay_search_free(WaylaySearch *search)
{
  search->engine->clear(search);
  waylay_graph_unref(search->graph);
  g_free(search);
}

void
waylay_search_warm_up(WaylaySearch *search)
{
  if (search->engine->warm_up != NULL)
    search->engine->warm_up(search);
}

void
waylay_search_start(WaylaySearch *search, const WaylayQuery *query, WaylayTrace *trace)
{
  const WaylayGraph *graph = search->graph;

  search->status = WAYLAY_SEARCH_NO_ROUTE;
  search->expanded = 0;
  g_return_if_fail(waylay_grid_get(graph->grid, query->from) != WAYLAY_WALL);
  g_return_if_fail(waylay_grid_get(graph->grid, query->to) != WAYLAY_WALL);
  g_return_if_fail(search->algorithm != WAYLAY_ALGORITHM_WEIGHTED_ASTAR ||
                   (query->weight >= 1 && query->weight <= WAYLAY_MAX_HEURISTIC_WEIGHT));

  /* Someone who is watching wants to see the search run out of cells. */
  if (trace == NULL && !waylay_regions_connect(search->regions, query->from, query->to))
    return;

  search->query = *query;
  search->query.heuristic =
      waylay_algorithm_resolve_heuristic(search->algorithm, query->heuristic, graph->diagonal);
  search->from = waylay_grid_index(graph->grid, query->from);
  search->to = waylay_grid_index(graph->grid, query->to);
  search->trace = trace;
  search->status = WAYLAY_SEARCH_RUNNING;
  search->engine->start(search);
}

gboolean
waylay_search_advance(WaylaySearch *search, guint budget)
{
  search->engine->advance(search, budget);
  return search->status != WAYLAY_SEARCH_RUNNING;
}

gboolean
waylay_search_finish(WaylaySearch *search, GCancellable *cancellable)
{
  while (cancellable == NULL || !g_cancellable_is_cancelled(cancellable))
    if (waylay_search_advance(search, STEPS_BETWEEN_CHECKS))
      return TRUE;
  return search->status != WAYLAY_SEARCH_RUNNING;
}

gboolean
waylay_search_found(const WaylaySearch *search)
{
  return search->status == WAYLAY_SEARCH_FOUND;
}

guint
waylay_search_expanded(const WaylaySearch *search)
{
  return search->expanded;
}

double
waylay_search_cost(const WaylaySearch *search)
{
  g_autoptr(GArray) route = NULL;

  g_return_val_if_fail(waylay_search_found(search), 0);

  if (search->engine->cost != NULL)
    return waylay_cost_to_double(search->engine->cost(search));
  route = waylay_search_dup_route(search);
  return waylay_cells_cost(route, search->graph->grid);
}

GArray *
waylay_search_dup_route(const WaylaySearch *search)
{
  GArray *route = waylay_cells_new();

  if (waylay_search_found(search))
    search->engine->walk_back(search, route);
  waylay_cells_reverse(route);
  return route;
}

GArray *
waylay_search_route_to_nearest(WaylayGraph *graph, WaylayCell from, WaylayCell to,
                               GCancellable *cancellable)
{
  g_autoptr(WaylaySearch) search = waylay_search_new(graph, WAYLAY_ALGORITHM_ASTAR, NULL);
  const WaylayQuery query =
      waylay_query_between(from, waylay_regions_nearest(search->regions, from, to));

  waylay_search_start(search, &query, NULL);
  return waylay_search_finish(search, cancellable) ? waylay_search_dup_route(search) : NULL;
}
