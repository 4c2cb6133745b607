/* A set of cells as one bit each, so that one operation works on 64 of them.
 *
 * Every row begins a word and ends with at least one spare bit. A spare row and word lie at each
 * end, so a word's eight neighbours can be read without a bounds check. */
#pragma once

#include "core/grid.h"

typedef guint64 WaylayWord;
#define WAYLAY_WORD_BITS 64

typedef struct {
  guint row_words;
  guint n_words;
} WaylayBoardShape;

/* Part of a board that is mostly empty. */
typedef struct {
  WaylayWord bits;
  guint word;
} WaylayPatch;

/* A run of patches in some array. */
typedef struct {
  guint first;
  guint length;
} WaylayPatchRange;

static inline WaylayBoardShape
waylay_board_shape(const WaylayGrid *grid)
{
  const guint row_words = (guint)grid->width / WAYLAY_WORD_BITS + 1;

  return (WaylayBoardShape){row_words, row_words * ((guint)grid->height + 2) + 2};
}

/* The number of the bit that stands for @cell. */
static inline guint
waylay_board_bit(WaylayBoardShape shape, WaylayCell cell)
{
  return (1 + (guint)(cell.y + 1) * shape.row_words) * WAYLAY_WORD_BITS + (guint)cell.x;
}

static inline WaylayWord
waylay_board_mask(guint bit)
{
  return (WaylayWord)1 << bit % WAYLAY_WORD_BITS;
}

static inline gboolean
waylay_board_has(const WaylayWord *board, guint bit)
{
  return (board[bit / WAYLAY_WORD_BITS] & waylay_board_mask(bit)) != 0;
}

static inline void
waylay_board_add(WaylayWord *board, guint bit)
{
  board[bit / WAYLAY_WORD_BITS] |= waylay_board_mask(bit);
}

static inline void
waylay_board_remove(WaylayWord *board, guint bit)
{
  board[bit / WAYLAY_WORD_BITS] &= ~waylay_board_mask(bit);
}
