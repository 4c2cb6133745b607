#include "io/matrix/matrix.h"

#include "core/error.h"
#include "io/symbols.h"
#include "io/text.h"

#include <glib/gi18n.h>
#include <math.h>

#define N_ASCII 128
#define MAX_SPELLINGS 20000
#define LARGEST_EXACT 1e15

WaylayMatrix *
waylay_matrix_new(void)
{
  WaylayMatrix *matrix = g_new0(WaylayMatrix, 1);

  matrix->tokens = g_array_new(FALSE, FALSE, sizeof(WaylayToken));
  matrix->lines = g_array_new(FALSE, FALSE, sizeof(int));
  matrix->names = g_ptr_array_new_with_free_func(g_free);
  matrix->by_text = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (int code = 0; code < N_ASCII; code++)
    g_ptr_array_add(matrix->names,
                    code == ' ' ? g_strdup(WAYLAY_SPACE_SYMBOL) : g_strnfill(1, (char)code));
  return matrix;
}

void
waylay_matrix_free(WaylayMatrix *matrix)
{
  g_array_unref(matrix->tokens);
  g_array_unref(matrix->lines);
  g_ptr_array_unref(matrix->names);
  g_hash_table_unref(matrix->by_text);
  g_free(matrix);
}

/* Numpy and spreadsheets write a whole number with a point or an exponent. */
static char *
name_of(const char *text)
{
  double value = 0;

  if (strpbrk(text, ".eE") != NULL &&
      waylay_slice_to_number((WaylaySlice){text, strchr(text, '\0')}, &value) &&
      fabs(value) < LARGEST_EXACT && value == trunc(value))
    return g_strdup_printf("%" G_GINT64_FORMAT, (gint64)value);
  return g_strdup(text);
}

static WaylayToken
add_spelling(WaylayMatrix *matrix, const char *text)
{
  char *name = name_of(text);
  guint token = name[1] == '\0' ? (guint)name[0]
                                : GPOINTER_TO_UINT(g_hash_table_lookup(matrix->by_text, name));

  if (token == WAYLAY_NO_TOKEN) {
    token = matrix->names->len;
    g_ptr_array_add(matrix->names, g_strdup(name));
  }
  g_hash_table_insert(matrix->by_text, name, GUINT_TO_POINTER(token));
  g_hash_table_insert(matrix->by_text, g_strdup(text), GUINT_TO_POINTER(token));
  return (WaylayToken)token;
}

WaylayToken
waylay_matrix_intern(WaylayMatrix *matrix, WaylaySlice text, GError **error)
{
  g_autofree char *spelling = NULL;
  guint token;

  if (waylay_slice_length(text) == 1 && *text.start != WAYLAY_BAD_BYTE)
    return (WaylayToken)*text.start;
  spelling = g_strndup(text.start, (gsize)waylay_slice_length(text));
  token = GPOINTER_TO_UINT(g_hash_table_lookup(matrix->by_text, spelling));
  if (token != WAYLAY_NO_TOKEN)
    return (WaylayToken)token;

  if (strchr(spelling, WAYLAY_BAD_BYTE) != NULL)
    waylay_text_fail_encoding(error);
  else if (g_hash_table_size(matrix->by_text) >= MAX_SPELLINGS)
    waylay_fail(error, WAYLAY_ERROR_TOO_LARGE,
                _("the map is over the limit of %d different symbols"), MAX_SPELLINGS);
  else
    return add_spelling(matrix, spelling);
  return WAYLAY_NO_TOKEN;
}

gboolean
waylay_matrix_fail_too_large(GError **error)
{
  return waylay_fail(error, WAYLAY_ERROR_TOO_LARGE,
                     _("the map is over the limit of %d cells a side"), WAYLAY_MAX_SIDE);
}

gboolean
waylay_matrix_add_row(WaylayMatrix *matrix, const WaylayToken *tokens, int width, int line,
                      GError **error)
{
  /* There is room for a heading on each side, which is checked for once those are gone. */
  if (width > WAYLAY_MAX_SIDE + 1 || matrix->height > WAYLAY_MAX_SIDE)
    return waylay_matrix_fail_too_large(error);
  if (width == 0)
    return waylay_fail(error, WAYLAY_ERROR_INVALID, _("row Y=%d is empty"), matrix->height);
  if (matrix->height > 0 && width != matrix->width)
    return waylay_fail(error, WAYLAY_ERROR_INVALID,
                       ngettext("row Y=%d has %d cell, but the first row has %d",
                                "row Y=%d has %d cells, but the first row has %d", width),
                       matrix->height, width, matrix->width);
  g_array_append_vals(matrix->tokens, tokens, (guint)width);
  g_array_append_val(matrix->lines, line);
  matrix->width = width;
  matrix->height++;
  return TRUE;
}

void
waylay_matrix_crop(WaylayMatrix *matrix, gboolean row, gboolean column)
{
  const int width = matrix->width - column;
  WaylayToken *to = waylay_matrix_row(matrix, 0);

  for (int y = row; y < matrix->height; y++, to += width)
    memmove(to, waylay_matrix_row(matrix, y) + column, (gsize)width * sizeof *to);
  g_array_remove_range(matrix->lines, 0, (guint)row);
  matrix->width = width;
  matrix->height -= row;
  g_array_set_size(matrix->tokens, (guint)(width * matrix->height));
}
