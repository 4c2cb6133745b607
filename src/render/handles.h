/* What the editor draws on the selected patrol or guard: its numbered stops, and the handles that
 * aim it. Finding what lies under the pointer uses the same positions. */
#pragma once

#include "render/scene.h"

typedef enum {
  WAYLAY_HANDLE_NONE,
  WAYLAY_HANDLE_FACING,
  WAYLAY_HANDLE_SIGHT,
  WAYLAY_HANDLE_VIEW,
} WaylayHandle;

typedef struct {
  const WaylayEntity *walker; /* if NULL, there are none */
  int stop;                   /* the selected one, or -1 */
  WaylayEye eye;
  gboolean has_cone; /* otherwise it can only be turned */
} WaylayHandles;

void waylay_draw_handles(const WaylayCanvas *canvas, const WaylayHandles *handles);

/* The sign of a stop that cannot be reached. */
void waylay_draw_warning(const WaylayCanvas *canvas, WaylayCell cell);

WaylayHandle waylay_handles_find(const WaylayHandles *handles, const WaylayViewport *viewport,
                                 WaylayPoint point);

/* The stop under @point, or -1. Of several on one cell, the selected one or else the first. */
int waylay_handles_find_stop(const WaylayHandles *handles, const WaylayViewport *viewport,
                             WaylayPoint point);
