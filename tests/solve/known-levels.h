/* The levels of tests/data/levels/, whose answers come from other implementations. */
#pragma once

#include "solve/solution.h"

#define KNOWN_NOTHING (-1)

typedef struct {
  char *name;
  WaylayScenario *scenario;
  WaylayVerdict verdict; /* unknown if nobody knows */

  /* Each of these may be KNOWN_NOTHING. */
  int fewest_ticks;
  int margin; /* of the safest escape */
  int berth;
  int ticks;
} KnownLevel;

/* A GArray of KnownLevel, which owns them: those in @folder whose names begin with @prefix. */
GArray *known_levels_load(const char *folder, const char *prefix);

/* One level, by its path under that folder. */
WaylayScenario *known_level_open(const char *name);

/* Whether @solution, which was sought with @options, is all that is known of @level. */
gboolean known_level_agrees(const KnownLevel *level, const WaylaySolveOptions *options,
                            const WaylaySolution *solution);
