#include "solve/time-flood.h"

/* How often it looks for layers to drop, and the least between two looks for a repeat. */
#define CHECK_TICKS 32
#define MANY_LAYERS 64
#define WORK_PER_LAYER 16
#define BEFORE_START G_MAXUINT

typedef struct {
  WaylayCell cell;
  guint bit;
  WaylayHeld gives;
} Pickup;

static WaylayLayer *
layer_at(const WaylayTimeFlood *flood, guint number)
{
  return flood->layers->pdata[number];
}

static WaylayHeld
gift_at(const WaylayTimeFlood *flood, WaylayCell cell)
{
  return waylay_rules_pick_up(flood->terrain.rules, cell, 0) & flood->wanted;
}

static void
list_pickups(WaylayTimeFlood *flood, const WaylayEntity *items, guint n_items)
{
  for (guint i = 0; i < n_items; i++) {
    const WaylayCell cell = items[i].cell;
    const Pickup pickup = {cell, waylay_board_bit(flood->terrain.shape, cell),
                           gift_at(flood, cell)};

    if (pickup.gives != 0)
      g_array_append_val(flood->pickups, pickup);
  }
}

WaylayTimeFlood *
waylay_time_flood_new(WaylayTimeline *timeline, const WaylayFloodPlan *plan, gsize max_bytes)
{
  const WaylayRules *rules = timeline->rules;
  WaylayTimeFlood *flood = g_new0(WaylayTimeFlood, 1);
  guint period;

  waylay_terrain_boards_init(&flood->terrain, rules);
  /* Its arrays grow by doubling, so the danger may take twice what it counts. */
  flood->danger = waylay_danger_new(timeline, &plan->threat, max_bytes / 4);
  flood->max_layers = (guint)MIN(max_bytes / 2 / waylay_layer_bytes(&flood->terrain), G_MAXINT);
  flood->layers = g_ptr_array_new_with_free_func(g_free);
  flood->by_held = g_hash_table_new(NULL, NULL);
  flood->wanted = rules->items->all_loot | rules->items->door_locks;
  flood->tick = BEFORE_START;
  flood->plan = *plan;
  flood->pickups = g_array_new(FALSE, FALSE, sizeof(Pickup));
  list_pickups(flood, rules->level->keys, rules->level->n_keys);
  list_pickups(flood, rules->level->loot, rules->level->n_loot);
  period = flood->danger->period;
  flood->lap = period > 0 ? (CHECK_TICKS + period - 1) / period * period : 0;
  return flood;
}

void
waylay_time_flood_free(WaylayTimeFlood *flood)
{
  g_array_unref(flood->pickups);
  g_hash_table_unref(flood->by_held);
  g_ptr_array_unref(flood->layers);
  waylay_danger_free(flood->danger);
  waylay_terrain_boards_clear(&flood->terrain);
  g_free(flood);
}

guint64
waylay_time_flood_work(const WaylayTimeFlood *flood)
{
  return flood->work + flood->danger->work;
}

static WaylayLayer *
find_layer(const WaylayTimeFlood *flood, WaylayHeld held)
{
  return g_hash_table_lookup(flood->by_held, GUINT_TO_POINTER(held));
}

/* NULL if it may not have another. */
static WaylayLayer *
add_layer(WaylayTimeFlood *flood, WaylayHeld held)
{
  const int n_items = __builtin_popcount(held);
  WaylayLayer *layer;

  if (flood->n_holding[n_items] >= flood->plan.breadth) {
    flood->is_partial = TRUE;
    return NULL;
  }
  if (flood->layers->len >= flood->max_layers) {
    flood->is_full = TRUE;
    return NULL;
  }
  layer = waylay_layer_new(&flood->terrain, held);
  layer->number = flood->layers->len;
  g_ptr_array_add(flood->layers, layer);
  g_hash_table_insert(flood->by_held, GUINT_TO_POINTER(held), layer);
  flood->n_holding[n_items]++;
  flood->work += waylay_layer_bytes(&flood->terrain) / sizeof(WaylayWord);
  if (flood->richest == NULL || n_items > __builtin_popcount(flood->richest->held))
    flood->richest = layer;
  return layer;
}

/* Only a deadline short of the tick limit is worth looking ahead to: that way, a flood that runs to
 * the limit can still show that no time would be enough. */
static gboolean
is_too_late(WaylayTimeFlood *flood, WaylayCell cell, WaylayHeld held, guint rest)
{
  const WaylayRules *rules = flood->terrain.rules;

  if (flood->plan.deadline >= rules->tick_limit ||
      (guint64)flood->tick + rest + waylay_rules_lower_bound(rules, cell, held) <=
          flood->plan.deadline)
    return FALSE;
  flood->met_deadline = TRUE;
  return TRUE;
}

static void
place_hero(WaylayTimeFlood *flood, WaylayCell cell, WaylayHeld held, guint rest)
{
  WaylayLayer *layer = find_layer(flood, held);

  flood->work += WORK_PER_LAYER;
  if (layer == NULL && !is_too_late(flood, cell, held, rest))
    layer = add_layer(flood, held);
  if (layer != NULL && waylay_layer_add(layer, &flood->terrain, cell, rest))
    flood->last_growth = flood->tick;
}

/* A hero that has just stepped onto an item belongs to another layer. */
static void
pick_up(WaylayTimeFlood *flood, WaylayLayer *layer)
{
  const WaylayRules *rules = flood->terrain.rules;

  for (guint i = 0; i < flood->pickups->len; i++) {
    const Pickup *pickup = &g_array_index(flood->pickups, Pickup, i);

    if ((pickup->gives & ~layer->held) == 0 || !waylay_board_has(layer->occupied, pickup->bit))
      continue;
    waylay_layer_remove(layer, &flood->terrain, pickup->cell);
    place_hero(flood, pickup->cell, layer->held | pickup->gives,
               (guint)waylay_rules_step_ticks(rules, rules->level->hero->pace, pickup->cell) - 1);
  }
}

/* Returns whether the hero of @layer is anywhere afterwards. */
static gboolean
step_layer(WaylayTimeFlood *flood, WaylayLayer *layer)
{
  const WaylayTerrainBoards *terrain = &flood->terrain;
  const WaylayCell target = terrain->rules->level->target->cell;
  const guint bit = waylay_board_bit(terrain->shape, target);
  const gboolean may_arrive =
      waylay_rules_is_goal(terrain->rules, target, layer->held | gift_at(flood, target));

  if (may_arrive && !flood->danger->bars_arrival) {
    waylay_board_spread(terrain, layer->ready, layer->open, bit / WAYLAY_WORD_BITS,
                        bit / WAYLAY_WORD_BITS + 1, terrain->scratch);
    flood->has_arrived |= waylay_board_has(terrain->scratch, bit);
  }
  if (waylay_layer_step(layer, terrain, flood->danger->board))
    flood->last_growth = flood->tick;
  if (may_arrive)
    waylay_layer_remove(layer, terrain, target);
  flood->work +=
      WORK_PER_LAYER + (guint64)(layer->end_word - layer->first_word) * (1 + terrain->n_planes);
  return !layer->is_empty;
}

static gboolean
is_outdone_by(const WaylayTimeFlood *flood, const WaylayLayer *layer, const WaylayLayer *other)
{
  /* Only a hero that lacks some loot can roam on past the target. */
  const WaylayHeld must_match = flood->plan.roams ? flood->terrain.rules->items->all_loot : 0;

  return other != NULL && other != layer && (layer->held & ~other->held) == 0 &&
         ((layer->held ^ other->held) & must_match) == 0 && waylay_layer_is_covered(layer, other);
}

/* A hero with more items can do all that one with fewer can. */
static gboolean
is_outdone(const WaylayTimeFlood *flood, const WaylayLayer *layer)
{
  for (WaylayHeld lacking = flood->wanted & ~layer->held; lacking != 0; lacking &= lacking - 1)
    if (is_outdone_by(flood, layer, find_layer(flood, layer->held | (lacking & -lacking))))
      return TRUE;
  return is_outdone_by(flood, layer, flood->richest);
}

/* This is put off while it saves little, or a hero with time to kill would fetch needless keys. */
static void
drop_outdone_layers(WaylayTimeFlood *flood)
{
  if (flood->layers->len <= MANY_LAYERS && flood->tick / 2 < flood->terrain.rules->quickest)
    return;
  for (guint i = 0; i < flood->layers->len; i++)
    if (!layer_at(flood, i)->is_empty && is_outdone(flood, layer_at(flood, i)))
      waylay_layer_empty(layer_at(flood, i));
}

/* Call it once a lap. If the hero can be in just the places that it could some laps ago, nothing
 * new will ever happen. The mark moves up at each power of two (Brent's method). */
static gboolean
has_come_round(WaylayTimeFlood *flood)
{
  gboolean is_same = flood->n_laps > 0;

  for (guint i = 0; i < flood->layers->len && is_same; i++)
    is_same = waylay_layer_is_as_marked(layer_at(flood, i), &flood->terrain);
  if (flood->tick - flood->last_growth < flood->lap)
    flood->n_laps = 0;
  flood->n_laps++;
  if ((flood->n_laps & (flood->n_laps - 1)) == 0)
    for (guint i = 0; i < flood->layers->len; i++)
      waylay_layer_mark(layer_at(flood, i), &flood->terrain);
  return is_same;
}

static WaylayFloodStatus
take_stock(WaylayTimeFlood *flood, gboolean is_anywhere)
{
  const guint lead = flood->danger->lead;
  const gboolean is_lap_over =
      flood->lap > 0 && flood->tick >= lead && (flood->tick - lead) % flood->lap == 0;

  if (flood->is_full)
    return WAYLAY_FLOOD_EXHAUSTED;
  if (!is_anywhere || (is_lap_over && has_come_round(flood)))
    return flood->met_deadline ? WAYLAY_FLOOD_LATE : WAYLAY_FLOOD_NEVER;
  return flood->tick >= flood->plan.deadline ? WAYLAY_FLOOD_LATE : WAYLAY_FLOOD_RUNNING;
}

static WaylayFloodStatus
begin(WaylayTimeFlood *flood)
{
  const WaylayWorld *start = &flood->danger->timeline->start;

  if (!waylay_board_has(flood->danger->board, waylay_board_bit(flood->terrain.shape, start->hero)))
    place_hero(flood, start->hero, start->held & flood->wanted, (guint)start->hero_rest);
  return take_stock(flood, flood->layers->len > 0);
}

WaylayFloodStatus
waylay_time_flood_advance(WaylayTimeFlood *flood, guint64 max_work)
{
  const guint n_layers = flood->layers->len;
  gboolean is_anywhere = FALSE;

  if (flood->work > max_work || !waylay_danger_advance(flood->danger, max_work - flood->work))
    return WAYLAY_FLOOD_EXHAUSTED;
  if (++flood->tick == 0)
    return begin(flood);

  /* In step with the laps, so that it cannot keep one from looking like the last. */
  if ((flood->lap > 0 ? flood->tick % flood->lap : flood->tick) % CHECK_TICKS == 0) {
    if (g_cancellable_is_cancelled(flood->danger->timeline->cancellable))
      return WAYLAY_FLOOD_EXHAUSTED;
    drop_outdone_layers(flood);
  }
  for (guint i = 0; i < n_layers; i++)
    if (!layer_at(flood, i)->is_empty)
      is_anywhere |= step_layer(flood, layer_at(flood, i));
  if (flood->has_arrived && !flood->plan.roams)
    return WAYLAY_FLOOD_ARRIVED;
  for (guint i = 0; i < n_layers; i++)
    if (!layer_at(flood, i)->is_empty)
      pick_up(flood, layer_at(flood, i));
  return take_stock(flood, is_anywhere);
}

/* Puts on @goals what the hero of @layer has yet to reach. */
static void
mark_goals(const WaylayTimeFlood *flood, const WaylayLayer *layer, WaylayWord *goals)
{
  const WaylayRules *rules = flood->terrain.rules;
  const WaylayCell target = rules->level->target->cell;

  if (waylay_rules_is_goal(rules, target, layer->held))
    waylay_board_add(goals, waylay_board_bit(flood->terrain.shape, target));
  for (guint i = 0; i < flood->pickups->len; i++) {
    const Pickup *pickup = &g_array_index(flood->pickups, Pickup, i);

    if ((pickup->gives & ~layer->held) != 0)
      waylay_board_add(goals, pickup->bit);
  }
}

WaylayEnemySet
waylay_time_flood_find_blockers(const WaylayTimeFlood *flood)
{
  const WaylayTerrainBoards *terrain = &flood->terrain;
  const WaylayLayer *layer = flood->richest;
  const guint first = terrain->shape.row_words + 1;
  const guint end = terrain->shape.n_words - first;
  g_autofree WaylayWord *beyond = g_new0(WaylayWord, terrain->shape.n_words);
  WaylayWord grown;

  /* The unvisited cells that are joined to a goal, and then those of them on the hero's side. */
  mark_goals(flood, layer, beyond);
  do {
    grown = 0;
    waylay_board_spread(terrain, beyond, layer->open, first, end, terrain->scratch);
    for (guint i = first; i < end; i++) {
      grown |= terrain->scratch[i] & ~layer->ever[i] & ~beyond[i];
      beyond[i] |= terrain->scratch[i] & ~layer->ever[i];
    }
  } while (grown != 0 && !g_cancellable_is_cancelled(flood->danger->timeline->cancellable));
  waylay_board_spread(terrain, layer->ever, layer->open, first, end, terrain->scratch);
  for (guint i = first; i < end; i++)
    beyond[i] &= terrain->scratch[i];
  return waylay_danger_find_culprits(flood->danger, beyond);
}
