#include "sim/agent.h"

#include "sim/behaviours.h"

#include <glib/gi18n.h>

WaylayEnemy
waylay_agent_start(const WaylayEntity *entity)
{
  return (WaylayEnemy){.cell = entity->cell,
                       .heading = entity->heading,
                       .facing = waylay_heading_direction(entity->heading)};
}

void
waylay_agent_take_turn(const WaylayRules *rules, WaylayDistanceCache *distances, guint number,
                       WaylayEnemy *enemy, const WaylayCell *hero)
{
  const WaylayEntity *entity = &rules->level->enemies[number];
  WaylayAgent agent;

  if (enemy->rest > 0) {
    enemy->rest--;
    return;
  }
  agent = (WaylayAgent){
      .enemy = enemy,
      .entity = entity,
      .hero = hero,
      .sees_hero = hero != NULL && waylay_agent_sees(rules, number, enemy, *hero),
      .rules = rules,
      .distances = distances,
      .number = number,
  };
  enemy->state = waylay_machine_step(waylay_behaviours[entity->kind], enemy->state, &agent);
}

const char *
waylay_agent_describe(const WaylayEntity *entity, const WaylayEnemy *enemy)
{
  return _(waylay_behaviours[entity->kind][enemy->state].name);
}
