/* Solving each cell afresh would take minutes. A route that beat a chaser from one cell usually
 * beats one from the next, so those are replayed first, and only until the hero is clearly ahead.
 * The states of a search that failed are dead ends for all later ones. */
#include "solve/ambush.h"

#include "sim/pilot.h"
#include "solve/explorer.h"
#include "solve/solver.h"

#include <stdatomic.h>

/* Fixed, and each with its own rows, so that the result never depends on the machine. */
#define N_LANES 2
#define MAX_WINNERS 64

struct WaylayAmbush {
  WaylayScenario *scenario;
  atomic_uchar *marks;
  atomic_uint n_free;
  atomic_uint counts[WAYLAY_AMBUSH_UNKNOWN + 1];
};

typedef struct {
  WaylayAmbush *ambush;
  WaylayRules *rules;
  const WaylayFlood *steps_to_target;
  GCancellable *cancellable;
  int first_row;
  WaylayExplorer *explorer;
  GPtrArray *winners; /* schedules, the latest to win first */
} Lane;

/* @scenario with one chaser, whose cell is yet to be chosen, in place of its enemies. */
static WaylayScenario *
with_lone_chaser(const WaylayScenario *scenario)
{
  WaylayScenario *lone = waylay_scenario_copy(scenario);
  const int pace = scenario->n_enemies > 0 ? scenario->enemies[0].pace : 1;

  lone->n_enemies = 0;
  waylay_scenario_add_enemy(lone, scenario->target, NULL)->pace = pace;
  return lone;
}

gboolean
waylay_ambush_holds_for(const WaylayAmbush *ambush, const WaylayScenario *scenario)
{
  g_autoptr(WaylayScenario) lone = with_lone_chaser(scenario);

  /* Whether there is any escape at all depends on none of these. */
  lone->strategy = ambush->scenario->strategy;
  lone->aim = ambush->scenario->aim;
  lone->radius = ambush->scenario->radius;
  lone->weight = ambush->scenario->weight;
  return waylay_scenario_equal(lone, ambush->scenario);
}

WaylayAmbush *
waylay_ambush_new(const WaylayScenario *scenario)
{
  WaylayAmbush *ambush = g_atomic_rc_box_new0(WaylayAmbush);

  ambush->scenario = with_lone_chaser(scenario);
  ambush->marks = g_new0(atomic_uchar, waylay_grid_n_indices(scenario->grid));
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
  waylay_scenario_free(ambush->scenario);
}

void
waylay_ambush_unref(WaylayAmbush *ambush)
{
  g_atomic_rc_box_release_full(ambush, ambush_clear);
}

/* Whether the hero can now simply run: the chaser is too far from the target to meet it there, and
 * so too far to meet it anywhere on the way. */
static gboolean
is_ahead(const Lane *lane, const WaylayWorld *world)
{
  const WaylayScenario *scenario = lane->rules->scenario;
  const guint ticks =
      waylay_rules_ticks_to_target(lane->rules, world->hero) + (guint)world->hero_rest;
  const guint steps = waylay_flood_get(lane->steps_to_target,
                                       waylay_grid_index(scenario->grid, world->enemies[0].cell));

  return steps > ticks + (guint)scenario->reach;
}

static gboolean
wins(const Lane *lane, const WaylayWorld *start, const GArray *schedule)
{
  const guint horizon = (guint)lane->rules->scenario->reach + 1;
  WaylayAtlas *atlas = waylay_explorer_get_atlas(lane->explorer);
  WaylayOutcome outcome = WAYLAY_OUTCOME_RUNNING;
  WaylayWorld world;

  waylay_world_copy(&world, start, lane->rules);
  for (guint tick = 0; outcome == WAYLAY_OUTCOME_RUNNING && tick + 1 < schedule->len; tick++) {
    if (is_ahead(lane, &world) || g_cancellable_is_cancelled(lane->cancellable))
      return TRUE;
    outcome = waylay_tick(lane->rules, atlas, &world, waylay_schedule_step(schedule, tick), horizon)
                  .outcome;
  }
  return outcome == WAYLAY_OUTCOME_ARRIVED;
}

static WaylayAmbushMark
search_from(Lane *lane, const WaylayWorld *start)
{
  const guint berth = (guint)lane->rules->scenario->reach + 1;
  const WaylayAllowance allowance = {(guint64)lane->rules->scenario->budget,
                                     waylay_solver_work(lane->rules)};
  const WaylayExploration found = waylay_explorer_search(
      lane->explorer, start, (WaylayGoal){berth, berth, G_MAXUINT, TRUE}, allowance);

  if (found.schedule == NULL)
    return found.finished ? WAYLAY_AMBUSH_YES : WAYLAY_AMBUSH_UNKNOWN;
  g_ptr_array_insert(lane->winners, 0, found.schedule);
  g_ptr_array_set_size(lane->winners, (int)MIN(lane->winners->len, MAX_WINNERS));
  return WAYLAY_AMBUSH_NO;
}

static WaylayAmbushMark
try_cell(Lane *lane, WaylayCell cell)
{
  const guint horizon = (guint)lane->rules->scenario->reach + 1;
  WaylayOutcome outcome;
  WaylayWorld start;

  waylay_world_init(&start, lane->rules);
  start.enemies[0].cell = cell;
  outcome =
      waylay_tick_assess(lane->rules, waylay_explorer_get_atlas(lane->explorer), &start, horizon)
          .outcome;
  if (outcome != WAYLAY_OUTCOME_RUNNING)
    return outcome == WAYLAY_OUTCOME_ARRIVED ? WAYLAY_AMBUSH_NO : WAYLAY_AMBUSH_YES;

  for (guint i = 0; i < lane->winners->len; i++) {
    if (wins(lane, &start, lane->winners->pdata[i])) {
      g_ptr_array_insert(lane->winners, 0, g_ptr_array_steal_index(lane->winners, i));
      return WAYLAY_AMBUSH_NO;
    }
  }
  return search_from(lane, &start);
}

static void
try_row(Lane *lane, int y)
{
  WaylayAmbush *ambush = lane->ambush;
  const WaylayGrid *grid = ambush->scenario->grid;

  for (WaylayCell cell = {0, y}; cell.x < grid->width; cell.x++) {
    WaylayAmbushMark mark;

    if (waylay_grid_get(grid, cell) == WAYLAY_WALL)
      continue;
    mark = try_cell(lane, cell);
    if (g_cancellable_is_cancelled(lane->cancellable))
      return;
    atomic_store_explicit(&ambush->marks[waylay_grid_index(grid, cell)], mark,
                          memory_order_relaxed);
    atomic_fetch_add(&ambush->counts[mark], 1);
  }
}

static gpointer
run_lane(gpointer data)
{
  Lane *lane = data;
  const gsize shared_flood =
      waylay_grid_n_indices(lane->rules->graph->grid) * (WAYLAY_FLOOD_BYTES + 1) / N_LANES;
  const gsize memory = waylay_solver_memory(lane->rules, N_LANES);
  WaylayWorld start;

  waylay_world_init(&start, lane->rules);
  lane->winners = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
  g_ptr_array_add(lane->winners,
                  waylay_pilot_schedule_direct(lane->rules, &start, lane->cancellable));
  lane->explorer =
      waylay_explorer_new(lane->rules, memory - MIN(shared_flood, memory), NULL, lane->cancellable);

  for (int y = lane->first_row;
       y < lane->rules->graph->grid->height && !g_cancellable_is_cancelled(lane->cancellable);
       y += N_LANES)
    try_row(lane, y);

  waylay_explorer_free(lane->explorer);
  g_ptr_array_unref(lane->winners);
  return NULL;
}

void
waylay_ambush_fill(WaylayAmbush *ambush, GCancellable *cancellable)
{
  g_autoptr(WaylayRules) rules = NULL;
  g_autoptr(WaylayFlood) steps_to_target = NULL;
  GThread *threads[N_LANES];
  Lane lanes[N_LANES];

  ambush->n_free = (guint)waylay_grid_census(ambush->scenario->grid).free;
  rules = waylay_rules_new(ambush->scenario, cancellable);
  if (rules == NULL)
    return;
  steps_to_target = waylay_flood_new(rules->graph, WAYLAY_METRIC_STEPS, cancellable);
  waylay_flood_add_root(steps_to_target, rules->scenario->target);
  waylay_flood_fill(steps_to_target, G_MAXUINT);

  for (int i = 0; i < N_LANES; i++) {
    lanes[i] = (Lane){.ambush = ambush,
                      .rules = rules,
                      .steps_to_target = steps_to_target,
                      .cancellable = cancellable,
                      .first_row = i};
    threads[i] = g_thread_new("ambush", run_lane, &lanes[i]);
  }
  for (int i = 0; i < N_LANES; i++)
    g_thread_join(threads[i]);
}

WaylayAmbushMark
waylay_ambush_get(const WaylayAmbush *ambush, WaylayCell cell)
{
  return atomic_load_explicit(&ambush->marks[waylay_grid_index(ambush->scenario->grid, cell)],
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
