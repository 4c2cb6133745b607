/* Keys, doors and loot as the hero meets them. They never change, so threads share them. */
#pragma once

#include "core/level.h"

/* What the hero holds: a bit for each of the level's locks, then one for each piece of loot. */
typedef guint32 WaylayHeld;
#define WAYLAY_HELD_LOCK(lock) ((WaylayHeld)1 << (lock))
#define WAYLAY_HELD_LOOT(loot) ((WaylayHeld)1 << (WAYLAY_MAX_LOCKS + (loot)))
#define WAYLAY_HELD_ALL_LOCKS (WAYLAY_HELD_LOCK(WAYLAY_MAX_LOCKS) - 1)

/* The bit that a key or loot of @level gives, or that a door needs. */
WaylayHeld waylay_held_bit(const WaylayLevel *level, const WaylayEntity *item);

typedef struct {
  WaylayHeld gives; /* to a hero that stands here */
  WaylayHeld needs; /* before it can step here */
  gboolean is_by_door;
} WaylayItemCell;

typedef struct {
  WaylayLevel *level;
  WaylayLocks locks;
  WaylayHeld all_loot;
  WaylayHeld door_locks; /* the locks that some door has */

  guint16 *slots; /* private; NULL on a level with no items */
  GArray *cells;
} WaylayItems;

/* @level must have passed waylay_level_check(). */
WaylayItems *waylay_items_new(const WaylayLevel *level);
void waylay_items_free(WaylayItems *items);

/* As waylay_held_bit(), but quicker. */
WaylayHeld waylay_items_bit_of(const WaylayItems *items, const WaylayEntity *item);

/* The steps out of @index for a hero with @held, given those that it would have with no doors. */
WaylayMoves waylay_items_bar_moves(const WaylayItems *items, WaylayIndex index, WaylayHeld held,
                                   WaylayMoves moves);

/* The map as a hero with @held meets it: a wall for each door that it cannot open, but for one
 * that it @stands in. */
WaylayGrid *waylay_items_shut_doors(const WaylayItems *items, WaylayHeld held, WaylayCell stands);

static inline gboolean
waylay_items_exist(const WaylayItems *items)
{
  return items->slots != NULL;
}

static inline WaylayItemCell
waylay_items_at(const WaylayItems *items, WaylayIndex index)
{
  return items->slots != NULL ? g_array_index(items->cells, WaylayItemCell, items->slots[index])
                              : (WaylayItemCell){0};
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WaylayItems, waylay_items_free)
