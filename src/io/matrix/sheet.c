#include "io/matrix/sheet.h"

#include "core/error.h"
#include "core/notices.h"
#include "io/matrix/headings.h"
#include "io/matrix/lines.h"
#include "io/matrix/rows.h"
#include "io/text.h"

#include <glib/gi18n.h>

static WaylayLine *
line_at(const GArray *lines, guint position)
{
  return &g_array_index(lines, WaylayLine, position);
}

/* The lines from the first row on. Among symbols of any sort, "--XX--" is a row and no comment. */
static GArray *
find_rows(const char *text, gboolean *titled, GError **error)
{
  g_autoptr(GArray) lines = NULL;
  gboolean plain = FALSE;
  guint n_titles = 0;

  for (int attempt = 0; attempt < 2 && !plain; attempt++) {
    g_clear_pointer(&lines, g_array_unref);
    lines = waylay_lines_gather(text, attempt == 0, error);
    if (lines == NULL)
      return NULL;
    n_titles = lines->len > 0 ? waylay_lines_count_titles(lines, &plain) : 0;
  }
  if (lines->len == 0) {
    waylay_fail(error, WAYLAY_ERROR_INVALID, _("no rows of cells were found: %s"),
                waylay_symbol_legend());
    return NULL;
  }
  *titled = n_titles > 0;
  g_array_remove_range(lines, 0, n_titles);
  return g_steal_pointer(&lines);
}

/* Whether the first line is two numbers that give the size of the rest, and so is not one of them.
 */
static gboolean
starts_with_size(const GArray *rows)
{
  WaylayRowWalk walk = waylay_row_walk(line_at(rows, 0)->text, TRUE);
  const int height = (int)rows->len - 1;
  double size[2];
  int width;

  if (height < 2 || waylay_row_count_cells(line_at(rows, 0)->text, TRUE) != 2)
    return FALSE;
  for (int i = 0; i < 2; i++) {
    WaylaySlice cell;

    if (!waylay_row_walk_next(&walk, &cell) || !waylay_slice_to_number(cell, &size[i]))
      return FALSE;
  }
  width = waylay_row_count_cells(line_at(rows, 1)->text,
                                 waylay_rows_find_spacing(line_at(rows, 1), (guint)height) ==
                                     WAYLAY_SPACING_APART);
  return width > 2 &&
         ((size[0] == width && size[1] == height) || (size[0] == height && size[1] == width));
}

static glong
count_characters(WaylaySlice text)
{
  return g_utf8_strlen(text.start, waylay_slice_length(text));
}

/* Where spaces are cells, a line of them that is as long as the row above is a row as well. */
static void
restore_blank_rows(GArray *rows)
{
  for (guint y = 1; y < rows->len && rows->len <= WAYLAY_MAX_SIDE; y++) {
    const WaylayLine above = *line_at(rows, y - 1);
    const char *next = strchr(above.text.end, '\n') + 1;
    const WaylayLine blank = {{next, next + strspn(next, " ")}, above.number + 1};

    if (*blank.text.end == '\n' && waylay_slice_length(blank.text) >= count_characters(above.text))
      g_array_insert_val(rows, y, blank);
  }
}

/* Whether a line of @text begins at @start, and is @width spaces. */
static gboolean
is_blank_line(const char *text, const char *start, glong width)
{
  return (start == text || start[-1] == '\n') && (glong)strspn(start, " ") == width &&
         (start[width] == '\n' || start[width] == '\0');
}

/* Above and below the map, such a line is a row only if it is exactly as long as all the others. */
static void
restore_outer_blank_rows(const char *text, GArray *rows)
{
  const glong width = count_characters(line_at(rows, 0)->text);

  for (guint y = 1; y < rows->len; y++)
    if (count_characters(line_at(rows, y)->text) != width)
      return;
  while (rows->len <= WAYLAY_MAX_SIDE && line_at(rows, 0)->text.start - text > width) {
    const char *end = line_at(rows, 0)->text.start - 1;
    const WaylayLine blank = {{end - width, end}, line_at(rows, 0)->number - 1};

    if (!is_blank_line(text, blank.text.start, width))
      break;
    g_array_prepend_val(rows, blank);
  }
  while (rows->len <= WAYLAY_MAX_SIDE && *line_at(rows, rows->len - 1)->text.end == '\n') {
    const WaylayLine *last = line_at(rows, rows->len - 1);
    const char *start = last->text.end + 1;
    WaylayLine blank;

    if (!is_blank_line(text, start, width))
      break;
    blank = (WaylayLine){{start, start + width}, last->number + 1};
    g_array_append_val(rows, blank);
  }
}

/* A short last row may only have lost its spaces, but not if it lacks its line end too. */
static gboolean
check_not_cut_short(const WaylayMatrix *matrix, const WaylayLine *last, GError **error)
{
  const int n_written = (int)count_characters(last->text);

  if (*last->text.end != '\0' || n_written >= matrix->width - 1)
    return TRUE;
  waylay_fail(error, WAYLAY_ERROR_INVALID, _("the file ends in the middle of a row"));
  return waylay_error_at_line(last->number, error);
}

static gboolean
starts_with_digit(const WaylayLine *row)
{
  return g_ascii_isdigit(row->text.start[strspn(row->text.start, " \t,;" WAYLAY_QUOTES)]);
}

WaylayMatrix *
waylay_sheet_read(const char *text, gboolean keep_headings, GPtrArray *notices, GError **error)
{
  gboolean titled = FALSE;
  g_autoptr(GArray) rows = find_rows(text, &titled, error);
  g_autoptr(WaylayMatrix) matrix = NULL;
  WaylaySpacing spacing;
  gboolean cornered;

  if (rows == NULL)
    return NULL;
  if (starts_with_size(rows)) {
    g_array_remove_index(rows, 0);
    titled = TRUE;
  }
  if (titled)
    waylay_notices_add(notices,
                       _("The map starts on line %d; the text above was taken for a title."),
                       line_at(rows, 0)->number);

  spacing = waylay_rows_find_spacing(line_at(rows, 0), rows->len);
  cornered = !keep_headings && spacing == WAYLAY_SPACING_APART && rows->len > 1 &&
             waylay_heading_skips_corner(line_at(rows, 0)->text, line_at(rows, 1)->text);
  if (cornered)
    g_array_remove_index(rows, 0);
  if (spacing == WAYLAY_SPACING_BLANKS) {
    restore_blank_rows(rows);
    restore_outer_blank_rows(text, rows);
  }

  matrix = waylay_rows_read(line_at(rows, 0), rows->len, spacing, notices, error);
  if (matrix == NULL || (spacing == WAYLAY_SPACING_BLANKS &&
                         !check_not_cut_short(matrix, line_at(rows, rows->len - 1), error)))
    return NULL;
  if (!keep_headings && spacing == WAYLAY_SPACING_APART && starts_with_digit(line_at(rows, 0)))
    waylay_headings_drop(matrix, cornered, notices);
  return g_steal_pointer(&matrix);
}
