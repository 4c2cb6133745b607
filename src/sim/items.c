#include "sim/items.h"

/* Slot 0 is the empty cell. A door takes one for itself and each neighbour. */
G_STATIC_ASSERT(1 + 9 * WAYLAY_MAX_DOORS + WAYLAY_MAX_KEYS + WAYLAY_MAX_LOOT <= G_MAXUINT16);

static WaylayItemCell *
claim_cell(WaylayItems *items, WaylayCell cell)
{
  guint16 *slot = &items->slots[waylay_grid_index(items->level->grid, cell)];

  if (*slot == 0) {
    *slot = (guint16)items->cells->len;
    g_array_set_size(items->cells, *slot + 1);
  }
  return &g_array_index(items->cells, WaylayItemCell, *slot);
}

static void
add_item(WaylayItems *items, const WaylayEntity *item)
{
  const WaylayHeld bit = waylay_items_bit_of(items, item);

  if (waylay_id_type(item->id) != WAYLAY_ENTITY_DOOR) {
    claim_cell(items, item->cell)->gives |= bit;
    return;
  }
  items->door_locks |= bit;
  claim_cell(items, item->cell)->needs |= bit;
  for (WaylayDirection direction = 0; direction < WAYLAY_N_DIRECTIONS; direction++)
    claim_cell(items, waylay_cell_step(item->cell, direction))->is_by_door = TRUE;
}

WaylayItems *
waylay_items_new(const WaylayLevel *level)
{
  const WaylayEntity *end = level->entities + level->n_entities;
  WaylayItems *items = g_new0(WaylayItems, 1);

  items->level = waylay_level_ref(level);
  items->all_loot = WAYLAY_HELD_LOOT(level->n_loot) - WAYLAY_HELD_LOOT(0);
  waylay_level_list_locks(level, &items->locks, NULL, NULL);
  if (level->keys == end)
    return items;

  items->slots = g_new0(guint16, waylay_grid_n_indices(level->grid));
  items->cells = g_array_set_size(g_array_new(FALSE, TRUE, sizeof(WaylayItemCell)), 1);
  for (const WaylayEntity *item = level->keys; item < end; item++)
    add_item(items, item);
  return items;
}

void
waylay_items_free(WaylayItems *items)
{
  g_clear_pointer(&items->cells, g_array_unref);
  g_free(items->slots);
  waylay_level_unref(items->level);
  g_free(items);
}

static WaylayHeld
bit_among(const WaylayLevel *level, const WaylayLocks *locks, const WaylayEntity *item)
{
  if (waylay_id_type(item->id) == WAYLAY_ENTITY_LOOT)
    return WAYLAY_HELD_LOOT(waylay_level_find(level, item->id) - level->loot);
  return WAYLAY_HELD_LOCK(MAX(waylay_locks_find(locks, item->lock), 0));
}

WaylayHeld
waylay_held_bit(const WaylayLevel *level, const WaylayEntity *item)
{
  WaylayLocks locks;

  waylay_level_list_locks(level, &locks, NULL, NULL);
  return bit_among(level, &locks, item);
}

WaylayHeld
waylay_items_bit_of(const WaylayItems *items, const WaylayEntity *item)
{
  return bit_among(items->level, &items->locks, item);
}

WaylayMoves
waylay_items_bar_moves(const WaylayItems *items, WaylayIndex index, WaylayHeld held,
                       WaylayMoves moves)
{
  const WaylayGrid *grid = items->level->grid;
  WaylayMoves free_neighbours = 0;

  if (!waylay_items_at(items, index).is_by_door)
    return moves;
  for (WaylayDirection direction = 0; direction < WAYLAY_N_DIRECTIONS; direction++) {
    const WaylayCell delta = waylay_cell_step((WaylayCell){0, 0}, direction);
    const WaylayIndex next = index + (WaylayIndex)(delta.y * grid->stride + delta.x);

    if (waylay_ground_is_free(grid->ground[next]) &&
        (waylay_items_at(items, next).needs & ~held) == 0)
      free_neighbours |= WAYLAY_MOVE(direction);
  }
  return waylay_moves_among(free_neighbours, items->level->diagonal);
}

WaylayGrid *
waylay_items_shut_doors(const WaylayItems *items, WaylayHeld held, WaylayCell stands)
{
  const WaylayLevel *level = items->level;
  WaylayGrid *grid = waylay_grid_ref(level->grid);

  for (guint i = 0; i < level->n_doors; i++) {
    const WaylayCell cell = level->doors[i].cell;

    if ((waylay_items_at(items, waylay_grid_index(grid, cell)).needs & ~held) == 0 ||
        waylay_cell_equal(cell, stands))
      continue;
    waylay_grid_unshare(&grid);
    waylay_grid_set(grid, cell, WAYLAY_WALL);
  }
  return grid;
}
