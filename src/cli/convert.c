#include "cli/output.h"
#include "cli/scenario-flags.h"
#include "io/save.h"

WaylayExit
waylay_command_convert(WaylayCall *call, GError **error)
{
  g_auto(WaylayScenarioFlags) flags = {0};
  WaylayDiagonal diagonal = WAYLAY_DIAGONAL_NEVER;
  g_autoptr(WaylayLoaded) loaded = NULL;
  g_autoptr(WaylayScenario) scenario = NULL;
  const WaylayFormat *format;
  gboolean is_lossless;
  gboolean is_only_map;

  waylay_scenario_flags_add(&flags, call);
  if (!waylay_call_parse(call, NULL, 2, 2, error))
    return WAYLAY_EXIT_BAD_INPUT;
  format = waylay_format_for_writing(call->arguments[1], error);
  loaded = format != NULL ? waylay_map_flags_load(&flags.map, call, &diagonal, error) : NULL;
  if (loaded == NULL)
    return WAYLAY_EXIT_BAD_INPUT;

  is_lossless = format == &waylay_format_scenario && loaded->format == format;
  if (!is_lossless && !waylay_call_check_output(call, call->arguments[1], error))
    return WAYLAY_EXIT_BAD_INPUT;

  /* From one map format to another there are no pieces to place, or to lose. */
  is_only_map = (format->holds & WAYLAY_HOLDS_PIECES) == 0 && waylay_loaded_is_bare(loaded) &&
                !waylay_scenario_flags_given(&flags);
  scenario = is_only_map ? waylay_scenario_copy(loaded->scenario)
                         : waylay_scenario_flags_apply(&flags, call, loaded, diagonal, error);
  if (scenario == NULL ||
      !waylay_save(call->arguments[1], scenario, is_only_map, call->notices, error))
    return WAYLAY_EXIT_BAD_INPUT;
  waylay_print_written(call, call->arguments[1], scenario->level->grid);
  return WAYLAY_EXIT_YES;
}
