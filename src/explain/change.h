/* One small change to a level, as a designer would make it. */
#pragma once

#include "core/scenario.h"

/* Changes of one kind are much alike, so a list of suggestions has at most one of each. They are
 * tried in this order, which is roughly that of their size. */
typedef enum {
  WAYLAY_CHANGE_PAUSE,
  WAYLAY_CHANGE_SIGHT,
  WAYLAY_CHANGE_VIEW,
  WAYLAY_CHANGE_PATIENCE,
  WAYLAY_CHANGE_COVER,
  WAYLAY_CHANGE_MOVE_STOP,
  WAYLAY_CHANGE_MOVE_ENEMY,
  WAYLAY_CHANGE_FACING,
  WAYLAY_CHANGE_HEADING,
  WAYLAY_CHANGE_PACE,
  WAYLAY_CHANGE_MOVE_KEY,
  WAYLAY_CHANGE_FLOOR,
  WAYLAY_CHANGE_WALL,
  WAYLAY_CHANGE_KIND,
  WAYLAY_CHANGE_REMOVE_DOOR,
  WAYLAY_CHANGE_REMOVE_ENEMY,
  WAYLAY_N_CHANGE_KINDS,
} WaylayChangeKind;

/* In the order of WaylayChangeKind, as JSON spells them. A kind that sets a property has its name.
 */
extern const char *const waylay_change_kind_names[];

typedef struct {
  WaylayChangeKind kind;
  WaylayId id;     /* WAYLAY_NO_ID when a cell is painted */
  guint stop;      /* the position in that enemy's route, for the kinds that change a stop */
  int value;       /* the new one, of a property, pause or facing */
  WaylayCell cell; /* that is painted, or moved to */
} WaylayChange;

/* Whether it is a sentry or a camera: it has a route, all on its own cell. */
gboolean waylay_enemy_is_posted(const WaylayEntity *enemy);

/* A copy of @level with @change made; NULL if that would leave something with nowhere to stand. */
WaylayLevel *waylay_change_apply(const WaylayChange *change, const WaylayLevel *level);

/* The value that @change replaces in @level, for the kinds that have one. */
int waylay_change_get_old_value(const WaylayChange *change, const WaylayLevel *level);

/* How much a player would notice it, on a scale that serves only to compare changes. */
guint waylay_change_measure(const WaylayChange *change, const WaylayLevel *level);

/* Where on the map to look for it. */
WaylayCell waylay_change_locate(const WaylayChange *change, const WaylayLevel *level);
