#include "fuzz.h"

#include "io/scenario/scenario-file.h"

static guint
count_comments(const char *text)
{
  gboolean is_blank = TRUE;
  guint count = 0;

  for (; *text != '\0'; text++) {
    count += is_blank && *text == '#';
    is_blank = *text == '\n' || (is_blank && g_ascii_isspace(*text));
  }
  return count;
}

gboolean
fuzz_parse(char *text, GError **error)
{
  const guint n_comments = count_comments(text);
  g_autoptr(WaylayScenario) scenario = waylay_scenario_file_read(text, error);
  g_autoptr(WaylayScenario) again = NULL;
  g_autofree char *written = NULL;

  if (scenario == NULL) {
    g_assert_true(g_str_has_prefix((*error)->message, "line "));
    return FALSE;
  }
  g_assert_true(waylay_level_check(scenario->level, NULL));
  written = fuzz_take_text(waylay_scenario_file_write(scenario, NULL));
  g_assert_cmpuint(count_comments(written), ==, n_comments);
  again = waylay_scenario_file_read(written, NULL);
  g_assert_nonnull(again);
  g_assert_true(waylay_scenario_equal(scenario, again));
  return TRUE;
}
