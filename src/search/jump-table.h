/* For every cell and direction, how far one can go before there is a reason to stop.
 *
 * Of all the equally cheap routes over plain floor, jump point search follows only those that take
 * their diagonal steps first (their vertical ones, where there are no diagonals). Those directions
 * are sweeps, and the others are rays. Each cell of a sweep sends a ray to either side. Beyond
 * that, a route turns only at a jump point, where a wall has hidden a cell from the earlier steps.
 */
#pragma once

#include "search/graph.h"

typedef enum {
  WAYLAY_STOP_DEAD_END,
  WAYLAY_STOP_FORK, /* in a sweep: one of this cell's rays reaches a jump point */
  WAYLAY_STOP_JUMP_POINT,
} WaylayJumpStop;

/* A number of steps, and what they end at. To fit in a byte, the number goes no higher than
 * WAYLAY_JUMP_FAR; the cells along a longer jump tell the rest. */
typedef guint8 WaylayJump;
#define WAYLAY_JUMP_STEP 4
#define WAYLAY_JUMP_FAR (G_MAXUINT8 / WAYLAY_JUMP_STEP)

typedef struct {
  const WaylayGraph *graph;
  WaylayJump (*jumps)[WAYLAY_N_DIRECTIONS]; /* by index */
  WaylayMoves sweeps;
  WaylayDirection rays[WAYLAY_N_DIRECTIONS][2]; /* of each sweep */

  /* By the direction in which a cell is entered: the moves that are always worth trying, and the
   * turns that walls force, as waylay_jump_table_forced() looks them up. */
  WaylayMoves onward[WAYLAY_N_DIRECTIONS];
  WaylayMoves forced[WAYLAY_N_DIRECTIONS][G_MAXUINT8 + 1];
  WaylayMoves behind_mask;
} WaylayJumpTable;

/* @graph must outlive the table. */
void waylay_jump_table_init(WaylayJumpTable *table, const WaylayGraph *graph);
void waylay_jump_table_clear(WaylayJumpTable *table);

/* How many steps can be taken from @index in @direction. It may stop counting at @enough. */
int waylay_jump_table_reach(const WaylayJumpTable *table, WaylayIndex index,
                            WaylayDirection direction, int enough);

static inline WaylayJumpStop
waylay_jump_table_stop(const WaylayJumpTable *table, WaylayIndex index, WaylayDirection direction)
{
  return (WaylayJumpStop)(table->jumps[index][direction] % WAYLAY_JUMP_STEP);
}

/* The number of steps to that stop. */
static inline int
waylay_jump_table_steps(const WaylayJumpTable *table, WaylayIndex index, WaylayDirection direction)
{
  int steps = 0;

  while (G_UNLIKELY(table->jumps[index][direction] / WAYLAY_JUMP_STEP == WAYLAY_JUMP_FAR)) {
    steps += WAYLAY_JUMP_FAR - 1;
    index += (WaylayIndex)((WAYLAY_JUMP_FAR - 1) * table->graph->offsets[direction]);
  }
  return steps + table->jumps[index][direction] / WAYLAY_JUMP_STEP;
}

/* The turns that walls force on a step from a cell with the moves @behind to one with @here. Where
 * corners cannot be cut, a move that the cell behind had too is no news. */
static inline WaylayMoves
waylay_jump_table_forced(const WaylayJumpTable *table, WaylayDirection entered, WaylayMoves behind,
                         WaylayMoves here)
{
  return table->forced[entered][here & ~(behind & table->behind_mask)];
}

/* The moves worth trying out of a cell that was entered in this direction. */
static inline guint
waylay_jump_table_exits(const WaylayJumpTable *table, WaylayIndex index, WaylayDirection entered)
{
  const WaylayMoves *here = table->graph->moves + index;
  const WaylayMoves behind = *(here - table->graph->offsets[entered]);

  return *here & (table->onward[entered] | waylay_jump_table_forced(table, entered, behind, *here));
}
