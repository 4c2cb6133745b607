#include "solve/ladder.h"
#include "solve/methods.h"

#include <math.h>

/* Where a flood is only a step on the way, it gets this part of the budget. */
#define SIDE_SHARE 16

gboolean
waylay_method_timeline_applies(const WaylayAttempt *attempt)
{
  const WaylayLevel *level = attempt->rules->level;

  return waylay_attempt_may_use(attempt, WAYLAY_METHOD_TIMELINE) &&
         (level->n_enemies == 0 || waylay_enemy_set_scripted(level).length > 0);
}

static gboolean
is_refutation(WaylayFloodStatus status)
{
  return status == WAYLAY_FLOOD_NEVER || status == WAYLAY_FLOOD_LATE;
}

void
waylay_method_timeline(WaylayAttempt *attempt)
{
  const WaylayLevel *level = attempt->rules->level;
  const WaylayEnemySet scripted = waylay_enemy_set_scripted(level);
  const guint64 left = waylay_attempt_left(attempt).states;
  const WaylayClimb climb =
      waylay_ladder_climb(attempt, &scripted, level->stealth,
                          scripted.length == level->n_enemies ? left - left / 4 : left / 4);

  if (g_cancellable_is_cancelled(attempt->cancellable))
    return;
  if (is_refutation(climb.status)) {
    waylay_attempt_refute(attempt, WAYLAY_METHOD_TIMELINE, &climb.blockers,
                          climb.status == WAYLAY_FLOOD_NEVER);
    return;
  }
  waylay_attempt_bound_ticks(attempt, climb.at_least);
  waylay_attempt_bound(attempt, climb.ceiling);
}

static gboolean
is_wary(const WaylayLevel *level, const WaylayEntity *enemy)
{
  return !waylay_level_is_scripted(level, enemy) &&
         !waylay_entity_has_trait(enemy, WAYLAY_TRAIT_HUNTS);
}

/* All but those that hunt the hero, or are already after it. */
static WaylayEnemySet
list_unaware(const WaylayAttempt *attempt)
{
  const WaylayLevel *level = attempt->rules->level;
  WaylayEnemySet set = {0};

  for (guint i = 0; i < level->n_enemies; i++)
    if (!waylay_entity_has_trait(&level->enemies[i], WAYLAY_TRAIT_HUNTS) &&
        attempt->start->enemies[i].state == 0)
      waylay_enemy_set_add(&set, i);
  return set;
}

gboolean
waylay_method_sneak_applies(const WaylayAttempt *attempt)
{
  return waylay_attempt_may_use(attempt, WAYLAY_METHOD_TIMELINE) &&
         list_unaware(attempt).length > waylay_enemy_set_scripted(attempt->rules->level).length;
}

/* The most steps that can lie between a guard and a cell that it sees. A clear line crosses only
 * cells that can be walked, unless it crosses water. */
static guint
steps_in_sight(const WaylayLevel *level)
{
  int sight = 0;
  int steps = 0;

  if (waylay_grid_census(level->grid).water > 0)
    return G_MAXUINT;
  for (guint i = 0; i < level->n_enemies; i++)
    if (is_wary(level, &level->enemies[i]))
      sight = MAX(sight, level->enemies[i].sight);
  for (int across = 0; across <= sight; across++)
    steps = MAX(steps, across + (int)sqrt(sight * sight - across * across));
  return (guint)steps;
}

/* An escape with a wider berth than any guard's sight is never seen. So what the flood shows of
 * those ranks holds for all escapes. */
void
waylay_method_sneak(WaylayAttempt *attempt)
{
  const WaylayEnemySet unaware = list_unaware(attempt);
  const guint in_sight = steps_in_sight(attempt->rules->level);
  const WaylayClimb climb = waylay_ladder_climb(attempt, &unaware, TRUE,
                                                waylay_attempt_left(attempt).states / SIDE_SHARE);

  if (g_cancellable_is_cancelled(attempt->cancellable))
    return;
  if (is_refutation(climb.status) && in_sight < attempt->lowest_rank)
    waylay_attempt_refute(attempt, WAYLAY_METHOD_TIMELINE, &climb.blockers,
                          climb.status == WAYLAY_FLOOD_NEVER);
  else if (is_refutation(climb.status) || climb.ceiling.rank <= in_sight)
    waylay_attempt_bound(attempt, (WaylayMerit){in_sight, 0});
  else
    waylay_attempt_bound(attempt, climb.ceiling);
}
