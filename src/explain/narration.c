/* A run is cut into legs, one for each item fetched and one for the target. Within a leg, the hero
 * either closes on its goal or delays. A delay is put down to the enemy that would have stopped the
 * hero had it gone straight on, which is found by playing that out. */
#include "explain/narration.h"

#include "sim/agent.h"

#include <math.h>

#define MIN_HEADWAY 3     /* steps; fewer between two delays make them one */
#define LOOKAHEAD 400     /* ticks of going straight on */
#define MAX_DELAYS 256    /* in a run; any later ones go unremarked */
#define NOTICEABLE_GAP 24 /* cells; an enemy that stays farther off explains nothing */

typedef struct {
  WaylayRules *rules;
  const WaylayHistory *history;
  GCancellable *cancellable;
  WaylayDistanceCache *distances;
  GArray *route; /* the hero's cell at every tick */
  GArray *phases;
  guint n_delays;
  gboolean arrives;

  /* The present leg. */
  WaylayId goal;
  WaylayFlood *to_goal; /* round the doors that are shut to the hero */
} Narrator;

typedef struct {
  guint from;
  guint to;
  guint waits;  /* ticks */
  guint strays; /* steps that end no nearer */
} Delay;

typedef struct {
  int enemy;      /* its position in the level, or -1 */
  gboolean stops; /* it would have caught or seen the hero, not just come nearest */
} Obstacle;

static WaylayCell
hero_at(const Narrator *self, guint tick)
{
  return g_array_index(self->route, WaylayCell, tick);
}

static guint
ground_to_goal(const Narrator *self, WaylayCell cell)
{
  const WaylayIndex index = waylay_rules_index(self->rules, cell);

  waylay_flood_reach(self->to_goal, index, WAYLAY_UNREACHED);
  return waylay_flood_get(self->to_goal, index);
}

static WaylayDirection
step_to_goal(const Narrator *self, WaylayCell cell)
{
  const WaylayIndex index = waylay_rules_index(self->rules, cell);
  const guint ground = ground_to_goal(self, cell);

  if (ground == 0 || ground == WAYLAY_UNREACHED)
    return WAYLAY_WAIT;
  return (WaylayDirection)g_bit_nth_lsf(waylay_flood_parents(self->to_goal)[index], -1);
}

static gboolean
is_hunting(const WaylayEntity *entity, const WaylayEnemy *enemy)
{
  /* An enemy that sees leaves the first of its states only for the hero's sake. */
  return waylay_entity_has_trait(entity, WAYLAY_TRAIT_HUNTS) ||
         (waylay_entity_has_trait(entity, WAYLAY_TRAIT_SEES) && enemy->state != 0);
}

/* How far the hero is from where enemy @number can reach it or see it, in a straight line. */
static double
gap_to(const WaylayLevel *level, const WaylayWorld *world, guint number)
{
  const WaylayEntity *entity = &level->enemies[number];

  return sqrt(waylay_cell_distance_squared(world->hero, world->enemies[number].cell)) -
         (waylay_entity_has_trait(entity, WAYLAY_TRAIT_SEES) ? entity->sight : level->reach);
}

/* Plays on from @tick with a hero that makes straight for its goal. */
static Obstacle
find_obstacle(const Narrator *self, guint tick)
{
  const WaylayLevel *level = self->rules->level;
  Obstacle obstacle = {.enemy = -1};
  double least_gap = NOTICEABLE_GAP;
  WaylayMoment moment;
  WaylayWorld *world = &moment.world;

  waylay_history_get(self->history, tick, &moment);
  for (guint i = 0; i < LOOKAHEAD && ground_to_goal(self, world->hero) > 0; i++) {
    const WaylayTickResult result = waylay_tick(self->rules, self->distances, world,
                                                step_to_goal(self, world->hero), level->reach + 1U);

    if (waylay_outcome_has_culprit(result.outcome))
      return (Obstacle){.enemy = (int)result.by, .stops = TRUE};
    for (guint number = 0; number < level->n_enemies; number++) {
      if (gap_to(level, world, number) < least_gap) {
        least_gap = gap_to(level, world, number);
        obstacle.enemy = (int)number;
      }
    }
  }
  return obstacle;
}

/* What enemy @number does during @delay. */
static void
watch_enemy(const Narrator *self, const Delay *delay, guint number, gboolean *moves,
            gboolean *hunts)
{
  const WaylayEntity *entity = &self->rules->level->enemies[number];
  WaylayMoment moment;
  WaylayCell post;

  waylay_history_get(self->history, delay->from, &moment);
  post = moment.world.enemies[number].cell;
  *moves = *hunts = FALSE;
  for (guint tick = delay->from + 1; tick <= delay->to; tick++) {
    waylay_history_get(self->history, tick, &moment);
    *moves |= !waylay_cell_equal(post, moment.world.enemies[number].cell);
    *hunts |= is_hunting(entity, &moment.world.enemies[number]);
  }
}

static gboolean
never_leaves(const WaylayEntity *entity)
{
  const WaylayRoute *route = waylay_entity_get_route(entity);

  for (guint i = 0; route != NULL && i < route->n_stops; i++)
    if (!waylay_cell_equal(route->stops[i].cell, entity->cell))
      return FALSE;
  return route != NULL;
}

static WaylayIntent
read_intent(const Narrator *self, const Delay *delay, Obstacle obstacle)
{
  const WaylayLevel *level = self->rules->level;
  const WaylayEntity *entity = &level->enemies[obstacle.enemy];
  const guint8 ground = waylay_grid_get(level->grid, hero_at(self, delay->to));
  const gboolean is_still = delay->waits >= delay->strays;
  gboolean moves;
  gboolean hunts;

  watch_enemy(self, delay, (guint)obstacle.enemy, &moves, &hunts);
  /* A hero that is caught in the end was only fleeing. */
  if (hunts && moves && obstacle.stops && self->arrives)
    return is_still ? WAYLAY_INTENT_BAIT : WAYLAY_INTENT_LURE;
  if (hunts || !is_still)
    return WAYLAY_INTENT_AVOID;
  if (!waylay_entity_has_trait(entity, WAYLAY_TRAIT_SEES))
    return WAYLAY_INTENT_WAIT;
  if (waylay_grounds[ground].hides)
    return WAYLAY_INTENT_HIDE;
  return never_leaves(entity) ? WAYLAY_INTENT_LURK : WAYLAY_INTENT_WAIT;
}

static void
add_phase(Narrator *self, WaylayPhase phase)
{
  const WaylayPhase *last = waylay_phases_find(self->phases, phase.tick);

  if (last != NULL && last->tick == phase.tick) {
    g_array_set_size(self->phases, self->phases->len - 1);
    last = waylay_phases_find(self->phases, phase.tick);
  }
  if (last == NULL || last->intent != phase.intent || last->subject != phase.subject)
    g_array_append_val(self->phases, phase);
}

static void
add_headway(Narrator *self, guint tick)
{
  if (self->goal != WAYLAY_TARGET)
    add_phase(self, (WaylayPhase){tick, WAYLAY_INTENT_FETCH, self->goal});
  else
    add_phase(self, (WaylayPhase){tick, WAYLAY_INTENT_HEAD, WAYLAY_NO_ID});
}

static void
add_delay(Narrator *self, const Delay *delay, guint leg_end)
{
  Obstacle obstacle;

  if (delay->to == delay->from || self->n_delays++ >= MAX_DELAYS)
    return;
  obstacle = find_obstacle(self, delay->from);
  /* One sidestep for a wider berth is not worth a line. */
  if (obstacle.enemy < 0 || (!obstacle.stops && delay->waits + delay->strays == 1))
    return;
  add_phase(self, (WaylayPhase){delay->from, read_intent(self, delay, obstacle),
                                self->rules->level->enemies[obstacle.enemy].id});
  if (delay->to < leg_end)
    add_headway(self, delay->to);
}

static void
narrate_leg(Narrator *self, guint from, guint to)
{
  const int pace = self->rules->level->hero->pace;
  Delay delay = {0};
  guint headway = MIN_HEADWAY;

  add_headway(self, from);
  for (guint tick = from; tick < to; tick++) {
    const WaylayCell here = hero_at(self, tick);
    const WaylayCell next = hero_at(self, tick + 1);
    const gboolean waits = waylay_cell_equal(here, next);
    const guint began = tick;

    if (!waits)
      tick = MIN(tick + (guint)waylay_rules_step_ticks(self->rules, pace, next), to) - 1;
    if (ground_to_goal(self, next) < ground_to_goal(self, here)) {
      headway++;
      continue;
    }
    if (headway >= MIN_HEADWAY) {
      add_delay(self, &delay, to);
      delay = (Delay){.from = began};
    }
    headway = 0;
    delay.to = tick + 1;
    delay.waits += (guint)waits;
    delay.strays += (guint)!waits;
  }
  add_delay(self, &delay, to);
}

/* The key or loot that gives any of @wanted, on @cell; failing that, the target. */
static WaylayId
find_item(const WaylayRules *rules, WaylayHeld wanted, WaylayCell cell)
{
  const WaylayLevel *level = rules->level;

  for (const WaylayEntity *item = level->keys; item < level->entities + level->n_entities; item++)
    if (waylay_id_type(item->id) != WAYLAY_ENTITY_DOOR && waylay_cell_equal(item->cell, cell) &&
        (waylay_items_bit_of(rules->items, item) & wanted) != 0)
      return item->id;
  return WAYLAY_TARGET;
}

/* The goal of the leg that begins with @held at @from: what the hero next picks up, or else what it
 * had yet to. Returns the tick at which the leg ends. */
static guint
find_goal(Narrator *self, guint from, WaylayHeld held)
{
  const WaylayRules *rules = self->rules;
  const WaylayHeld wanted = (rules->items->all_loot | rules->items->door_locks) & ~held;
  const guint last = self->route->len - 1;

  for (guint tick = from + 1; tick <= last; tick++) {
    if ((waylay_rules_pick_up(rules, hero_at(self, tick), 0) & wanted) != 0) {
      self->goal = find_item(rules, wanted, hero_at(self, tick));
      return tick;
    }
  }
  self->goal = WAYLAY_TARGET;
  if (waylay_rules_is_goal(rules, hero_at(self, last), held))
    return last;
  for (guint i = 0; i < rules->tour->n_waypoints && self->goal == WAYLAY_TARGET; i++)
    self->goal = find_item(rules, wanted, rules->tour->waypoints[i].cell);
  return last;
}

static void
narrate_legs(Narrator *self)
{
  const WaylayRules *rules = self->rules;
  WaylayHeld held = 0;

  for (guint from = 0, to; from + 1 < self->route->len; from = to) {
    g_autoptr(WaylayGrid) grid = NULL;
    g_autoptr(WaylayGraph) graph = NULL;
    g_autoptr(WaylayFlood) to_goal = NULL;

    held = waylay_rules_pick_up(rules, hero_at(self, from), held);
    to = find_goal(self, from, held);
    grid = waylay_items_shut_doors(rules->items, held, hero_at(self, from));
    graph = grid == rules->graph->grid ? waylay_graph_ref(rules->graph)
                                       : waylay_graph_new(grid, rules->level->diagonal);
    self->to_goal = to_goal = waylay_flood_new(graph, WAYLAY_METRIC_GROUND_TO, self->cancellable);
    waylay_flood_restart(to_goal, waylay_level_find(rules->level, self->goal)->cell);
    narrate_leg(self, from, to);
  }
}

/* The last stretch to the target is a dash if the hero had to bide its time, or is being hunted. */
static void
mark_dash(Narrator *self)
{
  const WaylayLevel *level = self->rules->level;
  WaylayPhase *last = &g_array_index(self->phases, WaylayPhase, self->phases->len - 1);
  gboolean hurries = self->phases->len > 1 && last[-1].intent != WAYLAY_INTENT_FETCH;

  for (guint i = 0; i < level->n_enemies; i++)
    hurries |= waylay_entity_has_trait(&level->enemies[i], WAYLAY_TRAIT_HUNTS);
  if (hurries && last->intent == WAYLAY_INTENT_HEAD)
    last->intent = WAYLAY_INTENT_DASH;
}

GArray *
waylay_narrate(WaylayRules *rules, const WaylayHistory *history, GCancellable *cancellable)
{
  const guint last = waylay_history_last(history);
  g_autoptr(GArray) route = waylay_history_dup_trail(history, WAYLAY_HERO, last, last);
  g_autoptr(WaylayDistanceCache) distances =
      waylay_distance_cache_new_for_run(rules->graph, rules->level->n_enemies, cancellable);
  Narrator narrator = {
      .rules = rules,
      .history = history,
      .cancellable = cancellable,
      .distances = distances,
      .route = route,
      .phases = g_array_new(FALSE, FALSE, sizeof(WaylayPhase)),
  };
  WaylayMoment end;

  waylay_history_get(history, last, &end);
  narrator.arrives = end.outcome == WAYLAY_OUTCOME_ARRIVED;
  narrate_legs(&narrator);
  if (narrator.phases->len > 0)
    mark_dash(&narrator);
  return narrator.phases;
}

const WaylayPhase *
waylay_phases_find(const GArray *phases, guint tick)
{
  for (guint i = phases->len; i > 0; i--)
    if (g_array_index(phases, WaylayPhase, i - 1).tick <= tick)
      return &g_array_index(phases, WaylayPhase, i - 1);
  return NULL;
}
