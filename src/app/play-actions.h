/* The window's actions for playing, looking, and going through the document's history. */
#pragma once

#include "app/map/map-view.h"

void waylay_play_actions_install(GtkApplicationWindow *window, WaylaySession *session,
                                 WaylayMapView *map);
