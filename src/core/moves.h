/* The eight steps between cells, the rules that allow them, and what they cost. */
#pragma once

#include "core/grid.h"

typedef enum {
  WAYLAY_DIAGONAL_NEVER,
  WAYLAY_DIAGONAL_NO_CORNERS, /* both cells beside the step are free */
  WAYLAY_DIAGONAL_ONE_CORNER, /* one of them is */
  WAYLAY_DIAGONAL_ALWAYS,
  WAYLAY_N_DIAGONALS,
} WaylayDiagonal;

/* In reading order, so that the lowest direction wins a tie. */
typedef enum {
  WAYLAY_NORTH_WEST,
  WAYLAY_NORTH,
  WAYLAY_NORTH_EAST,
  WAYLAY_WEST,
  WAYLAY_EAST,
  WAYLAY_SOUTH_WEST,
  WAYLAY_SOUTH,
  WAYLAY_SOUTH_EAST,
  WAYLAY_N_DIRECTIONS,
  WAYLAY_WAIT = WAYLAY_N_DIRECTIONS,
} WaylayDirection;

/* A set of directions, one bit each. */
typedef guint8 WaylayMoves;
#define WAYLAY_MOVE(direction) (1U << (direction))
#define WAYLAY_STRAIGHT_MOVES                                                                      \
  (WAYLAY_MOVE(WAYLAY_NORTH) | WAYLAY_MOVE(WAYLAY_WEST) | WAYLAY_MOVE(WAYLAY_EAST) |               \
   WAYLAY_MOVE(WAYLAY_SOUTH))

/* Costs are fixed point, so equal routes tie exactly on every machine. The two values are a
 * convergent of √2, good to 15 digits. */
typedef gint64 WaylayCost;
#define WAYLAY_COST_STRAIGHT G_GINT64_CONSTANT(15994428)
#define WAYLAY_COST_DIAGONAL G_GINT64_CONSTANT(22619537)

/* NULL-terminated, in the order of their enums: as files and flags spell them, and marked for
 * translation. */
extern const char *const waylay_diagonal_names[];
extern const char *const waylay_diagonal_titles[];
extern const char *const waylay_direction_names[];
extern const char *const waylay_direction_titles[];

/* The steps that @diagonal allows to a walker whose @free_neighbours lie in those directions. */
WaylayMoves waylay_moves_among(WaylayMoves free_neighbours, WaylayDiagonal diagonal);

/* The steps that @diagonal allows out of the cell at @index, which must be on the map. This is
 * the plain statement of the rule, against which a graph's table of moves is tested. */
WaylayMoves waylay_moves_from(const WaylayGrid *grid, WaylayDiagonal diagonal, WaylayIndex index);

/* The step from @from to @to, which must be the same cell or a neighbour. */
WaylayDirection waylay_direction_between(WaylayCell from, WaylayCell to);

/* Removes the first direction from a set that is not empty, and returns it. */
static inline WaylayDirection
waylay_moves_pop(guint *moves)
{
  const WaylayDirection first = (WaylayDirection)__builtin_ctz(*moves);

  *moves &= *moves - 1;
  return first;
}

static inline WaylayCell
waylay_cell_step(WaylayCell cell, WaylayDirection direction)
{
  static const WaylayCell deltas[] = {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0},
                                      {-1, 1},  {0, 1},  {1, 1},  {0, 0}};

  return (WaylayCell){cell.x + deltas[direction].x, cell.y + deltas[direction].y};
}

static inline WaylayDirection
waylay_direction_opposite(WaylayDirection direction)
{
  return (WaylayDirection)(WAYLAY_SOUTH_EAST - direction);
}

static inline gboolean
waylay_direction_is_diagonal(WaylayDirection direction)
{
  return (WAYLAY_MOVE(direction) & WAYLAY_STRAIGHT_MOVES) == 0;
}

/* The cost of a step in @direction onto a cell of @ground. */
static inline WaylayCost
waylay_step_cost(WaylayDirection direction, guint8 ground)
{
  return ground *
         (waylay_direction_is_diagonal(direction) ? WAYLAY_COST_DIAGONAL : WAYLAY_COST_STRAIGHT);
}

static inline double
waylay_cost_to_double(WaylayCost cost)
{
  return (double)cost / (double)WAYLAY_COST_STRAIGHT;
}
