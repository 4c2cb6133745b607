/* A level as it was drawn: the map, the rules of play and the entities, each where it starts.
 *
 * A level is reference counted and never changes once it is shared, so runs, threads and the undo
 * history hold it freely. To change one, change a copy: that is cheap, since it shares the grid. */
#pragma once

#include "core/entity.h"

typedef struct {
  WaylayGrid *grid;
  WaylayDiagonal diagonal;
  int reach;
  gboolean stealth;

  guint n_entities;
  const WaylayEntity *entities; /* in the order of their ids */

  /* Parts of that same array. */
  const WaylayEntity *hero;
  const WaylayEntity *target;
  const WaylayEntity *enemies;
  const WaylayEntity *keys;
  const WaylayEntity *doors;
  const WaylayEntity *loot;
  guint n_enemies;
  guint n_keys;
  guint n_doors;
  guint n_loot;

  GArray *store; /* private */
  gatomicrefcount references;
} WaylayLevel;

/* The locks that a level's keys and doors name, each spelt as it is first met. A lock is known by
 * its position here. The names belong to the level. */
typedef struct {
  guint n_locks;
  const char *names[WAYLAY_MAX_LOCKS];
} WaylayLocks;

/* Default rules on @grid, with no enemies, and the hero and target yet to be moved from (0, 0). */
WaylayLevel *waylay_level_new(WaylayGrid *grid);
WaylayLevel *waylay_level_copy(const WaylayLevel *level);
WaylayLevel *waylay_level_ref(const WaylayLevel *level);
void waylay_level_unref(const WaylayLevel *level);
gboolean waylay_level_is_shared(const WaylayLevel *level);

gboolean waylay_level_equal(const WaylayLevel *a, const WaylayLevel *b);
gboolean waylay_entity_equal(const WaylayEntity *a, const WaylayEntity *b);

/* NULL if there is none. */
const WaylayEntity *waylay_level_find(const WaylayLevel *level, WaylayId id);

/* The position of @id in @level->enemies, which is its position in a world too; or -1. */
int waylay_level_enemy_index(const WaylayLevel *level, WaylayId id);

/* Translated: "Hero", "Enemy 7", or just "Enemy" for the only one. */
char *waylay_level_name(const WaylayLevel *level, WaylayId id);

/* The same, but "Guard 7" for an enemy. */
char *waylay_level_name_by_kind(const WaylayLevel *level, WaylayId id);

/* Fails if there are too many locks, with the first entity past the limit in @offender, which may
 * be NULL. */
gboolean waylay_level_list_locks(const WaylayLevel *level, WaylayLocks *locks, WaylayId *offender,
                                 GError **error);

/* The position of the lock called @name, or -1. */
int waylay_locks_find(const WaylayLocks *locks, const char *name);

/* Whether it can be played: every entity and stop on a free cell, and no lock too many. The error
 * names the first entity at fault. */
gboolean waylay_level_check(const WaylayLevel *level, GError **error);

/* Whether nothing that the hero does can change the moves of @enemy. */
static inline gboolean
waylay_level_is_scripted(const WaylayLevel *level, const WaylayEntity *enemy)
{
  return !waylay_entity_has_trait(enemy, WAYLAY_TRAIT_HUNTS) &&
         (level->stealth || !waylay_entity_has_trait(enemy, WAYLAY_TRAIT_SEES));
}

/* The rest change a level that is not shared. Adding or removing an entity moves the others in
 * memory, so hold on to ids, not pointers. */

void waylay_level_set_grid(WaylayLevel *level, WaylayGrid *grid);

/* The grid, copied first if another level has it too. */
WaylayGrid *waylay_level_edit_grid(WaylayLevel *level);

/* @id must exist. Its route and lock are set with the two functions below. */
WaylayEntity *waylay_level_edit(WaylayLevel *level, WaylayId id);
void waylay_entity_set_route(WaylayEntity *entity, WaylayRoute *route);
void waylay_entity_set_lock(WaylayEntity *entity, const char *lock);

/* These add an enemy, key, door or loot, or fail at the limit of its type. The first has default
 * settings and the next number; the second the free number in @id; the third the next number and
 * all else from @model, which may be of this level. */
WaylayEntity *waylay_level_add(WaylayLevel *level, WaylayEntityType type, WaylayCell cell,
                               GError **error);
WaylayEntity *waylay_level_add_as(WaylayLevel *level, WaylayId id, WaylayCell cell, GError **error);
WaylayEntity *waylay_level_add_like(WaylayLevel *level, const WaylayEntity *model, GError **error);

/* Any but the hero and the target. */
void waylay_level_remove(WaylayLevel *level, WaylayId id);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WaylayLevel, waylay_level_unref)
