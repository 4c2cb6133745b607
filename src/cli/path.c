#include "cli/map-flags.h"
#include "cli/output.h"
#include "cli/search-flags.h"
#include "core/error.h"

#include <glib/gi18n.h>

static void
print_json(const WaylaySearch *search, const GArray *route)
{
  g_autoptr(JsonObject) object = json_object_new();

  json_object_set_boolean_member(object, "found", waylay_search_found(search));
  if (waylay_search_found(search))
    json_object_set_double_member(object, "cost", waylay_search_cost(search));
  else
    json_object_set_null_member(object, "cost");
  json_object_set_int_member(object, "expanded", waylay_search_expanded(search));
  json_object_set_array_member(object, "route", waylay_json_cells(route));
  waylay_print_json(object);
}

static void
print_text(const WaylaySearch *search, const GArray *route)
{
  const guint expanded = waylay_search_expanded(search);

  if (!waylay_search_found(search)) {
    g_print("%s\n", _("There is no route"));
    return;
  }
  g_print(ngettext("Cost %.4f, after expanding %u cell\n", "Cost %.4f, after expanding %u cells\n",
                   expanded),
          waylay_search_cost(search), expanded);
  waylay_print_cells(route);
}

static WaylayExit
find_and_print(const WaylayCall *call, WaylayGraph *graph, WaylayAlgorithm algorithm,
               const WaylayQuery *query, GError **error)
{
  g_autoptr(WaylaySearch) search = waylay_search_new(graph, algorithm, error);
  g_autoptr(GArray) route = NULL;

  if (search == NULL)
    return WAYLAY_EXIT_BAD_INPUT;
  waylay_search_start(search, query, NULL);
  waylay_search_finish(search, NULL);
  route = waylay_search_dup_route(search);
  (call->json ? print_json : print_text)(search, route);
  return waylay_search_found(search) ? WAYLAY_EXIT_YES : WAYLAY_EXIT_NO;
}

/* A scenario's hero and target stand in for ends that are not given. */
static gboolean
read_ends(const WaylayLoaded *loaded, const char *from, const char *to, WaylayQuery *query,
          GError **error)
{
  const WaylayScenario *scenario = loaded->scenario;

  if (scenario != NULL)
    *query = waylay_query_between(scenario->hero, scenario->target);
  else if (from == NULL || to == NULL)
    return waylay_fail(error, WAYLAY_ERROR_INVALID, _("%s X,Y is missing"),
                       from == NULL ? "--from" : "--to");
  return waylay_flag_cell("--from", from, loaded->grid, &query->from, error) &&
         waylay_flag_cell("--to", to, loaded->grid, &query->to, error);
}

WaylayExit
waylay_command_path(WaylayCall *call, GError **error)
{
  g_auto(WaylayMapFlags) map_flags = {0};
  g_auto(WaylaySearchFlags) search_flags = {0};
  g_autofree char *from = NULL;
  g_autofree char *to = NULL;
  const GOptionEntry entries[] = {
      WAYLAY_FLAG("from", &from, N_("Where the route starts: column, then row"), "X,Y"),
      WAYLAY_FLAG("to", &to, N_("Where it ends"), "X,Y"),
      G_OPTION_ENTRY_NULL,
  };
  WaylayQuery query = waylay_query_between((WaylayCell){0, 0}, (WaylayCell){0, 0});
  WaylayDiagonal diagonal = WAYLAY_DIAGONAL_NEVER;
  g_autoptr(WaylayLoaded) loaded = NULL;
  g_autoptr(WaylayGraph) graph = NULL;
  WaylayCell enemies[WAYLAY_MAX_ENEMIES];
  WaylayAlgorithm algorithm;

  waylay_search_flags_add(&search_flags, call);
  waylay_map_flags_add(&map_flags, call);
  if (!waylay_call_parse(call, entries, 1, 1, error))
    return WAYLAY_EXIT_BAD_INPUT;
  loaded = waylay_map_flags_load(&map_flags, call, &diagonal, error);
  if (loaded == NULL || !read_ends(loaded, from, to, &query, error))
    return WAYLAY_EXIT_BAD_INPUT;
  if (loaded->scenario != NULL)
    query.avoidance = waylay_avoidance_of(loaded->scenario, enemies);
  if (!waylay_search_flags_apply(&search_flags, call, diagonal, &algorithm, &query, error))
    return WAYLAY_EXIT_BAD_INPUT;

  graph = waylay_graph_new(loaded->grid, diagonal);
  return find_and_print(call, graph, algorithm, &query, error);
}
