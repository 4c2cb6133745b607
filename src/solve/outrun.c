#include "solve/outrun.h"

#include "search/route.h"
#include "solve/bucket-queue.h"
#include "solve/race.h"

/* Past either of these, it gives up on the rest and may miss a route. */
#define MAX_PLACES (1U << 21)
#define MAX_GLANCES 20000000

/* When the hero can move on from each cell, with one set of items. */
typedef struct {
  WaylayHeld held;
  guint *ready;
} Stage;

typedef struct {
  const WaylayRules *rules;
  const WaylayWorld *world;
  GCancellable *cancellable;
  guint n_indices;
  guint *threats; /* by index: the first tick at whose end the hero may be caught or seen there */

  /* Under stealth. Sight is added to a cell's threat only once the hero gets that far. */
  guint *guards; /* by index: the first tick at which a guard can be there */
  guint8 *has_sight;
  int sight; /* the longest */
  guint64 glances;

  GArray *stages;
  GHashTable *by_held; /* to the position of its stage, plus 1 */
} Race;

/* Gives each cell the earliest tick among itself and its neighbours. Returns whether any changed.
 */
static gboolean
widen(const WaylayGraph *graph, const guint *from, guint *to)
{
  const gsize n_indices = waylay_grid_n_indices(graph->grid);
  gboolean changed = FALSE;

  for (WaylayIndex index = 0; index < n_indices; index++) {
    guint earliest = from[index];

    for (guint moves = graph->moves[index]; moves != 0;) {
      const WaylayIndex neighbour = waylay_graph_step(graph, index, waylay_moves_pop(&moves));

      earliest = MIN(earliest, from[neighbour]);
    }
    changed |= earliest != from[index];
    to[index] = earliest;
  }
  return changed;
}

/* By index: the first tick at whose end an enemy can have that cell within its reach. */
static guint *
threat_ticks(const WaylayRules *rules, const WaylayWorld *world, GCancellable *cancellable)
{
  guint *threats = waylay_race_arrivals(rules, world, 0, cancellable);
  g_autofree guint *spare = waylay_race_ticks_new(rules);

  for (int i = 0; i < rules->level->reach && !g_cancellable_is_cancelled(cancellable); i++) {
    guint *wider = spare;

    if (!widen(rules->graph, threats, wider))
      break;
    spare = threats;
    threats = wider;
  }
  return threats;
}

/* Any guard may be anywhere that one can get to, facing any way. */
static void
add_sight(Race *race, WaylayIndex index)
{
  const WaylayGrid *grid = race->rules->graph->grid;
  const WaylayCell cell = waylay_grid_cell(grid, index);
  const WaylayCell low = {MAX(cell.x - race->sight, 0), MAX(cell.y - race->sight, 0)};
  const WaylayCell high = {MIN(cell.x + race->sight, grid->width - 1),
                           MIN(cell.y + race->sight, grid->height - 1)};
  WaylayEye eye = {low, WAYLAY_NORTH, race->sight, WAYLAY_MAX_VIEW};

  race->has_sight[index] = TRUE;
  race->glances += (guint64)(high.x - low.x + 1) * (guint64)(high.y - low.y + 1);
  if (race->glances > MAX_GLANCES)
    race->threats[index] = 0;
  for (; eye.cell.y <= high.y && race->threats[index] > 0; eye.cell.y++) {
    for (eye.cell.x = low.x; eye.cell.x <= high.x; eye.cell.x++) {
      const guint tick = race->guards[waylay_grid_index(grid, eye.cell)];

      if (tick >= race->threats[index])
        continue;
      race->glances += (guint)(ABS(eye.cell.x - cell.x) + ABS(eye.cell.y - cell.y));
      if (waylay_sight_sees(race->rules->sight, &eye, cell))
        race->threats[index] = tick;
    }
  }
}

static inline gboolean
is_safe_until(Race *race, WaylayIndex index, guint tick)
{
  if (race->guards != NULL && race->threats[index] > tick && !race->has_sight[index])
    add_sight(race, index);
  return race->threats[index] > tick;
}

/* On the target the run ends before the enemies move again. */
static gboolean
is_never_threatened(Race *race, const GArray *schedule)
{
  for (guint tick = 0; tick < schedule->len; tick++)
    if (!is_safe_until(race,
                       waylay_rules_index(race->rules, g_array_index(schedule, WaylayCell, tick)),
                       tick - (tick > 0 && tick + 1 == schedule->len)))
      return FALSE;
  return TRUE;
}

static Stage *
stage_at(const Race *race, guint position)
{
  return &g_array_index(race->stages, Stage, position);
}

/* The position of the stage for @held, or G_MAXUINT if there is no room for it. */
static guint
find_stage(Race *race, WaylayHeld held)
{
  const guint known = GPOINTER_TO_UINT(g_hash_table_lookup(race->by_held, GUINT_TO_POINTER(held)));
  Stage stage = {held, NULL};

  if (known != 0 || race->stages->len * race->n_indices > MAX_PLACES)
    return known - 1;
  stage.ready = waylay_race_ticks_new(race->rules);
  g_array_append_val(race->stages, stage);
  g_hash_table_insert(race->by_held, GUINT_TO_POINTER(held), GUINT_TO_POINTER(race->stages->len));
  return race->stages->len - 1;
}

static WaylayHeld
held_on(const Race *race, WaylayIndex index, WaylayHeld held)
{
  const WaylayItems *items = race->rules->items;

  return (held | waylay_items_at(items, index).gives) & (items->all_loot | items->door_locks);
}

/* Whether the hero of @from could have made @step onto @cell, to be ready there as that of @to is.
 */
static gboolean
leads_to(const Race *race, const Stage *from, WaylayDirection step, const Stage *to,
         WaylayCell cell)
{
  const WaylayRules *rules = race->rules;
  const WaylayCell before = waylay_cell_step(cell, waylay_direction_opposite(step));
  const WaylayIndex index = waylay_rules_index(rules, cell);
  const guint ticks = (guint)waylay_rules_step_ticks(rules, rules->level->hero->pace, cell);

  return from->ready[waylay_rules_index(rules, before)] == to->ready[index] - ticks &&
         held_on(race, index, from->held) == to->held &&
         (waylay_rules_hero_moves(rules, before, from->held) & WAYLAY_MOVE(step)) != 0;
}

/* Moves @stage and @step to the step that led to @cell, keeping the direction if it can. */
static void
step_back(const Race *race, WaylayCell cell, const Stage **stage, WaylayDirection *step)
{
  for (const Stage *from = *stage;; from--) {
    for (guint turn = 0; turn < WAYLAY_N_DIRECTIONS; turn++) {
      const WaylayDirection direction = (*step + turn) % WAYLAY_N_DIRECTIONS;

      if (leads_to(race, from, direction, *stage, cell)) {
        *stage = from;
        *step = direction;
        return;
      }
    }
    if (from == stage_at(race, 0))
      from += race->stages->len;
  }
}

static GArray *
trace_back(const Race *race, const Stage *stage)
{
  g_autoptr(GArray) route = waylay_cells_new();
  WaylayCell cell = race->rules->level->target->cell;
  WaylayDirection step = WAYLAY_NORTH;

  g_array_append_val(route, cell);
  while (stage != stage_at(race, 0) || !waylay_cell_equal(cell, race->world->hero)) {
    step_back(race, cell, &stage, &step);
    cell = waylay_cell_step(cell, waylay_direction_opposite(step));
    g_array_append_val(route, cell);
  }
  waylay_cells_reverse(route);
  return waylay_rules_schedule(race->rules, route, (guint)race->world->hero_rest);
}

/* Takes each safe step out of @place, which is a stage and an index in one number. Returns the
 * stage in which one of them arrives, if any does. */
static const Stage *
step_out(Race *race, WaylayBucketQueue *queue, guint32 place, guint now)
{
  const WaylayRules *rules = race->rules;
  const guint from = race->stages->len > 1 ? place / race->n_indices : 0;
  const WaylayCell cell = waylay_grid_cell(rules->graph->grid, place - from * race->n_indices);
  const WaylayHeld before = stage_at(race, from)->held;

  for (guint moves = waylay_rules_hero_moves(rules, cell, before); moves != 0;) {
    const WaylayCell next = waylay_cell_step(cell, waylay_moves_pop(&moves));
    const WaylayIndex index = waylay_rules_index(rules, next);
    const WaylayHeld held = held_on(race, index, before);
    const guint to = held == before ? from : find_stage(race, held);
    const guint then = now + (guint)waylay_rules_step_ticks(rules, rules->level->hero->pace, next);
    const gboolean arrives = waylay_rules_is_goal(rules, next, held);

    if (to == G_MAXUINT || stage_at(race, to)->ready[index] != WAYLAY_UNREACHED ||
        !is_safe_until(race, index, arrives ? now : then))
      continue;
    stage_at(race, to)->ready[index] = then;
    if (arrives)
      return stage_at(race, to);
    waylay_bucket_queue_push(queue, to * race->n_indices + index, then);
  }
  return NULL;
}

/* Sooner is always safer, so this is plain Dijkstra. A step costs the same from any side, so the
 * first way into a cell is the best. */
static GArray *
run_ahead(Race *race)
{
  const Stage *arrival = NULL;
  guint32 place = waylay_rules_index(race->rules, race->world->hero);
  guint now = (guint)race->world->hero_rest;
  WaylayBucketQueue queue;

  if (!is_safe_until(race, place, now))
    return NULL;
  find_stage(race, held_on(race, place, race->world->held));
  stage_at(race, 0)->ready[place] = now;
  waylay_bucket_queue_init(&queue);
  waylay_bucket_queue_push(&queue, place, now);
  while (arrival == NULL && waylay_bucket_queue_pop(&queue, &place, &now) &&
         !g_cancellable_is_cancelled(race->cancellable))
    arrival = step_out(race, &queue, place, now);
  waylay_bucket_queue_clear(&queue);
  return arrival != NULL ? trace_back(race, arrival) : NULL;
}

static void
post_guards(Race *race)
{
  const WaylayLevel *level = race->rules->level;

  for (guint i = 0; i < level->n_enemies; i++)
    if (waylay_entity_has_trait(&level->enemies[i], WAYLAY_TRAIT_SEES))
      race->sight = MAX(race->sight, level->enemies[i].sight);
  race->guards =
      waylay_race_arrivals(race->rules, race->world, WAYLAY_TRAIT_SEES, race->cancellable);
  race->has_sight = g_malloc0(race->n_indices);
}

GArray *
waylay_outrun(const WaylayRules *rules, const WaylayWorld *world, GArray *direct,
              GCancellable *cancellable)
{
  Race race = {rules,
               world,
               cancellable,
               (guint)waylay_grid_n_indices(rules->graph->grid),
               threat_ticks(rules, world, cancellable),
               .stages = g_array_new(FALSE, FALSE, sizeof(Stage)),
               .by_held = g_hash_table_new(NULL, NULL)};
  GArray *schedule;

  if (rules->level->stealth)
    post_guards(&race);
  schedule =
      direct != NULL && is_never_threatened(&race, direct) ? g_array_ref(direct) : run_ahead(&race);

  g_hash_table_unref(race.by_held);
  for (guint i = 0; i < race.stages->len; i++)
    g_free(stage_at(&race, i)->ready);
  g_array_unref(race.stages);
  g_free(race.has_sight);
  g_free(race.guards);
  g_free(race.threats);
  return schedule;
}
