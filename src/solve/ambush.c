/* While the hero stands still, the chasers from all cells walk down one tree toward it. If the hero
 * can escape from one of them, it can from any further up that branch: it waits for the chaser to
 * get there. So cells are settled from the hero outward, a wave at a time, and only the ambush
 * cells and those just beyond them need a duel. */
#include "solve/ambush.h"

#include "sim/pilot.h"
#include "solve/allowance.h"
#include "solve/duel.h"

#include <stdatomic.h>

/* Fixed, and each with its own share of a wave, so that the result never depends on the machine. */
#define MAX_LANES 2

/* Per index: its mark, its place in the tree and its steps to the target. */
#define SHARED_BYTES (1 + 1 + sizeof(guint16))

struct WaylayAmbush {
  WaylayLevel *level;
  WaylayBudget budget;
  atomic_uchar *marks;
  atomic_uint n_free;
  atomic_uint counts[WAYLAY_AMBUSH_UNKNOWN + 1];
};

typedef struct {
  WaylayIndex index; /* where the chaser starts */
  guint ticks;       /* as from waylay_duel_fight(), once that is known */
} Start;

typedef struct {
  WaylayAmbush *ambush;
  WaylayRules *rules;
  GCancellable *cancellable;
  guint8 *tree; /* by index: the chaser's first step toward the hero's start */
  WaylayMemory memory;
  guint n_lanes;
  WaylayDuel *duels[MAX_LANES];
  GArray *settled; /* of Start: those whose branches are yet to be followed */
  GArray *wave;    /* of Start: those that need a duel */
} Survey;

typedef struct {
  Survey *survey;
  guint number;
} Lane;

/* @level with one chaser, whose cell is yet to be chosen, in place of its enemies. */
static WaylayLevel *
with_lone_chaser(const WaylayLevel *level)
{
  WaylayLevel *lone = waylay_level_copy(level);
  const int pace = level->n_enemies > 0 ? level->enemies[0].pace : 1;

  for (guint i = 0; i < level->n_enemies; i++)
    waylay_level_remove(lone, level->enemies[i].id);
  waylay_level_add(lone, WAYLAY_ENTITY_ENEMY, level->target->cell, NULL)->pace = pace;
  lone->stealth = FALSE;
  return lone;
}

gboolean
waylay_ambush_holds_for(const WaylayAmbush *ambush, const WaylayScenario *scenario)
{
  g_autoptr(WaylayLevel) lone = with_lone_chaser(scenario->level);

  return waylay_level_equal(lone, ambush->level) &&
         scenario->budget.states == ambush->budget.states &&
         scenario->budget.megabytes == ambush->budget.megabytes;
}

WaylayAmbush *
waylay_ambush_new(const WaylayScenario *scenario)
{
  WaylayAmbush *ambush = g_atomic_rc_box_new0(WaylayAmbush);

  ambush->level = with_lone_chaser(scenario->level);
  ambush->budget = scenario->budget;
  ambush->marks = g_new0(atomic_uchar, waylay_grid_n_indices(scenario->level->grid));
  return ambush;
}

WaylayAmbush *
waylay_ambush_ref(WaylayAmbush *ambush)
{
  return g_atomic_rc_box_acquire(ambush);
}

static void
ambush_clear(gpointer data)
{
  WaylayAmbush *ambush = data;

  g_free(ambush->marks);
  waylay_level_unref(ambush->level);
}

void
waylay_ambush_unref(WaylayAmbush *ambush)
{
  g_atomic_rc_box_release_full(ambush, ambush_clear);
}

static guint8 *
grow_tree(const WaylayRules *rules, GCancellable *cancellable)
{
  const WaylayGrid *grid = rules->graph->grid;
  g_autoptr(WaylayDistanceCache) distances =
      waylay_distance_cache_new(rules->graph, 0, cancellable);
  guint8 *tree = g_malloc0(waylay_grid_n_indices(grid));

  for (int y = 0; y < grid->height && !g_cancellable_is_cancelled(cancellable); y++)
    for (WaylayCell cell = {0, y}; cell.x < grid->width; cell.x++)
      if (waylay_grid_get(grid, cell) != WAYLAY_WALL)
        tree[waylay_grid_index(grid, cell)] =
            waylay_distance_cache_step_toward(distances, cell, rules->level->hero->cell);
  return tree;
}

static void
mark(Survey *survey, Start start)
{
  WaylayAmbushMark mark = start.ticks == WAYLAY_DUEL_LOST ? WAYLAY_AMBUSH_YES : WAYLAY_AMBUSH_NO;

  if (g_cancellable_is_cancelled(survey->cancellable))
    return;
  if (start.ticks == WAYLAY_DUEL_UNKNOWN)
    mark = WAYLAY_AMBUSH_UNKNOWN;
  atomic_store_explicit(&survey->ambush->marks[start.index], mark, memory_order_relaxed);
  atomic_fetch_add(&survey->ambush->counts[mark], 1);
}

/* Settles @index if that needs no duel, given an escape in @ticks unless the hero is caught at
 * once. */
static void
visit(Survey *survey, WaylayIndex index, guint64 ticks)
{
  const WaylayCell cell = waylay_grid_cell(survey->rules->graph->grid, index);
  Start start = {index, (guint)ticks};

  if (waylay_duel_is_over(survey->duels[0], cell, &start.ticks) ||
      ticks <= survey->rules->tick_limit) {
    mark(survey, start);
    g_array_append_val(survey->settled, start);
  } else {
    g_array_append_val(survey->wave, start);
  }
}

static void
follow_branches(Survey *survey)
{
  const WaylayGraph *graph = survey->rules->graph;
  const guint64 pace = (guint64)survey->rules->level->enemies[0].pace;
  GArray *settled = survey->settled;

  while (settled->len > 0 && !g_cancellable_is_cancelled(survey->cancellable)) {
    const Start start = g_array_index(settled, Start, settled->len - 1);

    g_array_set_size(settled, settled->len - 1);
    for (guint moves = graph->moves[start.index]; moves != 0;) {
      const WaylayDirection direction = waylay_moves_pop(&moves);
      const WaylayIndex further = waylay_graph_step(graph, start.index, direction);

      if (survey->tree[further] == waylay_direction_opposite(direction))
        visit(survey, further, start.ticks + pace * graph->grid->ground[start.index]);
    }
  }
}

/* A chaser that never moves is on the hero's own cell, or cut off from it. */
static void
follow_roots(Survey *survey)
{
  const WaylayRules *rules = survey->rules;
  const gsize n_indices = waylay_grid_n_indices(rules->graph->grid);

  for (WaylayIndex index = 0; index < n_indices; index++) {
    if (survey->tree[index] != WAYLAY_WAIT)
      continue;
    if (g_cancellable_is_cancelled(survey->cancellable))
      return;
    visit(survey, index, rules->quickest);
    follow_branches(survey);
  }
}

static gpointer
run_lane(gpointer data)
{
  const Lane *lane = data;
  Survey *survey = lane->survey;
  const guint share = (survey->wave->len + survey->n_lanes - 1) / survey->n_lanes;
  const guint end = MIN(share * (lane->number + 1), survey->wave->len);

  for (guint i = share * lane->number; i < end; i++) {
    Start *start = &g_array_index(survey->wave, Start, i);

    if (g_cancellable_is_cancelled(survey->cancellable))
      break;
    start->ticks = waylay_duel_fight(survey->duels[lane->number],
                                     waylay_grid_cell(survey->rules->graph->grid, start->index));
    mark(survey, *start);
  }
  return NULL;
}

/* Neighbours tend to fall to the same route or share dead ends, so they belong in one lane. */
static int
compare_columns(gconstpointer a, gconstpointer b, gpointer grid)
{
  return waylay_grid_cell(grid, ((const Start *)a)->index).x -
         waylay_grid_cell(grid, ((const Start *)b)->index).x;
}

static void
fight_wave(Survey *survey)
{
  Lane lanes[MAX_LANES] = {{survey, 0}, {survey, 1}};
  GThread *second = NULL;

  g_array_sort_with_data(survey->wave, compare_columns, survey->rules->graph->grid);
  if (MIN(survey->n_lanes, survey->wave->len) > 1)
    second = g_thread_try_new("ambush", run_lane, &lanes[1], NULL);
  run_lane(&lanes[0]);
  if (second != NULL)
    g_thread_join(second);
  else if (survey->n_lanes > 1)
    run_lane(&lanes[1]);
  g_array_append_vals(survey->settled, survey->wave->data, survey->wave->len);
  g_array_set_size(survey->wave, 0);
}

static void
open_lanes(Survey *survey, const guint16 *steps_to_target)
{
  const gsize n_indices = waylay_grid_n_indices(survey->rules->graph->grid);
  gsize memory = survey->memory.bytes;
  g_autoptr(GArray) direct = NULL;
  WaylayWorld start;

  waylay_world_init(&start, survey->rules);
  direct = waylay_pilot_schedule_direct(survey->rules, &start, survey->cancellable);
  memory -= MIN(n_indices * SHARED_BYTES, memory);
  /* On the largest maps, a second lane would leave neither of them room for states. */
  survey->n_lanes =
      !survey->memory.is_short && memory >= 3 * n_indices * WAYLAY_SEARCH_BYTES ? MAX_LANES : 1;
  memory -= (survey->n_lanes - 1) * n_indices * WAYLAY_SEARCH_BYTES;
  for (guint i = 0; i < survey->n_lanes; i++)
    survey->duels[i] =
        waylay_duel_new(survey->rules, steps_to_target, direct, survey->ambush->budget,
                        memory / survey->n_lanes, survey->cancellable);
}

static void
settle_all(Survey *survey, const guint16 *steps_to_target)
{
  open_lanes(survey, steps_to_target);
  follow_roots(survey);
  while (survey->wave->len > 0 && !g_cancellable_is_cancelled(survey->cancellable)) {
    fight_wave(survey);
    follow_branches(survey);
  }
  for (guint i = 0; i < survey->n_lanes; i++)
    waylay_duel_free(survey->duels[i]);
}

static void
give_up(WaylayAmbush *ambush)
{
  const WaylayGrid *grid = ambush->level->grid;

  for (WaylayIndex index = 0; index < waylay_grid_n_indices(grid); index++)
    if (waylay_ground_is_free(grid->ground[index]))
      atomic_store_explicit(&ambush->marks[index], WAYLAY_AMBUSH_UNKNOWN, memory_order_relaxed);
  ambush->counts[WAYLAY_AMBUSH_UNKNOWN] = ambush->n_free;
}

void
waylay_ambush_fill(WaylayAmbush *ambush, GCancellable *cancellable)
{
  g_autoptr(WaylayRules) rules = NULL;
  g_autofree guint16 *steps_to_target = NULL;
  WaylayMemory memory;
  Survey survey;

  ambush->n_free = (guint)waylay_grid_census(ambush->level->grid).free;
  rules = waylay_rules_new(ambush->level, cancellable);
  if (rules == NULL)
    return;
  if (!waylay_allowance_find_memory(rules, ambush->budget, &memory)) {
    give_up(ambush);
    return;
  }
  steps_to_target = waylay_duel_measure(rules, cancellable);
  survey = (Survey){.ambush = ambush,
                    .rules = rules,
                    .cancellable = cancellable,
                    .memory = memory,
                    .tree = grow_tree(rules, cancellable),
                    .settled = g_array_new(FALSE, FALSE, sizeof(Start)),
                    .wave = g_array_new(FALSE, FALSE, sizeof(Start))};
  if (!g_cancellable_is_cancelled(cancellable))
    settle_all(&survey, steps_to_target);

  g_array_unref(survey.wave);
  g_array_unref(survey.settled);
  g_free(survey.tree);
}

WaylayAmbushMark
waylay_ambush_get(const WaylayAmbush *ambush, WaylayCell cell)
{
  return atomic_load_explicit(&ambush->marks[waylay_grid_index(ambush->level->grid, cell)],
                              memory_order_relaxed);
}

WaylayAmbushTally
waylay_ambush_tally(const WaylayAmbush *ambush)
{
  WaylayAmbushTally tally = {.cells = ambush->n_free,
                             .ambushes = ambush->counts[WAYLAY_AMBUSH_YES],
                             .unknown = ambush->counts[WAYLAY_AMBUSH_UNKNOWN]};

  tally.tried = ambush->counts[WAYLAY_AMBUSH_NO] + tally.ambushes + tally.unknown;
  return tally;
}
