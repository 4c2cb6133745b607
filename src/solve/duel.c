/* A route that beat a chaser from one cell often beats one from the next, so those are replayed
 * first, and only until the hero is clearly ahead. The states of a search that failed are dead ends
 * for all later ones. */
#include "solve/duel.h"

#include "solve/state-search.h"

#define MAX_WINNERS 16

/* Less than in a solve: once the dead ends no longer fit, each search has to find them again. */
#define CACHE_SHARE 4

struct WaylayDuel {
  WaylayRules *rules;
  const guint16 *steps_to_target;
  WaylayBudget budget;
  GCancellable *cancellable;
  WaylayDistanceCache *distances;
  WaylayStateSearch *search;
  GPtrArray *winners; /* schedules, the latest to win first */
};

guint16 *
waylay_duel_measure(const WaylayRules *rules, GCancellable *cancellable)
{
  const gsize n_indices = waylay_grid_n_indices(rules->graph->grid);
  g_autoptr(WaylayFlood) flood = waylay_flood_new(rules->graph, WAYLAY_METRIC_STEPS, cancellable);
  guint16 *steps = g_new(guint16, n_indices);

  waylay_flood_add_root(flood, rules->level->target->cell);
  waylay_flood_fill(flood, G_MAXUINT16);
  waylay_flood_copy(flood, 0, n_indices, steps);
  return steps;
}

WaylayDuel *
waylay_duel_new(WaylayRules *rules, const guint16 *steps_to_target, GArray *direct,
                WaylayBudget budget, gsize max_bytes, GCancellable *cancellable)
{
  WaylayDuel *duel = g_new0(WaylayDuel, 1);

  duel->rules = waylay_rules_ref(rules);
  duel->budget = budget;
  duel->steps_to_target = steps_to_target;
  g_set_object(&duel->cancellable, cancellable);
  duel->distances =
      waylay_distance_cache_new_for_search(rules->graph, 1, max_bytes / CACHE_SHARE, cancellable);
  duel->search = waylay_state_search_new(rules, duel->distances,
                                         max_bytes - max_bytes / CACHE_SHARE, NULL, cancellable);
  duel->winners = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
  g_ptr_array_add(duel->winners, g_array_ref(direct));
  return duel;
}

void
waylay_duel_free(WaylayDuel *duel)
{
  g_ptr_array_unref(duel->winners);
  waylay_state_search_free(duel->search);
  waylay_distance_cache_free(duel->distances);
  g_clear_object(&duel->cancellable);
  waylay_rules_unref(duel->rules);
  g_free(duel);
}

static guint
narrowest_berth(const WaylayDuel *duel)
{
  return (guint)duel->rules->level->reach + 1;
}

static void
set_up(const WaylayDuel *duel, WaylayCell chaser, WaylayWorld *world)
{
  waylay_world_init(world, duel->rules);
  world->enemies[0].cell = chaser;
}

gboolean
waylay_duel_is_over(WaylayDuel *duel, WaylayCell chaser, guint *ticks)
{
  WaylayDistanceCache *distances = duel->distances;
  WaylayOutcome outcome;
  WaylayWorld world;

  set_up(duel, chaser, &world);
  outcome = waylay_tick_assess(duel->rules, distances, &world, narrowest_berth(duel)).outcome;
  if (outcome != WAYLAY_OUTCOME_RUNNING)
    *ticks = outcome == WAYLAY_OUTCOME_ARRIVED ? 0 : WAYLAY_DUEL_LOST;
  return outcome != WAYLAY_OUTCOME_RUNNING;
}

/* The tick at which a hero that begins with @schedule arrives, or WAYLAY_DUEL_LOST. */
static guint
replay(const WaylayDuel *duel, WaylayCell chaser, const GArray *schedule)
{
  const WaylayRules *rules = duel->rules;
  WaylayDistanceCache *distances = duel->distances;
  WaylayOutcome outcome = WAYLAY_OUTCOME_RUNNING;
  WaylayWorld world;
  guint tick = 0;

  set_up(duel, chaser, &world);
  for (; outcome == WAYLAY_OUTCOME_RUNNING && tick + 1 < schedule->len &&
         !g_cancellable_is_cancelled(duel->cancellable);
       tick++) {
    const guint ahead =
        waylay_rules_lower_bound(rules, world.hero, world.held) + (guint)world.hero_rest;
    const WaylayIndex index = waylay_grid_index(rules->graph->grid, world.enemies[0].cell);

    /* A chaser that is too far from the target to meet the hero there cannot do so on the way.
     * The bound is the hero's true time only where there is nothing to fetch or unlock. */
    if (!waylay_items_exist(rules->items) &&
        duel->steps_to_target[index] >= ahead + narrowest_berth(duel))
      return tick + ahead;
    outcome = waylay_tick(rules, distances, &world, waylay_schedule_step(schedule, tick),
                          narrowest_berth(duel))
                  .outcome;
  }
  return outcome == WAYLAY_OUTCOME_ARRIVED ? tick : WAYLAY_DUEL_LOST;
}

static guint
search(WaylayDuel *duel, WaylayCell chaser)
{
  const WaylayGoal any_escape = {narrowest_berth(duel), narrowest_berth(duel), G_MAXUINT, TRUE};
  const WaylayAllowance allowance = waylay_allowance_of(duel->budget);
  WaylayFinding found;
  WaylayWorld world;

  set_up(duel, chaser, &world);
  found = waylay_state_search_run(duel->search, &world, any_escape, allowance);
  if (found.schedule == NULL)
    return found.finished ? WAYLAY_DUEL_LOST : WAYLAY_DUEL_UNKNOWN;
  g_ptr_array_insert(duel->winners, 0, found.schedule);
  g_ptr_array_set_size(duel->winners, (int)MIN(duel->winners->len, MAX_WINNERS));
  return found.schedule->len - 1;
}

guint
waylay_duel_fight(WaylayDuel *duel, WaylayCell chaser)
{
  for (guint i = 0; i < duel->winners->len; i++) {
    const guint ticks = replay(duel, chaser, duel->winners->pdata[i]);

    if (ticks <= duel->rules->tick_limit) {
      g_ptr_array_insert(duel->winners, 0, g_ptr_array_steal_index(duel->winners, i));
      return ticks;
    }
  }
  return search(duel, chaser);
}
