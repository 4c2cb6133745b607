#include "sim/pilot.h"

#include "search/search.h"
#include "sim/tick.h"

/* A pilot either follows a schedule that was fixed at the start, or searches on every tick. */
struct WaylayPilot {
  WaylayRules *rules;
  WaylayPolicy policy;
  GCancellable *cancellable;
  GArray *schedule;

  WaylaySearch *search;
  guint doors;   /* the state of the doors that it was made for */
  GArray *route; /* the last one found: the view and the next tick both ask for it */
  guint route_tick;
};

/* The next item of the quickest tour that the hero still lacks, and after those the target. */
static WaylayCell
next_goal(const WaylayRules *rules, WaylayHeld held)
{
  const WaylayHeld wanted = (rules->items->all_loot | rules->items->door_locks) & ~held;

  for (guint i = 0; i < rules->tour->n_waypoints; i++)
    if ((rules->tour->waypoints[i].gives & wanted) != 0)
      return rules->tour->waypoints[i].cell;
  return rules->level->target->cell;
}

/* Differs whenever the hero's map does: with the locks shut to it, and while it stands in one. */
static guint
state_of_doors(const WaylayRules *rules, WaylayCell hero, WaylayHeld held)
{
  const WaylayHeld underfoot = waylay_items_at(rules->items, waylay_rules_index(rules, hero)).needs;

  return (rules->items->door_locks & ~held) << 1 | ((underfoot & ~held) != 0);
}

static WaylayGraph *
dup_hero_graph(const WaylayRules *rules, WaylayCell hero, WaylayHeld held)
{
  g_autoptr(WaylayGrid) grid = waylay_items_shut_doors(rules->items, held, hero);

  return grid == rules->items->level->grid ? waylay_graph_ref(rules->graph)
                                           : waylay_graph_new(grid, rules->level->diagonal);
}

GArray *
waylay_pilot_schedule_direct(const WaylayRules *rules, const WaylayWorld *world,
                             GCancellable *cancellable)
{
  g_autoptr(WaylayDistanceCache) distances = NULL;
  g_autoptr(GArray) route = waylay_cells_new();
  WaylayDirection step = WAYLAY_WAIT;
  WaylayCell cell = world->hero;
  WaylayHeld held = world->held;
  guint doors = 0;

  do {
    cell = waylay_cell_step(cell, step);
    held = waylay_rules_pick_up(rules, cell, held);
    g_array_append_val(route, cell);
    if (distances == NULL || doors != state_of_doors(rules, cell, held)) {
      g_autoptr(WaylayGraph) graph = dup_hero_graph(rules, cell, held);

      g_clear_pointer(&distances, waylay_distance_cache_free);
      distances = waylay_distance_cache_new(graph, 0, cancellable);
      doors = state_of_doors(rules, cell, held);
    }
    step = waylay_rules_is_goal(rules, cell, held) || rules->quickest == WAYLAY_UNREACHED
               ? WAYLAY_WAIT
               : waylay_distance_cache_step_toward(distances, cell, next_goal(rules, held));
  } while (step != WAYLAY_WAIT);
  return waylay_rules_schedule(rules, route, (guint)world->hero_rest);
}

WaylayPilot *
waylay_pilot_new(WaylayRules *rules, WaylayPolicy policy, GArray *escape, GCancellable *cancellable)
{
  WaylayPilot *pilot = g_new0(WaylayPilot, 1);

  pilot->rules = waylay_rules_ref(rules);
  pilot->policy = policy;
  g_set_object(&pilot->cancellable, cancellable);
  if (policy.strategy == WAYLAY_STRATEGY_DIRECT) {
    WaylayWorld start;

    waylay_world_init(&start, rules);
    pilot->schedule = waylay_pilot_schedule_direct(rules, &start, cancellable);
  } else if (policy.strategy == WAYLAY_STRATEGY_OUTWIT && escape != NULL) {
    pilot->schedule = g_array_ref(escape);
  }
  return pilot;
}

void
waylay_pilot_free(WaylayPilot *pilot)
{
  g_clear_pointer(&pilot->route, g_array_unref);
  g_clear_pointer(&pilot->search, waylay_search_free);
  g_clear_pointer(&pilot->schedule, g_array_unref);
  g_clear_object(&pilot->cancellable);
  waylay_rules_unref(pilot->rules);
  g_free(pilot);
}

/* Returns FALSE if the goal is a door that is shut to the hero. */
static gboolean
start_search(WaylayPilot *pilot, const WaylayWorld *world, WaylayCell *enemies)
{
  const WaylayRules *rules = pilot->rules;
  const guint doors = state_of_doors(rules, world->hero, world->held);
  WaylayQuery query = waylay_query_between(world->hero, next_goal(rules, world->held));

  if ((waylay_items_at(rules->items, waylay_rules_index(rules, query.to)).needs & ~world->held) !=
      0)
    return FALSE;
  if (pilot->search == NULL || pilot->doors != doors) {
    g_autoptr(WaylayGraph) graph = dup_hero_graph(rules, world->hero, world->held);
    const gboolean is_classic = pilot->policy.strategy == WAYLAY_STRATEGY_CLASSIC;

    g_clear_pointer(&pilot->search, waylay_search_free);
    pilot->search = waylay_search_new(
        graph, is_classic ? WAYLAY_ALGORITHM_CLASSIC : WAYLAY_ALGORITHM_CAUTIOUS, NULL);
    pilot->doors = doors;
  }
  for (guint i = 0; i < rules->level->n_enemies; i++)
    enemies[i] = world->enemies[i].cell;
  query.avoidance = (WaylayAvoidance){enemies, rules->level->n_enemies, pilot->policy.radius,
                                      pilot->policy.weight};
  waylay_search_start(pilot->search, &query, NULL);
  return TRUE;
}

static GArray *
search_route(WaylayPilot *pilot, const WaylayWorld *world, guint tick)
{
  WaylayCell enemies[WAYLAY_MAX_ENEMIES];

  if (pilot->route != NULL && pilot->route_tick == tick)
    return pilot->route;

  g_clear_pointer(&pilot->route, g_array_unref);
  pilot->route =
      start_search(pilot, world, enemies) && waylay_search_finish(pilot->search, pilot->cancellable)
          ? waylay_search_dup_route(pilot->search)
          : waylay_cells_new();
  pilot->route_tick = tick;
  return pilot->route;
}

WaylayDirection
waylay_pilot_choose(WaylayPilot *pilot, const WaylayWorld *world, guint tick)
{
  if (world->hero_rest > 0)
    return WAYLAY_WAIT;
  if (pilot->schedule != NULL)
    return waylay_schedule_step(pilot->schedule, tick);
  return waylay_schedule_step(search_route(pilot, world, tick), 0);
}

GArray *
waylay_pilot_dup_route(WaylayPilot *pilot, const WaylayWorld *world, guint tick)
{
  const GArray *schedule = pilot->schedule;

  if (schedule == NULL)
    return g_array_ref(search_route(pilot, world, tick));
  tick = MIN(tick, schedule->len - 1);
  return g_array_append_vals(waylay_cells_new(), &g_array_index(schedule, WaylayCell, tick),
                             schedule->len - tick);
}
