#include "solve/state-table.h"

#include "search/reserve.h"

#define TILE_CELLS (WAYLAY_TILE_SIDE * WAYLAY_TILE_SIDE)
#define TILE_WORDS (sizeof(WaylayTile) / sizeof(guint32))
#define TILE_KEY_WORDS (TILE_WORDS - TILE_CELLS)
#define MAX_TILES (G_MAXUINT32 / TILE_CELLS)

/* How memory is shared. Among many enemies, few states have a crowd in common; among few, the tiles
 * fill up. */
#define TILES_PER_CROWD 2
#define STATES_PER_TILE 4
#define STATES_PER_TILE_IN_A_DUEL 8

void
waylay_state_table_init(WaylayStateTable *table, const WaylayRules *rules, gsize max_bytes,
                        gsize extra_bytes)
{
  const guint hero_words = 1 + (guint)waylay_items_exist(rules->items);
  const guint crowd_words = waylay_world_n_words(rules) - hero_words;
  const guint per_tile = rules->level->n_enemies > 1 ? STATES_PER_TILE : STATES_PER_TILE_IN_A_DUEL;
  const gsize tile_bytes =
      waylay_states_cost(TILE_WORDS) + per_tile * (sizeof(WaylaySearchState) + extra_bytes);
  const gsize n_tiles =
      MIN(max_bytes / (tile_bytes + waylay_states_cost(crowd_words) / TILES_PER_CROWD), MAX_TILES);

  *table = (WaylayStateTable){
      .limit = (guint)n_tiles * per_tile, .rules = rules, .hero_words = hero_words};
  table->states = waylay_reserve(table->limit * sizeof *table->states);
  waylay_states_init(&table->crowds, crowd_words, crowd_words, n_tiles / TILES_PER_CROWD);
  waylay_states_init(&table->tiles, TILE_KEY_WORDS, TILE_WORDS, n_tiles);
}

void
waylay_state_table_clear(WaylayStateTable *table)
{
  waylay_states_clear(&table->tiles);
  waylay_states_clear(&table->crowds);
  waylay_release(table->states, table->limit * sizeof *table->states);
}

void
waylay_state_table_truncate(WaylayStateTable *table, guint length)
{
  while (table->length > length) {
    const guint place = table->states[--table->length].place;

    waylay_state_table_tile(table, place / TILE_CELLS)->states[place % TILE_CELLS] = 0;
  }
  if (length == 0) {
    waylay_states_empty(&table->tiles);
    waylay_states_empty(&table->crowds);
  }
}

gboolean
waylay_state_table_is_full(const WaylayStateTable *table)
{
  return table->length == table->limit || table->tiles.length == table->tiles.limit ||
         table->crowds.length == table->crowds.limit;
}

guint32
waylay_state_table_find_crowd(WaylayStateTable *table, const WaylayWorld *world)
{
  guint32 words[WAYLAY_MAX_WORLD_WORDS];

  waylay_world_pack(world, table->rules, words);
  return waylay_states_intern(&table->crowds, words + table->hero_words, table->crowds.n_words);
}

/* A new tile has no states: its memory is fresh, or was wiped as they were forgotten. */
guint32
waylay_state_table_find_tile(WaylayStateTable *table, const WaylayMove *move)
{
  const guint32 key[TILE_KEY_WORDS] = {waylay_move_corner(move), move->held, move->crowd};

  return waylay_states_intern(&table->tiles, key, TILE_KEY_WORDS);
}

void
waylay_state_table_unpack(const WaylayStateTable *table, const WaylayMove *move, WaylayWorld *world)
{
  const guint32 *crowd = waylay_states_get(&table->crowds, move->crowd);
  guint32 words[WAYLAY_MAX_WORLD_WORDS];

  words[0] = words[1] = 0;
  for (guint i = 0; i < table->crowds.n_words; i++)
    words[table->hero_words + i] = crowd[i];
  waylay_world_unpack(world, table->rules, words);
  world->hero = move->cell;
  world->hero_rest = (int)move->ticks;
  world->held = move->held;
}
