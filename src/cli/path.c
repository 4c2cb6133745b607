/* waylay-cli path: one route between two cells. */
#include "cli/map-flags.h"
#include "cli/output.h"
#include "cli/search-flags.h"

#include <glib/gi18n.h>

static void
print_json(const WaylayCall *call, const WaylaySearch *search, WaylayCell nearest)
{
  g_autoptr(JsonObject) object = json_object_new();
  g_autoptr(GArray) route = waylay_search_dup_route(search);

  json_object_set_boolean_member(object, "found", waylay_search_found(search));
  if (waylay_search_found(search)) {
    json_object_set_double_member(object, "cost", waylay_search_cost(search));
    json_object_set_null_member(object, "nearest");
  } else {
    json_object_set_null_member(object, "cost");
    json_object_set_member(object, "nearest", waylay_json_cell(nearest));
  }
  json_object_set_int_member(object, "expanded", waylay_search_expanded(search));
  json_object_set_array_member(object, "route", waylay_json_cells(route));
  waylay_print_json(call, object);
}

static void
print_text(const WaylaySearch *search, WaylayCell nearest)
{
  const guint expanded = waylay_search_expanded(search);
  g_autoptr(GArray) route = waylay_search_dup_route(search);

  if (!waylay_search_found(search)) {
    g_print("%s\n", _("There is no route"));
    g_print(_("The nearest cell that can be reached is %d,%d\n"), nearest.x, nearest.y);
    return;
  }
  g_print(ngettext("Cost %.4f, after expanding %u cell\n", "Cost %.4f, after expanding %u cells\n",
                   expanded),
          waylay_search_cost(search), expanded);
  waylay_print_cells(route);
}

static WaylayExit
find_and_print(const WaylayCall *call, WaylayGraph *graph, const WaylaySearchQuestion *question,
               GError **error)
{
  const WaylayQuery *query = &question->query;
  g_autoptr(WaylaySearch) search = waylay_search_new(graph, question->algorithm, error);
  WaylayCell nearest = query->to;

  if (search == NULL)
    return WAYLAY_EXIT_BAD_INPUT;
  waylay_search_start(search, query, NULL);
  waylay_search_finish(search, NULL);
  if (!waylay_search_found(search))
    nearest = waylay_regions_nearest(waylay_graph_get_regions(graph), query->from, query->to);
  if (call->json)
    print_json(call, search, nearest);
  else
    print_text(search, nearest);
  return waylay_search_found(search) ? WAYLAY_EXIT_YES : WAYLAY_EXIT_NO;
}

WaylayExit
waylay_command_path(WaylayCall *call, GError **error)
{
  g_auto(WaylayMapFlags) map_flags = {0};
  g_auto(WaylaySearchFlags) search_flags = {0};
  WaylayDiagonal diagonal = WAYLAY_DIAGONAL_NEVER;
  g_autoptr(WaylayLoaded) loaded = NULL;
  g_autoptr(WaylayGraph) graph = NULL;
  WaylaySearchQuestion question;

  waylay_search_flags_add_ends(&search_flags, call);
  waylay_search_flags_add(&search_flags, call);
  waylay_map_flags_add(&map_flags, call);
  if (!waylay_call_parse(call, NULL, 1, 1, error))
    return WAYLAY_EXIT_BAD_INPUT;
  loaded = waylay_map_flags_load(&map_flags, call, &diagonal, error);
  if (loaded == NULL ||
      !waylay_search_flags_pose(&search_flags, call, loaded, diagonal, &question, error))
    return WAYLAY_EXIT_BAD_INPUT;

  graph = waylay_graph_new(waylay_loaded_get_grid(loaded), diagonal);
  return find_and_print(call, graph, &question, error);
}
