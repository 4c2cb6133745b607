/* Cutting rows into cells. This knows how cells are spelled and set apart, but not where a row
 * begins or ends: that is the business of sheet.h and table.h. */
#pragma once

#include "io/matrix/matrix.h"

typedef enum {
  WAYLAY_SPACING_ADJACENT, /* #..# */
  WAYLAY_SPACING_BLANKS,   /* #  #, where a space is a cell too */
  WAYLAY_SPACING_APART,    /* 1,0,0,1 or 1 0 0 1 */
  WAYLAY_SPACING_LIST,     /* the same in a program, where a cell may also be a word */
} WaylaySpacing;

/* The spacing that the rows have in common: any but a list's. */
WaylaySpacing waylay_rows_find_spacing(const WaylayLine *rows, guint n_rows);

/* Errors name the line. */
WaylayMatrix *waylay_rows_read(const WaylayLine *rows, guint n_rows, WaylaySpacing spacing,
                               GPtrArray *notices, GError **error);

/* A walk over the cells of one row. */
typedef struct {
  WaylaySlice rest;
  gboolean apart;
} WaylayRowWalk;

WaylayRowWalk waylay_row_walk(WaylaySlice text, gboolean apart);
gboolean waylay_row_walk_next(WaylayRowWalk *walk, WaylaySlice *cell);

int waylay_row_count_cells(WaylaySlice text, gboolean apart);
