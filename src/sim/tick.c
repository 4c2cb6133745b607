#include "sim/tick.h"

#include "sim/agent.h"

const char *const waylay_outcome_names[] = {"running",   "arrived",  "caught",
                                            "stalemate", "no-route", "seen"};

static inline WaylayTickResult
judge(const WaylayRules *rules, WaylayDistanceCache *distances, const WaylayWorld *world,
      guint horizon)
{
  const WaylayLevel *level = rules->level;
  WaylayTickResult result = {WAYLAY_OUTCOME_RUNNING, horizon, 0};

  for (guint i = 0; i < level->n_enemies; i++) {
    result.nearest = waylay_distance_cache_distance(distances, world->hero, world->enemies[i].cell,
                                                    result.nearest);
    if (result.nearest <= (guint)level->reach && result.outcome == WAYLAY_OUTCOME_RUNNING)
      result = (WaylayTickResult){WAYLAY_OUTCOME_CAUGHT, result.nearest, i};
  }
  if (result.outcome != WAYLAY_OUTCOME_RUNNING)
    return result;

  for (guint i = 0; level->stealth && i < level->n_enemies; i++)
    if (waylay_agent_sees(rules, i, &world->enemies[i], world->hero))
      return (WaylayTickResult){WAYLAY_OUTCOME_SEEN, result.nearest, i};
  if (waylay_rules_is_goal(rules, world->hero, world->held))
    result.outcome = WAYLAY_OUTCOME_ARRIVED;
  return result;
}

WaylayTickResult
waylay_tick_assess(const WaylayRules *rules, WaylayDistanceCache *distances,
                   const WaylayWorld *world, guint horizon)
{
  WaylayTickResult result = judge(rules, distances, world, horizon);

  if (result.outcome == WAYLAY_OUTCOME_RUNNING && rules->quickest == WAYLAY_UNREACHED)
    result.outcome = WAYLAY_OUTCOME_NO_ROUTE;
  return result;
}

static inline void
move_hero(const WaylayRules *rules, WaylayWorld *world, WaylayDirection step)
{
  if (world->hero_rest > 0) {
    world->hero_rest--;
  } else if (step != WAYLAY_WAIT) {
    g_return_if_fail(waylay_rules_hero_moves(rules, world->hero, world->held) & WAYLAY_MOVE(step));

    world->hero = waylay_cell_step(world->hero, step);
    world->hero_rest = waylay_rules_step_ticks(rules, rules->level->hero->pace, world->hero) - 1;
    world->held = waylay_rules_pick_up(rules, world->hero, world->held);
  }
}

WaylayTickResult
waylay_tick(const WaylayRules *rules, WaylayDistanceCache *distances, WaylayWorld *world,
            WaylayDirection step, guint horizon)
{
  WaylayTickResult halfway;

  move_hero(rules, world, step);
  halfway = judge(rules, distances, world, horizon);
  if (halfway.outcome != WAYLAY_OUTCOME_RUNNING)
    return halfway;

  for (guint i = 0; i < rules->level->n_enemies; i++)
    waylay_agent_take_turn(rules, distances, i, &world->enemies[i], &world->hero);
  return judge(rules, distances, world, halfway.nearest);
}

WaylayDirection
waylay_schedule_step(const GArray *schedule, guint tick)
{
  if (tick + 1 >= schedule->len)
    return WAYLAY_WAIT;
  return waylay_direction_between(g_array_index(schedule, WaylayCell, tick),
                                  g_array_index(schedule, WaylayCell, tick + 1));
}
