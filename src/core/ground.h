/* The kinds of ground. What each means for walking and for seeing is said here and nowhere else. */
#pragma once

#include "core/bounds.h"

#include <glib.h>

/* Ground from WAYLAY_FLOOR to WAYLAY_MAX_GROUND_COST is numbered by its cost. */
enum {
  WAYLAY_WALL = 0,
  WAYLAY_FLOOR = 1,
  WAYLAY_COVER = WAYLAY_MAX_GROUND_COST + 1,
  WAYLAY_WATER,
  WAYLAY_N_GROUNDS,
};

typedef struct {
  const char *name;  /* as a role spells it */
  const char *title; /* marked for translation */
  char symbol;       /* in a scenario's map */
  guint8 cost;       /* of entering it; 0 if nobody can */
  gboolean blocks_sight;
  gboolean hides; /* whoever stands on it is unseen */
} WaylayGround;

extern const WaylayGround waylay_grounds[WAYLAY_N_GROUNDS];

static inline gboolean
waylay_ground_is_free(guint8 ground)
{
  return waylay_grounds[ground].cost != 0;
}

static inline gboolean
waylay_ground_is_slow(guint8 ground)
{
  return waylay_grounds[ground].cost > 1;
}
