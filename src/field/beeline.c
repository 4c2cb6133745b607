#include "field/beeline.h"

#include "search/route.h"

#include <stdlib.h>

/* A leg is as clear one way as the other, so only those that run down or east are kept. */
#define N_WAYS (WAYLAY_N_DIRECTIONS - WAYLAY_EAST)
#define FAR G_MAXUINT8

struct WaylayBeelines {
  const WaylayGraph *graph;
  guint8 (*runs)[N_WAYS]; /* by index: how many steps, up to FAR, stay on plain floor */
};

G_STATIC_ASSERT(N_WAYS == WAYLAY_BEELINES_BYTES);

WaylayBeelines *
waylay_beelines_new(const WaylayGraph *graph)
{
  WaylayBeelines *beelines = g_new(WaylayBeelines, 1);
  const guint8 *ground = graph->grid->ground;
  const gsize n_indices = waylay_grid_n_indices(graph->grid);
  guint8(*runs)[N_WAYS] = g_malloc0_n(n_indices, sizeof *runs);

  for (WaylayIndex index = (WaylayIndex)n_indices; index-- > 0;) {
    if (ground[index] != WAYLAY_FLOOR)
      continue;
    for (guint ways = graph->moves[index] >> WAYLAY_EAST; ways != 0;) {
      const guint way = waylay_moves_pop(&ways);
      const WaylayIndex next = waylay_graph_step(graph, index, WAYLAY_EAST + way);

      runs[index][way] = ground[next] == WAYLAY_FLOOR ? MIN(runs[next][way] + 1, FAR) : 0;
    }
  }
  *beelines = (WaylayBeelines){graph, runs};
  return beelines;
}

void
waylay_beelines_free(WaylayBeelines *beelines)
{
  g_free(beelines->runs);
  g_free(beelines);
}

/* Some steps in one direction that runs down or east. */
typedef struct {
  WaylayDirection direction;
  int steps;
} Leg;

static inline gboolean
is_clear(const WaylayBeelines *beelines, int index, Leg leg)
{
  const guint way = leg.direction - WAYLAY_EAST;

  for (; G_UNLIKELY(leg.steps > FAR) && beelines->runs[index][way] == FAR; leg.steps -= FAR)
    index += FAR * beelines->graph->offsets[leg.direction];
  return beelines->runs[index][way] >= leg.steps;
}

static inline gboolean
join(const WaylayBeelines *beelines, WaylayCell a, WaylayCell b)
{
  const WaylayGraph *graph = beelines->graph;
  const int top = (int)waylay_grid_index(graph->grid, a.y < b.y ? a : b);
  const int across = a.y < b.y ? b.x - a.x : a.x - b.x;
  const int down = abs(a.y - b.y);
  Leg first = {WAYLAY_SOUTH, down};
  Leg second = {WAYLAY_EAST, abs(across)};
  int second_top = top + MIN(across, 0); /* a leg to the west is read from its far end */
  int first_top = top + across;

  if (graph->diagonal != WAYLAY_DIAGONAL_NEVER) {
    first = (Leg){across < 0 ? WAYLAY_SOUTH_WEST : WAYLAY_SOUTH_EAST, MIN(abs(across), down)};
    second = (Leg){down > abs(across) ? WAYLAY_SOUTH : WAYLAY_EAST, abs(down - abs(across))};
    second_top = top + MIN(across + first.steps, 0);
    first_top =
        top + across + down * graph->grid->stride - first.steps * graph->offsets[first.direction];
  }

  /* The legs in either order make the four sides of a parallelogram. */
  return (is_clear(beelines, top, first) &
          is_clear(beelines, second_top + first.steps * graph->offsets[first.direction], second)) |
         (is_clear(beelines, second_top, second) & is_clear(beelines, first_top, first));
}

gboolean
waylay_beelines_join(const WaylayBeelines *beelines, WaylayCell a, WaylayCell b)
{
  return join(beelines, a, b);
}

WaylayDirection
waylay_beelines_step(const WaylayBeelines *beelines, WaylayCell from, WaylayCell goal)
{
  const WaylayGraph *graph = beelines->graph;
  const WaylayIndex index = waylay_grid_index(graph->grid, from);
  int across = goal.x - from.x;
  int down = goal.y - from.y;
  WaylayDirection step;

  if (graph->diagonal == WAYLAY_DIAGONAL_NEVER) {
    /* The longer side goes first. In a tie, only north comes before west and east. */
    const gboolean is_vertical = abs(down) + (down < 0) > abs(across);

    across = is_vertical ? 0 : across;
    down = is_vertical ? down : 0;
  }
  step = waylay_direction_like(across, down);
  if ((graph->moves[index] & WAYLAY_MOVE(step)) != 0 &&
      graph->grid->ground[waylay_graph_step(graph, index, step)] == WAYLAY_FLOOR &&
      join(beelines, waylay_cell_step(from, step), goal))
    return step;
  return WAYLAY_WAIT;
}
