#include "io/matrix/headings.h"

#include "core/notices.h"
#include "io/matrix/conventions.h"
#include "io/matrix/rows.h"
#include "io/text.h"

#include <glib/gi18n.h>

#define LEAST_COUNT 3   /* 0,1,2 */
#define CERTAIN_COUNT 4 /* 0,1,2,3 */

static gboolean
is_cell(WaylaySlice field)
{
  return waylay_slice_to_number(field, NULL) ||
         (waylay_slice_is_character(field) &&
          waylay_usual_role(g_utf8_get_char(field.start)) != WAYLAY_NO_ROLE);
}

gboolean
waylay_heading_skips_corner(WaylaySlice heading, WaylaySlice row)
{
  const int n_columns = waylay_row_count_cells(row, TRUE) - 1;
  const int n_corner = waylay_row_count_cells(heading, TRUE) - n_columns; /* words of its name */
  WaylayRowWalk walk = waylay_row_walk(row, TRUE);
  WaylaySlice cell;
  double first = -1;

  if (n_corner < 0 || n_columns < (n_corner > 0 ? LEAST_COUNT : 2) ||
      !waylay_row_walk_next(&walk, &cell) || !waylay_slice_to_number(cell, &first) ||
      (first != 0 && first != 1))
    return FALSE;
  walk = waylay_row_walk(heading, TRUE);
  for (int x = -n_corner; waylay_row_walk_next(&walk, &cell); x++) {
    double value = -1;

    if (x >= 0 && (!waylay_slice_to_number(cell, &value) || value != first + x))
      return FALSE;
    if (x < 0 && x == -n_corner && is_cell(cell))
      return FALSE;
  }
  return TRUE;
}

/* The number from which @length tokens, @step apart, count up: 0 or 1. Otherwise -1. */
static int
find_count(const WaylayMatrix *matrix, const WaylayToken *first, int length, gssize step)
{
  const int start = *first - '0';

  if (start != 0 && start != 1)
    return -1;
  for (int i = 1; i < length; i++) {
    char number[16];

    g_snprintf(number, sizeof number, "%d", start + i);
    if (strcmp(waylay_matrix_name(matrix, first[i * step]), number) != 0)
      return -1;
  }
  return start;
}

static gboolean
has_higher_digits_inside(const WaylayMatrix *matrix)
{
  for (int y = 1; y < matrix->height; y++)
    for (int x = 1; x < matrix->width; x++)
      if (waylay_matrix_row(matrix, y)[x] >= '2' && waylay_matrix_row(matrix, y)[x] <= '9')
        return TRUE;
  return FALSE;
}

/* "0,1,2" and "1,2,3,4" are sound rows too, and are believed on a map with such digits elsewhere.
 */
static gboolean
is_heading(const WaylayMatrix *matrix, const WaylayToken *first, int length, gssize step,
           gboolean *believed)
{
  const int start = length >= LEAST_COUNT ? find_count(matrix, first, length, step) : -1;

  if (start < 0)
    return FALSE;
  if ((start == 0 && length >= CERTAIN_COUNT) || !has_higher_digits_inside(matrix))
    return TRUE;
  *believed = TRUE;
  return FALSE;
}

void
waylay_headings_drop(WaylayMatrix *matrix, gboolean cornered, GPtrArray *notices)
{
  const int width = matrix->width;
  const WaylayToken *corner = waylay_matrix_row(matrix, 0);
  gboolean believed = FALSE;
  gboolean row = FALSE;
  gboolean column;

  if (cornered) {
    column = find_count(matrix, corner, matrix->height, width) >= 0;
  } else if (MIN(width, matrix->height) > 1) {
    row = is_heading(matrix, corner, width, 1, &believed);
    column = is_heading(matrix, corner, matrix->height, width, &believed) ||
             (row && is_heading(matrix, corner + width, matrix->height - 1, width, &believed));
  } else {
    return;
  }

  if (row || column)
    waylay_matrix_crop(matrix, row, column);
  if ((row || cornered) && column)
    waylay_notices_add(notices,
                       _("The numbers above and beside the map were skipped as headings."));
  else if (row || cornered)
    waylay_notices_add(notices, _("The first row counts up, so it was skipped as a heading."));
  else if (column)
    waylay_notices_add(notices, _("The first column counts up, so it was skipped as an index."));
  else if (believed)
    waylay_notices_add(notices, _("The first row or column counts up like a spreadsheet’s "
                                  "headings, but was read as cells."));
}

static gboolean
counts_up(const WaylayGrid *grid, int length, gssize step)
{
  const guint8 *first = waylay_grid_row(grid, 0);

  for (int i = 1; i < length; i++)
    if (WAYLAY_DIGITS[first[i * step]] != WAYLAY_DIGITS[*first] + i)
      return FALSE;
  return length >= LEAST_COUNT && WAYLAY_DIGITS[*first] <= '1';
}

gboolean
waylay_headings_seem_to_be_in(const WaylayGrid *grid)
{
  return MIN(grid->width, grid->height) > 1 &&
         (counts_up(grid, grid->width, 1) || counts_up(grid, grid->height, grid->stride));
}
