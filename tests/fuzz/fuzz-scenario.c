#include "fuzz.h"

#include "io/scenario-file.h"

gboolean
fuzz_parse(char *text, GError **error)
{
  g_autoptr(WaylayScenario) scenario = waylay_scenario_file_read(text, error);
  g_autoptr(WaylayScenario) again = NULL;
  g_autofree char *written = NULL;

  if (scenario == NULL)
    return FALSE;
  g_assert_true(waylay_scenario_check_pieces(scenario, NULL));
  written = fuzz_take_text(waylay_scenario_file_write(scenario));
  again = waylay_scenario_file_read(written, NULL);
  g_assert_nonnull(again);
  g_assert_true(waylay_scenario_equal(scenario, again));
  return TRUE;
}
