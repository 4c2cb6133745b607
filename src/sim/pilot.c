#include "sim/pilot.h"

#include "search/search.h"
#include "sim/tick.h"

#include <glib/gi18n.h>

/* A pilot either follows a schedule that was fixed at the start, or searches on every tick. */
struct WaylayPilot {
  WaylayRules *rules;
  GCancellable *cancellable;
  GArray *schedule;
  WaylaySearch *search;
  GArray *route; /* the last one found: the view and the next tick both ask for it */
  guint route_tick;
};

GArray *
waylay_pilot_schedule_direct(const WaylayRules *rules, const WaylayWorld *world,
                             GCancellable *cancellable)
{
  g_autoptr(WaylayAtlas) atlas = waylay_atlas_new(rules->graph, 0, cancellable);
  g_autoptr(GArray) route = waylay_cells_new();
  WaylayDirection step = WAYLAY_WAIT;
  WaylayCell cell = world->hero;

  do {
    cell = waylay_cell_step(cell, step);
    g_array_append_val(route, cell);
    step = waylay_atlas_step_toward(atlas, cell, rules->scenario->target);
  } while (step != WAYLAY_WAIT);
  return waylay_rules_schedule(rules, route, (guint)world->hero_rest);
}

WaylayPilot *
waylay_pilot_new(WaylayRules *rules, WaylayStrategy strategy, GArray *escape,
                 GCancellable *cancellable)
{
  WaylayPilot *pilot = g_new0(WaylayPilot, 1);

  pilot->rules = waylay_rules_ref(rules);
  g_set_object(&pilot->cancellable, cancellable);
  if (strategy == WAYLAY_STRATEGY_DIRECT) {
    WaylayWorld start;

    waylay_world_init(&start, rules);
    pilot->schedule = waylay_pilot_schedule_direct(rules, &start, cancellable);
  } else if (strategy == WAYLAY_STRATEGY_OUTWIT && escape != NULL) {
    pilot->schedule = g_array_ref(escape);
  } else {
    pilot->search = waylay_search_new(
        rules->graph,
        strategy == WAYLAY_STRATEGY_CLASSIC ? WAYLAY_ALGORITHM_CLASSIC : WAYLAY_ALGORITHM_CAUTIOUS,
        NULL);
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

static GArray *
search_route(WaylayPilot *pilot, const WaylayWorld *world, guint tick)
{
  const WaylayScenario *scenario = pilot->rules->scenario;
  WaylayQuery query = waylay_query_between(world->hero, scenario->target);
  WaylayCell enemies[WAYLAY_MAX_ENEMIES];

  if (pilot->route != NULL && pilot->route_tick == tick)
    return pilot->route;

  for (guint i = 0; i < scenario->n_enemies; i++)
    enemies[i] = world->enemies[i].cell;
  query.avoidance =
      (WaylayAvoidance){enemies, scenario->n_enemies, scenario->radius, scenario->weight};
  waylay_search_start(pilot->search, &query, NULL);

  g_clear_pointer(&pilot->route, g_array_unref);
  pilot->route = waylay_search_finish(pilot->search, pilot->cancellable)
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

static const char *const strategy_words[WAYLAY_N_STRATEGIES][2] = {
    {N_("Direct"), N_("Takes the shortest route and ignores enemies.")},
    {N_("Classic"), N_("The tutorial formula. It often gets caught.")},
    {N_("Cautious"), N_("Pays extra for every step near an enemy.")},
    {N_("Outwit"), N_("Foresees the enemies and escapes if it can.")},
};

const char *
waylay_strategy_title(WaylayStrategy strategy)
{
  return _(strategy_words[strategy][0]);
}

const char *
waylay_strategy_summary(WaylayStrategy strategy)
{
  return _(strategy_words[strategy][1]);
}
