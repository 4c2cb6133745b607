#include "sim/tick.h"

#include "sim/agent.h"

const char *const waylay_outcome_names[] = {"running", "arrived", "caught", "stalemate",
                                            "no-route"};

static inline WaylayTickResult
judge(const WaylayRules *rules, WaylayAtlas *atlas, const WaylayWorld *world, guint horizon)
{
  const WaylayScenario *scenario = rules->scenario;
  guint nearest = horizon;

  for (guint i = 0; i < scenario->n_enemies; i++)
    nearest = waylay_atlas_distance(atlas, world->hero, world->enemies[i].cell, nearest);

  if (nearest <= (guint)scenario->reach)
    return (WaylayTickResult){WAYLAY_OUTCOME_CAUGHT, nearest};
  if (waylay_cell_equal(world->hero, scenario->target))
    return (WaylayTickResult){WAYLAY_OUTCOME_ARRIVED, nearest};
  return (WaylayTickResult){WAYLAY_OUTCOME_RUNNING, nearest};
}

WaylayTickResult
waylay_tick_assess(const WaylayRules *rules, WaylayAtlas *atlas, const WaylayWorld *world,
                   guint horizon)
{
  WaylayTickResult result = judge(rules, atlas, world, horizon);

  if (result.outcome == WAYLAY_OUTCOME_RUNNING &&
      waylay_rules_ticks_to_target(rules, world->hero) == WAYLAY_UNREACHED)
    result.outcome = WAYLAY_OUTCOME_NO_ROUTE;
  return result;
}

static inline void
move_hero(const WaylayRules *rules, WaylayWorld *world, WaylayDirection step)
{
  if (world->hero_rest > 0) {
    world->hero_rest--;
  } else if (step != WAYLAY_WAIT) {
    g_return_if_fail(waylay_rules_moves(rules, world->hero) & WAYLAY_MOVE(step));

    world->hero = waylay_cell_step(world->hero, step);
    world->hero_rest = waylay_rules_step_ticks(rules, rules->scenario->hero_pace, world->hero) - 1;
  }
}

WaylayTickResult
waylay_tick(const WaylayRules *rules, WaylayAtlas *atlas, WaylayWorld *world, WaylayDirection step,
            guint horizon)
{
  WaylayTickResult halfway;

  move_hero(rules, world, step);
  halfway = judge(rules, atlas, world, horizon);
  if (halfway.outcome != WAYLAY_OUTCOME_RUNNING)
    return halfway;

  for (guint i = 0; i < rules->scenario->n_enemies; i++)
    waylay_agent_take_turn(rules, atlas, world, i);
  return judge(rules, atlas, world, halfway.nearest);
}

WaylayDirection
waylay_schedule_step(const GArray *schedule, guint tick)
{
  if (tick + 1 >= schedule->len)
    return WAYLAY_WAIT;
  return waylay_direction_between(g_array_index(schedule, WaylayCell, tick),
                                  g_array_index(schedule, WaylayCell, tick + 1));
}
