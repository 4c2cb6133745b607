#include "solve/layer.h"

static guint
longest_rest(const WaylayRules *rules)
{
  const WaylayGrid *grid = rules->graph->grid;
  guint8 slowest = WAYLAY_FLOOR;

  for (gsize i = 0, n = rules->graph->has_slow_ground ? waylay_grid_n_indices(grid) : 0; i < n; i++)
    slowest = MAX(slowest, grid->ground[i]);
  return (guint)rules->level->hero->pace * slowest - 1;
}

static void
set_countdown(const WaylayTerrainBoards *terrain, WaylayWord *planes, guint bit, guint rest)
{
  for (; rest != 0; rest >>= 1, planes += terrain->shape.n_words)
    if ((rest & 1) != 0)
      waylay_board_add(planes, bit);
}

void
waylay_terrain_boards_init(WaylayTerrainBoards *terrain, const WaylayRules *rules)
{
  const WaylayGrid *grid = rules->graph->grid;
  const guint pace = (guint)rules->level->hero->pace;
  const guint rest = longest_rest(rules);

  terrain->rules = rules;
  terrain->shape = waylay_board_shape(grid);
  terrain->n_planes = rest > 0 ? g_bit_storage(rest) : 0;
  terrain->free = g_new0(WaylayWord, (gsize)(2 + terrain->n_planes) * terrain->shape.n_words);
  terrain->scratch = terrain->free + terrain->shape.n_words;
  terrain->rests = terrain->scratch + terrain->shape.n_words;
  for (int y = 0; y < grid->height; y++) {
    const guint8 *row = waylay_grid_row(grid, y);
    const guint first = waylay_board_bit(terrain->shape, (WaylayCell){0, y});

    for (guint x = 0; x < (guint)grid->width; x++) {
      if (row[x] != WAYLAY_WALL) {
        waylay_board_add(terrain->free, first + x);
        set_countdown(terrain, terrain->rests, first + x, pace * row[x] - 1);
      }
    }
  }
}

void
waylay_terrain_boards_clear(WaylayTerrainBoards *terrain)
{
  g_free(terrain->free);
}

/* The length of what changes from tick to tick: the occupied cells and their countdowns. */
static gsize
state_words(const WaylayTerrainBoards *terrain)
{
  return (gsize)(1 + terrain->n_planes) * terrain->shape.n_words;
}

gsize
waylay_layer_bytes(const WaylayTerrainBoards *terrain)
{
  const gsize n_boards = terrain->n_planes > 0 ? 3 : 2;

  return sizeof(WaylayLayer) +
         (n_boards * terrain->shape.n_words + 2 * state_words(terrain)) * sizeof(WaylayWord);
}

WaylayLayer *
waylay_layer_new(const WaylayTerrainBoards *terrain, WaylayHeld held)
{
  const WaylayRules *rules = terrain->rules;
  const guint n_words = terrain->shape.n_words;
  WaylayLayer *layer = g_malloc0(waylay_layer_bytes(terrain));

  layer->held = held;
  layer->is_empty = TRUE;
  layer->first_word = n_words;
  layer->open = memcpy(layer + 1, terrain->free, n_words * sizeof(WaylayWord));
  layer->ever = layer->open + n_words;
  layer->ready = layer->ever + n_words;
  layer->occupied = terrain->n_planes > 0 ? layer->ready + n_words : layer->ready;
  layer->marked = layer->occupied + state_words(terrain);
  for (guint i = 0; i < rules->level->n_doors; i++) {
    const WaylayCell cell = rules->level->doors[i].cell;

    if ((waylay_items_at(rules->items, waylay_rules_index(rules, cell)).needs & ~held) != 0)
      waylay_board_remove(layer->open, waylay_board_bit(terrain->shape, cell));
  }
  return layer;
}

gboolean
waylay_layer_add(WaylayLayer *layer, const WaylayTerrainBoards *terrain, WaylayCell cell,
                 guint rest)
{
  const guint bit = waylay_board_bit(terrain->shape, cell);
  const gboolean is_new = !waylay_board_has(layer->ever, bit);

  if (waylay_board_has(layer->occupied, bit))
    return FALSE;
  waylay_board_add(layer->ever, bit);
  waylay_board_add(layer->occupied, bit);
  if (rest == 0)
    waylay_board_add(layer->ready, bit);
  set_countdown(terrain, layer->occupied + terrain->shape.n_words, bit, rest);
  layer->is_empty = FALSE;
  layer->first_word = MIN(layer->first_word, bit / WAYLAY_WORD_BITS);
  layer->end_word = MAX(layer->end_word, bit / WAYLAY_WORD_BITS + 1);
  return is_new;
}

void
waylay_layer_remove(WaylayLayer *layer, const WaylayTerrainBoards *terrain, WaylayCell cell)
{
  const guint bit = waylay_board_bit(terrain->shape, cell);

  for (WaylayWord *board = layer->ready; board < layer->marked; board += terrain->shape.n_words)
    waylay_board_remove(board, bit);
}

void
waylay_layer_empty(WaylayLayer *layer)
{
  memset(layer->ready, 0, (gsize)(layer->marked - layer->ready) * sizeof(WaylayWord));
  layer->is_empty = TRUE;
}

/* The word at @word as it would be with every cell moved one to the east, or to the west. */
static inline WaylayWord
eastward(const WaylayWord *word)
{
  return word[0] << 1 | word[-1] >> (WAYLAY_WORD_BITS - 1);
}

static inline WaylayWord
westward(const WaylayWord *word)
{
  return word[0] >> 1 | word[1] << (WAYLAY_WORD_BITS - 1);
}

/* The cells entered by a diagonal step out of the row that is @row words away. */
static inline WaylayWord
slantwise(const WaylayWord *from, const WaylayWord *open, gssize row, WaylayDiagonal diagonal)
{
  const WaylayWord east = eastward(from + row);
  const WaylayWord west = westward(from + row);
  const WaylayWord by_near_side = (east & eastward(open)) | (west & westward(open));

  if (diagonal == WAYLAY_DIAGONAL_NO_CORNERS)
    return by_near_side & open[row];
  if (diagonal == WAYLAY_DIAGONAL_ONE_CORNER)
    return by_near_side | ((east | west) & open[row]);
  return east | west;
}

void
waylay_board_spread(const WaylayTerrainBoards *terrain, const WaylayWord *restrict from,
                    const WaylayWord *restrict open, guint first, guint end,
                    WaylayWord *restrict out)
{
  const WaylayDiagonal diagonal = terrain->rules->level->diagonal;
  const gssize row = terrain->shape.row_words;

  for (gssize i = first; i < end; i++)
    out[i] = (eastward(from + i) | westward(from + i) | from[i - row] | from[i + row]) & open[i];
  if (diagonal == WAYLAY_DIAGONAL_NEVER)
    return;
  for (gssize i = first; i < end; i++)
    out[i] |= (slantwise(from + i, open + i, -row, diagonal) |
               slantwise(from + i, open + i, row, diagonal)) &
              open[i];
}

/* Counts every resting cell down by one, and starts the count on each that is newly @entered. */
static void
count_down(WaylayLayer *layer, const WaylayTerrainBoards *terrain, const WaylayWord *entered,
           const WaylayWord *danger)
{
  const gsize n_words = terrain->shape.n_words;
  WaylayWord *planes = layer->occupied + n_words;

  for (gsize i = layer->first_word; i < layer->end_word; i++) {
    const WaylayWord fresh = entered[i] & ~layer->occupied[i];
    WaylayWord borrow = layer->occupied[i] & ~layer->ready[i];
    WaylayWord resting = 0;

    for (gsize at = i; at < terrain->n_planes * n_words; at += n_words) {
      const WaylayWord before = planes[at];

      planes[at] = ((before ^ borrow) | (fresh & terrain->rests[at])) & ~danger[i];
      borrow &= ~before;
      resting |= planes[at];
    }
    layer->ready[i] = (layer->occupied[i] | fresh) & ~danger[i] & ~resting;
  }
}

static gboolean
occupy(WaylayLayer *layer, const WaylayWord *restrict entered, const WaylayWord *restrict danger)
{
  WaylayWord *restrict occupied = layer->occupied;
  WaylayWord *restrict ever = layer->ever;
  WaylayWord any = 0;
  WaylayWord new_cells = 0;

  for (gsize i = layer->first_word, end = layer->end_word; i < end; i++) {
    occupied[i] = (occupied[i] | entered[i]) & ~danger[i];
    any |= occupied[i];
    new_cells |= occupied[i] & ~ever[i];
    ever[i] |= occupied[i];
  }
  layer->is_empty = any == 0;
  return new_cells != 0;
}

gboolean
waylay_layer_step(WaylayLayer *layer, const WaylayTerrainBoards *terrain, const WaylayWord *danger)
{
  const guint stride = terrain->shape.row_words + 1;
  gboolean has_grown;

  layer->first_word = MAX(layer->first_word - stride, stride);
  layer->end_word = MIN(layer->end_word + stride, terrain->shape.n_words - stride);
  waylay_board_spread(terrain, layer->ready, layer->open, layer->first_word, layer->end_word,
                      terrain->scratch);
  if (terrain->n_planes > 0)
    count_down(layer, terrain, terrain->scratch, danger);
  has_grown = occupy(layer, terrain->scratch, danger);

  /* A layer is never without a cell that it has held, so both of these stop. */
  while (layer->ever[layer->first_word] == 0)
    layer->first_word++;
  while (layer->ever[layer->end_word - 1] == 0)
    layer->end_word--;
  return has_grown;
}

gboolean
waylay_layer_is_covered(const WaylayLayer *layer, const WaylayLayer *other)
{
  for (guint i = layer->first_word; i < layer->end_word; i++)
    if ((layer->occupied[i] & ~other->ready[i]) != 0)
      return FALSE;
  return TRUE;
}

void
waylay_layer_mark(WaylayLayer *layer, const WaylayTerrainBoards *terrain)
{
  memcpy(layer->marked, layer->occupied, state_words(terrain) * sizeof(WaylayWord));
}

gboolean
waylay_layer_is_as_marked(const WaylayLayer *layer, const WaylayTerrainBoards *terrain)
{
  return memcmp(layer->marked, layer->occupied, state_words(terrain) * sizeof(WaylayWord)) == 0;
}
