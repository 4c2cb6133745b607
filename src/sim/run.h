/* One run from its first tick to its end. One thread at a time. */
#pragma once

#include "sim/tick.h"

/* Distances are followed at least this far, whatever the radius, so that they can be plotted. */
#define WAYLAY_RUN_MIN_HORIZON 40

typedef struct WaylayRun WaylayRun;

/* A run as it stands after some tick. */
typedef struct {
  guint tick;
  WaylayOutcome outcome;
  guint by;      /* once caught or seen: the position of that enemy */
  guint nearest; /* the closest that an enemy came in that tick, up to the horizon */
  WaylayWorld world;
} WaylayMoment;

/* @escape is as for waylay_pilot_new(). After @cancellable fires, the run is meaningless. */
WaylayRun *waylay_run_new(WaylayRules *rules, WaylayPolicy policy, GArray *escape,
                          GCancellable *cancellable);
void waylay_run_free(WaylayRun *run);

const WaylayMoment *waylay_run_get_moment(const WaylayRun *run);

/* Plays a tick by the strategy. Returns FALSE, and does nothing, once the run has ended. */
gboolean waylay_run_advance(WaylayRun *run);

/* Plays the tick after @moment with the user's legal @step instead. There is no stalemate. */
void waylay_run_steer(WaylayRun *run, const WaylayMoment *moment, WaylayDirection step);

/* What the strategy intends at @moment, which is this run's present or past. */
GArray *waylay_run_dup_hero_route(WaylayRun *run, const WaylayMoment *moment);

/* Where the enemy at position @enemy would go if the hero stood still, until it reaches the hero,
 * turns round, changes its mind or has gone in a circle. */
GArray *waylay_run_dup_enemy_route(WaylayRun *run, const WaylayMoment *moment, guint enemy);

/* How far out a run with @policy measures the nearest enemy. */
guint waylay_run_horizon(const WaylayLevel *level, WaylayPolicy policy);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WaylayRun, waylay_run_free)
