#include "sim/agent.h"

#include "sim/sight.h"

static inline WaylayAgent
agent_for(const WaylayRules *rules, WaylayAtlas *atlas, WaylayWorld *world, guint number)
{
  const WaylayEnemySpec *spec = &rules->scenario->enemies[number];
  WaylayEnemy *enemy = &world->enemies[number];

  return (WaylayAgent){
      .enemy = enemy,
      .spec = spec,
      .hero = world->hero,
      .sees_hero = rules->kinds[number]->has_sight &&
                   waylay_sight_reaches(rules->graph->grid, enemy->cell, world->hero, spec->sight),
      .rules = rules,
      .atlas = atlas,
      .number = number,
  };
}

void
waylay_agent_start(const WaylayRules *rules, WaylayWorld *world, guint number)
{
  WaylayAgent agent = agent_for(rules, NULL, world, number);

  agent.enemy->state = waylay_machine_start(rules->kinds[number]->states, &agent);
}

void
waylay_agent_take_turn(const WaylayRules *rules, WaylayAtlas *atlas, WaylayWorld *world,
                       guint number)
{
  WaylayEnemy *enemy = &world->enemies[number];
  WaylayAgent agent;

  if (enemy->rest > 0) {
    enemy->rest--;
    return;
  }
  agent = agent_for(rules, atlas, world, number);
  enemy->state = waylay_machine_step(rules->kinds[number]->states, enemy->state, &agent);
}

gboolean
waylay_agent_can_step(const WaylayAgent *agent, WaylayDirection direction)
{
  return (waylay_rules_moves(agent->rules, agent->enemy->cell) & WAYLAY_MOVE(direction)) != 0;
}

void
waylay_agent_step(WaylayAgent *agent, WaylayDirection direction)
{
  WaylayEnemy *enemy = agent->enemy;

  if (direction == WAYLAY_WAIT)
    return;
  g_return_if_fail(waylay_agent_can_step(agent, direction));

  enemy->cell = waylay_cell_step(enemy->cell, direction);
  enemy->rest = waylay_rules_step_ticks(agent->rules, agent->spec->pace, enemy->cell) - 1;
}

WaylayDirection
waylay_agent_way_to(const WaylayAgent *agent, WaylayCell cell)
{
  return waylay_atlas_step_toward(agent->atlas, agent->enemy->cell, cell);
}

static gboolean
can_reach_target(const WaylayRules *rules, WaylayCell cell)
{
  return waylay_flood_get(rules->to_target, waylay_grid_index(rules->graph->grid, cell)) !=
         WAYLAY_UNREACHED;
}

WaylayDirection
waylay_agent_way_to_hero(const WaylayAgent *agent)
{
  /* Spares a walled-off enemy from flooding the whole map on every tick to learn that again. */
  if (!can_reach_target(agent->rules, agent->enemy->cell) &&
      can_reach_target(agent->rules, agent->hero))
    return WAYLAY_WAIT;
  return waylay_atlas_pursue(agent->atlas, agent->number, agent->enemy->cell, agent->hero);
}
