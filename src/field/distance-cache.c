#include "field/distance-cache.h"

#include "field/beeline.h"
#include "field/pursuit.h"
#include "search/reserve.h"

#define MAX_ROOTED_PURSUERS 8
#define MAX_SLOTS 65536U
#define MIN_RUN_CACHE_BYTES ((gsize)512 << 10)

/* Below this many cells, or with more pursuers, one flood a tick for all of them is cheaper. */
#define PURSUIT_MIN_CELLS 32768
#define MAX_PURSUITS 16
#define MAX_PURSUIT_BYTES ((gsize)104 << 20)

/* What one flood found, cropped to the area that it covered. Its cells are in the buffer:
 * WaylayMoves or guint16 steps, and 0 where the flood did not get to. */
typedef struct {
  guint64 position;
  WaylayIndex root;
  guint rings;
  guint16 x;
  guint16 y;
  guint16 width;
  guint16 height;
} Field;

/* The fields of one metric, in slots chosen by their root. */
typedef struct {
  WaylayFlood *flood;
  gsize cell_size;
  Field *slots;
} FieldTable;

struct WaylayDistanceCache {
  WaylayGraph *graph;
  GCancellable *cancellable;
  WaylayBeelines *beelines;   /* NULL unless the cache has room for them */
  gboolean roots_at_pursuers; /* and not at their goal */
  FieldTable routes;
  FieldTable steps;
  guint slot_mask;
  GPtrArray *pursuits;

  /* Circular: new fields overwrite the oldest. Positions count on from lap to lap. */
  guint8 *buffer;
  gsize buffer_size;
  guint64 lap_start;
  guint64 head;
};

static WaylayDistanceCache *
distances_new(WaylayGraph *graph, gboolean roots_at_pursuers, gsize cache_bytes,
              GCancellable *cancellable)
{
  const WaylayMetric metric = roots_at_pursuers ? WAYLAY_METRIC_FIRST_STEPS : WAYLAY_METRIC_COST_TO;
  WaylayDistanceCache *distances = g_new0(WaylayDistanceCache, 1);
  const gsize n_cells = waylay_grid_n_indices(graph->grid);
  const guint n_slots = MIN(1U << g_bit_storage(n_cells), MAX_SLOTS);

  distances->graph = waylay_graph_ref(graph);
  g_set_object(&distances->cancellable, cancellable);
  if (n_cells * WAYLAY_BEELINES_BYTES <= cache_bytes / 2) {
    distances->beelines = waylay_beelines_new(graph);
    cache_bytes -= n_cells * WAYLAY_BEELINES_BYTES;
  }
  distances->roots_at_pursuers = roots_at_pursuers;
  distances->routes = (FieldTable){waylay_flood_new(graph, metric, cancellable),
                                   sizeof(WaylayMoves), g_new0(Field, n_slots)};
  distances->steps = (FieldTable){waylay_flood_new(graph, WAYLAY_METRIC_STEPS, cancellable),
                                  sizeof(guint16), g_new0(Field, n_slots)};
  distances->slot_mask = n_slots - 1;
  distances->pursuits = g_ptr_array_new_with_free_func((GDestroyNotify)waylay_pursuit_free);
  distances->buffer_size = MAX(cache_bytes / sizeof(guint16), n_cells) * sizeof(guint16);
  distances->buffer = waylay_reserve(distances->buffer_size);
  return distances;
}

WaylayDistanceCache *
waylay_distance_cache_new(WaylayGraph *graph, gsize cache_bytes, GCancellable *cancellable)
{
  return distances_new(graph, FALSE, cache_bytes, cancellable);
}

/* A search takes the hero everywhere, but a pursuer to few cells until it is close behind, where
 * floods are small. And all the hero's moves from one state then read the same field. */
WaylayDistanceCache *
waylay_distance_cache_new_for_search(WaylayGraph *graph, guint n_pursuers, gsize cache_bytes,
                                     GCancellable *cancellable)
{
  return distances_new(graph, n_pursuers <= MAX_ROOTED_PURSUERS, cache_bytes, cancellable);
}

WaylayDistanceCache *
waylay_distance_cache_new_for_run(WaylayGraph *graph, guint n_pursuers, GCancellable *cancellable)
{
  const gsize n_cells = waylay_grid_n_indices(graph->grid);
  WaylayDistanceCache *distances =
      waylay_distance_cache_new(graph, MAX(MIN_RUN_CACHE_BYTES, 2 * n_cells), cancellable);

  if (n_cells >= PURSUIT_MIN_CELLS && n_pursuers <= MAX_PURSUITS &&
      n_pursuers * n_cells * WAYLAY_PURSUIT_BYTES <= MAX_PURSUIT_BYTES)
    for (guint i = 0; i < n_pursuers; i++)
      g_ptr_array_add(distances->pursuits, waylay_pursuit_new(graph, cancellable));
  return distances;
}

static void
table_clear(FieldTable *table)
{
  g_free(table->slots);
  waylay_flood_free(table->flood);
}

void
waylay_distance_cache_free(WaylayDistanceCache *distances)
{
  waylay_release(distances->buffer, distances->buffer_size);
  table_clear(&distances->routes);
  table_clear(&distances->steps);
  g_ptr_array_unref(distances->pursuits);
  g_clear_pointer(&distances->beelines, waylay_beelines_free);
  g_clear_object(&distances->cancellable);
  waylay_graph_unref(distances->graph);
  g_free(distances);
}

/* Makes room for a field in one piece, and returns its position. */
static guint64
allocate(WaylayDistanceCache *distances, gsize size)
{
  size += size % sizeof(guint16);
  if (distances->head + size > distances->lap_start + distances->buffer_size) {
    distances->lap_start += distances->buffer_size;
    distances->head = distances->lap_start;
  }
  distances->head += size;
  return distances->head - size;
}

static inline gboolean
is_buffered(const WaylayDistanceCache *distances, const Field *field)
{
  return distances->head - field->position <= distances->buffer_size;
}

static inline guint8 *
cells_of(const WaylayDistanceCache *distances, const Field *field)
{
  const gsize lap = field->position < distances->lap_start ? distances->buffer_size : 0;

  return distances->buffer + (field->position + lap - distances->lap_start);
}

static inline guint
field_read(const WaylayDistanceCache *distances, const FieldTable *table, const Field *field,
           WaylayCell cell)
{
  const guint x = (guint)(cell.x - field->x);
  const guint y = (guint)(cell.y - field->y);
  const guint8 *cells = cells_of(distances, field);
  const guint at = y * field->width + x;

  if (x >= field->width || y >= field->height)
    return 0;
  return table == &distances->routes ? cells[at] : ((const guint16 *)cells)[at];
}

static void
copy_row(const WaylayDistanceCache *distances, const FieldTable *table, const Field *field, int row)
{
  const WaylayIndex first =
      waylay_grid_index(distances->graph->grid, (WaylayCell){field->x, field->y + row});
  guint8 *out = cells_of(distances, field) + (gsize)row * field->width * table->cell_size;

  if (table == &distances->routes)
    memcpy(out, waylay_flood_parents(table->flood) + first, field->width);
  else
    waylay_flood_copy(table->flood, first, field->width, (guint16 *)out);
}

/* Floods from @root to somewhat past @cell, since the next question tends to be near this one. */
G_GNUC_NO_INLINE static void
compute_field(WaylayDistanceCache *distances, FieldTable *table, Field *field, WaylayCell root,
              WaylayCell cell, guint horizon)
{
  WaylayArea area;

  if (!waylay_flood_is_rooted_at(table->flood, root))
    waylay_flood_restart(table->flood, root);
  if (waylay_flood_reach(table->flood, waylay_grid_index(distances->graph->grid, cell), horizon))
    waylay_flood_fill(table->flood,
                      (guint)MIN((guint64)waylay_flood_rings(table->flood) * 5 / 4 + 4, horizon));

  area = waylay_flood_area(table->flood);
  *field = (Field){
      .position = allocate(distances, (gsize)area.width * (gsize)area.height * table->cell_size),
      .root = waylay_grid_index(distances->graph->grid, root),
      .rings = waylay_flood_rings(table->flood),
      .x = (guint16)area.x,
      .y = (guint16)area.y,
      .width = (guint16)area.width,
      .height = (guint16)area.height,
  };
  for (int row = 0; row < area.height; row++)
    copy_row(distances, table, field, row);
}

/* What a flood from one cell says of the other, or 0 if they are not within @horizon. */
G_ALWAYS_INLINE static inline guint
look_up(WaylayDistanceCache *distances, FieldTable *table, WaylayCell pursuer, WaylayCell goal,
        guint horizon)
{
  const WaylayGrid *grid = distances->graph->grid;
  const WaylayCell root = distances->roots_at_pursuers ? pursuer : goal;
  const WaylayCell cell = distances->roots_at_pursuers ? goal : pursuer;
  /* The odd row length keeps the rows of a power-of-two map from sharing slots. */
  Field *field =
      &table->slots[(guint)(root.y * (grid->stride | 1) + root.x) & distances->slot_mask];

  if (field->root == waylay_grid_index(grid, root) && is_buffered(distances, field)) {
    const guint value = field_read(distances, table, field, cell);

    if (value != 0 || field->rings >= horizon)
      return value;
  }
  /* A cancelled flood never gets there, and each question would copy the whole of it again. */
  if (g_cancellable_is_cancelled(distances->cancellable))
    return 0;
  compute_field(distances, table, field, root, cell, horizon);
  return field_read(distances, table, field, cell);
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
waylay_distance_cache_step_toward(WaylayDistanceCache *distances, WaylayCell from, WaylayCell goal)
{
  if (waylay_cell_equal(from, goal))
    return WAYLAY_WAIT;
  if (distances->beelines != NULL) {
    const WaylayDirection step = waylay_beelines_step(distances->beelines, from, goal);

    if (step != WAYLAY_WAIT)
      return step;
  }
  return break_tie(look_up(distances, &distances->routes, from, goal, WAYLAY_UNREACHED), from,
                   goal);
}

WaylayDirection
waylay_distance_cache_pursue(WaylayDistanceCache *distances, guint pursuer, WaylayCell from,
                             WaylayCell goal)
{
  if (pursuer >= distances->pursuits->len)
    return waylay_distance_cache_step_toward(distances, from, goal);
  return break_tie(waylay_pursuit_best_moves(distances->pursuits->pdata[pursuer], from, goal), from,
                   goal);
}

guint
waylay_distance_cache_distance(WaylayDistanceCache *distances, WaylayCell centre, WaylayCell cell,
                               guint horizon)
{
  const guint dx = (guint)ABS(centre.x - cell.x);
  const guint dy = (guint)ABS(centre.y - cell.y);
  const guint at_least =
      distances->graph->diagonal == WAYLAY_DIAGONAL_NEVER ? dx + dy : MAX(dx, dy);
  guint steps;

  if (at_least >= horizon || dx + dy <= 1 ||
      (distances->beelines != NULL && waylay_beelines_join(distances->beelines, centre, cell)))
    return MIN(at_least, horizon);
  steps = look_up(distances, &distances->steps, cell, centre, horizon);
  return steps == 0 ? horizon : MIN(steps, horizon);
}

guint64
waylay_distance_cache_work(const WaylayDistanceCache *distances)
{
  return waylay_flood_work(distances->routes.flood) + waylay_flood_work(distances->steps.flood);
}
