#include "cli/solve.h"

#include "cli/output.h"
#include "cli/progress.h"
#include "cli/scenario-flags.h"
#include "solve/allowance.h"
#include "solve/report.h"

#include <glib/gi18n.h>

static JsonArray *
list_numbers(const GArray *ids)
{
  JsonArray *numbers = json_array_new();

  for (guint i = 0; i < ids->len; i++)
    json_array_add_int_element(numbers, waylay_id_number(g_array_index(ids, WaylayId, i)));
  return numbers;
}

void
waylay_json_add_solution(JsonObject *object, const WaylaySolution *solution)
{
  json_object_set_string_member(object, "verdict", waylay_verdict_names[solution->verdict]);
  json_object_set_int_member(object, "states", solution->states);
  if (solution->verdict == WAYLAY_VERDICT_UNKNOWN) {
    json_object_set_int_member(object, "at_least", solution->at_least);
    return;
  }
  json_object_set_string_member(object, "method", waylay_method_names[solution->method]);
  if (solution->within > 0)
    json_object_set_int_member(object, "within", solution->within);
  if (solution->blockers != NULL)
    json_object_set_array_member(object, "blockers", list_numbers(solution->blockers));
  if (solution->verdict != WAYLAY_VERDICT_ESCAPE)
    return;
  json_object_set_int_member(object, "ticks", solution->ticks);
  json_object_set_int_member(object, "berth", solution->berth);
  if (solution->margin != WAYLAY_NO_MARGIN)
    json_object_set_int_member(object, "margin", solution->margin);
  json_object_set_boolean_member(object, "optimal", solution->optimal);
  json_object_set_boolean_member(object, "outruns", solution->outruns);
}

static void
print_json(WaylayCall *call, const WaylaySolution *solution, gboolean any_escape)
{
  g_autoptr(JsonObject) object = json_object_new();

  waylay_json_add_solution(object, solution);
  if (solution->schedule != NULL && any_escape)
    json_object_remove_member(object, "outruns");
  if (solution->schedule != NULL)
    json_object_set_array_member(object, "hero", waylay_json_cells(solution->schedule));
  waylay_print_json(call, object);
}

void
waylay_print_solution(const WaylaySolution *solution, const WaylayLevel *level)
{
  g_autofree char *verdict = waylay_report_verdict(solution, level);
  g_autofree char *margin = waylay_report_margin(solution);
  g_autofree char *caveat = waylay_report_caveat(solution, level);

  g_print("%s\n", verdict);
  if (margin != NULL)
    g_print("%s\n", margin);
  g_print("%s\n", caveat);
}

WaylayExit
waylay_verdict_exit(WaylayVerdict verdict)
{
  static const WaylayExit statuses[] = {
      [WAYLAY_VERDICT_ESCAPE] = WAYLAY_EXIT_YES,
      [WAYLAY_VERDICT_NO_ESCAPE] = WAYLAY_EXIT_NO,
      [WAYLAY_VERDICT_UNKNOWN] = WAYLAY_EXIT_UNKNOWN,
  };

  return statuses[verdict];
}

WaylayExit
waylay_command_solve(WaylayCall *call, GError **error)
{
  gboolean any_escape = FALSE;
  const GOptionEntry entries[] = {
      WAYLAY_SWITCH("any", &any_escape, N_("Stop at the first escape found")),
      G_OPTION_ENTRY_NULL,
  };
  g_autoptr(WaylayScenario) scenario = waylay_call_read_scenario(call, entries, 0, 1, error);
  g_autoptr(WaylayRules) rules = NULL;
  g_autoptr(WaylaySolution) solution = NULL;
  WaylaySolveOptions options;

  if (scenario == NULL || !waylay_check_memory(scenario->level, error))
    return WAYLAY_EXIT_BAD_INPUT;
  options = waylay_solve_options(scenario);
  options.any_escape = any_escape;
  rules = waylay_rules_new(scenario->level, NULL);
  solution = waylay_solve_with_progress(rules, &options);
  if (call->json)
    print_json(call, solution, any_escape);
  else
    waylay_print_solution(solution, scenario->level);
  return waylay_verdict_exit(solution->verdict);
}
