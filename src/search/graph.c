#include "search/graph.h"

static inline guint8
all_ones_if(gboolean condition)
{
  return condition ? G_MAXUINT8 : 0;
}

/* Whether a diagonal step may pass between two cells. Everything is all ones or zero. */
static inline guint8
may_pass(const guint8 *if_free, guint8 a, guint8 b)
{
  return if_free[0] | (if_free[1] & (a | b)) | (if_free[2] & a & b);
}

/* waylay_moves_from() for a whole row, in a form that the compiler can vectorise. */
static void
find_row_moves(WaylayMoves *restrict moves, const WaylayGrid *grid, WaylayDiagonal diagonal, int y)
{
  /* By rule, then by how many of the cells beside a diagonal step are free. */
  static const guint8 passes[WAYLAY_N_DIAGONALS][3] = {
      {0, 0, 0}, {0, 0, 0xff}, {0, 0xff, 0xff}, {0xff, 0xff, 0xff}};
  const guint8 *if_free = passes[diagonal];
  const guint8 *row = waylay_grid_row(grid, y);
  const guint8 *above = row - grid->stride;
  const guint8 *below = row + grid->stride;
  const gssize width = grid->width;

  for (gssize x = 0; x < width; x++) {
    const guint8 north = all_ones_if(above[x] != WAYLAY_WALL);
    const guint8 west = all_ones_if(row[x - 1] != WAYLAY_WALL);
    const guint8 east = all_ones_if(row[x + 1] != WAYLAY_WALL);
    const guint8 south = all_ones_if(below[x] != WAYLAY_WALL);
    const guint8 north_west = all_ones_if(above[x - 1] != WAYLAY_WALL);
    const guint8 north_east = all_ones_if(above[x + 1] != WAYLAY_WALL);
    const guint8 south_west = all_ones_if(below[x - 1] != WAYLAY_WALL);
    const guint8 south_east = all_ones_if(below[x + 1] != WAYLAY_WALL);

    moves[x] = all_ones_if(row[x] != WAYLAY_WALL) &
               ((WAYLAY_MOVE(WAYLAY_NORTH) & north) | (WAYLAY_MOVE(WAYLAY_WEST) & west) |
                (WAYLAY_MOVE(WAYLAY_EAST) & east) | (WAYLAY_MOVE(WAYLAY_SOUTH) & south) |
                (WAYLAY_MOVE(WAYLAY_NORTH_WEST) & north_west & may_pass(if_free, north, west)) |
                (WAYLAY_MOVE(WAYLAY_NORTH_EAST) & north_east & may_pass(if_free, north, east)) |
                (WAYLAY_MOVE(WAYLAY_SOUTH_WEST) & south_west & may_pass(if_free, south, west)) |
                (WAYLAY_MOVE(WAYLAY_SOUTH_EAST) & south_east & may_pass(if_free, south, east)));
  }
}

WaylayGraph *
waylay_graph_new(WaylayGrid *ground, WaylayDiagonal diagonal)
{
  WaylayGraph *graph = g_atomic_rc_box_new0(WaylayGraph);
  const WaylayCensus census = waylay_grid_census(ground);
  WaylayGrid *grid = waylay_grid_for_walking(ground, census);

  graph->grid = grid;
  graph->diagonal = diagonal;
  graph->has_slow_ground = census.slow > 0;
  graph->moves = g_new0(WaylayMoves, waylay_grid_n_indices(grid));
  for (int y = 0; y < grid->height; y++)
    find_row_moves(graph->moves + waylay_grid_index(grid, (WaylayCell){0, y}), grid, diagonal, y);
  for (WaylayDirection direction = 0; direction < WAYLAY_N_DIRECTIONS; direction++) {
    const WaylayCell delta = waylay_cell_step((WaylayCell){0, 0}, direction);

    graph->offsets[direction] = delta.y * grid->stride + delta.x;
  }
  return graph;
}

WaylayGraph *
waylay_graph_ref(WaylayGraph *graph)
{
  return g_atomic_rc_box_acquire(graph);
}

static void
graph_clear(gpointer data)
{
  WaylayGraph *graph = data;

  waylay_grid_unref(graph->grid);
  g_free(graph->moves);
  g_clear_pointer(&graph->regions, waylay_regions_free);
}

void
waylay_graph_unref(WaylayGraph *graph)
{
  g_atomic_rc_box_release_full(graph, graph_clear);
}

const WaylayRegions *
waylay_graph_get_regions(WaylayGraph *graph)
{
  if (g_once_init_enter(&graph->regions))
    g_once_init_leave(&graph->regions, waylay_regions_new(graph->grid, graph->diagonal));
  return graph->regions;
}
