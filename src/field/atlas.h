/* Answers the two questions that every tick asks, "which way?" and "how far?", from a bounded
 * cache of floods. The answers never depend on what is cached. One thread at a time. */
#pragma once

#include "field/flood.h"

typedef struct WaylayAtlas WaylayAtlas;

/* Keeps up to @cache_bytes of answers, besides two floods. After @cancellable fires, its answers
 * are meaningless. */
WaylayAtlas *waylay_atlas_new(WaylayGraph *graph, gsize cache_bytes, GCancellable *cancellable);

/* An atlas for trying many futures of a goal that @n_pursuers follow. */
WaylayAtlas *waylay_atlas_new_for_search(WaylayGraph *graph, guint n_pursuers, gsize cache_bytes,
                                         GCancellable *cancellable);

/* An atlas for playing one run in order, with @n_pursuers following a moving goal. */
WaylayAtlas *waylay_atlas_new_for_run(WaylayGraph *graph, guint n_pursuers,
                                      GCancellable *cancellable);

void waylay_atlas_free(WaylayAtlas *atlas);

/* The first step of a cheapest route from @from to @goal. Of several, the one that ends nearest to
 * @goal in a straight line, then the first in reading order. WAYLAY_WAIT if there is none. */
WaylayDirection waylay_atlas_step_toward(WaylayAtlas *atlas, WaylayCell from, WaylayCell goal);

/* The same step, for the @pursuer-th of those that follow a moving @goal. */
WaylayDirection waylay_atlas_pursue(WaylayAtlas *atlas, guint pursuer, WaylayCell from,
                                    WaylayCell goal);

/* The fewest steps between two cells, or @horizon if that is less. It is cheapest with the goal
 * as @centre and a pursuer as @cell. */
guint waylay_atlas_distance(WaylayAtlas *atlas, WaylayCell centre, WaylayCell cell, guint horizon);

/* How many cells it has flooded to fill its cache. */
guint64 waylay_atlas_work(const WaylayAtlas *atlas);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WaylayAtlas, waylay_atlas_free)
