#include "io/save.h"

#include "core/notices.h"
#include "io/file.h"

#include <glib/gi18n.h>

static void
note_lost_ground(const WaylayFormat *format, const WaylayGrid *grid, GPtrArray *notices)
{
  const WaylayCensus census = waylay_grid_census(grid);
  const int n_slow = format->holds & WAYLAY_HOLDS_COSTS ? 0 : (int)census.slow;
  const int n_cover = format->holds & WAYLAY_HOLDS_COVER ? 0 : (int)census.cover;
  const int n_water = format->holds & WAYLAY_HOLDS_WATER ? 0 : (int)census.water;

  if (n_slow > 0)
    waylay_notices_add(
        notices,
        ngettext("A %s file holds no ground costs, so %d slow cell was written as plain floor.",
                 "A %s file holds no ground costs, so %d slow cells were written as plain floor.",
                 n_slow),
        format->ending, n_slow);
  if (n_cover > 0)
    waylay_notices_add(
        notices,
        ngettext("A %s file holds no cover, so %d cell of it was written as plain floor.",
                 "A %s file holds no cover, so %d cells of it were written as plain floor.",
                 n_cover),
        format->ending, n_cover);
  if (n_water > 0)
    waylay_notices_add(notices,
                       ngettext("A %s file holds no water, so %d cell of it was written as wall.",
                                "A %s file holds no water, so %d cells of it were written as wall.",
                                n_water),
                       format->ending, n_water);
}

static gboolean
has_own_settings(const WaylayScenario *scenario)
{
  WAYLAY_FOR_EACH_PROPERTY (property)
    if (property->holder == WAYLAY_HOLDER_SCENARIO &&
        !waylay_property_is_default(property, scenario))
      return TRUE;
  return scenario->lesson != NULL;
}

static void
note_lost_pieces(const WaylayFormat *format, const WaylayScenario *scenario, GPtrArray *notices)
{
  if (!(format->holds & WAYLAY_HOLDS_PIECES))
    waylay_notices_add(notices,
                       _("A %s file holds only the map, so the pieces and settings were left out. "
                         "A .waylay file keeps them."),
                       format->ending);
  else if (!(format->holds & WAYLAY_HOLDS_SETTINGS) && has_own_settings(scenario))
    waylay_notices_add(notices,
                       _("A %s file holds only the level, so the settings of the hero’s strategy, "
                         "the solver and the lesson were left out. A .waylay file keeps them."),
                       format->ending);
}

gboolean
waylay_save(const char *path, const WaylayScenario *scenario, gboolean invented, GPtrArray *notices,
            GError **error)
{
  const WaylayFormat *format = waylay_format_for_writing(path, error);
  g_autoptr(GBytes) bytes = NULL;

  if (format == NULL)
    return FALSE;
  bytes = format->write(format, scenario, notices, error);
  if (bytes == NULL)
    return waylay_error_at_file(path, error);
  if (!waylay_save_bytes(path, bytes, error))
    return FALSE;
  note_lost_ground(format, scenario->level->grid, notices);
  if (!invented)
    note_lost_pieces(format, scenario, notices);
  return TRUE;
}

gboolean
waylay_save_bytes(const char *path, GBytes *bytes, GError **error)
{
  return waylay_file_write(path, bytes, error) || waylay_error_at_file(path, error);
}
