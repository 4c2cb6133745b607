/* A* over visits: a place where an item lies, and what is held on leaving it. A leg between two
 * places is measured with the keys held at its start. That loses nothing, because a leg over a
 * further key is as long as the two legs that stop at it. */
#include "sim/tour.h"

/* Past this many visits, the search keeps only the most promising one and goes on from there. */
#define MAX_VISITS 400000
#define MAX_PLACES (2 + WAYLAY_MAX_KEYS + WAYLAY_MAX_LOOT)
#define START 0U
#define TARGET 1U

typedef struct {
  guint8 place;
  WaylayHeld held;
  guint ground;
  guint bound; /* on the whole tour */
  guint parent;
} Visit;

typedef struct {
  const WaylayItems *items;
  const WaylayGoalEstimate *estimate;
  GCancellable *cancellable;
  WaylayWaypoint places[MAX_PLACES];
  guint n_places;
  GHashTable *legs; /* from a place and its keys, to the ground to each place */

  GArray *visits;
  GHashTable *best; /* from a place and what is held, to the position of its best visit plus 1 */
  GTree *open;      /* of positions */
} Planner;

static WaylayIndex
index_of(const Planner *planner, guint place)
{
  return waylay_grid_index(planner->items->level->grid, planner->places[place].cell);
}

static gpointer
key_of(guint place, WaylayHeld held)
{
  return GUINT_TO_POINTER(place << (WAYLAY_MAX_LOCKS + WAYLAY_MAX_LOOT) | held);
}

static Visit *
visit_at(const Planner *planner, guint position)
{
  return &g_array_index(planner->visits, Visit, position);
}

/* Lowers each of @legs to @head_start more than the ground from @cell. */
static void
measure_legs(const Planner *planner, WaylayFlood *flood, WaylayCell cell, guint head_start,
             guint *legs)
{
  waylay_flood_restart(flood, cell);
  waylay_flood_fill(flood, G_MAXUINT);
  for (guint to = 0; to < planner->n_places; to++)
    legs[to] =
        (guint)MIN(legs[to], (guint64)waylay_flood_get(flood, index_of(planner, to)) + head_start);
}

static guint *
find_legs(const Planner *planner, guint from, WaylayHeld keys)
{
  const WaylayLevel *level = planner->items->level;
  const WaylayCell cell = planner->places[from].cell;
  const WaylayIndex index = index_of(planner, from);
  g_autoptr(WaylayGrid) grid = waylay_items_shut_doors(planner->items, keys, (WaylayCell){-1, -1});
  g_autoptr(WaylayGraph) graph = waylay_graph_new(grid, level->diagonal);
  g_autoptr(WaylayFlood) flood =
      waylay_flood_new(graph, WAYLAY_METRIC_GROUND_FROM, planner->cancellable);
  guint *legs = g_new(guint, planner->n_places);
  guint moves = waylay_items_bar_moves(planner->items, index, keys,
                                       waylay_moves_from(level->grid, level->diagonal, index));

  for (guint to = 0; to < planner->n_places; to++)
    legs[to] = index_of(planner, to) == index ? 0 : WAYLAY_UNREACHED;
  if (waylay_grid_is_free(grid, cell)) {
    measure_legs(planner, flood, cell, 0, legs);
    return legs;
  }
  /* A hero that starts in a locked door can step out of it, but neither back in nor round it. */
  while (moves != 0) {
    const WaylayCell next = waylay_cell_step(cell, waylay_moves_pop(&moves));

    measure_legs(planner, flood, next, waylay_grid_get(graph->grid, next), legs);
  }
  return legs;
}

static const guint *
get_legs(const Planner *planner, guint from, WaylayHeld held)
{
  const WaylayHeld keys = held & planner->items->door_locks;
  guint *legs = g_hash_table_lookup(planner->legs, key_of(from, keys));

  if (legs == NULL) {
    legs = find_legs(planner, from, keys);
    g_hash_table_insert(planner->legs, key_of(from, keys), legs);
  }
  return legs;
}

/* All that the hero can gather from @place on. Only a start in a locked door makes it too much. */
static WaylayHeld
gather(const Planner *planner, guint place, WaylayHeld held)
{
  WaylayHeld before;

  do {
    const guint *legs = get_legs(planner, place, held);

    before = held;
    for (guint to = 0; to < planner->n_places; to++)
      if (legs[to] != WAYLAY_UNREACHED)
        held |= planner->places[to].gives;
  } while (held != before);
  return held;
}

static gboolean
may_finish(const Planner *planner, guint place, WaylayHeld held)
{
  const WaylayHeld attainable = gather(planner, place, held);

  return (planner->items->all_loot & ~attainable) == 0 &&
         get_legs(planner, place, attainable)[TARGET] != WAYLAY_UNREACHED;
}

static int
compare_visits(gconstpointer a, gconstpointer b, gpointer planner)
{
  const Visit *first = visit_at(planner, GPOINTER_TO_UINT(a));
  const Visit *second = visit_at(planner, GPOINTER_TO_UINT(b));

  if (first->bound != second->bound)
    return first->bound < second->bound ? -1 : 1;
  if (first->ground != second->ground)
    return first->ground > second->ground ? -1 : 1;
  return (first > second) - (first < second);
}

static void
offer(Planner *planner, Visit visit)
{
  gpointer key = key_of(visit.place, visit.held);
  const guint known = GPOINTER_TO_UINT(g_hash_table_lookup(planner->best, key));
  guint rest;

  if (known != 0 && visit_at(planner, known - 1)->ground <= visit.ground)
    return;
  rest = waylay_goal_estimate_get(planner->estimate, index_of(planner, visit.place), visit.held);
  if (rest == WAYLAY_UNREACHED)
    return;
  if (known != 0)
    g_tree_remove(planner->open, GUINT_TO_POINTER(known - 1));
  visit.bound = visit.ground + rest;
  g_array_append_val(planner->visits, visit);
  g_hash_table_insert(planner->best, key, GUINT_TO_POINTER(planner->visits->len));
  g_tree_insert(planner->open, GUINT_TO_POINTER(planner->visits->len - 1), NULL);
}

static void
expand(Planner *planner, guint position)
{
  const Visit from = *visit_at(planner, position);
  const guint *legs = get_legs(planner, from.place, from.held);
  const WaylayHeld loot = planner->items->all_loot;
  const WaylayHeld wanted = (loot | planner->items->door_locks) & ~from.held;

  for (guint to = TARGET; to < planner->n_places; to++) {
    const WaylayHeld gives = planner->places[to].gives;
    const gboolean is_useful = to == TARGET ? (wanted & loot) == 0 : (wanted & gives) != 0;

    if (is_useful && legs[to] != WAYLAY_UNREACHED)
      offer(planner, (Visit){(guint8)to, from.held | gives, from.ground + legs[to], 0, position});
  }
}

static void
trace_back(const Planner *planner, guint position, WaylayTour *tour)
{
  const guint last = visit_at(planner, position)->parent;
  guint count = 0;

  tour->ground = visit_at(planner, position)->ground;
  for (guint at = last; at != 0; at = visit_at(planner, at)->parent)
    count++;
  tour->n_waypoints = count;
  for (guint at = last; at != 0; at = visit_at(planner, at)->parent)
    tour->waypoints[--count] = planner->places[visit_at(planner, at)->place];
}

static void
search(Planner *planner, WaylayTour *tour)
{
  guint allowance = MAX_VISITS;

  offer(planner, (Visit){START, planner->places[START].gives, 0, 0, 0});
  while (g_tree_nnodes(planner->open) > 0 && !g_cancellable_is_cancelled(planner->cancellable)) {
    const guint position = GPOINTER_TO_UINT(g_tree_node_key(g_tree_node_first(planner->open)));
    const Visit visit = *visit_at(planner, position);

    g_tree_remove(planner->open, GUINT_TO_POINTER(position));
    if (visit.place == TARGET) {
      trace_back(planner, position, tour);
      return;
    }
    if (planner->visits->len > allowance && may_finish(planner, visit.place, visit.held)) {
      g_tree_remove_all(planner->open);
      g_hash_table_remove_all(planner->best);
      allowance = planner->visits->len + MAX_VISITS / 8;
      tour->is_exact = FALSE;
    }
    expand(planner, position);
  }
}

static void
add_place(Planner *planner, WaylayCell cell)
{
  const WaylayIndex index = waylay_grid_index(planner->items->level->grid, cell);

  planner->places[planner->n_places++] =
      (WaylayWaypoint){cell, waylay_items_at(planner->items, index).gives};
}

WaylayTour
waylay_tour_find(const WaylayItems *items, const WaylayGoalEstimate *estimate,
                 GCancellable *cancellable)
{
  const WaylayLevel *level = items->level;
  Planner planner = {.items = items, .estimate = estimate, .cancellable = cancellable};
  WaylayTour tour = {.ground = WAYLAY_UNREACHED, .is_exact = TRUE};

  add_place(&planner, level->hero->cell);
  if (!waylay_items_exist(items)) {
    tour.ground = waylay_goal_estimate_get(estimate, index_of(&planner, START), 0);
    return tour;
  }
  add_place(&planner, level->target->cell);
  for (guint i = 0; i < level->n_keys; i++)
    add_place(&planner, level->keys[i].cell);
  for (guint i = 0; i < level->n_loot; i++)
    add_place(&planner, level->loot[i].cell);

  planner.legs = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  planner.visits = g_array_new(FALSE, FALSE, sizeof(Visit));
  planner.best = g_hash_table_new(NULL, NULL);
  planner.open = g_tree_new_with_data(compare_visits, &planner);
  tour.attainable = gather(&planner, START, planner.places[START].gives);
  if (may_finish(&planner, START, planner.places[START].gives))
    search(&planner, &tour);
  g_tree_unref(planner.open);
  g_hash_table_unref(planner.best);
  g_array_unref(planner.visits);
  g_hash_table_unref(planner.legs);
  return tour;
}
