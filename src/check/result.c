#include "check/result.h"

#include "core/notices.h"
#include "solve/report.h"

#include <glib/gi18n.h>

#define REPLACEMENT_CHARACTER 0xFFFD

const char *const waylay_status_names[] = {"pass", "unknown", "fail", "error"};
const char *const waylay_status_titles[] = {N_("Pass"), N_("Unknown"), N_("Fail"), N_("Error")};

WaylayCheckResult *
waylay_check_result_new(const char *path)
{
  WaylayCheckResult *result = g_atomic_rc_box_new0(WaylayCheckResult);

  result->path = g_strdup(path);
  result->reason = g_strdup("");
  result->notices = waylay_notices_new();
  return result;
}

WaylayCheckResult *
waylay_check_result_ref(WaylayCheckResult *result)
{
  return g_atomic_rc_box_acquire(result);
}

static void
result_clear(gpointer data)
{
  WaylayCheckResult *result = data;

  g_free(result->path);
  g_free(result->level);
  g_free(result->reason);
  g_ptr_array_unref(result->notices);
  g_clear_pointer(&result->dependencies, g_ptr_array_unref);
  g_clear_pointer(&result->scenario, waylay_scenario_free);
  g_clear_pointer(&result->solution, waylay_solution_free);
  g_clear_pointer(&result->diagnosis, waylay_diagnosis_free);
}

void
waylay_check_result_unref(WaylayCheckResult *result)
{
  g_atomic_rc_box_release_full(result, result_clear);
}

void
waylay_check_result_worsen(WaylayCheckResult *result, WaylayStatus status, char *reason)
{
  if (status <= result->status) {
    g_free(reason);
    return;
  }
  g_free(result->reason);
  result->reason = reason;
  result->status = status;
}

char *
waylay_dup_printable(const char *text)
{
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  GString *printable = g_string_new(NULL);

  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char(at)) {
    const gunichar character = g_utf8_get_char(at);

    if (character == '\n' || character == '\t')
      g_string_append_c(printable, ' ');
    else if (g_unichar_iscntrl(character) || character == 0xFFFE || character == 0xFFFF)
      g_string_append_unichar(printable, REPLACEMENT_CHARACTER);
    else
      g_string_append_unichar(printable, character);
  }
  return g_string_free(printable, FALSE);
}

char *
waylay_check_result_dup_name(const WaylayCheckResult *result, const char *folder)
{
  const char *path = result->path;
  g_autofree char *file = NULL;
  g_autofree char *name = NULL;

  if (folder != NULL && g_str_has_prefix(path, folder) && G_IS_DIR_SEPARATOR(path[strlen(folder)]))
    path += strlen(folder) + 1;
  file = g_filename_display_name(path);
  name = g_strjoin(" › ", file, result->level, NULL);
  return waylay_dup_printable(name);
}

/* The question about an ambiguous file holds a table. */
static char *
dup_on_one_line(const char *text)
{
  g_auto(GStrv) words = g_regex_split_simple("\\s+", text, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT);
  g_autofree char *line = g_strjoinv(" ", words);

  return waylay_dup_printable(line);
}

char *
waylay_check_result_dup_account(const WaylayCheckResult *result)
{
  g_autofree char *ticks = NULL;

  if (result->status != WAYLAY_STATUS_PASS)
    return dup_on_one_line(result->reason);
  if (result->solution->margin == WAYLAY_NO_MARGIN)
    return waylay_report_verdict(result->solution, result->scenario->level);
  ticks = waylay_report_ticks(result->solution->ticks);
  /* Translators: %s is a length of time, such as "171 ticks". */
  return g_strdup_printf(_("Escapes in %s, with margin %d"), ticks, result->solution->margin);
}

GPtrArray *
waylay_check_results_new(void)
{
  return g_ptr_array_new_with_free_func((GDestroyNotify)waylay_check_result_unref);
}

static int
compare_results(gconstpointer a, gconstpointer b)
{
  const WaylayCheckResult *first = *(WaylayCheckResult *const *)a;
  const WaylayCheckResult *second = *(WaylayCheckResult *const *)b;

  if (first->file_order != second->file_order)
    return (int)first->file_order - (int)second->file_order;
  return (int)first->level_order - (int)second->level_order;
}

void
waylay_check_results_sort(GPtrArray *results)
{
  g_ptr_array_sort(results, compare_results);
}

WaylayTally
waylay_check_results_tally(const GPtrArray *results)
{
  WaylayTally tally = {.total = results->len,
                       .worst = results->len > 0 ? WAYLAY_STATUS_PASS : WAYLAY_STATUS_ERROR};

  for (guint i = 0; i < results->len; i++) {
    const WaylayCheckResult *result = results->pdata[i];

    tally.counts[result->status]++;
    tally.worst = MAX(tally.worst, result->status);
  }
  return tally;
}

char *
waylay_tally_describe(const WaylayTally *tally)
{
  const guint *counts = tally->counts;
  GString *text = g_string_new(NULL);

  g_string_printf(text, ngettext("%u level: %u passed", "%u levels: %u passed", tally->total),
                  tally->total, counts[WAYLAY_STATUS_PASS]);
  if (counts[WAYLAY_STATUS_FAIL] > 0)
    /* Translators: this and the next two follow "26 levels: 16 passed". */
    g_string_append_printf(text, _(", %u failed"), counts[WAYLAY_STATUS_FAIL]);
  if (counts[WAYLAY_STATUS_UNKNOWN] > 0)
    g_string_append_printf(text, _(", %u unknown"), counts[WAYLAY_STATUS_UNKNOWN]);
  if (counts[WAYLAY_STATUS_ERROR] > 0)
    g_string_append_printf(text, _(", %u could not be checked"), counts[WAYLAY_STATUS_ERROR]);
  return g_string_free(text, FALSE);
}
