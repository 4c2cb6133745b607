/* Queries whose answers were worked out elsewhere: routes.json and the Moving AI benchmarks. */
#include "io/load.h"
#include "io/queries.h"
#include "search/oracle.h"
#include "support/fixtures.h"

#include <json-glib/json-glib.h>

/* Of each map's queries, unless the run is thorough. */
#define SAMPLE_SIZE 12

static WaylayGrid *
grid_from_json(JsonArray *rows)
{
  g_autoptr(GString) text = g_string_new(NULL);

  for (guint i = 0; i < json_array_get_length(rows); i++)
    g_string_append_printf(text, "%s%s", i > 0 ? "/" : "", json_array_get_string_element(rows, i));
  g_strdelimit(text->str, "0", '.');
  g_strdelimit(text->str, "1", '#');
  return fixture_grid(text->str);
}

static WaylayCell
cell_from_json(JsonArray *pair)
{
  return (WaylayCell){(int)json_array_get_int_element(pair, 0),
                      (int)json_array_get_int_element(pair, 1)};
}

static void
check_route(WaylayGraph *graph, WaylayAlgorithm algorithm, const WaylayQuery *query, JsonNode *cost)
{
  g_autoptr(WaylaySearch) search = search_to_end(graph, algorithm, query, NULL);

  /* A second search must not be misled by what the first left behind. */
  for (int i = 0; i < 2; i++) {
    g_assert_cmpint(waylay_search_found(search), ==, !json_node_is_null(cost));
    if (json_node_is_null(cost))
      return;
    oracle_check_route(graph, algorithm, query, search);
    if (waylay_algorithm_is_optimal(algorithm, query->heuristic, graph))
      g_assert_cmpfloat_with_epsilon(waylay_search_cost(search), json_node_get_double(cost), 1e-4);
    waylay_search_start(search, query, NULL);
    waylay_search_finish(search, NULL);
  }
}

static void
test_route(gconstpointer data)
{
  JsonObject *route = (JsonObject *)data;
  JsonObject *costs = json_object_get_object_member(route, "cost");
  g_autoptr(WaylayGrid) grid = grid_from_json(json_object_get_array_member(route, "rows"));
  const WaylayQuery query =
      waylay_query_between(cell_from_json(json_object_get_array_member(route, "from")),
                           cell_from_json(json_object_get_array_member(route, "to")));
  guint n_rules = 0;

  for (WaylayDiagonal diagonal = 0; diagonal < WAYLAY_N_DIAGONALS; diagonal++) {
    JsonNode *cost = json_object_get_member(costs, waylay_diagonal_names[diagonal]);
    g_autoptr(WaylayGraph) graph = waylay_graph_new(grid, diagonal);

    n_rules += cost != NULL;
    for (WaylayAlgorithm algorithm = 0; algorithm < WAYLAY_N_ALGORITHMS; algorithm++)
      if (cost != NULL && waylay_algorithm_check(algorithm, graph, NULL))
        check_route(graph, algorithm, &query, cost);
  }
  g_assert_cmpuint(n_rules, ==, json_object_get_size(costs));
}

static void
check_queries(WaylayGraph *graph, WaylayAlgorithm algorithm, const GArray *queries)
{
  g_autoptr(WaylaySearch) search = waylay_search_new(graph, algorithm, NULL);
  const guint spacing = g_test_thorough() ? 1 : MAX(queries->len / SAMPLE_SIZE, 1);

  for (guint i = 0; i < queries->len; i += spacing) {
    const WaylayKnownQuery *known = &g_array_index(queries, WaylayKnownQuery, i);
    const WaylayQuery query = waylay_query_between(known->from, known->to);
    gboolean found;

    waylay_search_start(search, &query, NULL);
    waylay_search_finish(search, NULL);
    found = waylay_search_found(search);
    g_assert_true(waylay_known_query_matches(known, found, found ? waylay_search_cost(search) : 0));
    if (found)
      oracle_check_route(graph, algorithm, &query, search);
  }
}

static void
check_map(const char *path, WaylayAlgorithm algorithm)
{
  g_autofree char *queries_path = g_strconcat(path, ".scen", NULL);
  g_autoptr(GError) error = NULL;
  g_autoptr(WaylayLoaded) loaded = waylay_load(path, NULL, &error);
  g_autoptr(WaylayGraph) graph = NULL;
  g_autoptr(GArray) queries = NULL;

  g_assert_no_error(error);
  queries = waylay_queries_load(queries_path, waylay_loaded_get_grid(loaded), &error);
  g_assert_no_error(error);
  g_test_message("%s: %u queries", path, queries->len);
  graph = waylay_graph_new(waylay_loaded_get_grid(loaded), WAYLAY_DIAGONAL_NO_CORNERS);
  check_queries(graph, algorithm, queries);
}

static void
test_moving_ai(gconstpointer data)
{
  g_autofree char *folder = fixture_reference_path("movingai");
  g_autoptr(GDir) dir = NULL;
  guint n_maps = 0;

  if (folder == NULL)
    return;
  dir = g_dir_open(folder, 0, NULL);
  g_assert_nonnull(dir);
  for (const char *name = g_dir_read_name(dir); name != NULL; name = g_dir_read_name(dir)) {
    g_autofree char *path = g_build_filename(folder, name, NULL);

    if (g_str_has_suffix(name, ".map")) {
      check_map(path, GPOINTER_TO_INT(data));
      n_maps++;
    }
  }
  g_assert_cmpuint(n_maps, >, 0);
}

static void
add_route(JsonArray *routes G_GNUC_UNUSED, guint i G_GNUC_UNUSED, JsonNode *node,
          gpointer data G_GNUC_UNUSED)
{
  JsonObject *route = json_node_get_object(node);
  g_autofree char *about = g_ascii_strdown(json_object_get_string_member(route, "about"), -1);
  g_autofree char *path = g_strconcat("/answers/routes/", g_strdelimit(about, " ", '-'), NULL);

  g_test_add_data_func(path, route, test_route);
}

int
main(int argc, char **argv)
{
  static const WaylayAlgorithm exact[] = {WAYLAY_ALGORITHM_ASTAR, WAYLAY_ALGORITHM_DIJKSTRA,
                                          WAYLAY_ALGORITHM_BIDIRECTIONAL, WAYLAY_ALGORITHM_JPS};
  g_autoptr(JsonParser) parser = NULL;
  g_autofree char *routes = NULL;

  g_test_init(&argc, &argv, NULL);
  parser = json_parser_new();
  routes = fixture_path("routes.json");
  g_assert_true(json_parser_load_from_file(parser, routes, NULL));
  json_array_foreach_element(json_node_get_array(json_parser_get_root(parser)), add_route, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS(exact); i++) {
    g_autofree char *path =
        g_strconcat("/answers/moving-ai/", waylay_algorithm_names[exact[i]], NULL);

    g_test_add_data_func(path, GINT_TO_POINTER(exact[i]), test_moving_ai);
  }
  return g_test_run();
}
