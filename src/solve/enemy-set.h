/* Some of a level's enemies. Enemies never affect one another, so whatever a few of them forbid,
 * all of them do. */
#pragma once

#include "sim/world.h"

typedef struct {
  guint length;
  guint8 positions[WAYLAY_MAX_ENEMIES]; /* in the level, ascending */
} WaylayEnemySet;

G_STATIC_ASSERT(WAYLAY_MAX_ENEMIES <= G_MAXUINT8 + 1);

WaylayEnemySet waylay_enemy_set_all(const WaylayLevel *level);
WaylayEnemySet waylay_enemy_set_scripted(const WaylayLevel *level);

/* @position must not be in it yet. */
void waylay_enemy_set_add(WaylayEnemySet *set, guint position);
gboolean waylay_enemy_set_equal(const WaylayEnemySet *a, const WaylayEnemySet *b);

/* A GArray of WaylayId. */
GArray *waylay_enemy_set_dup_ids(const WaylayEnemySet *set, const WaylayLevel *level);

/* @rules with no other enemies, and @world as it stands under them in @reduced, which may be @world
 * itself. */
WaylayRules *waylay_enemy_set_isolate(const WaylayEnemySet *set, const WaylayRules *rules,
                                      const WaylayWorld *world, WaylayWorld *reduced);
