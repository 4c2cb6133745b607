#include "io/image/corners.h"

#define ROUND_A_CORNER 6 /* links: floor that is no farther apart has no wall between */

static guint32
position_of(const WaylayPlan *plan, WaylayCell cell)
{
  return (guint32)(cell.y * plan->graph->columns + cell.x);
}

static gboolean
is_open(const WaylayPlan *plan, int x, int y)
{
  return x >= 0 && y >= 0 && x < plan->graph->columns && y < plan->graph->rows &&
         plan->shown[position_of(plan, (WaylayCell){x, y})] != WAYLAY_NO_FRAGMENT;
}

/* Closes @cell, which meets @other at a corner, if it is a tip or the corner of a room. */
static gboolean
try_closing(WaylayPlan *plan, WaylayCell cell, WaylayCell other, const guint32 *anchored)
{
  const guint32 position = position_of(plan, cell);
  const WaylayCell behind = {2 * cell.x - other.x, 2 * cell.y - other.y};
  const int n_neighbours = is_open(plan, behind.x, cell.y) + is_open(plan, cell.x, behind.y);

  for (guint i = 0; i < plan->graph->n_anchors; i++)
    if (anchored[i] == position)
      return FALSE;
  if (plan->locked[position] != WAYLAY_FORCE_NONE || n_neighbours == 0 ||
      (n_neighbours == 2 && !is_open(plan, behind.x, behind.y)))
    return FALSE;
  plan->shown[position] = WAYLAY_NO_FRAGMENT;
  return TRUE;
}

static void
seal(WaylayPlan *plan, WaylayCell a, WaylayCell b, const guint32 *anchored)
{
  if (!is_open(plan, a.x, a.y) || !is_open(plan, b.x, b.y) || is_open(plan, a.x, b.y) ||
      is_open(plan, b.x, a.y) ||
      waylay_plan_links(plan, plan->shown[position_of(plan, a)], plan->shown[position_of(plan, b)],
                        ROUND_A_CORNER))
    return;
  if (!try_closing(plan, a, b, anchored))
    try_closing(plan, b, a, anchored);
}

void
waylay_plan_seal_corners(WaylayPlan *plan, const guint32 *anchored)
{
  for (int y = 1; y < plan->graph->rows; y++) {
    for (int x = 1; x < plan->graph->columns; x++) {
      seal(plan, (WaylayCell){x - 1, y - 1}, (WaylayCell){x, y}, anchored);
      seal(plan, (WaylayCell){x, y - 1}, (WaylayCell){x - 1, y}, anchored);
    }
  }
}
