#include "app/map/map-picking.h"

#include "render/marks.h"
#include "session/edit/aiming.h"
#include "session/edit/strokes.h"
#include "session/view.h"

#include <math.h>

/* While drawing, a piece is grabbed only from this near, so that a stroke can start beside it. */
#define DRAWING_GRAB_RADIUS 4

gboolean
waylay_map_has_search_tool(WaylayMapPanes *panes, WaylaySearchTool tool)
{
  return waylay_map_panes_is_in(panes, WAYLAY_MODE_SEARCH) &&
         waylay_search_session_get_tool(waylay_session_get_search(panes->session)) == tool;
}

static double
grab_radius(WaylayMapPanes *panes)
{
  const WaylayTool tool = waylay_editor_get_brush(waylay_session_get_editor(panes->session)).tool;
  const gboolean draws = waylay_map_panes_is_in(panes, WAYLAY_MODE_EDIT)
                             ? tool != WAYLAY_TOOL_SELECT
                             : waylay_map_has_search_tool(panes, WAYLAY_SEARCH_TOOL_WALLS);

  return draws ? DRAWING_GRAB_RADIUS
               : waylay_piece_radius(waylay_map_panes_get_viewport(panes)->cell_size);
}

/* The piece whose marker or cell lies under @point: of several, the nearest, and then one that is
 * selected. Keys, doors and loot are moved only in Edit. */
static WaylayId
find_piece(WaylayMapPanes *panes, const WaylayScene *scene, WaylayPoint point)
{
  const WaylayViewport *viewport = waylay_map_panes_get_viewport(panes);
  const WaylayCell pointed = waylay_viewport_cell_at(viewport, point);
  const gboolean edits = waylay_map_panes_is_in(panes, WAYLAY_MODE_EDIT);
  const WaylayLevel *level = scene->level;
  const double radius = grab_radius(panes);
  double least = G_MAXDOUBLE;
  WaylayId found = WAYLAY_NO_ID;

  for (const WaylayEntity *piece = level->entities; piece < level->entities + level->n_entities;
       piece++) {
    const WaylayCell cell = waylay_scene_locate(scene, piece->id);
    const WaylayPoint centre = waylay_viewport_centre(viewport, cell);
    const double distance = hypot(centre.x - point.x, centre.y - point.y);

    if ((distance > radius && !waylay_cell_equal(cell, pointed)) ||
        !waylay_scene_shows(scene, piece) ||
        (!edits && waylay_id_type(piece->id) > WAYLAY_ENTITY_ENEMY))
      continue;
    if (distance < least ||
        (distance <= least && edits && waylay_ids_contain(scene->selection, piece->id))) {
      least = distance;
      found = piece->id;
    }
  }
  return found;
}

WaylayPress
waylay_map_pick(WaylayMapPanes *panes, guint pane, WaylayPoint point)
{
  const WaylayViewport *viewport = waylay_map_panes_get_viewport(panes);
  const WaylayScene scene = waylay_view_get_scene(panes->session, pane);
  WaylayPress press = {.cell = waylay_viewport_cell_at(viewport, point),
                       .piece = find_piece(panes, &scene, point),
                       .stop = WAYLAY_NO_STOP};

  if (waylay_map_panes_is_in(panes, WAYLAY_MODE_EDIT)) {
    const WaylayHandles handles =
        waylay_editor_get_handles(waylay_session_get_editor(panes->session), scene.overlays);

    press.stop = waylay_handles_find_stop(&handles, viewport, point);
    press.handle = waylay_handles_find(&handles, viewport, point);
    press.eye = handles.eye;
  }
  return press;
}

void
waylay_map_begin_walls(WaylayMapPanes *panes, WaylayCell cell, gboolean erases)
{
  const gboolean is_free =
      waylay_grid_is_free(waylay_session_get_level(panes->session)->grid, cell);
  const WaylayBrush brush = {.tool = WAYLAY_TOOL_BRUSH,
                             .ground = is_free && !erases ? WAYLAY_WALL : WAYLAY_FLOOR,
                             .size = 1};

  waylay_editor_begin_stroke(waylay_session_get_editor(panes->session), brush, cell);
}
