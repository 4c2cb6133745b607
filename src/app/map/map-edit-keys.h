/* The keys that only Edit has. */
#pragma once

#include "app/map/map-panes.h"

/* These return whether they know @key. The first needs no cursor; the second acts at @cursor, and
 * may move it. */
gboolean waylay_map_edit_command(WaylayMapPanes *panes, guint key, GdkModifierType modifiers);
gboolean waylay_map_edit_at(WaylayMapPanes *panes, guint key, gboolean shifted, WaylayCell *cursor);
