/* Exporting the present view as a picture, or the whole run or search as an animation. */
#pragma once

#include "app/map/map-view.h"

void waylay_snapshot_actions_install(GtkApplicationWindow *window, WaylaySession *session,
                                     WaylayMapView *map);
