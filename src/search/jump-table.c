#include "search/jump-table.h"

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
fill_row(WaylayJumpTable *restrict table, int y, WaylayDirection direction)
{
  const WaylayGrid *grid = table->graph->grid;
  const WaylayIndex first = waylay_grid_index(grid, (WaylayCell){0, y});
  const WaylayMoves *moves = table->graph->moves + first;
  WaylayJump(*jumps)[WAYLAY_N_DIRECTIONS] = table->jumps + first;
  const int offset = table->graph->offsets[direction];
  const guint fork_mask = table->sweeps & WAYLAY_MOVE(direction) ? WAYLAY_STOP_JUMP_POINT : 0;
  const WaylayDirection *rays = table->rays[direction];
  const int along = direction == WAYLAY_EAST ? -1 : 1;
  const int end = along < 0 ? -1 : grid->width;

  for (int x = along < 0 ? grid->width - 1 : 0; x != end; x += along) {
    const WaylayJump *ahead = jumps[x + offset];
    guint jump;

    if (moves[x] == 0)
      continue;
    jump = ahead[direction];
    if ((ahead[rays[0]] | ahead[rays[1]]) & fork_mask)
      jump = WAYLAY_STOP_FORK;
    if (waylay_jump_table_forced(table, direction, moves[x], moves[x + offset]) != 0)
      jump = WAYLAY_STOP_JUMP_POINT;
    jump += jump < WAYLAY_JUMP_FAR * WAYLAY_JUMP_STEP ? WAYLAY_JUMP_STEP : 0;
    jumps[x][direction] = (WaylayJump)(jump * (moves[x] >> direction & 1));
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

int
waylay_jump_table_reach(const WaylayJumpTable *table, WaylayIndex index, WaylayDirection direction,
                        int enough)
{
  int reach = 0;
  WaylayJumpStop stop;

  do {
    const int steps = waylay_jump_table_steps(table, index, direction);

    stop = waylay_jump_table_stop(table, index, direction);
    reach += steps;
    index += (WaylayIndex)(steps * table->graph->offsets[direction]);
  } while (reach < enough && stop != WAYLAY_STOP_DEAD_END);
  return reach;
}
