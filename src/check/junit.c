#include "check/junit.h"

static void append_markup(GString *xml, const char *format, ...) G_GNUC_PRINTF(2, 3);

static void
append_markup(GString *xml, const char *format, ...)
{
  g_autofree char *escaped = NULL;
  va_list args;

  va_start(args, format);
  escaped = g_markup_vprintf_escaped(format, args);
  va_end(args);
  g_string_append(xml, escaped);
}

/* With a point, whatever the locale. */
static void
append_time(GString *xml, double seconds)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  append_markup(xml, " time=\"%s\">\n", g_ascii_formatd(text, sizeof text, "%.3f", seconds));
}

static void
append_case(GString *xml, const WaylayCheckResult *result)
{
  const char *element = result->status == WAYLAY_STATUS_ERROR ? "error" : "failure";
  g_autofree char *name = waylay_check_result_dup_name(result, NULL);
  g_autofree char *file = waylay_dup_printable(result->path);
  g_autofree char *account = waylay_check_result_dup_account(result);

  append_markup(xml, "    <testcase classname=\"waylay\" name=\"%s\" file=\"%s\"", name, file);
  append_time(xml, result->seconds);
  if (result->status != WAYLAY_STATUS_PASS)
    append_markup(xml, "      <%s type=\"%s\" message=\"%s\">%s</%s>\n", element,
                  waylay_status_names[result->status], account, account, element);
  append_markup(xml, "      <system-out>%s", account);
  for (guint i = 0; i < result->notices->len; i++) {
    g_autofree char *notice = waylay_dup_printable(result->notices->pdata[i]);

    append_markup(xml, "\n%s", notice);
  }
  g_string_append(xml, "</system-out>\n    </testcase>\n");
}

static void
append_start(GString *xml, const char *start, const GPtrArray *results)
{
  const WaylayTally tally = waylay_check_results_tally(results);
  double seconds = 0;

  for (guint i = 0; i < results->len; i++)
    seconds += ((const WaylayCheckResult *)results->pdata[i])->seconds;
  g_string_append_printf(xml, "%s name=\"waylay\" tests=\"%u\" failures=\"%u\" errors=\"%u\"",
                         start, tally.total,
                         tally.counts[WAYLAY_STATUS_FAIL] + tally.counts[WAYLAY_STATUS_UNKNOWN],
                         tally.counts[WAYLAY_STATUS_ERROR]);
  append_time(xml, seconds);
}

GBytes *
waylay_junit_encode(const GPtrArray *results)
{
  GString *xml = g_string_new("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");

  append_start(xml, "<testsuites", results);
  append_start(xml, "  <testsuite", results);
  for (guint i = 0; i < results->len; i++)
    append_case(xml, results->pdata[i]);
  g_string_append(xml, "  </testsuite>\n</testsuites>\n");
  return g_string_free_to_bytes(xml);
}
