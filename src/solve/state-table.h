/* The states of a state search. A state is the hero's move, what it holds, and a crowd: the
 * enemies' part of a packed world, which is kept once however many states share it.
 *
 * States are found through tiles of 4 by 4 cells, one for each crowd that the hero has met there.
 * So the moves out of one world mostly share a single look-up. */
#pragma once

#include "solve/states.h"

#define WAYLAY_TILE_SIDE 4U

/* A step onto @cell, or a wait on it, that the enemies have yet to answer. */
typedef struct {
  WaylayCell cell;
  guint ticks; /* that it takes */
  WaylayHeld held;
  guint32 crowd;
} WaylayMove;

typedef struct {
  guint32 place; /* private */
  guint32 parent;
  guint32 ticks;      /* the fewest known before its move; G_MAXUINT32 at first */
  guint16 held_back;  /* the berth that it keeps, if that was too narrow; or 0 */
  guint16 is_waiting; /* on the queue, and not played since it was put there */
} WaylaySearchState;

typedef struct {
  guint32 corner; /* with the move's ticks */
  WaylayHeld held;
  guint32 crowd;
  guint32 states[WAYLAY_TILE_SIDE * WAYLAY_TILE_SIDE]; /* each one's number plus 1, or 0 */
} WaylayTile;

typedef struct {
  WaylaySearchState *states;
  guint length;
  guint limit;

  const WaylayRules *rules; /* the rest is private */
  guint hero_words;         /* before the enemies', in a packed world */
  WaylayStates crowds;
  WaylayStates tiles;
} WaylayStateTable;

/* @rules must outlive it. Besides its states, @max_bytes covers @extra_bytes for each. */
void waylay_state_table_init(WaylayStateTable *table, const WaylayRules *rules, gsize max_bytes,
                             gsize extra_bytes);
void waylay_state_table_clear(WaylayStateTable *table);

/* Forgets all but the first @length states. Tiles and crowds are forgotten only with the last. */
void waylay_state_table_truncate(WaylayStateTable *table, guint length);
gboolean waylay_state_table_is_full(const WaylayStateTable *table);

/* These return WAYLAY_NO_STATE if there is no room for a new one. */
guint32 waylay_state_table_find_crowd(WaylayStateTable *table, const WaylayWorld *world);
guint32 waylay_state_table_find_tile(WaylayStateTable *table, const WaylayMove *move);

/* The world in which the hero has made @move, and has its ticks to sit through. */
void waylay_state_table_unpack(const WaylayStateTable *table, const WaylayMove *move,
                               WaylayWorld *world);

static inline guint32
waylay_move_corner(const WaylayMove *move)
{
  return (guint)move->cell.x / WAYLAY_TILE_SIDE | (guint)move->cell.y / WAYLAY_TILE_SIDE << 12 |
         move->ticks << 24;
}

/* Whether two moves in one crowd are on the same tile. */
static inline gboolean
waylay_move_shares_tile(const WaylayMove *a, const WaylayMove *b)
{
  return waylay_move_corner(a) == waylay_move_corner(b) && a->held == b->held;
}

static inline WaylayTile *
waylay_state_table_tile(const WaylayStateTable *table, guint32 tile)
{
  return (WaylayTile *)table->tiles.records + tile;
}

/* The number of the state for @cell on @tile, as the two above. */
static inline guint32
waylay_state_table_find(WaylayStateTable *table, guint32 tile, WaylayCell cell)
{
  const guint offset =
      (guint)cell.y % WAYLAY_TILE_SIDE * WAYLAY_TILE_SIDE + (guint)cell.x % WAYLAY_TILE_SIDE;
  guint32 *known = &waylay_state_table_tile(table, tile)->states[offset];

  if (*known == 0 && table->length < table->limit) {
    table->states[table->length] = (WaylaySearchState){
        .place = tile * WAYLAY_TILE_SIDE * WAYLAY_TILE_SIDE + offset, .ticks = G_MAXUINT32};
    *known = ++table->length;
  }
  return *known - 1;
}

static inline WaylayMove
waylay_state_table_move(const WaylayStateTable *table, guint32 state)
{
  const guint place = table->states[state].place;
  const WaylayTile *tile =
      waylay_state_table_tile(table, place / (WAYLAY_TILE_SIDE * WAYLAY_TILE_SIDE));
  const guint x = (tile->corner & 0xFFF) * WAYLAY_TILE_SIDE + place % WAYLAY_TILE_SIDE;
  const guint y =
      (tile->corner >> 12 & 0xFFF) * WAYLAY_TILE_SIDE + place / WAYLAY_TILE_SIDE % WAYLAY_TILE_SIDE;

  return (WaylayMove){{(int)x, (int)y}, tile->corner >> 24, tile->held, tile->crowd};
}
