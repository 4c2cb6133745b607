/* A map in the making: each open cell stands for one fragment of the picture's floor.
 *
 * Cells are opened and closed only so that two open neighbours always stand for floor that is
 * joined, there and then. So no wall is ever breached. */
#pragma once

#include "io/image/wave.h"

/* What opening a way may close. */
typedef enum {
  WAYLAY_FORCE_NONE,
  WAYLAY_FORCE_WALLS, /* cells that are no part of another way */
  WAYLAY_FORCE_WAYS,  /* and ways that took less force, which must then find another course */
} WaylayForce;

typedef struct {
  const WaylayFragments *graph;
  guint32 *shown; /* by cell: its fragment, or WAYLAY_NO_FRAGMENT if it is closed */
  guint8 *locked; /* by cell: the most force that it withstands, as part of a way that was opened */
  WaylayForce force;

  WaylayWave near; /* private */
  WaylayWave far;
  GArray *undo;
} WaylayPlan;

/* Starts from the cells that are @open, each showing the fragment under its centre, and closes
 * those that a wall runs through. */
WaylayPlan *waylay_plan_new(const WaylayFragments *graph, const guint8 *open);
void waylay_plan_free(WaylayPlan *plan);

static inline gboolean
waylay_plan_shows(const WaylayPlan *plan, guint32 fragment)
{
  return plan->shown[plan->graph->fragments[fragment].cell] == fragment;
}

static inline gsize
waylay_plan_get_work(const WaylayPlan *plan)
{
  return plan->near.work + plan->far.work;
}

/* Whether at most @limit steps over open cells lead from the cell of @from to that of @to. */
gboolean waylay_plan_joins(WaylayPlan *plan, guint32 from, guint32 to, guint32 limit);

/* Whether the picture has a way of at most @limit links, to any fragment that is shown if @to is
 * WAYLAY_NO_FRAGMENT. */
gboolean waylay_plan_links(WaylayPlan *plan, guint32 from, guint32 to, guint32 limit);

/* Whether a fragment that is shown is at most @limit links from @fragment. */
gboolean waylay_plan_comes_near(WaylayPlan *plan, guint32 fragment, guint32 limit);

/* Opens a way of at most @limit links from @from to @to, or with WAYLAY_NO_FRAGMENT to any that is
 * shown. Changes nothing if every such way would breach a wall or shut an earlier one. */
gboolean waylay_plan_open_way(WaylayPlan *plan, guint32 from, guint32 to, guint32 limit);

/* The same for one fragment. */
gboolean waylay_plan_open(WaylayPlan *plan, guint32 fragment);

/* For where two passages share a cell: opens a way of at most @limit steps beside the picture's
 * own. It touches only floor that is close to one end or the other, and its cells borrow @from. */
gboolean waylay_plan_dig_way(WaylayPlan *plan, guint32 from, guint32 to, guint32 limit);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WaylayPlan, waylay_plan_free)
