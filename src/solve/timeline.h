/* Where scripted enemies are at every tick, and what they threaten there. Each is played once,
 * without a hero, until it repeats itself. One thread at a time. */
#pragma once

#include "solve/options.h"
#include "solve/track.h"

typedef struct {
  WaylayRules *rules;
  WaylayWorld start;
  GCancellable *cancellable;
  WaylayFlood *steps; /* scratch */

  WaylayTrackCache *cache; /* the rest is private */
  WaylayDistanceCache *distances;
  WaylayTrack *tracks[WAYLAY_MAX_ENEMIES];
} WaylayTimeline;

/* Keeps the enemies' tracks from one timeline for the next, which then works out only those of the
 * enemies that differ. It serves rules that come of waylay_rules_new_from(), and starts afresh for
 * any others. One thread at a time. */
WaylayTrackCache *waylay_track_cache_new(void);
void waylay_track_cache_free(WaylayTrackCache *cache);

/* From @world, or from the level's start if that is NULL. An enemy that is not scripted is played
 * as if it never noticed the hero. @cache may be NULL. Meaningless once cancelled. */
WaylayTimeline *waylay_timeline_new(WaylayRules *rules, const WaylayWorld *world,
                                    WaylayTrackCache *cache, GCancellable *cancellable);
void waylay_timeline_free(WaylayTimeline *timeline);

/* That of the enemy at position @enemy, which is played when it is first asked for. */
WaylayTrack *waylay_timeline_track(WaylayTimeline *timeline, guint enemy);

/* That enemy as it stands at the end of @tick. */
WaylayPose waylay_timeline_pose(WaylayTimeline *timeline, guint enemy, guint tick);

/* Whether it would then catch a hero on @cell or, under stealth, see it. */
gboolean waylay_timeline_threatens(WaylayTimeline *timeline, guint enemy, guint tick,
                                   WaylayCell cell);

/* The ticks after which it has done all that it will ever do, or the tick limit if that is less. */
guint waylay_timeline_round(WaylayTimeline *timeline, guint enemy);

/* The margin of the escape that has the hero on these cells at each tick. */
int waylay_timeline_margin(WaylayTimeline *timeline, const GArray *schedule);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WaylayTrackCache, waylay_track_cache_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WaylayTimeline, waylay_timeline_free)
