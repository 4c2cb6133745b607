/* What lies under the pointer or the cursor, and what pressing there does outside Edit. */
#pragma once

#include "app/map/map-panes.h"
#include "session/edit/tools.h"

/* Everything under @point, which is in @pane. */
WaylayPress waylay_map_pick(WaylayMapPanes *panes, guint pane, WaylayPoint point);

/* Whether Search is on show with @tool in hand. */
gboolean waylay_map_has_search_tool(WaylayMapPanes *panes, WaylaySearchTool tool);

/* Begins a stroke of wall for Search, or of floor if @erases or it begins on a wall. */
void waylay_map_begin_walls(WaylayMapPanes *panes, WaylayCell cell, gboolean erases);
