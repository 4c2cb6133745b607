/* One enemy played without a hero: its poses in order, and the cells that each threatens. */
#pragma once

#include "field/distance-cache.h"
#include "sim/world.h"
#include "solve/board.h"

typedef struct {
  WaylayCell cell;
  WaylayDirection facing;
} WaylayPose;

/* Some ticks in one pose. */
typedef struct {
  guint pose;  /* its position among the track's poses */
  guint until; /* the first tick after them */
  guint index; /* private */
} WaylayStay;

/* A set of cells for each pose, worked out when it is first asked for. */
typedef struct {
  WaylayPatchRange *spans;
  GArray *patches;
} WaylayFootprints;

/* Reference counted. One thread at a time. */
typedef struct {
  WaylayRules *rules;
  const WaylayEntity *entity;
  WaylayEnemy start;
  GArray *poses;     /* each different WaylayPose once */
  WaylayArea bounds; /* of their cells */
  guint length;      /* the ticks that are stored */
  guint period;      /* the last so many of those repeat for ever; 0 if no repeat was seen */

  GArray *stays; /* the rest is private */
  WaylayFootprints cones;
  WaylayFootprints balls;
  guint ball_radius;
} WaylayTrack;

/* The enemy at position @enemy from @start on, until it repeats or is well past the tick limit. */
WaylayTrack *waylay_track_new(WaylayRules *rules, WaylayDistanceCache *distances, guint enemy,
                              const WaylayEnemy *start);
WaylayTrack *waylay_track_ref(WaylayTrack *track);
void waylay_track_unref(WaylayTrack *track);

/* The stay that holds at the end of @tick. A track with no period stays in its last pose. */
WaylayStay waylay_track_at(const WaylayTrack *track, guint tick);
WaylayStay waylay_track_after(const WaylayTrack *track, WaylayStay stay);

/* The patches of the cells that it sees in @pose, and of those at most @radius steps away. They
 * last until the next call. @flood is scratch, for steps. The cells examined are added to @work. */
const WaylayPatch *waylay_track_cone(WaylayTrack *track, guint pose, guint *n_patches,
                                     guint64 *work);
const WaylayPatch *waylay_track_ball(WaylayTrack *track, guint pose, guint radius,
                                     WaylayFlood *flood, guint *n_patches, guint64 *work);

/* What its cones and balls take. */
gsize waylay_track_bytes(const WaylayTrack *track);

static inline WaylayPose
waylay_track_pose(const WaylayTrack *track, guint pose)
{
  return g_array_index(track->poses, WaylayPose, pose);
}

static inline WaylayEye
waylay_track_eye(const WaylayTrack *track, guint pose)
{
  const WaylayPose at = waylay_track_pose(track, pose);

  return (WaylayEye){at.cell, at.facing, track->entity->sight, track->entity->view};
}
