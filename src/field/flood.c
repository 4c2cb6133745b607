/* Dijkstra's algorithm without a heap: no step is cheaper than one ring, so every cell in the
 * nearest ring is already final and the ring can be taken in any order.
 *
 * A label is twice the distance plus one, which leaves 0 for "unseen" and lets fresh memory serve
 * uncleared. Cost labels wrap round 32 bits; that is safe because only neighbours are compared. */
#include "field/flood.h"

#include "search/reserve.h"

#define N_RINGS 16 /* more than the dearest step, 9√2 */

typedef struct {
  WaylayIndex *cells;
  gsize length;
  gsize capacity;
} Ring;

struct WaylayFlood {
  WaylayGraph *graph;
  GCancellable *cancellable;
  WaylayMetric metric;
  gboolean uniform; /* every step weighs the same */
  guint32 straight; /* what a step on plain floor adds to a label */
  guint32 diagonal;

  guint32 *labels;
  WaylayMoves *parents;
  Ring rings[N_RINGS];
  guint rings_done;
  gsize n_queued;
  guint n_roots;
  WaylayCell root;
  guint64 work;
};

WaylayFlood *
waylay_flood_new(WaylayGraph *graph, WaylayMetric metric, GCancellable *cancellable)
{
  WaylayFlood *flood = g_new0(WaylayFlood, 1);
  const gboolean by_cost = metric == WAYLAY_METRIC_COST_TO || metric == WAYLAY_METRIC_COST_FROM ||
                           metric == WAYLAY_METRIC_FIRST_STEPS;
  const gboolean long_diagonals = by_cost && graph->diagonal != WAYLAY_DIAGONAL_NEVER;

  flood->graph = waylay_graph_ref(graph);
  g_set_object(&flood->cancellable, cancellable);
  flood->metric = metric;
  flood->uniform = metric == WAYLAY_METRIC_STEPS || (!graph->has_slow_ground && !long_diagonals);
  flood->straight = long_diagonals ? 2 * WAYLAY_COST_STRAIGHT : 2;
  flood->diagonal = long_diagonals ? 2 * WAYLAY_COST_DIAGONAL : 2;
  flood->labels = waylay_reserve(waylay_grid_n_indices(graph->grid) * sizeof *flood->labels);
  flood->parents = waylay_reserve(waylay_grid_n_indices(graph->grid));
  return flood;
}

void
waylay_flood_free(WaylayFlood *flood)
{
  const gsize n_indices = waylay_grid_n_indices(flood->graph->grid);

  for (int i = 0; i < N_RINGS; i++)
    g_free(flood->rings[i].cells);
  waylay_release(flood->labels, n_indices * sizeof *flood->labels);
  waylay_release(flood->parents, n_indices);
  g_clear_object(&flood->cancellable);
  waylay_graph_unref(flood->graph);
  g_free(flood);
}

static inline void
ring_reserve(Ring *ring, gsize extra)
{
  if (G_LIKELY(ring->length + extra <= ring->capacity))
    return;
  ring->capacity = 2 * (ring->length + extra);
  ring->cells = g_renew(WaylayIndex, ring->cells, ring->capacity);
}

static inline void
enqueue(WaylayFlood *flood, WaylayIndex index, guint32 label, guint distance)
{
  Ring *ring = &flood->rings[distance % N_RINGS];

  flood->labels[index] = label;
  ring_reserve(ring, 1);
  ring->cells[ring->length++] = index;
  flood->n_queued++;
}

WaylayArea
waylay_flood_area(const WaylayFlood *flood)
{
  const WaylayGrid *grid = flood->graph->grid;
  const int span =
      flood->n_roots > 1 ? WAYLAY_MAX_SIDE : (int)MIN(flood->rings_done, WAYLAY_MAX_SIDE);
  const int x = MAX(flood->root.x - span, 0);
  const int y = MAX(flood->root.y - span, 0);

  return (WaylayArea){x, y, MIN(flood->root.x + span + 1, grid->width) - x,
                      MIN(flood->root.y + span + 1, grid->height) - y};
}

void
waylay_flood_restart(WaylayFlood *flood, WaylayCell root)
{
  const WaylayArea area = waylay_flood_area(flood);

  for (int y = area.y; y < area.y + area.height; y++) {
    const WaylayIndex first = waylay_grid_index(flood->graph->grid, (WaylayCell){area.x, y});

    memset(flood->labels + first, 0, (gsize)area.width * sizeof *flood->labels);
    memset(flood->parents + first, 0, (gsize)area.width);
  }
  for (int i = 0; i < N_RINGS; i++)
    flood->rings[i].length = 0;
  flood->rings_done = 0;
  flood->n_queued = 0;
  flood->n_roots = 0;
  waylay_flood_add_root(flood, root);
}

void
waylay_flood_add_root(WaylayFlood *flood, WaylayCell root)
{
  g_return_if_fail(flood->rings_done == 0);
  g_return_if_fail(flood->n_roots == 0 || flood->metric != WAYLAY_METRIC_FIRST_STEPS);

  flood->root = root;
  flood->n_roots++;
  enqueue(flood, waylay_grid_index(flood->graph->grid, root), 1, 0);
}

gboolean
waylay_flood_is_rooted_at(const WaylayFlood *flood, WaylayCell root)
{
  return flood->n_roots == 1 && waylay_cell_equal(flood->root, root);
}

/* Plain breadth-first search. Forced inline so that @candidates is a constant and the inner loop
 * unrolls. */
G_ALWAYS_INLINE static inline void
settle_uniform_ring(WaylayFlood *flood, const Ring *ring, const guint candidates)
{
  const WaylayGraph graph = *flood->graph;
  const guint32 label = 2 * flood->rings_done + 1;
  Ring *next = &flood->rings[(flood->rings_done + 1) % N_RINGS];
  guint32 *labels = flood->labels;
  WaylayMoves *all_parents = flood->parents;
  WaylayIndex *end;

  ring_reserve(next, ring->length * WAYLAY_N_DIRECTIONS);
  end = next->cells;
  for (const WaylayIndex *cell = ring->cells, *last = cell + ring->length; cell < last; cell++) {
    const WaylayIndex index = *cell;
    const guint moves = graph.moves[index];
    guint parents = 0;

#pragma GCC unroll 8
    for (WaylayDirection direction = 0; direction < WAYLAY_N_DIRECTIONS; direction++) {
      const WaylayIndex neighbour = waylay_graph_step(&graph, index, direction);

      if ((moves & candidates & WAYLAY_MOVE(direction)) == 0)
        continue;
      parents |= -(guint)(labels[neighbour] == label - 2) & WAYLAY_MOVE(direction);
      if (labels[neighbour] == 0) {
        labels[neighbour] = label + 2;
        *end++ = neighbour;
      }
    }
    all_parents[index] = (WaylayMoves)parents;
  }
  next->length = (gsize)(end - next->cells);
  flood->n_queued += next->length;
}

/* First steps without diagonals, where the solver spends much of its time. As on a chessboard, no
 * two cells of a ring touch. So whichever neighbours have first steps are the parents, and no label
 * need be compared. */
static void
settle_chequered_ring(WaylayFlood *flood, const Ring *ring)
{
  static const WaylayDirection ways[] = {WAYLAY_NORTH, WAYLAY_WEST, WAYLAY_EAST, WAYLAY_SOUTH};
  const gssize stride = flood->graph->grid->stride;
  const gssize offsets[] = {-stride, -1, 1, stride};
  const guint32 next_label = 2 * flood->rings_done + 3;
  const WaylayMoves *moves = flood->graph->moves;
  Ring *next = &flood->rings[(flood->rings_done + 1) % N_RINGS];
  guint32 *labels = flood->labels;
  WaylayMoves *parents = flood->parents;
  WaylayIndex *end;

  ring_reserve(next, ring->length * G_N_ELEMENTS(ways));
  end = next->cells;
  for (const WaylayIndex *cell = ring->cells, *last = cell + ring->length; cell < last; cell++) {
    const gssize index = *cell;
    WaylayMoves first_steps = 0;

#pragma GCC unroll 4
    for (gsize i = 0; i < G_N_ELEMENTS(ways); i++) {
      const gssize neighbour = index + offsets[i];

      first_steps |= parents[neighbour];
      if (labels[neighbour] == 0 && (moves[index] & WAYLAY_MOVE(ways[i])) != 0) {
        labels[neighbour] = next_label;
        *end++ = (WaylayIndex)neighbour;
      }
    }
    parents[index] = first_steps;
  }
  next->length = (gsize)(end - next->cells);
  flood->n_queued += next->length;
}

/* What a cell learns from the parent that lies in @direction. Only the root has no @first_steps. */
static inline guint
lead_from(WaylayDirection direction, guint first_steps, gboolean inherits)
{
  if (!inherits)
    return WAYLAY_MOVE(direction);
  return first_steps != 0 ? first_steps : WAYLAY_MOVE(waylay_direction_opposite(direction));
}

static void
settle_weighted_cell(WaylayFlood *flood, WaylayIndex index)
{
  const WaylayGraph *graph = flood->graph;
  const guint8 *ground = graph->grid->ground;
  const gboolean outward =
      flood->metric != WAYLAY_METRIC_GROUND_TO && flood->metric != WAYLAY_METRIC_COST_TO;
  const guint32 ring_start = flood->rings_done * flood->straight + 1;
  const guint32 label = flood->labels[index];
  guint parents = 0;

  for (guint moves = graph->moves[index]; moves != 0;) {
    const WaylayDirection direction = waylay_moves_pop(&moves);
    const WaylayIndex neighbour = waylay_graph_step(graph, index, direction);
    const guint32 length =
        waylay_direction_is_diagonal(direction) ? flood->diagonal : flood->straight;
    const guint32 known = flood->labels[neighbour];
    const guint32 offered = label + length * ground[outward ? neighbour : index];

    if (known == 0 || (gint32)(offered - known) < 0)
      enqueue(flood, neighbour, offered,
              flood->rings_done + (offered - ring_start) / flood->straight);
    else if (known + length * ground[outward ? index : neighbour] == label)
      parents |= lead_from(direction, flood->parents[neighbour],
                           flood->metric == WAYLAY_METRIC_FIRST_STEPS);
  }
  flood->parents[index] = (WaylayMoves)parents;
}

static gboolean
spread(WaylayFlood *flood)
{
  const gboolean inherits = flood->metric == WAYLAY_METRIC_FIRST_STEPS;
  Ring *ring = &flood->rings[flood->rings_done % N_RINGS];

  if (flood->n_queued == 0 ||
      (flood->rings_done % 64 == 63 && g_cancellable_is_cancelled(flood->cancellable)))
    return FALSE;

  /* The root's neighbours inherit no first steps: they are the first steps. */
  if (!flood->uniform || (inherits && flood->rings_done < 2)) {
    for (gsize i = 0; i < ring->length; i++)
      if (flood->parents[ring->cells[i]] == 0)
        settle_weighted_cell(flood, ring->cells[i]);
  } else if (inherits) {
    settle_chequered_ring(flood, ring);
  } else if (flood->graph->diagonal != WAYLAY_DIAGONAL_NEVER) {
    settle_uniform_ring(flood, ring, G_MAXUINT8);
  } else {
    settle_uniform_ring(flood, ring, WAYLAY_STRAIGHT_MOVES);
  }
  flood->work += ring->length;
  flood->n_queued -= ring->length;
  ring->length = 0;
  flood->rings_done++;
  return TRUE;
}

gboolean
waylay_flood_reach(WaylayFlood *flood, WaylayIndex index, guint rings)
{
  if (index == waylay_grid_index(flood->graph->grid, flood->root))
    return TRUE;
  while (flood->parents[index] == 0)
    if (flood->rings_done >= rings || !spread(flood))
      return FALSE;
  return TRUE;
}

void
waylay_flood_fill(WaylayFlood *flood, guint rings)
{
  waylay_flood_reach(flood, WAYLAY_NO_INDEX, rings);
}

guint
waylay_flood_rings(const WaylayFlood *flood)
{
  return flood->n_queued == 0 ? WAYLAY_UNREACHED : flood->rings_done;
}

guint64
waylay_flood_work(const WaylayFlood *flood)
{
  return flood->work;
}

guint
waylay_flood_get(const WaylayFlood *flood, WaylayIndex index)
{
  return flood->labels[index] == 0 ? WAYLAY_UNREACHED : flood->labels[index] / 2;
}

void
waylay_flood_copy(const WaylayFlood *flood, WaylayIndex first, gsize length, guint16 *restrict out)
{
  const guint32 *labels = flood->labels + first;
  const WaylayMoves *parents = flood->parents + first;

  for (gsize i = 0; i < length; i++)
    out[i] = (guint16)(labels[i] / 2 * (parents[i] != 0));
}

const WaylayMoves *
waylay_flood_parents(const WaylayFlood *flood)
{
  return flood->parents;
}
