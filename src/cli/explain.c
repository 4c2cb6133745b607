#include "explain/explain.h"

#include "cli/output.h"
#include "cli/progress.h"
#include "cli/scenario-flags.h"
#include "cli/solve.h"
#include "core/error.h"
#include "core/notices.h"
#include "explain/words.h"
#include "io/file.h"
#include "io/save.h"
#include "solve/allowance.h"

#include <errno.h>
#include <glib/gi18n.h>

static const struct {
  WaylayTopics topic;
  const char *member;
  const char *heading;
} lists[] = {
    {WAYLAY_TOPIC_FIXES, "fixes", N_("Fixes, smallest first:")},
    {WAYLAY_TOPIC_HARDER, "harder", N_("To make it harder:")},
    {WAYLAY_TOPIC_EASIER, "easier", N_("To make it easier:")},
};

static JsonArray *
list_suggestions(const GPtrArray *suggestions, const WaylayLevel *level)
{
  JsonArray *list = json_array_new();

  for (guint i = 0; i < suggestions->len; i++) {
    const WaylaySuggestion *suggestion = suggestions->pdata[i];
    const WaylayChange *change = &suggestion->change;
    g_autofree char *text = waylay_describe_change(change, level);
    JsonObject *object = json_object_new();

    json_object_set_string_member(object, "text", text);
    json_object_set_string_member(object, "kind", waylay_change_kind_names[change->kind]);
    if (waylay_id_type(change->id) == WAYLAY_ENTITY_ENEMY)
      json_object_set_int_member(object, "enemy", waylay_id_number(change->id));
    json_object_set_member(object, "cell", waylay_json_cell(waylay_change_locate(change, level)));
    json_object_set_int_member(object, "ticks", suggestion->escape->ticks);
    json_object_set_int_member(object, "berth", suggestion->escape->berth);
    if (suggestion->escape->margin != WAYLAY_NO_MARGIN)
      json_object_set_int_member(object, "margin", suggestion->escape->margin);
    json_array_add_object_element(list, object);
  }
  return list;
}

static void
add_cause(JsonObject *object, const WaylayDiagnosis *diagnosis)
{
  JsonArray *locks = json_array_new();

  json_object_set_string_member(object, "cause", waylay_cause_names[diagnosis->cause]);
  for (GStrv lock = diagnosis->locks; lock != NULL && *lock != NULL; lock++)
    json_array_add_string_element(locks, *lock);
  json_object_set_array_member(object, "locks", locks);

  /* Enemies that were not all shown to be needed are only known to suffice. */
  if (diagnosis->culprits == NULL)
    json_object_set_array_member(object, "culprits", json_array_new());
  else
    json_object_set_array_member(
        object, waylay_diagnosis_settles(diagnosis, WAYLAY_TOPIC_CAUSE) ? "culprits" : "blockers",
        waylay_json_numbers(diagnosis->culprits));
}

static JsonObject *
describe_encounter(const WaylayEncounter *encounter)
{
  JsonObject *object = json_object_new();

  json_object_set_int_member(object, "tick", encounter->tick);
  json_object_set_member(object, "cell", waylay_json_cell(encounter->hero));
  json_object_set_int_member(object, "enemy", waylay_id_number(encounter->enemy));
  return object;
}

static void
print_json(const WaylayCall *call, const WaylaySubject *subject, const WaylayDiagnosis *diagnosis)
{
  g_autoptr(JsonObject) object = json_object_new();

  waylay_json_add_solution(object, subject->solution);
  if (diagnosis->cause != WAYLAY_CAUSE_NONE)
    add_cause(object, diagnosis);
  if (diagnosis->tightest.enemy != WAYLAY_NO_ID)
    json_object_set_object_member(object, "tightest", describe_encounter(&diagnosis->tightest));
  if (diagnosis->others != NULL)
    json_object_set_array_member(object, "others", waylay_json_numbers(diagnosis->others));
  if (diagnosis->idle != NULL)
    json_object_set_array_member(object, "idle", waylay_json_numbers(diagnosis->idle));
  for (guint i = 0; i < G_N_ELEMENTS(lists); i++)
    if (diagnosis->finished & lists[i].topic)
      json_object_set_array_member(
          object, lists[i].member,
          list_suggestions(waylay_diagnosis_get_suggestions(diagnosis, lists[i].topic),
                           subject->rules->level));
  /* The region is not printed. */
  json_object_set_boolean_member(object, "complete",
                                 diagnosis->finished != 0 &&
                                     (diagnosis->cut_short & ~WAYLAY_TOPIC_REGION) == 0);
  waylay_print_json(call, object);
}

/* Takes @line, which may be NULL. */
static void
print_line(char *line)
{
  if (line != NULL)
    g_print("%s\n", line);
  g_free(line);
}

static void
print_list(const WaylayDiagnosis *diagnosis, guint list, const WaylayLevel *level)
{
  const GPtrArray *suggestions = waylay_diagnosis_get_suggestions(diagnosis, lists[list].topic);

  g_print("\n");
  if (suggestions->len > 0)
    g_print("%s\n", _(lists[list].heading));
  for (guint i = 0; i < suggestions->len; i++) {
    const WaylaySuggestion *suggestion = suggestions->pdata[i];
    g_autofree char *change = waylay_describe_change(&suggestion->change, level);
    g_autofree char *effect = waylay_describe_effect(suggestion, lists[list].topic);

    g_print("  %u. %s · %s\n", i + 1, change, effect);
  }
  print_line(waylay_describe_shortfall(diagnosis, level, lists[list].topic));
}

static void
print_text(const WaylaySubject *subject, const WaylayDiagnosis *diagnosis)
{
  const WaylayLevel *level = subject->rules->level;

  waylay_print_solution(subject->solution, level);
  if (diagnosis->cause != WAYLAY_CAUSE_NONE || (diagnosis->idle != NULL && level->n_enemies > 0))
    g_print("\n");
  print_line(waylay_describe_cause(diagnosis, level));
  print_line(waylay_describe_tightest(diagnosis, level));
  print_line(waylay_describe_idle(diagnosis, level));
  for (guint i = 0; i < G_N_ELEMENTS(lists); i++)
    if (diagnosis->finished & lists[i].topic)
      print_list(diagnosis, i, level);
}

static char *
build_fix_path(const char *folder, guint position)
{
  g_autofree char *name = g_strdup_printf("fix-%u.waylay", position + 1);

  return g_build_filename(folder, name, NULL);
}

static gboolean
prepare_folder(const WaylayCall *call, const char *folder, GError **error)
{
  for (guint i = 0; i < WAYLAY_MAX_SUGGESTIONS; i++) {
    g_autofree char *path = build_fix_path(folder, i);

    if (!waylay_call_check_output(call, path, error))
      return FALSE;
  }
  if (g_mkdir_with_parents(folder, 0777) == 0)
    return TRUE;
  waylay_fail(error, WAYLAY_ERROR_INVALID, _("cannot make this folder: %s"), g_strerror(errno));
  return waylay_error_at_file(folder, error);
}

static gboolean
write_fixes(WaylayCall *call, const char *folder, const WaylayScenario *scenario,
            const GPtrArray *fixes, GError **error)
{
  g_autoptr(WaylayScenario) fixed = waylay_scenario_copy(scenario);

  for (guint i = 0; i < WAYLAY_MAX_SUGGESTIONS; i++) {
    g_autofree char *path = build_fix_path(folder, i);
    g_autofree char *shown = g_filename_display_name(path);

    if (fixes != NULL && i < fixes->len) {
      waylay_scenario_set_level(fixed, ((const WaylaySuggestion *)fixes->pdata[i])->level);
      if (!waylay_save(path, fixed, FALSE, call->notices, error))
        return FALSE;
    } else if (g_file_test(path, G_FILE_TEST_EXISTS)) {
      waylay_notices_add(call->notices, _("%s was there already, and is not one of these fixes."),
                         shown);
    }
  }
  return TRUE;
}

static char *
describe_progress(gpointer trials)
{
  return g_strdup_printf(_("Explaining… variants solved so far: %d"),
                         g_atomic_int_get((gint *)trials));
}

static WaylayExit
explain(WaylayCall *call, const WaylayScenario *scenario, WaylayTopics topics, const char *folder,
        GError **error)
{
  const WaylaySolveOptions options = waylay_solve_options(scenario);
  g_autoptr(WaylayRules) rules = waylay_rules_new(scenario->level, NULL);
  g_autoptr(WaylaySolution) solution = waylay_solve_with_progress(rules, &options);
  g_autoptr(WaylayDiagnosis) diagnosis = waylay_diagnosis_new();
  const WaylaySubject subject = {rules, scenario, solution};
  WaylayExplainMonitor monitor = {0};
  WaylayProgress *progress = waylay_progress_start(describe_progress, &monitor.trials);

  waylay_explain(&subject, topics, diagnosis, &monitor, NULL);
  waylay_progress_stop(progress);
  if (folder != NULL && !write_fixes(call, folder, scenario, diagnosis->fixes, error))
    return WAYLAY_EXIT_BAD_INPUT;
  if (call->json)
    print_json(call, &subject, diagnosis);
  else
    print_text(&subject, diagnosis);
  return waylay_verdict_exit(solution->verdict);
}

WaylayExit
waylay_command_explain(WaylayCall *call, GError **error)
{
  g_autofree char *folder = NULL;
  gboolean harder = FALSE;
  gboolean easier = FALSE;
  const GOptionEntry entries[] = {
      WAYLAY_FLAG("write-fixes", &folder, N_("Save the fixed levels here, as fix-1.waylay and on"),
                  "DIR"),
      WAYLAY_SWITCH("harder", &harder, N_("With an escape, suggest changes that make it harder")),
      WAYLAY_SWITCH("easier", &easier, N_("With an escape, suggest changes that make it easier")),
      G_OPTION_ENTRY_NULL,
  };
  g_autoptr(WaylayScenario) scenario = waylay_call_read_scenario(call, entries, 0, 1, error);
  const WaylayTopics topics = WAYLAY_TOPIC_FIXES | WAYLAY_TOPIC_TIGHTEST | WAYLAY_TOPIC_IDLE |
                              (harder ? WAYLAY_TOPIC_HARDER : 0) |
                              (easier ? WAYLAY_TOPIC_EASIER : 0);

  if (scenario == NULL || !waylay_check_memory(scenario->level, error) ||
      (folder != NULL && !prepare_folder(call, folder, error)))
    return WAYLAY_EXIT_BAD_INPUT;
  return explain(call, scenario, topics, folder, error);
}
