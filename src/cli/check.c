#include "check/check.h"

#include "check/junit.h"
#include "check/report.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "cli/scenario-flags.h"
#include "cli/solve.h"
#include "core/error.h"
#include "core/notices.h"
#include "core/opening.h"
#include "io/file.h"
#include "io/save.h"

#include <glib/gi18n.h>

#define STATUS_COLUMN 9

typedef struct {
  WaylayScenarioFlags scenario;
  char *min_margin;
  char *min_berth;
  char *min_ticks;
  char *max_ticks;
  char *junit;
  char *report;
} Flags;

static void
flags_clear(Flags *flags)
{
  waylay_scenario_flags_clear(&flags->scenario);
  g_free(flags->min_margin);
  g_free(flags->min_berth);
  g_free(flags->min_ticks);
  g_free(flags->max_ticks);
  g_free(flags->junit);
  g_free(flags->report);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Flags, flags_clear)

static gboolean
parse(WaylayCall *call, Flags *flags, GError **error)
{
  const GOptionEntry entries[] = {
      WAYLAY_FLAG("min-margin", &flags->min_margin, N_("Fail a level whose widest margin is less"),
                  "N"),
      WAYLAY_FLAG("min-berth", &flags->min_berth, N_("Fail a level whose widest berth is less"),
                  "N"),
      WAYLAY_FLAG("min-ticks", &flags->min_ticks,
                  N_("Fail a level whose quickest escape takes fewer ticks"), "N"),
      WAYLAY_FLAG("max-ticks", &flags->max_ticks,
                  N_("Fail a level whose quickest escape takes more ticks"), "N"),
      WAYLAY_FLAG("junit", &flags->junit, N_("Write the results as JUnit XML"), "FILE"),
      WAYLAY_FLAG("report", &flags->report, N_("Write a report with a page for each level"),
                  "FILE.pdf"),
      G_OPTION_ENTRY_NULL,
  };

  waylay_scenario_flags_add(&flags->scenario, call);
  return waylay_call_parse(call, entries, 1, G_MAXUINT, error);
}

static gboolean
read_criteria(const Flags *flags, WaylayCriteria *criteria, GError **error)
{
  if (!waylay_flag_int("--min-margin", flags->min_margin, 0, WAYLAY_MAX_MARGIN,
                       &criteria->min_margin, error) ||
      !waylay_flag_int("--min-berth", flags->min_berth, 0, WAYLAY_MAX_RANGE, &criteria->min_berth,
                       error) ||
      !waylay_flag_int("--min-ticks", flags->min_ticks, 0, G_MAXINT, &criteria->min_ticks, error) ||
      !waylay_flag_int("--max-ticks", flags->max_ticks, 0, G_MAXINT, &criteria->max_ticks, error))
    return FALSE;
  return criteria->min_ticks <= criteria->max_ticks ||
         waylay_fail(error, WAYLAY_ERROR_INVALID, _("--min-ticks is more than --max-ticks"));
}

static gboolean
override(const WaylayScenarioFlags *flags, WaylayScenario *scenario, GError **error)
{
  return waylay_map_flags_get_diagonal(&flags->map, &waylay_scenario_edit_level(scenario)->diagonal,
                                       error) &&
         waylay_scenario_flags_override(flags, scenario, error);
}

static gboolean
adjust(WaylayLoaded *loaded, gpointer flags, GError **error)
{
  loaded->invented = waylay_scenario_flags_left_invented(flags, loaded);
  return override(flags, loaded->scenario, error);
}

/* A value that suits no level is one mistake, not an error for each. Cells depend on the map. */
static gboolean
check_values(const WaylayScenarioFlags *flags, GError **error)
{
  const WaylayScenarioFlags values = {.map = flags->map, .properties = flags->properties};
  g_autoptr(WaylayScenario) scenario = waylay_opening_new();

  return override(&values, scenario, error);
}

/* With the name left out before a wildcard, the shell makes the first level the output. */
static gboolean
check_output(const WaylayCall *call, const char *path, GError **error)
{
  if (path == NULL)
    return TRUE;
  if (!waylay_call_check_output(call, path, error))
    return FALSE;
  if (!g_file_test(path, G_FILE_TEST_IS_REGULAR) || !waylay_is_level(path, NULL))
    return TRUE;
  waylay_fail(error, WAYLAY_ERROR_INVALID,
              _("writing here would replace a level; choose another name"));
  return waylay_error_at_file(path, error);
}

static gboolean
check_outputs(const WaylayCall *call, const Flags *flags, GError **error)
{
  if (flags->report != NULL && !waylay_file_has_ending(flags->report, ".pdf"))
    return waylay_fail(error, WAYLAY_ERROR_INVALID, _("--report: the name must end in .pdf"));
  if (flags->junit != NULL && waylay_file_has_ending(flags->junit, ".pdf"))
    return waylay_fail(error, WAYLAY_ERROR_INVALID, _("--junit writes XML; --report writes a PDF"));
  return check_output(call, flags->junit, error) && check_output(call, flags->report, error);
}

/* The inputs and notices of the levels become the call's. */
static void
gather(WaylayCall *call, const WaylayCheckResult *result)
{
  g_autofree char *name = waylay_check_result_dup_name(result, NULL);

  waylay_call_add_input(call, result->path);
  for (guint i = 0; result->dependencies != NULL && i < result->dependencies->len; i++)
    waylay_call_add_input(call, result->dependencies->pdata[i]);
  for (guint i = 0; i < result->notices->len; i++)
    waylay_notices_add(call->notices, _("%s: %s"), name, (const char *)result->notices->pdata[i]);
}

static gboolean
write_outputs(const Flags *flags, const GPtrArray *results, GError **error)
{
  g_autoptr(GBytes) junit = flags->junit != NULL ? waylay_junit_encode(results) : NULL;
  g_autoptr(GBytes) report = NULL;

  if (junit != NULL && !waylay_save_bytes(flags->junit, junit, error))
    return FALSE;
  if (flags->report == NULL)
    return TRUE;
  report = waylay_report_encode(results, error);
  return report != NULL && waylay_save_bytes(flags->report, report, error);
}

static JsonObject *
describe_result(const WaylayCheckResult *result)
{
  JsonObject *object = json_object_new();
  g_autofree char *file = g_filename_display_name(result->path);

  json_object_set_string_member(object, "file", file);
  json_object_set_string_member(object, "level", result->level);
  json_object_set_string_member(object, "status", waylay_status_names[result->status]);
  json_object_set_string_member(object, "reason", result->reason);
  if (result->solution != NULL)
    waylay_json_add_solution(object, result->solution);
  json_object_set_array_member(object, "notices", waylay_json_strings(result->notices));
  return object;
}

static void
print_json(const WaylayCall *call, const GPtrArray *results)
{
  g_autoptr(JsonObject) object = json_object_new();
  JsonArray *levels = json_array_new();

  for (guint i = 0; i < results->len; i++)
    json_array_add_object_element(levels, describe_result(results->pdata[i]));
  json_object_set_array_member(object, "levels", levels);
  waylay_print_json(call, object);
}

static void
print_text(const GPtrArray *results, const WaylayTally *tally)
{
  g_autofree char *summary = waylay_tally_describe(tally);

  for (guint i = 0; i < results->len; i++) {
    const WaylayCheckResult *result = results->pdata[i];
    g_autofree char *name = waylay_check_result_dup_name(result, NULL);
    g_autofree char *account = waylay_check_result_dup_account(result);

    g_print("%-*s%s: %s\n", STATUS_COLUMN, waylay_status_names[result->status], name, account);
  }
  if (results->len > 0)
    g_print("%s\n", summary);
}

static WaylayExit
finish(WaylayCall *call, const Flags *flags, const GPtrArray *results, GError **error)
{
  static const WaylayExit statuses[WAYLAY_N_STATUSES] = {
      [WAYLAY_STATUS_PASS] = WAYLAY_EXIT_YES,
      [WAYLAY_STATUS_UNKNOWN] = WAYLAY_EXIT_UNKNOWN,
      [WAYLAY_STATUS_FAIL] = WAYLAY_EXIT_NO,
      [WAYLAY_STATUS_ERROR] = WAYLAY_EXIT_BAD_INPUT,
  };
  const WaylayTally tally = waylay_check_results_tally(results);

  for (guint i = 0; i < results->len; i++)
    gather(call, results->pdata[i]);
  if (call->json)
    print_json(call, results);
  else
    print_text(results, &tally);
  if (!check_outputs(call, flags, error) || !write_outputs(flags, results, error))
    return WAYLAY_EXIT_BAD_INPUT;
  if (results->len == 0)
    waylay_fail(error, WAYLAY_ERROR_INVALID, _("no level was found"));
  return statuses[tally.worst];
}

static char *
describe_progress(gpointer progress)
{
  return waylay_check_progress_describe(progress);
}

WaylayExit
waylay_command_check(WaylayCall *call, GError **error)
{
  g_auto(Flags) flags = {0};
  WaylayCheckOptions options = {
      .criteria = WAYLAY_CRITERIA_INIT, .adjust = adjust, .data = &flags.scenario};
  g_autoptr(WaylayImportOptions) import = NULL;
  g_autoptr(GPtrArray) results = NULL;
  WaylayCheckProgress counts = {0};
  WaylayProgress *progress;

  if (!parse(call, &flags, error) || !read_criteria(&flags, &options.criteria, error) ||
      !check_values(&flags.scenario, error) || !check_outputs(call, &flags, error))
    return WAYLAY_EXIT_BAD_INPUT;
  options.import = import = waylay_map_flags_get_options(&flags.scenario.map, error);
  options.topics = flags.report != NULL ? WAYLAY_REPORT_TOPICS : 0;
  if (import == NULL)
    return WAYLAY_EXIT_BAD_INPUT;

  progress = waylay_progress_start(describe_progress, &counts);
  results = waylay_check((const char *const *)call->arguments, &options, &counts, NULL, error);
  waylay_progress_stop(progress);
  return results != NULL ? finish(call, &flags, results, error) : WAYLAY_EXIT_BAD_INPUT;
}
