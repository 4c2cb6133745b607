#include "core/moves.h"

#include <glib/gi18n.h>

const char *const waylay_diagonal_names[] = {"never", "no-corners", "one-corner", "always", NULL};
const char *const waylay_diagonal_titles[] = {
    N_("Never"), N_("Not past corners"), N_("Past one corner"), N_("Always"), NULL,
};
const char *const waylay_direction_names[] = {
    "north-west", "north", "north-east", "west", "east", "south-west", "south", "south-east", NULL,
};
const char *const waylay_direction_titles[] = {
    N_("North-west"), N_("North"), N_("North-east"), N_("West"), N_("East"),
    N_("South-west"), N_("South"), N_("South-east"), NULL,
};

WaylayMoves
waylay_moves_among(WaylayMoves free_neighbours, WaylayDiagonal diagonal)
{
  /* How many of the two cells beside a diagonal step each rule wants free. */
  static const int free_sides_needed[WAYLAY_N_DIAGONALS] = {3, 2, 1, 0};
  WaylayMoves moves = free_neighbours & WAYLAY_STRAIGHT_MOVES;

  for (guint corners = free_neighbours & ~WAYLAY_STRAIGHT_MOVES; corners != 0;) {
    const WaylayDirection direction = waylay_moves_pop(&corners);
    const WaylayCell delta = waylay_cell_step((WaylayCell){0, 0}, direction);
    const guint sides = WAYLAY_MOVE(delta.x < 0 ? WAYLAY_WEST : WAYLAY_EAST) |
                        WAYLAY_MOVE(delta.y < 0 ? WAYLAY_NORTH : WAYLAY_SOUTH);

    if (__builtin_popcount(free_neighbours & sides) >= free_sides_needed[diagonal])
      moves |= WAYLAY_MOVE(direction);
  }
  return moves;
}

WaylayMoves
waylay_moves_from(const WaylayGrid *grid, WaylayDiagonal diagonal, WaylayIndex index)
{
  const guint8 *here = grid->ground + index;
  WaylayMoves free_neighbours = 0;

  if (!waylay_ground_is_free(*here))
    return 0;

  for (WaylayDirection direction = 0; direction < WAYLAY_N_DIRECTIONS; direction++) {
    const WaylayCell delta = waylay_cell_step((WaylayCell){0, 0}, direction);

    if (waylay_ground_is_free(here[delta.y * grid->stride + delta.x]))
      free_neighbours |= WAYLAY_MOVE(direction);
  }
  return waylay_moves_among(free_neighbours, diagonal);
}

WaylayDirection
waylay_direction_between(WaylayCell from, WaylayCell to)
{
  for (WaylayDirection direction = 0; direction < WAYLAY_N_DIRECTIONS; direction++)
    if (waylay_cell_equal(waylay_cell_step(from, direction), to))
      return direction;
  return WAYLAY_WAIT;
}
