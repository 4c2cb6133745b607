#include "session/edit/arrange.h"

#include "core/error.h"
#include "core/notices.h"
#include "core/rescue.h"

#include <glib/gi18n.h>

static WaylayCell
add(WaylayCell cell, WaylayCell offset)
{
  return (WaylayCell){cell.x + offset.x, cell.y + offset.y};
}

static void
shift(WaylayEntity *entity, WaylayCell offset, gboolean with_every_stop)
{
  g_autoptr(WaylayRoute) route =
      entity->route != NULL ? waylay_route_new(entity->route->stops, entity->route->n_stops) : NULL;

  for (guint i = 0; route != NULL && i < route->n_stops; i++)
    if (with_every_stop || waylay_cell_equal(route->stops[i].cell, entity->cell))
      route->stops[i].cell = add(route->stops[i].cell, offset);
  waylay_entity_set_route(entity, route);
  entity->cell = add(entity->cell, offset);
}

void
waylay_arrange_move(WaylayLevel *level, WaylayId id, WaylayCell cell)
{
  WaylayEntity *entity = waylay_level_edit(level, id);

  shift(entity, (WaylayCell){cell.x - entity->cell.x, cell.y - entity->cell.y}, FALSE);
}

void
waylay_arrange_shift(WaylayLevel *level, WaylayId id, WaylayCell offset)
{
  shift(waylay_level_edit(level, id), offset, TRUE);
}

gboolean
waylay_arrange_find_room(const WaylayLevel *level, WaylayCell near, WaylayCell *found,
                         GError **error)
{
  g_autofree WaylayCell *taken = g_new(WaylayCell, level->n_entities);

  for (guint i = 0; i < level->n_entities; i++)
    taken[i] = level->entities[i].cell;
  return waylay_grid_find_free(level->grid, near, taken, level->n_entities, found) ||
         waylay_fail(error, WAYLAY_ERROR_INVALID, _("the map has no room for another piece"));
}

gboolean
waylay_arrange_duplicate(WaylayLevel *level, const GArray *ids, WaylayCell offset, GArray *copies,
                         GError **error)
{
  for (guint i = 0; i < ids->len; i++) {
    const WaylayEntity *model = waylay_level_find(level, g_array_index(ids, WaylayId, i));
    WaylayEntity *copy;
    WaylayCell room;

    if (waylay_id_type(model->id) < WAYLAY_ENTITY_ENEMY)
      continue;
    if (!waylay_arrange_find_room(level, add(model->cell, offset), &room, error))
      return FALSE;
    copy = waylay_level_add_like(level, model, error);
    if (copy == NULL)
      return FALSE;
    shift(copy, (WaylayCell){room.x - copy->cell.x, room.y - copy->cell.y}, TRUE);
    g_array_append_val(copies, copy->id);
  }
  waylay_rescue(level, NULL);
  return TRUE;
}

static WaylayGrid *
cut_out(const WaylayGrid *from, WaylayCell corner, int width, int height)
{
  WaylayGrid *grid = waylay_grid_new(width, height);
  const int left = MAX(corner.x, 0);
  const int length = MIN(corner.x + width, from->width) - left;

  for (int y = MAX(corner.y, 0); length > 0 && y < MIN(corner.y + height, from->height); y++)
    memcpy(waylay_grid_row(grid, y - corner.y) + left - corner.x, waylay_grid_row(from, y) + left,
           (gsize)length);
  return grid;
}

gboolean
waylay_arrange_reframe(WaylayLevel *level, WaylayCell corner, int width, int height,
                       GPtrArray *notices, GError **error)
{
  g_autoptr(WaylayGrid) grid = NULL;
  guint n_removed = 0;

  if (!waylay_grid_check_size(width, height, error))
    return FALSE;
  grid = cut_out(level->grid, corner, width, height);
  if (waylay_grid_census(grid).free == 0)
    return waylay_fail(error, WAYLAY_ERROR_INVALID, _("that part of the map has no free cell"));

  waylay_level_set_grid(level, grid);
  for (guint i = level->n_entities; i-- > 0;) {
    const WaylayId id = level->entities[i].id;

    waylay_arrange_shift(level, id, (WaylayCell){-corner.x, -corner.y});
    if (waylay_id_type(id) >= WAYLAY_ENTITY_ENEMY &&
        !waylay_grid_contains(grid, level->entities[i].cell)) {
      waylay_level_remove(level, id);
      n_removed++;
    }
  }
  if (n_removed > 0)
    waylay_notices_add(notices,
                       ngettext("%u piece lay outside, and was removed.",
                                "%u pieces lay outside, and were removed.", n_removed),
                       n_removed);
  waylay_rescue(level, notices);
  return TRUE;
}
