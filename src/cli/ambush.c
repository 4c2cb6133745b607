#include "solve/ambush.h"

#include "cli/output.h"
#include "cli/progress.h"
#include "cli/scenario-flags.h"
#include "solve/allowance.h"
#include "solve/report.h"

static GArray *
list_cells(const WaylayAmbush *ambush, const WaylayGrid *grid, WaylayAmbushMark mark)
{
  GArray *cells = waylay_cells_new();

  for (WaylayCell cell = {0, 0}; cell.y < grid->height; cell.y++)
    for (cell.x = 0; cell.x < grid->width; cell.x++)
      if (waylay_ambush_get(ambush, cell) == mark)
        g_array_append_val(cells, cell);
  return cells;
}

static void
print_result(WaylayCall *call, WaylayAmbush *ambush, const WaylayGrid *grid)
{
  g_autoptr(GArray) cells = list_cells(ambush, grid, WAYLAY_AMBUSH_YES);
  g_autoptr(GArray) unknown = list_cells(ambush, grid, WAYLAY_AMBUSH_UNKNOWN);
  g_autoptr(JsonObject) object = json_object_new();
  g_autofree char *summary = waylay_report_ambush(waylay_ambush_tally(ambush));

  if (!call->json) {
    g_print("%s\n", summary);
    waylay_print_cells(cells);
    return;
  }
  json_object_set_array_member(object, "cells", waylay_json_cells(cells));
  json_object_set_array_member(object, "unknown", waylay_json_cells(unknown));
  waylay_print_json(call, object);
}

WaylayExit
waylay_command_ambush(WaylayCall *call, GError **error)
{
  g_autoptr(WaylayScenario) scenario = waylay_call_read_scenario(call, NULL, 0, 1, error);
  g_autoptr(WaylayAmbush) ambush = NULL;

  if (scenario == NULL || !waylay_check_memory(scenario->level, error))
    return WAYLAY_EXIT_BAD_INPUT;
  ambush = waylay_ambush_with_progress(scenario);

  print_result(call, ambush, scenario->level->grid);
  return waylay_ambush_tally(ambush).unknown > 0 ? WAYLAY_EXIT_UNKNOWN : WAYLAY_EXIT_YES;
}
