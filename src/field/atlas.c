#include "field/atlas.h"

#include "field/pursuit.h"

#define MAX_SLOTS 65536U
#define MIN_RUN_CACHE_BYTES ((gsize)512 << 10)

/* Below this many cells, or with more pursuers, one flood a tick for all of them is cheaper. */
#define PURSUIT_MIN_CELLS 32768
#define MAX_PURSUITS 16
#define MAX_PURSUIT_BYTES ((gsize)104 << 20)

/* What one flood found, cropped to the area that it covered. */
typedef struct {
  WaylayCell root;
  WaylayArea area;
  guint rings;
  guint8 cells[]; /* WaylayMoves or guint16 steps; 0 where the flood did not get to */
} Chart;

/* The charts of one metric, in slots chosen by their root. */
typedef struct {
  WaylayFlood *flood;
  gsize cell_size;
  Chart **slots;
} Shelf;

struct WaylayAtlas {
  WaylayGraph *graph;
  Shelf routes;
  Shelf steps;
  guint slot_mask;
  guint eviction_hand;
  gsize bytes;
  gsize max_bytes;
  GPtrArray *pursuits;
};

WaylayAtlas *
waylay_atlas_new(WaylayGraph *graph, gsize cache_bytes, GCancellable *cancellable)
{
  WaylayAtlas *atlas = g_new0(WaylayAtlas, 1);
  const guint n_slots = MIN(1U << g_bit_storage(waylay_grid_n_indices(graph->grid)), MAX_SLOTS);

  atlas->graph = waylay_graph_ref(graph);
  atlas->routes = (Shelf){waylay_flood_new(graph, WAYLAY_METRIC_COST_TO, cancellable),
                          sizeof(WaylayMoves), g_new0(Chart *, n_slots)};
  atlas->steps = (Shelf){waylay_flood_new(graph, WAYLAY_METRIC_STEPS, cancellable), sizeof(guint16),
                         g_new0(Chart *, n_slots)};
  atlas->slot_mask = n_slots - 1;
  atlas->max_bytes = cache_bytes;
  atlas->pursuits = g_ptr_array_new_with_free_func((GDestroyNotify)waylay_pursuit_free);
  return atlas;
}

WaylayAtlas *
waylay_atlas_new_for_run(WaylayGraph *graph, guint n_pursuers, GCancellable *cancellable)
{
  const gsize n_cells = waylay_grid_n_indices(graph->grid);
  WaylayAtlas *atlas = waylay_atlas_new(graph, MAX(MIN_RUN_CACHE_BYTES, 2 * n_cells), cancellable);

  if (n_cells >= PURSUIT_MIN_CELLS && n_pursuers <= MAX_PURSUITS &&
      n_pursuers * n_cells * WAYLAY_PURSUIT_BYTES <= MAX_PURSUIT_BYTES)
    for (guint i = 0; i < n_pursuers; i++)
      g_ptr_array_add(atlas->pursuits, waylay_pursuit_new(graph, cancellable));
  return atlas;
}

static gsize
chart_size(const Shelf *shelf, WaylayArea area)
{
  return sizeof(Chart) + (gsize)area.width * (gsize)area.height * shelf->cell_size;
}

static void
evict(WaylayAtlas *atlas, Shelf *shelf, guint slot)
{
  if (shelf->slots[slot] == NULL)
    return;
  atlas->bytes -= chart_size(shelf, shelf->slots[slot]->area);
  g_clear_pointer(&shelf->slots[slot], g_free);
}

static void
shelf_clear(WaylayAtlas *atlas, Shelf *shelf)
{
  for (guint slot = 0; slot <= atlas->slot_mask; slot++)
    evict(atlas, shelf, slot);
  g_free(shelf->slots);
  waylay_flood_free(shelf->flood);
}

void
waylay_atlas_free(WaylayAtlas *atlas)
{
  shelf_clear(atlas, &atlas->routes);
  shelf_clear(atlas, &atlas->steps);
  g_ptr_array_unref(atlas->pursuits);
  waylay_graph_unref(atlas->graph);
  g_free(atlas);
}

static inline guint
slot_of(const WaylayAtlas *atlas, WaylayCell root)
{
  /* The odd row length keeps the rows of a power-of-two map from sharing slots. */
  return (guint)(root.y * (atlas->graph->grid->stride | 1) + root.x) & atlas->slot_mask;
}

static inline const Chart *
find_chart(const WaylayAtlas *atlas, const Shelf *shelf, WaylayCell root)
{
  const Chart *chart = shelf->slots[slot_of(atlas, root)];

  return chart != NULL && waylay_cell_equal(chart->root, root) ? chart : NULL;
}

static inline guint
chart_read(const Shelf *shelf, const Chart *chart, WaylayCell cell)
{
  const int x = cell.x - chart->area.x;
  const int y = cell.y - chart->area.y;
  const int at = y * chart->area.width + x;

  if (x < 0 || y < 0 || x >= chart->area.width || y >= chart->area.height)
    return 0;
  return shelf->cell_size == 1 ? chart->cells[at] : ((const guint16 *)chart->cells)[at];
}

static void
copy_row(const WaylayAtlas *atlas, const Shelf *shelf, Chart *chart, int row)
{
  const WaylayArea area = chart->area;
  const WaylayIndex first =
      waylay_grid_index(atlas->graph->grid, (WaylayCell){area.x, area.y + row});
  const WaylayMoves *parents = waylay_flood_parents(shelf->flood) + first;
  guint8 *out = chart->cells + (gsize)row * (gsize)area.width * shelf->cell_size;

  if (shelf == &atlas->routes) {
    memcpy(out, parents, (gsize)area.width);
    return;
  }
  for (int x = 0; x < area.width; x++)
    ((guint16 *)out)[x] =
        parents[x] == 0 ? 0 : (guint16)waylay_flood_get(shelf->flood, first + (guint)x);
}

/* Floods from @root to somewhat past @cell, since the next question tends to be near this one. */
static const Chart *
draw_chart(WaylayAtlas *atlas, Shelf *shelf, WaylayCell root, WaylayCell cell, guint horizon)
{
  const guint slot = slot_of(atlas, root);
  WaylayArea area;
  Chart *chart;

  if (!waylay_flood_is_rooted_at(shelf->flood, root))
    waylay_flood_restart(shelf->flood, root);
  if (waylay_flood_reach(shelf->flood, waylay_grid_index(atlas->graph->grid, cell), horizon))
    waylay_flood_fill(shelf->flood,
                      (guint)MIN((guint64)waylay_flood_rings(shelf->flood) * 5 / 4 + 4, horizon));

  area = waylay_flood_area(shelf->flood);
  evict(atlas, shelf, slot);
  while (atlas->bytes > 0 && atlas->bytes + chart_size(shelf, area) > atlas->max_bytes) {
    atlas->eviction_hand = (atlas->eviction_hand + 1) & atlas->slot_mask;
    evict(atlas, &atlas->routes, atlas->eviction_hand);
    evict(atlas, &atlas->steps, atlas->eviction_hand);
  }

  chart = g_malloc(chart_size(shelf, area));
  chart->root = root;
  chart->area = area;
  chart->rings = waylay_flood_rings(shelf->flood);
  for (int row = 0; row < area.height; row++)
    copy_row(atlas, shelf, chart, row);
  atlas->bytes += chart_size(shelf, area);
  shelf->slots[slot] = chart;
  return chart;
}

/* What the flood from @root says of @cell, or 0 if that is not within @horizon. */
static inline guint
look_up(WaylayAtlas *atlas, Shelf *shelf, WaylayCell root, WaylayCell cell, guint horizon)
{
  const Chart *chart = find_chart(atlas, shelf, root);

  if (chart != NULL) {
    const guint value = chart_read(shelf, chart, cell);

    if (value != 0 || chart->rings >= horizon)
      return value;
  }
  return chart_read(shelf, draw_chart(atlas, shelf, root, cell, horizon), cell);
}

static WaylayDirection
break_tie(guint moves, WaylayCell from, WaylayCell goal)
{
  WaylayDirection best = WAYLAY_WAIT;
  int best_distance = G_MAXINT;

  while (moves != 0) {
    const WaylayDirection direction = waylay_moves_pop(&moves);
    const int distance = waylay_cell_distance_squared(waylay_cell_step(from, direction), goal);

    if (distance < best_distance) {
      best = direction;
      best_distance = distance;
    }
  }
  return best;
}

WaylayDirection
waylay_atlas_step_toward(WaylayAtlas *atlas, WaylayCell from, WaylayCell goal)
{
  if (waylay_cell_equal(from, goal))
    return WAYLAY_WAIT;
  return break_tie(look_up(atlas, &atlas->routes, goal, from, WAYLAY_UNREACHED), from, goal);
}

WaylayDirection
waylay_atlas_pursue(WaylayAtlas *atlas, guint pursuer, WaylayCell from, WaylayCell goal)
{
  if (pursuer >= atlas->pursuits->len)
    return waylay_atlas_step_toward(atlas, from, goal);
  return break_tie(waylay_pursuit_best_moves(atlas->pursuits->pdata[pursuer], from, goal), from,
                   goal);
}

guint
waylay_atlas_distance(WaylayAtlas *atlas, WaylayCell centre, WaylayCell cell, guint horizon)
{
  const guint dx = (guint)ABS(centre.x - cell.x);
  const guint dy = (guint)ABS(centre.y - cell.y);
  const guint at_least = atlas->graph->diagonal == WAYLAY_DIAGONAL_NEVER ? dx + dy : MAX(dx, dy);
  guint steps;

  if (at_least >= horizon || dx + dy <= 1)
    return MIN(at_least, horizon);
  steps = look_up(atlas, &atlas->steps, centre, cell, horizon);
  return steps == 0 ? horizon : MIN(steps, horizon);
}

guint64
waylay_atlas_work(const WaylayAtlas *atlas)
{
  return waylay_flood_work(atlas->routes.flood) + waylay_flood_work(atlas->steps.flood);
}
