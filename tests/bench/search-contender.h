/* One face for the pathfinders that the search benchmark compares. */
#pragma once

#include "core/grid.h"

typedef struct {
  const char *name;
  gpointer (*prepare)(WaylayGrid *grid);
  gboolean (*find)(gpointer state, WaylayCell from, WaylayCell to); /* all that is timed */
  double (*cost)(gpointer state);                                   /* of the route just found */
  GDestroyNotify free;
} Contender;

/* These ask for the cost alone, as `waylay-cli bench` does, */
extern const Contender astar_contender;
extern const Contender jps_contender;

/* and these for every cell of the route too. */
extern const Contender astar_route_contender;
extern const Contender jps_route_contender;

extern const Contender libtcod_contender; /* only if HAVE_LIBTCOD */
