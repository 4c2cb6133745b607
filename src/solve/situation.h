/* What the hero has to deal with just now. Worlds that differ only in far-off enemies share a
 * situation, so a search that favours new situations does not try one dodge a thousand times. */
#pragma once

#include "sim/world.h"

typedef struct {
  guint64 nearby;   /* a hash of the enemies that are close by, or hunting */
  guint n_pursuers; /* those of them that have left their beat, or never had one */
  guint n_hunters;  /* those that never had one */
  guint nearest;    /* the Manhattan distance of the closest, or G_MAXUINT */
} WaylaySituation;

/* An enemy can matter from this many cells outside its sight or the berth. */
#define WAYLAY_SITUATION_SLACK 2

static inline guint64
waylay_hash_mix(guint64 hash, guint64 value)
{
  hash = (hash ^ value) * G_GUINT64_CONSTANT(0x9E3779B97F4A7C15);
  return hash ^ hash >> 29;
}

static inline WaylaySituation
waylay_situation_of(const WaylayLevel *level, const WaylayWorld *world, guint berth)
{
  WaylaySituation situation = {.nearest = G_MAXUINT};

  for (guint i = 0; i < level->n_enemies; i++) {
    const WaylayEnemy *enemy = &world->enemies[i];
    const int distance = ABS(enemy->cell.x - world->hero.x) + ABS(enemy->cell.y - world->hero.y);
    const gboolean hunts = (waylay_kind_traits[level->enemies[i].kind] & WAYLAY_TRAIT_HUNTS) != 0;

    if (!hunts && distance > MAX(level->enemies[i].sight, (int)berth) + WAYLAY_SITUATION_SLACK)
      continue;
    situation.nearby = waylay_hash_mix(situation.nearby,
                                       (guint64)enemy->cell.x << 48 | (guint64)enemy->cell.y << 32 |
                                           (guint)enemy->rest << 8 | enemy->state);
    situation.n_pursuers += hunts || enemy->state != 0;
    situation.n_hunters += hunts;
    situation.nearest = MIN(situation.nearest, (guint)distance);
  }
  return situation;
}
