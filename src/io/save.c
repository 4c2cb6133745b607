#include "io/save.h"

#include "core/notices.h"
#include "io/file.h"
#include "io/image.h"
#include "io/matrix.h"
#include "io/movingai.h"
#include "io/scenario-file.h"

#include <glib/gi18n.h>

static GBytes *
encode(WaylayFormat format, const WaylayGrid *grid, const WaylayScenario *scenario, GError **error)
{
  switch (format) {
  case WAYLAY_FORMAT_SCENARIO:
    g_return_val_if_fail(scenario != NULL, NULL);
    return waylay_scenario_check_pieces(scenario, error) ? waylay_scenario_file_write(scenario)
                                                         : NULL;
  case WAYLAY_FORMAT_IMAGE:
    return waylay_image_write(grid, error);
  case WAYLAY_FORMAT_MOVING_AI:
    return waylay_movingai_write(grid);
  case WAYLAY_FORMAT_CSV:
  case WAYLAY_FORMAT_TSV:
  case WAYLAY_FORMAT_TEXT:
  case WAYLAY_FORMAT_LUA:
  case WAYLAY_FORMAT_JSON:
    return waylay_matrix_write(grid, format);
  case WAYLAY_N_FORMATS:
    break;
  }
  g_return_val_if_reached(NULL);
}

static void
note_what_is_left_out(const WaylayFormatInfo *info, const WaylayGrid *grid,
                      const WaylayScenario *scenario, GPtrArray *notices)
{
  const int n_slow = info->holds_costs ? 0 : (int)waylay_grid_census(grid).slow;

  if (n_slow > 0)
    waylay_notices_add(
        notices,
        ngettext("A %s file holds no ground costs, so %d slow cell was written as plain floor.",
                 "A %s file holds no ground costs, so %d slow cells were written as plain floor.",
                 n_slow),
        info->ending, n_slow);
  if (scenario != NULL && !info->holds_pieces)
    waylay_notices_add(notices,
                       _("A %s file holds only the map, so the pieces and settings were left out. "
                         "A .waylay file keeps them."),
                       info->ending);
}

gboolean
waylay_save(const char *path, const WaylayGrid *grid, const WaylayScenario *scenario,
            GPtrArray *notices, GError **error)
{
  g_autoptr(GBytes) bytes = NULL;
  WaylayFormat format;

  if (!waylay_format_from_path(path, &format, error))
    return FALSE;
  bytes = encode(format, grid, scenario, error);
  if (bytes == NULL)
    return waylay_file_blame(path, error);
  if (!waylay_save_bytes(path, bytes, error))
    return FALSE;
  note_what_is_left_out(waylay_format_info(format), grid, scenario, notices);
  return TRUE;
}

gboolean
waylay_save_bytes(const char *path, GBytes *bytes, GError **error)
{
  return waylay_file_write(path, bytes, error) || waylay_file_blame(path, error);
}
