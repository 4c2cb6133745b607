/* Aiming the selected patrol or guard, by the handles on its cone. */
#pragma once

#include "render/handles.h"
#include "session/edit/editor.h"

/* The cone is at the selected stop, or else where the enemy starts. @overlays may be NULL. */
WaylayHandles waylay_editor_get_handles(WaylayEditor *self, const WaylayOverlays *overlays);

/* The first stop that @enemy cannot reach; WAYLAY_NO_STOP if none, or until @overlays are its. */
int waylay_find_unreached_stop(const WaylayEntity *enemy, const WaylayOverlays *overlays);

/* Begins a drag of @handle, which is on the cone of @eye.
 *
 * A heading has four directions, and only a stop has eight. So an enemy with no route that is aimed
 * diagonally becomes a sentry, with one stop where it stands. */
void waylay_editor_begin_aiming(WaylayEditor *self, WaylayHandle handle, WaylayEye eye);

/* Begins a drag that places the brush's piece on @cell, and then aims it if it walks. */
void waylay_editor_begin_placing(WaylayEditor *self, WaylayCell cell);
