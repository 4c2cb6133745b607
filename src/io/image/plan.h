/* A map in the making: each open cell stands for one fragment of the picture's floor.
 *
 * Cells are opened and closed only so that two open neighbours always stand for floor that is
 * joined, there and then. So no wall is ever breached. */
#pragma once

#include "io/image/fragments.h"

/* A breadth-first search that can be started again at no cost. */
typedef struct {
  guint32 *seen; /* the number of the search that last reached each node */
  guint32 *from;
  guint32 *depth;
  guint32 *queue;
  guint32 number;
  guint32 n_queued;
} WaylayWave;

typedef struct {
  const WaylayFragments *graph;
  guint32 *shown; /* by cell: its fragment, or WAYLAY_NO_FRAGMENT if it is closed */
  guint8 *locked; /* by cell: it is part of a passage that was opened */

  WaylayWave near; /* private */
  WaylayWave far;
  GArray *undo;
} WaylayPlan;

WaylayWave waylay_wave_new(gsize n_nodes);
void waylay_wave_clear(WaylayWave *wave);
void waylay_wave_restart(WaylayWave *wave);

static inline gboolean
waylay_wave_has_reached(const WaylayWave *wave, guint32 node)
{
  return wave->seen[node] == wave->number;
}

/* Queues @node unless it has been reached. A source comes from itself. */
static inline void
waylay_wave_reach(WaylayWave *wave, guint32 node, guint32 from)
{
  if (waylay_wave_has_reached(wave, node))
    return;
  wave->seen[node] = wave->number;
  wave->from[node] = from;
  wave->depth[node] = node == from ? 0 : wave->depth[from] + 1;
  wave->queue[wave->n_queued++] = node;
}

/* Starts from the cells that are @open, each showing the fragment under its centre, and closes
 * those that a wall runs through. */
WaylayPlan *waylay_plan_new(const WaylayFragments *graph, const guint8 *open);
void waylay_plan_free(WaylayPlan *plan);

static inline gboolean
waylay_plan_shows(const WaylayPlan *plan, guint32 fragment)
{
  return plan->shown[plan->graph->fragments[fragment].cell] == fragment;
}

/* Whether at most @limit steps over open cells lead from the cell of @from to that of @to. */
gboolean waylay_plan_joins(WaylayPlan *plan, guint32 from, guint32 to, guint32 limit);

/* Whether a fragment that is shown is at most @limit links from @fragment. */
gboolean waylay_plan_comes_near(WaylayPlan *plan, guint32 fragment, guint32 limit);

/* Opens a way of at most @limit links from @from to @to, or with WAYLAY_NO_FRAGMENT to any that is
 * shown. Changes nothing if every such way would breach a wall or shut an earlier one. */
gboolean waylay_plan_open_way(WaylayPlan *plan, guint32 from, guint32 to, guint32 limit);

/* The same for one fragment. */
gboolean waylay_plan_open(WaylayPlan *plan, guint32 fragment);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(WaylayWave, waylay_wave_clear)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WaylayPlan, waylay_plan_free)
