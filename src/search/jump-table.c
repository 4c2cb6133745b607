#include "search/jump-table.h"

G_STATIC_ASSERT(WAYLAY_MAX_SIDE <= G_MAXUINT16 / WAYLAY_JUMP_STEP);

/* @direction turned clockwise by @eighths of a circle. */
static WaylayDirection
turn(WaylayDirection direction, int eighths)
{
  static const WaylayDirection compass[] = {WAYLAY_NORTH,      WAYLAY_NORTH_EAST, WAYLAY_EAST,
                                            WAYLAY_SOUTH_EAST, WAYLAY_SOUTH,      WAYLAY_SOUTH_WEST,
                                            WAYLAY_WEST,       WAYLAY_NORTH_WEST};
  int point = 0;

  while (compass[point] != direction)
    point++;
  return compass[(point + eighths + WAYLAY_N_DIRECTIONS) % WAYLAY_N_DIRECTIONS];
}

/* Adds the rule that @turns are forced when the move @open is there and none of @shut is. */
static void
add_forced(WaylayMoves *forced, guint open, guint shut, guint turns)
{
  for (guint moves = 0; moves <= G_MAXUINT8; moves++)
    if ((moves & (open | shut)) == open)
      forced[moves] |= turns;
}

/* What happens to one @side, -1 or 1, of a move in @direction. */
static void
add_rules(WaylayJumpTable *table, WaylayDirection direction, int side)
{
  const WaylayDiagonal diagonal = table->graph->diagonal;
  const gboolean cuts_corners = diagonal >= WAYLAY_DIAGONAL_ONE_CORNER;
  const guint slant = WAYLAY_MOVE(turn(direction, side));
  const guint square = WAYLAY_MOVE(turn(direction, 2 * side));
  const guint back_slant = WAYLAY_MOVE(turn(direction, 3 * side));
  WaylayMoves *forced = table->forced[direction];

  if (table->sweeps & WAYLAY_MOVE(direction)) {
    const WaylayDirection ray =
        turn(direction, diagonal == WAYLAY_DIAGONAL_NEVER ? 2 * side : side);

    table->rays[direction][side > 0] = ray;
    table->onward[direction] |= WAYLAY_MOVE(ray);
    if (cuts_corners)
      add_forced(forced, square, back_slant, square);
  } else if (cuts_corners) {
    add_forced(forced, slant, square, slant);
  } else {
    add_forced(forced, square, 0, square | slant);
  }
}

/* Each jump is the next cell's jump and one step more, so the rows ahead must be filled first, and
 * for a sweep their rays too. */
static void
fill_row(WaylayJumpTable *table, int y, WaylayDirection direction)
{
  const WaylayGraph *graph = table->graph;
  const int width = graph->grid->width;
  const int offset = graph->offsets[direction];
  const gboolean is_sweep = (table->sweeps & WAYLAY_MOVE(direction)) != 0;
  const WaylayDirection left = table->rays[direction][0];
  const WaylayDirection right = table->rays[direction][1];
  const int along = direction == WAYLAY_EAST ? -1 : 1;
  gssize index = waylay_grid_index(graph->grid, (WaylayCell){along < 0 ? width - 1 : 0, y});

  for (int i = 0; i < width; i++, index += along) {
    const WaylayMoves moves = graph->moves[index];
    const WaylayJump *ahead = table->jumps[index + offset];
    guint jump = ahead[direction];

    if (is_sweep && waylay_jump_stop(ahead[left] | ahead[right]) != WAYLAY_STOP_DEAD_END)
      jump = WAYLAY_STOP_FORK;
    if (waylay_jump_table_forced(table, direction, moves, graph->moves[index + offset]) != 0)
      jump = WAYLAY_STOP_JUMP_POINT;
    table->jumps[index][direction] =
        (WaylayJump)((jump + WAYLAY_JUMP_STEP) * (moves >> direction & 1));
  }
}

static void
fill_jumps(WaylayJumpTable *table)
{
  const int height = table->graph->grid->height;
  const gboolean has_diagonals = table->graph->diagonal != WAYLAY_DIAGONAL_NEVER;

  for (int y = 0; y < height; y++)
    for (WaylayDirection direction = 0; direction <= WAYLAY_EAST; direction++)
      if (has_diagonals || !waylay_direction_is_diagonal(direction))
        fill_row(table, y, direction);
  for (int y = height - 1; y >= 0; y--)
    for (WaylayDirection direction = WAYLAY_SOUTH_WEST; direction < WAYLAY_N_DIRECTIONS;
         direction++)
      if (has_diagonals || !waylay_direction_is_diagonal(direction))
        fill_row(table, y, direction);
}

void
waylay_jump_table_init(WaylayJumpTable *table, const WaylayGraph *graph)
{
  *table = (WaylayJumpTable){
      .graph = graph,
      .jumps = g_malloc0_n(waylay_grid_n_indices(graph->grid), sizeof *table->jumps),
      .sweeps = graph->diagonal == WAYLAY_DIAGONAL_NEVER
                    ? WAYLAY_MOVE(WAYLAY_NORTH) | WAYLAY_MOVE(WAYLAY_SOUTH)
                    : G_MAXUINT8 ^ WAYLAY_STRAIGHT_MOVES,
      .behind_mask = graph->diagonal < WAYLAY_DIAGONAL_ONE_CORNER ? G_MAXUINT8 : 0,
  };
  for (WaylayDirection direction = 0; direction < WAYLAY_N_DIRECTIONS; direction++) {
    table->onward[direction] = WAYLAY_MOVE(direction);
    add_rules(table, direction, -1);
    add_rules(table, direction, 1);
  }
  fill_jumps(table);
}

void
waylay_jump_table_clear(WaylayJumpTable *table)
{
  g_clear_pointer(&table->jumps, g_free);
}

gboolean
waylay_jump_table_is_clear(const WaylayJumpTable *table, WaylayIndex index,
                           WaylayDirection direction, int steps)
{
  while (steps > 0) {
    const int taken = waylay_jump_steps(table->jumps[index][direction]);

    if (taken == 0)
      return FALSE;
    steps -= taken;
    index += (WaylayIndex)(taken * table->graph->offsets[direction]);
  }
  return TRUE;
}
