/* Distances that spread outward from a root, one ring at a time and only as far as is asked. */
#pragma once

#include "search/graph.h"

#include <gio/gio.h>

/* What a flood takes per index, for those who budget memory. */
#define WAYLAY_FLOOD_BYTES 5
#define WAYLAY_UNREACHED G_MAXUINT

typedef enum {
  WAYLAY_METRIC_STEPS,     /* every step counts 1 */
  WAYLAY_METRIC_GROUND_TO, /* the ground entered on the way to the root; a diagonal is no dearer */
  WAYLAY_METRIC_GROUND_FROM, /* the same on the way from the root */
  WAYLAY_METRIC_COST_TO,     /* route cost, √2 included, to the root */
  WAYLAY_METRIC_COST_FROM,
  WAYLAY_METRIC_FIRST_STEPS, /* the same again, for the sake of waylay_flood_parents() */
} WaylayMetric;

typedef struct {
  int x;
  int y;
  int width;
  int height;
} WaylayArea;

typedef struct WaylayFlood WaylayFlood;

/* Once @cancellable fires, the flood behaves as if it had run out of map. */
WaylayFlood *waylay_flood_new(WaylayGraph *graph, WaylayMetric metric, GCancellable *cancellable);
void waylay_flood_free(WaylayFlood *flood);

/* Starts again from @root, at the cost of the area covered so far. */
void waylay_flood_restart(WaylayFlood *flood, WaylayCell root);

/* One more root for a flood that has not spread yet. First steps have only one. */
void waylay_flood_add_root(WaylayFlood *flood, WaylayCell root);

gboolean waylay_flood_is_rooted_at(const WaylayFlood *flood, WaylayCell root);

/* Spreads until @index is settled or @rings are done. Returns whether it is settled. */
gboolean waylay_flood_reach(WaylayFlood *flood, WaylayIndex index, guint rings);

/* Settles every cell that is less than @rings from a root. */
void waylay_flood_fill(WaylayFlood *flood, guint rings);

/* How many rings are done; WAYLAY_UNREACHED once there is nothing left to reach. */
guint waylay_flood_rings(const WaylayFlood *flood);

/* A box round every cell touched since the start. */
WaylayArea waylay_flood_area(const WaylayFlood *flood);

/* How many cells it has settled in its life: a measure of work that is the same on any machine. */
guint64 waylay_flood_work(const WaylayFlood *flood);

/* A settled cell's distance. For any other cell it is an upper bound, such as WAYLAY_UNREACHED. Not
 * for the cost metrics. */
guint waylay_flood_get(const WaylayFlood *flood, WaylayIndex index);

/* The distances of @length cells from @first on, with 0 for any that is not settled. */
void waylay_flood_copy(const WaylayFlood *flood, WaylayIndex first, gsize length, guint16 *out);

/* By index: the steps from each settled cell that lie on a best route to the root. With
 * WAYLAY_METRIC_FIRST_STEPS, the steps out of the root that begin one to the cell. */
const WaylayMoves *waylay_flood_parents(const WaylayFlood *flood);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WaylayFlood, waylay_flood_free)
