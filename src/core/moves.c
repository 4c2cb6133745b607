#include "core/moves.h"

const char *const waylay_diagonal_names[] = {"never", "no-corners", "one-corner", "always", NULL};

WaylayMoves
waylay_moves_from(const WaylayGrid *grid, WaylayDiagonal diagonal, WaylayIndex index)
{
  /* How many of the two cells beside a diagonal step each rule wants free. */
  static const int free_sides_needed[WAYLAY_N_DIAGONALS] = {3, 2, 1, 0};
  const guint8 *here = grid->ground + index;
  WaylayMoves moves = 0;

  if (*here == WAYLAY_WALL)
    return 0;

  for (WaylayDirection direction = 0; direction < WAYLAY_N_DIRECTIONS; direction++) {
    const WaylayCell delta = waylay_cell_step((WaylayCell){0, 0}, direction);
    const int rows = delta.y * grid->stride;
    const int free_sides = (here[delta.x] != WAYLAY_WALL) + (here[rows] != WAYLAY_WALL);

    if (here[rows + delta.x] != WAYLAY_WALL &&
        (!waylay_direction_is_diagonal(direction) || free_sides >= free_sides_needed[diagonal]))
      moves |= WAYLAY_MOVE(direction);
  }
  return moves;
}

WaylayDirection
waylay_direction_between(WaylayCell from, WaylayCell to)
{
  for (WaylayDirection direction = 0; direction < WAYLAY_N_DIRECTIONS; direction++)
    if (waylay_cell_equal(waylay_cell_step(from, direction), to))
      return direction;
  return WAYLAY_WAIT;
}
