/* Every place that the hero can be in among scripted enemies, one tick after another: a layer of
 * bit boards for each set of items. It is exact, because those enemies do the same whichever way
 * the hero came. */
#pragma once

#include "solve/danger.h"
#include "solve/layer.h"

typedef enum {
  WAYLAY_FLOOD_RUNNING,
  WAYLAY_FLOOD_ARRIVED,
  WAYLAY_FLOOD_NEVER,     /* the hero has nowhere left to be, or everything repeats */
  WAYLAY_FLOOD_LATE,      /* it cannot arrive by the deadline */
  WAYLAY_FLOOD_EXHAUSTED, /* out of work or memory, or cancelled */
} WaylayFloodStatus;

typedef struct {
  WaylayThreat threat;
  guint deadline;
  guint breadth;  /* the most layers to keep for each number of items, or G_MAXUINT */
  gboolean roams; /* it goes on after an arrival, with the heroes that have yet to */
} WaylayFloodPlan;

typedef struct {
  WaylayTerrainBoards terrain;
  WaylayDanger *danger;
  GPtrArray *layers;
  WaylayHeld wanted; /* the items that make a difference */
  guint tick;
  gboolean has_arrived;
  guint last_growth;   /* the last tick in which the hero got anywhere new */
  gboolean is_partial; /* layers were left out for breadth, so only an arrival means anything */

  WaylayFloodPlan plan; /* the rest is private */
  GHashTable *by_held;
  GArray *pickups;
  WaylayLayer *richest;
  guint n_holding[WAYLAY_MAX_LOCKS + WAYLAY_MAX_LOOT + 1];
  guint max_layers;
  gboolean is_full;
  gboolean met_deadline;
  guint64 work;
  guint lap;    /* a whole number of the enemies' common periods, or 0 */
  guint n_laps; /* so far */
} WaylayTimeFlood;

/* It stands before tick 0. @timeline must outlive it, and must not start on an arrival. */
WaylayTimeFlood *waylay_time_flood_new(WaylayTimeline *timeline, const WaylayFloodPlan *plan,
                                       gsize max_bytes);
void waylay_time_flood_free(WaylayTimeFlood *flood);

/* Floods the next tick, unless that takes it past @max_work in all. */
WaylayFloodStatus waylay_time_flood_advance(WaylayTimeFlood *flood, guint64 max_work);

/* So far, in words. */
guint64 waylay_time_flood_work(const WaylayTimeFlood *flood);

/* The enemies that stand between where the hero has been and what it has yet to reach. */
WaylayEnemySet waylay_time_flood_find_blockers(const WaylayTimeFlood *flood);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WaylayTimeFlood, waylay_time_flood_free)
