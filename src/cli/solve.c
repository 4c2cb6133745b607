#include "cli/output.h"
#include "cli/progress.h"
#include "cli/scene-flags.h"
#include "solve/report.h"

static void
print_json(const WaylaySolution *solution)
{
  g_autoptr(JsonObject) object = json_object_new();

  json_object_set_string_member(object, "verdict", waylay_verdict_names[solution->verdict]);
  json_object_set_int_member(object, "states", solution->states);
  if (solution->verdict == WAYLAY_VERDICT_ESCAPE) {
    json_object_set_int_member(object, "ticks", solution->ticks);
    json_object_set_int_member(object, "berth", solution->berth);
    json_object_set_boolean_member(object, "optimal", solution->optimal);
    json_object_set_boolean_member(object, "outruns", solution->outruns);
    json_object_set_array_member(object, "hero", waylay_json_cells(solution->schedule));
  }
  waylay_print_json(object);
}

static void
print_text(const WaylaySolution *solution, const WaylayScenario *scenario)
{
  g_autofree char *verdict = waylay_report_verdict(solution, scenario);
  g_autofree char *caveat = waylay_report_caveat(solution, scenario);

  g_print("%s\n%s\n", verdict, caveat);
}

WaylayExit
waylay_command_solve(WaylayCall *call, GError **error)
{
  static const WaylayExit statuses[] = {
      [WAYLAY_VERDICT_ESCAPE] = WAYLAY_EXIT_YES,
      [WAYLAY_VERDICT_NO_ESCAPE] = WAYLAY_EXIT_NO,
      [WAYLAY_VERDICT_UNKNOWN] = WAYLAY_EXIT_UNKNOWN,
  };
  g_autoptr(WaylayScenario) scenario = waylay_call_read_scene(call, NULL, 0, 1, error);
  g_autoptr(WaylayRules) rules = NULL;
  g_autoptr(WaylaySolution) solution = NULL;

  if (scenario == NULL)
    return WAYLAY_EXIT_BAD_INPUT;
  rules = waylay_rules_new(scenario, NULL);
  solution = waylay_solve_with_progress(rules);
  if (call->json)
    print_json(solution);
  else
    print_text(solution, scenario);
  return statuses[solution->verdict];
}
