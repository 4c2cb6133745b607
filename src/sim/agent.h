/* An enemy's turn. */
#pragma once

#include "field/distance-cache.h"
#include "sim/world.h"

/* @entity at tick 0. */
WaylayEnemy waylay_agent_start(const WaylayEntity *entity);

/* Lets @enemy, which is at position @number in the level, rest, or decide and move. @hero is NULL
 * to play it as if there were no hero, which is how a scripted enemy always moves. */
void waylay_agent_take_turn(const WaylayRules *rules, WaylayDistanceCache *distances, guint number,
                            WaylayEnemy *enemy, const WaylayCell *hero);

/* Translated: "patrolling", "chasing" and so on. */
const char *waylay_agent_describe(const WaylayEntity *entity, const WaylayEnemy *enemy);

/* Whether the enemy at position @number sees someone on @cell. */
static inline gboolean
waylay_agent_sees(const WaylayRules *rules, guint number, const WaylayEnemy *enemy, WaylayCell cell)
{
  const WaylayEntity *entity = &rules->level->enemies[number];
  WaylayEye eye;

  if ((waylay_kind_traits[entity->kind] & WAYLAY_TRAIT_SEES) == 0)
    return FALSE;
  eye = waylay_enemy_eye(entity, enemy);
  return waylay_sight_sees(rules->sight, &eye, cell);
}
