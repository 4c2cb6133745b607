/* What an enemy sees: the one statement of it, for play, solving and drawing. */
#pragma once

#include "core/level.h"

/* What blocks a view and what hides, on one level. It never changes, so threads share it. */
typedef struct WaylaySight WaylaySight;

typedef struct {
  WaylayCell cell;
  WaylayDirection facing;
  int range; /* cells, in a straight line */
  int view;  /* degrees */
} WaylayEye;

WaylaySight *waylay_sight_new(const WaylayLevel *level);
void waylay_sight_free(WaylaySight *sight);

/* Whether @eye would see someone on @cell, which must be on the map. */
gboolean waylay_sight_sees(const WaylaySight *sight, const WaylayEye *eye, WaylayCell cell);

/* Appends the WaylayIndex of every cell that @eye sees, each once, at a cost that follows their
 * number. */
void waylay_sight_list(const WaylaySight *sight, const WaylayEye *eye, GArray *indices);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WaylaySight, waylay_sight_free)
