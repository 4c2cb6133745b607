#include "sim/behaviours.h"

#include <glib/gi18n.h>

/* Where the facing can make no difference it is left alone, so that worlds which play alike
 * compare equal. */
static gboolean
minds_facing(const WaylayEntity *entity)
{
  return waylay_entity_get_route(entity) != NULL ||
         (entity->view < WAYLAY_MAX_VIEW && waylay_entity_has_trait(entity, WAYLAY_TRAIT_SEES));
}

/* Takes a legal step, or waits, at most once in a turn. */
static inline void
step(WaylayAgent *agent, WaylayDirection direction)
{
  WaylayEnemy *enemy = agent->enemy;

  if (direction == WAYLAY_WAIT)
    return;
  enemy->cell = waylay_cell_step(enemy->cell, direction);
  enemy->rest = waylay_rules_step_ticks(agent->rules, agent->entity->pace, enemy->cell) - 1;
  if (minds_facing(agent->entity))
    enemy->facing = direction;
}

static gboolean
is_joined_to_target(const WaylayRules *rules, WaylayCell cell)
{
  return waylay_flood_get(waylay_goal_estimate_to_target(rules->estimate),
                          waylay_rules_index(rules, cell)) != WAYLAY_UNREACHED;
}

/* Spares a walled-off enemy from flooding the whole map on every tick to learn that again. */
static gboolean
is_known_apart(const WaylayAgent *agent, WaylayCell cell)
{
  return is_joined_to_target(agent->rules, agent->enemy->cell) !=
         is_joined_to_target(agent->rules, cell);
}

static void
step_toward(WaylayAgent *agent, WaylayCell cell)
{
  if (!is_known_apart(agent, cell))
    step(agent, waylay_distance_cache_step_toward(agent->distances, agent->enemy->cell, cell));
}

static void
chase_hero(WaylayAgent *agent)
{
  if (agent->hero != NULL && !is_known_apart(agent, *agent->hero))
    step(agent, waylay_distance_cache_pursue(agent->distances, agent->number, agent->enemy->cell,
                                             *agent->hero));
}

static void
charge_hero(WaylayAgent *agent)
{
  const WaylayCell from = agent->enemy->cell;
  WaylayDirection best = WAYLAY_WAIT;

  if (agent->hero == NULL)
    return;
  for (guint moves = waylay_rules_enemy_moves(agent->rules, from); moves != 0;) {
    const WaylayDirection direction = waylay_moves_pop(&moves);

    if (waylay_cell_distance_squared(waylay_cell_step(from, direction), *agent->hero) <
        waylay_cell_distance_squared(waylay_cell_step(from, best), *agent->hero))
      best = direction;
  }
  step(agent, best);
}

static void
follow_heading(WaylayAgent *agent)
{
  WaylayEnemy *enemy = agent->enemy;
  const WaylayDirection ahead = waylay_heading_direction(enemy->heading);

  if (waylay_rules_enemy_moves(agent->rules, enemy->cell) & WAYLAY_MOVE(ahead)) {
    step(agent, ahead);
  } else {
    enemy->heading = waylay_heading_opposite(enemy->heading);
    enemy->facing = waylay_heading_direction(enemy->heading);
  }
}

static void
follow_route(WaylayAgent *agent, const WaylayRoute *route)
{
  WaylayEnemy *enemy = agent->enemy;

  for (guint passed = 0;; passed++) {
    const WaylayStop *stop = &route->stops[enemy->stop];

    if (!waylay_cell_equal(enemy->cell, stop->cell)) {
      step_toward(agent, stop->cell);
      return;
    }
    if (enemy->stood < stop->pause) {
      enemy->stood++;
      if (stop->facing != WAYLAY_NO_FACING)
        enemy->facing = stop->facing;
      return;
    }
    if (passed == route->n_stops)
      return;
    enemy->stop = (enemy->stop + 1) % route->n_stops;
    enemy->stood = 0;
  }
}

static void
walk_beat(WaylayAgent *agent)
{
  if (agent->entity->route != NULL)
    follow_route(agent, agent->entity->route);
  else
    follow_heading(agent);
}

enum {
  GUARD_PATROL,
  GUARD_CHASE,
  GUARD_RETURN
};

static guint
guard_after_patrol(const WaylayAgent *agent)
{
  return agent->sees_hero ? GUARD_CHASE : GUARD_PATROL;
}

static guint
guard_after_chase(const WaylayAgent *agent)
{
  return agent->sees_hero || agent->enemy->timer < agent->entity->patience ? GUARD_CHASE
                                                                           : GUARD_RETURN;
}

static guint
guard_after_return(const WaylayAgent *agent)
{
  if (agent->sees_hero)
    return GUARD_CHASE;
  return waylay_cell_equal(agent->enemy->cell, agent->enemy->post) ? GUARD_PATROL : GUARD_RETURN;
}

static void
guard_chase(WaylayAgent *agent)
{
  WaylayEnemy *enemy = agent->enemy;

  chase_hero(agent);
  /* Patience is in ticks, so the rest that follows this step counts too. */
  enemy->timer =
      agent->sees_hero ? 0 : MIN(enemy->timer + 1 + enemy->rest, agent->entity->patience);
}

static void
guard_return(WaylayAgent *agent)
{
  step_toward(agent, agent->enemy->post);
}

static void
leave_post(WaylayAgent *agent)
{
  agent->enemy->post = agent->enemy->cell;
  agent->enemy->stood = 0;
}

/* What no longer matters is cleared, so that worlds which play alike compare equal. */
static void
forget_post(WaylayAgent *agent)
{
  agent->enemy->post = (WaylayCell){0, 0};
}

static void
clear_timer(WaylayAgent *agent)
{
  agent->enemy->timer = 0;
}

static const WaylayState chaser_states[] = {{.name = N_("chasing"), .act = chase_hero}};
static const WaylayState charger_states[] = {{.name = N_("charging"), .act = charge_hero}};
static const WaylayState patrol_states[] = {{.name = N_("patrolling"), .act = walk_beat}};
static const WaylayState guard_states[] = {
    [GUARD_PATROL] = {N_("patrolling"), forget_post, walk_beat, guard_after_patrol, leave_post},
    [GUARD_CHASE] = {N_("chasing"), NULL, guard_chase, guard_after_chase, clear_timer},
    [GUARD_RETURN] = {N_("returning"), NULL, guard_return, guard_after_return, NULL},
};

const WaylayState *const waylay_behaviours[WAYLAY_N_KINDS] = {
    [WAYLAY_KIND_CHASER] = chaser_states,
    [WAYLAY_KIND_PATROL] = patrol_states,
    [WAYLAY_KIND_GUARD] = guard_states,
    [WAYLAY_KIND_CHARGER] = charger_states,
};
