/* waylay-cli verify: marks the order in which a student's program expanded cells. */
#include "cli/map-flags.h"
#include "cli/output.h"
#include "cli/search-flags.h"
#include "io/trace-file.h"

static const char *const reasons[] = {
    [WAYLAY_SLIP_NOT_THE_START] = "not-open",  [WAYLAY_SLIP_OFF_THE_MAP] = "not-open",
    [WAYLAY_SLIP_BLOCKED] = "not-open",        [WAYLAY_SLIP_NOT_REACHED] = "not-open",
    [WAYLAY_SLIP_CLOSED] = "not-open",         [WAYLAY_SLIP_HIGHER_F] = "not-lowest",
    [WAYLAY_SLIP_STOPS_EARLY] = "stops-early", [WAYLAY_SLIP_GOES_ON] = "goes-on",
};

static void
set_cell(JsonObject *object, const char *name, gboolean is_set, WaylayCell cell)
{
  if (is_set)
    json_object_set_member(object, name, waylay_json_cell(cell));
  else
    json_object_set_null_member(object, name);
}

static void
print_json(const WaylayCall *call, const WaylayMarking *marking, const char *message)
{
  const gboolean is_right = marking->slip == WAYLAY_SLIP_NONE;
  g_autoptr(JsonObject) object = json_object_new();

  json_object_set_boolean_member(object, "right", is_right);
  json_object_set_int_member(object, "steps", marking->n_steps);
  if (is_right) {
    json_object_set_null_member(object, "first_wrong");
    json_object_set_null_member(object, "reason");
  } else {
    json_object_set_int_member(object, "first_wrong", marking->first_wrong);
    json_object_set_string_member(object, "reason", reasons[marking->slip]);
  }
  set_cell(object, "cell", !is_right && marking->slip != WAYLAY_SLIP_STOPS_EARLY,
           marking->taken.cell);
  set_cell(object, "expected", marking->has_best, marking->best.cell);
  json_object_set_boolean_member(object, "swapped", marking->right_if_swapped);
  json_object_set_string_member(object, "message", message);
  waylay_print_json(call, object);
}

static WaylayExit
mark_and_print(const WaylayCall *call, const WaylayGraph *graph,
               const WaylaySearchQuestion *question, const GArray *cells)
{
  const WaylayMarking marking =
      waylay_mark_trace(graph, question->algorithm, &question->query, cells, NULL);
  g_autofree char *message = waylay_marking_describe(&marking);

  if (call->json)
    print_json(call, &marking, message);
  else
    g_print("%s\n", message);
  return marking.slip == WAYLAY_SLIP_NONE ? WAYLAY_EXIT_YES : WAYLAY_EXIT_NO;
}

WaylayExit
waylay_command_verify(WaylayCall *call, GError **error)
{
  g_auto(WaylayMapFlags) map_flags = {0};
  g_auto(WaylaySearchFlags) search_flags = {0};
  WaylayDiagonal diagonal = WAYLAY_DIAGONAL_NEVER;
  g_autoptr(WaylayLoaded) loaded = NULL;
  g_autoptr(WaylayGraph) graph = NULL;
  g_autoptr(GArray) cells = NULL;
  WaylaySearchQuestion question;

  waylay_search_flags_add_ends(&search_flags, call);
  waylay_search_flags_add(&search_flags, call);
  waylay_map_flags_add(&map_flags, call);
  if (!waylay_call_parse(call, NULL, 2, 2, error))
    return WAYLAY_EXIT_BAD_INPUT;
  loaded = waylay_map_flags_load(&map_flags, call, &diagonal, error);
  if (loaded == NULL ||
      !waylay_search_flags_pose(&search_flags, call, loaded, diagonal, &question, error) ||
      !waylay_marking_check(question.algorithm, error))
    return WAYLAY_EXIT_BAD_INPUT;
  cells = waylay_trace_file_load(call->arguments[1], error);
  if (cells == NULL)
    return WAYLAY_EXIT_BAD_INPUT;

  graph = waylay_graph_new(waylay_loaded_get_grid(loaded), diagonal);
  return mark_and_print(call, graph, &question, cells);
}
