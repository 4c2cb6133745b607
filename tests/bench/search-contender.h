/* One face for the pathfinders that the search benchmark compares. */
#pragma once

#include "core/grid.h"

typedef struct {
  const char *name;
  gpointer (*prepare)(WaylayGrid *grid);
  gboolean (*find)(gpointer state, WaylayCell from, WaylayCell to);
  double (*cost)(gpointer state); /* of the route just found */
  GDestroyNotify free;
} Contender;

extern const Contender astar_contender;
extern const Contender jps_contender;
extern const Contender libtcod_contender; /* only if HAVE_LIBTCOD */
