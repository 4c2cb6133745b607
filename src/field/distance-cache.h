/* Answers the two questions that every tick asks, "which way?" and "how far?", from a bounded
 * cache of floods. The answers never depend on what is cached. One thread at a time. */
#pragma once

#include "field/flood.h"

typedef struct WaylayDistanceCache WaylayDistanceCache;

/* Keeps up to @cache_bytes of answers, besides two floods. After @cancellable fires, its answers
 * are meaningless. */
WaylayDistanceCache *waylay_distance_cache_new(WaylayGraph *graph, gsize cache_bytes,
                                               GCancellable *cancellable);

/* A cache for trying many futures of a goal that @n_pursuers follow. */
WaylayDistanceCache *waylay_distance_cache_new_for_search(WaylayGraph *graph, guint n_pursuers,
                                                          gsize cache_bytes,
                                                          GCancellable *cancellable);

/* A cache for playing one run in order, with @n_pursuers following a moving goal. */
WaylayDistanceCache *waylay_distance_cache_new_for_run(WaylayGraph *graph, guint n_pursuers,
                                                       GCancellable *cancellable);

void waylay_distance_cache_free(WaylayDistanceCache *distances);

/* The first step of a cheapest route from @from to @goal. Of several, the one that ends nearest to
 * @goal in a straight line, then the first in reading order. WAYLAY_WAIT if there is none. */
WaylayDirection waylay_distance_cache_step_toward(WaylayDistanceCache *distances, WaylayCell from,
                                                  WaylayCell goal);

/* The same step, for the @pursuer-th of those that follow a moving @goal. */
WaylayDirection waylay_distance_cache_pursue(WaylayDistanceCache *distances, guint pursuer,
                                             WaylayCell from, WaylayCell goal);

/* The fewest steps between two cells, or @horizon if that is less. It is cheapest with the goal
 * as @centre and a pursuer as @cell. */
guint waylay_distance_cache_distance(WaylayDistanceCache *distances, WaylayCell centre,
                                     WaylayCell cell, guint horizon);

/* How many cells it has flooded to fill its cache. */
guint64 waylay_distance_cache_work(const WaylayDistanceCache *distances);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WaylayDistanceCache, waylay_distance_cache_free)
