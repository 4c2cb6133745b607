/* A matrix of symbols, as a reader finds it, before any has a role. */
#pragma once

#include "core/grid.h"
#include "io/matrix/syntax.h"

/* A symbol's number: its code if it is one ASCII character, and otherwise the next that is free. */
typedef guint16 WaylayToken;
#define WAYLAY_NO_TOKEN 0

typedef struct {
  int width;
  int height;
  GArray *tokens; /* row by row */
  GArray *lines;  /* of int: where each row is in the file */
  gboolean drawn; /* it comes from a maze drawn with lines */

  GPtrArray *names;    /* by token, as --role spells them */
  GHashTable *by_text; /* private */
} WaylayMatrix;

WaylayMatrix *waylay_matrix_new(void);
void waylay_matrix_free(WaylayMatrix *matrix);

/* The token for a character, number or word. "1.0" and "1E+00" are "1". Fails if @text is not UTF-8
 * or there are too many. */
WaylayToken waylay_matrix_intern(WaylayMatrix *matrix, WaylaySlice text, GError **error);

/* Fails past the limits, or if @width is not that of the first row. */
gboolean waylay_matrix_add_row(WaylayMatrix *matrix, const WaylayToken *tokens, int width, int line,
                               GError **error);

/* Drops the first row, the first column, or both. */
void waylay_matrix_crop(WaylayMatrix *matrix, gboolean row, gboolean column);

static inline WaylayToken *
waylay_matrix_row(const WaylayMatrix *matrix, int y)
{
  return &g_array_index(matrix->tokens, WaylayToken, (gsize)y * (gsize)matrix->width);
}

static inline const char *
waylay_matrix_name(const WaylayMatrix *matrix, WaylayToken token)
{
  return g_ptr_array_index(matrix->names, token);
}

/* Sets @error to say that the map has too many cells a side, and returns FALSE. */
gboolean waylay_matrix_fail_too_large(GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WaylayMatrix, waylay_matrix_free)
