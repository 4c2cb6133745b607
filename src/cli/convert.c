#include "cli/output.h"
#include "cli/scene-flags.h"
#include "io/save.h"

WaylayExit
waylay_command_convert(WaylayCall *call, GError **error)
{
  g_auto(WaylaySceneFlags) flags = {0};
  WaylayDiagonal diagonal = WAYLAY_DIAGONAL_NEVER;
  g_autoptr(WaylayLoaded) loaded = NULL;
  g_autoptr(WaylayScenario) scenario = NULL;
  WaylayFormat format;

  waylay_scene_flags_add(&flags, call);
  if (!waylay_call_parse(call, NULL, 2, 2, error) ||
      !waylay_format_from_path(call->arguments[1], &format, error))
    return WAYLAY_EXIT_BAD_INPUT;
  loaded = waylay_map_flags_load(&flags.map, call, &diagonal, error);
  if (loaded == NULL)
    return WAYLAY_EXIT_BAD_INPUT;

  /* From one map format to another there are no pieces to place, or to lose. */
  if (waylay_format_info(format)->holds_pieces || loaded->scenario != NULL ||
      waylay_scene_flags_given(&flags)) {
    scenario = waylay_scene_flags_apply(&flags, call, loaded, diagonal, error);
    if (scenario == NULL)
      return WAYLAY_EXIT_BAD_INPUT;
  }
  if (!waylay_save(call->arguments[1], loaded->grid, scenario, call->notices, error))
    return WAYLAY_EXIT_BAD_INPUT;
  waylay_print_written(call, call->arguments[1], loaded->grid);
  return WAYLAY_EXIT_YES;
}
