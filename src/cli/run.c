#include "cli/output.h"
#include "cli/play.h"
#include "cli/scenario-flags.h"
#include "solve/allowance.h"
#include "solve/report.h"

/* @tracks has the hero's cells, then each enemy's. */
static void
extend_tracks(gpointer data, const WaylayMoment *moment)
{
  GPtrArray *tracks = data;

  g_array_append_vals(tracks->pdata[0], &moment->world.hero, 1);
  for (guint i = 1; i < tracks->len; i++)
    g_array_append_vals(tracks->pdata[i], &moment->world.enemies[i - 1].cell, 1);
}

static void
print_json(const WaylayCall *call, const WaylayLevel *level, const WaylayMoment *end,
           const GPtrArray *tracks)
{
  g_autoptr(JsonObject) object = json_object_new();
  JsonArray *enemies = json_array_new();

  for (guint i = 1; i < tracks->len; i++)
    json_array_add_array_element(enemies, waylay_json_cells(tracks->pdata[i]));
  json_object_set_string_member(object, "outcome", waylay_outcome_names[end->outcome]);
  json_object_set_int_member(object, "ticks", end->tick);
  if (waylay_outcome_has_culprit(end->outcome))
    json_object_set_int_member(object, "by", waylay_id_number(level->enemies[end->by].id));
  json_object_set_array_member(object, "hero", waylay_json_cells(tracks->pdata[0]));
  json_object_set_array_member(object, "enemies", enemies);
  waylay_print_json(call, object);
}

static WaylayExit
play_and_print(const WaylayScenario *scenario, WaylayCall *call)
{
  g_autoptr(WaylayRules) rules = waylay_rules_new(scenario->level, NULL);
  g_autoptr(WaylayRun) run = waylay_play_start(rules, scenario, call);
  g_autoptr(GPtrArray) tracks = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
  const WaylayMoment *end = waylay_run_get_moment(run);

  while (tracks->len < (call->json ? 1 + scenario->level->n_enemies : 1))
    g_ptr_array_add(tracks, waylay_cells_new());
  waylay_play(run, G_MAXUINT, extend_tracks, tracks);

  if (call->json) {
    print_json(call, scenario->level, end, tracks);
  } else {
    g_autofree char *summary = waylay_report_moment(end->outcome, end->tick);
    g_autofree char *culprit = waylay_report_culprit(end->outcome, scenario->level, end->by);

    g_print("%s\n", summary);
    if (culprit != NULL && scenario->level->n_enemies > 1)
      g_print("%s\n", culprit);
  }
  return end->outcome == WAYLAY_OUTCOME_ARRIVED ? WAYLAY_EXIT_YES : WAYLAY_EXIT_NO;
}

WaylayExit
waylay_command_run(WaylayCall *call, GError **error)
{
  g_autoptr(WaylayScenario) scenario = waylay_call_read_scenario(call, NULL, 0, 1, error);

  if (scenario == NULL || !waylay_check_memory(scenario->level, error))
    return WAYLAY_EXIT_BAD_INPUT;
  return play_and_print(scenario, call);
}
