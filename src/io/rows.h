/* The rows of a matrix, gathered one at a time. Knows how cells are spelled and set apart, but not
 * where a row begins or ends: that is the business of sheet.h and table.h. */
#pragma once

#include "core/grid.h"

#define WAYLAY_OPENERS "[{("
#define WAYLAY_CLOSERS "]})"
#define WAYLAY_QUOTES "\"'"

/* The text from @start up to, but not including, @end. */
typedef struct {
  const char *start;
  const char *end;
} WaylaySlice;

typedef enum {
  WAYLAY_SPACING_UNKNOWN,  /* the first row decides */
  WAYLAY_SPACING_ADJACENT, /* 0110 */
  WAYLAY_SPACING_APART,    /* 0,1,1,0 */
} WaylaySpacing;

/* Starts zeroed. */
typedef struct {
  WaylaySpacing spacing;
  int width;
  int height;
  int indent;       /* empty spreadsheet columns to the left of every row */
  gboolean numeric; /* the cells stand apart, and the first is a number */
  GByteArray *cells;
} WaylayRows;

/* Adds the row that @text spells, or leaves @rows as it was. */
gboolean waylay_rows_add(WaylayRows *rows, WaylaySlice text, GError **error);

/* How many cells @text has when split like the rows so far, and how many of them are valid. */
int waylay_rows_measure(const WaylayRows *rows, WaylaySlice text, int *n_valid);

WaylayGrid *waylay_rows_to_grid(const WaylayRows *rows, GError **error);
void waylay_rows_clear(WaylayRows *rows);

/* Whether a comment starts at @text beyond doubt. "#" is also a wall, so words must follow it. */
gboolean waylay_starts_comment(const char *text);

/* Whether over two thirds of @text, separators aside, is symbols for cells. */
gboolean waylay_is_mostly_cells(WaylaySlice text);

static inline gboolean
waylay_is_one_of(char character, const char *set)
{
  return character != '\0' && strchr(set, character) != NULL;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(WaylayRows, waylay_rows_clear)
