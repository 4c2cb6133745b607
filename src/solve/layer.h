/* Everywhere that a hero with one set of items can be at some tick.
 *
 * Of two heroes on one cell, the one with less rest to come can do all that the other can. So each
 * cell has a single countdown, and bit N of all the countdowns is one board. */
#pragma once

#include "sim/rules.h"
#include "solve/board.h"

/* The map as boards, shared by the layers of one flood. */
typedef struct {
  const WaylayRules *rules;
  WaylayBoardShape shape;
  guint n_planes;    /* the bits in the longest rest; 0 if every step takes one tick */
  WaylayWord *free;  /* with every door open */
  WaylayWord *rests; /* a board for each of those bits, of the rest after a step onto each cell */
  WaylayWord *scratch;
} WaylayTerrainBoards;

typedef struct {
  WaylayHeld held;
  guint number; /* in its flood */
  gboolean is_empty;
  guint first_word; /* all that it has ever held lies from here */
  guint end_word;   /* up to here */

  WaylayWord *open;     /* where this hero may step */
  WaylayWord *ever;     /* where it has been at any tick */
  WaylayWord *ready;    /* where it can be with no rest to come */
  WaylayWord *occupied; /* where it can be at all; the countdowns follow this board */
  WaylayWord *marked;   /* those same boards at the last waylay_layer_mark() */
} WaylayLayer;

void waylay_terrain_boards_init(WaylayTerrainBoards *terrain, const WaylayRules *rules);
void waylay_terrain_boards_clear(WaylayTerrainBoards *terrain);

gsize waylay_layer_bytes(const WaylayTerrainBoards *terrain);

/* Free it with g_free(). */
WaylayLayer *waylay_layer_new(const WaylayTerrainBoards *terrain, WaylayHeld held);

/* Puts the hero on @cell with @rest to come, unless it can be there already. Returns whether it has
 * never been there before. */
gboolean waylay_layer_add(WaylayLayer *layer, const WaylayTerrainBoards *terrain, WaylayCell cell,
                          guint rest);
void waylay_layer_remove(WaylayLayer *layer, const WaylayTerrainBoards *terrain, WaylayCell cell);
void waylay_layer_empty(WaylayLayer *layer);

/* Plays a tick, in which the hero may not be on @danger. Returns whether it got anywhere new. */
gboolean waylay_layer_step(WaylayLayer *layer, const WaylayTerrainBoards *terrain,
                           const WaylayWord *danger);

/* Whether the hero of @other is ready wherever that of @layer is. */
gboolean waylay_layer_is_covered(const WaylayLayer *layer, const WaylayLayer *other);

void waylay_layer_mark(WaylayLayer *layer, const WaylayTerrainBoards *terrain);
gboolean waylay_layer_is_as_marked(const WaylayLayer *layer, const WaylayTerrainBoards *terrain);

/* Sets @out, from @first up to @end, to the cells of @open that are one step from any of @from. */
void waylay_board_spread(const WaylayTerrainBoards *terrain, const WaylayWord *from,
                         const WaylayWord *open, guint first, guint end, WaylayWord *out);
