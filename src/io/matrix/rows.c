#include "io/matrix/rows.h"

#include "core/error.h"
#include "core/notices.h"
#include "io/matrix/conventions.h"
#include "io/text.h"

#include <glib/gi18n.h>

#define MAX_WIDTH (WAYLAY_MAX_SIDE + 2) /* enough to show that a row is too long */
#define MAX_WORD_LENGTH 32
#define SAMPLED_CELLS 200 /* of each row, to judge the spacing */

/* What stands between two cells. */
typedef struct {
  char separator; /* ',' or ';' if there is one, and otherwise ' ' */
  int n_marks;    /* commas and semicolons */
  int n_tabs;
} Gap;

typedef struct {
  WaylayMatrix *matrix;
  WaylaySpacing spacing;
  int indent; /* of the first row: its empty spreadsheet columns */
  int width;
  WaylayToken tokens[MAX_WIDTH];
} Reader;

static Gap
skip_gap(WaylaySlice *text)
{
  Gap gap = {.separator = ' '};

  for (; text->start < text->end; text->start++) {
    const char character = *text->start;

    if (character == ',' || character == ';') {
      gap.separator = character;
      gap.n_marks++;
    } else if (character == '\t') {
      gap.n_tabs++;
    } else if (character == '"' && text->start + 1 < text->end && text->start[1] == '"') {
      text->start++; /* a quoted empty cell */
    } else if (!g_ascii_isspace(character)) {
      break;
    }
  }
  return gap;
}

WaylayRowWalk
waylay_row_walk(WaylaySlice text, gboolean apart)
{
  skip_gap(&text);
  return (WaylayRowWalk){waylay_slice_unquote(waylay_slice_trim(text)), apart};
}

gboolean
waylay_row_walk_next(WaylayRowWalk *walk, WaylaySlice *cell)
{
  if (walk->apart)
    skip_gap(&walk->rest);
  if (walk->rest.start >= walk->rest.end)
    return FALSE;
  if (walk->apart) {
    *cell = waylay_slice_take_field(&walk->rest);
  } else {
    *cell = (WaylaySlice){walk->rest.start, g_utf8_next_char(walk->rest.start)};
    walk->rest.start = cell->end;
  }
  return TRUE;
}

int
waylay_row_count_cells(WaylaySlice text, gboolean apart)
{
  WaylayRowWalk walk = waylay_row_walk(text, apart);
  int count = 0;

  for (WaylaySlice cell; count < MAX_WIDTH && waylay_row_walk_next(&walk, &cell);)
    count++;
  return count;
}

static gboolean
holds_any(WaylaySlice text, const char *set)
{
  for (; *set != '\0'; set++)
    if (memchr(text.start, *set, (gsize)waylay_slice_length(text)) != NULL)
      return TRUE;
  return FALSE;
}

/* How many rows show each sign of a spacing. */
typedef struct {
  guint marked;    /* a comma, semicolon or tab between cells */
  guint spaced;    /* a space between them */
  guint gaping;    /* several spaces together */
  guint runs;      /* characters side by side that are no number */
  guint binary;    /* a number such as 0110, which is more likely such a run */
  gboolean ragged; /* in the count of fields */
} Signs;

static void
read_signs(WaylaySlice text, Signs *signs, int *n_fields)
{
  WaylayRowWalk walk = waylay_row_walk(text, TRUE);
  gboolean run = FALSE;
  gboolean binary = FALSE;
  int count = 0;

  signs->marked += holds_any(walk.rest, ",;\t");
  signs->spaced += holds_any(walk.rest, " ");
  signs->gaping += g_strstr_len(walk.rest.start, waylay_slice_length(walk.rest), "  ") != NULL;
  for (WaylaySlice field; count < SAMPLED_CELLS && waylay_row_walk_next(&walk, &field); count++) {
    if (waylay_slice_is_character(field))
      continue;
    run |= !waylay_slice_to_number(field, NULL);
    binary |= strspn(field.start, "01") >= (*field.start == '0' ? 2 : 3);
  }
  signs->runs += run;
  signs->binary += binary && !run;
  signs->ragged |= *n_fields >= 0 && count != *n_fields;
  *n_fields = count;
}

/* A row with its spaces, which are measured in characters from the start of the line or string. */
typedef struct {
  WaylaySlice ink; /* from the first cell that is no space to the last */
  int start;
  int end;
  int written; /* where its trailing spaces end */
  gboolean quoted;
} Extent;

static Extent
measure(WaylaySlice text)
{
  const WaylaySlice trimmed = waylay_slice_trim(text);
  const WaylaySlice inside = waylay_slice_unquote(trimmed);
  Extent extent = {.ink = waylay_slice_trim(inside), .quoted = inside.start != trimmed.start};

  if (extent.quoted)
    text = inside;
  extent.start = (int)(extent.ink.start - text.start);
  extent.end = extent.start + (int)g_utf8_strlen(extent.ink.start, waylay_slice_length(extent.ink));
  extent.written = extent.end;
  for (const char *at = extent.ink.end; at < text.end && *at == ' '; at++)
    extent.written++;
  return extent;
}

/* Whether the rows differ in length only by spaces that were typed at their ends. */
static gboolean
is_squared_by_spaces(const WaylayLine *rows, guint n_rows)
{
  const Extent first = measure(rows[0].text);
  gboolean ragged = FALSE;
  int least_written = G_MAXINT;
  int end = 0;

  for (guint y = 0; y < n_rows; y++) {
    const Extent extent = measure(rows[y].text);

    ragged |= extent.end - extent.start != first.end - first.start;
    least_written = MIN(least_written, extent.written);
    end = MAX(end, extent.end);
  }
  return ragged && least_written >= end;
}

static gboolean
is_wall_or_piece(gunichar character)
{
  const WaylayRole role = waylay_usual_role(character);

  return !g_unichar_isdigit(character) && (role == WAYLAY_ROLE_WALL || waylay_role_is_piece(role));
}

/* Whether the spaces between lone symbols must be floor: nothing else is, and the symbols do not
 * stand in columns. A first row of "# # #" is a wall typed with spaces in it. */
static gboolean
has_only_spaces_for_floor(const WaylayLine *rows, guint n_rows)
{
  const Extent first = measure(rows[0].text);
  const int n_first = waylay_row_count_cells(rows[0].text, TRUE);
  gboolean aligned = TRUE;

  if (n_first > 2 && first.end - first.start == 2 * n_first - 1)
    return FALSE;
  for (guint y = 0; y < n_rows; y++) {
    const Extent extent = measure(rows[y].text);

    for (const char *at = extent.ink.start; at < extent.ink.end; at = g_utf8_next_char(at))
      if (*at != ' ' && !is_wall_or_piece(g_utf8_get_char(at)))
        return FALSE;
    aligned &= extent.start == first.start && extent.end == first.end &&
               waylay_row_count_cells(rows[y].text, TRUE) == n_first;
  }
  return !aligned;
}

/* A lone "2." is two cells side by side, as Waylay writes them; "2.0" is a number. */
static gboolean
is_whole_float(WaylaySlice text)
{
  const WaylaySlice field = waylay_row_walk(text, TRUE).rest;
  double value = -1;

  return waylay_slice_length(field) > 2 && !g_ascii_isdigit(field.start[1]) &&
         !holds_any((WaylaySlice){field.start + 2, field.end}, "123456789") &&
         holds_any(field, "0") && waylay_slice_to_number(field, &value) && value >= 0;
}

WaylaySpacing
waylay_rows_find_spacing(const WaylayLine *rows, guint n_rows)
{
  Signs signs = {0};
  int n_fields = -1;
  guint side_by_side;

  for (guint y = 0; y < n_rows; y++)
    read_signs(rows[y].text, &signs, &n_fields);
  if (2 * signs.marked >= n_rows)
    return WAYLAY_SPACING_APART;
  if (signs.spaced == 0 && signs.runs == 0 && is_whole_float(rows[0].text))
    return WAYLAY_SPACING_APART;
  if (signs.spaced == 0)
    return is_squared_by_spaces(rows, n_rows) ? WAYLAY_SPACING_BLANKS : WAYLAY_SPACING_ADJACENT;

  if (has_only_spaces_for_floor(rows, n_rows))
    return WAYLAY_SPACING_BLANKS;

  /* One run among many rows of cells apart is a slip of the space bar. */
  side_by_side = signs.runs + (signs.ragged ? signs.binary : 0);
  return side_by_side >= 2 ||
                 (side_by_side == 1 && (signs.spaced < MAX(n_rows, 2) || signs.gaping > 0))
             ? WAYLAY_SPACING_BLANKS
             : WAYLAY_SPACING_APART;
}

static gboolean
is_word(WaylaySlice field)
{
  for (const char *at = field.start; at < field.end; at++)
    if (!g_ascii_isalnum(*at) && *at != '_' && *at != '.')
      return FALSE;
  return field.start < field.end && waylay_slice_length(field) <= MAX_WORD_LENGTH;
}

static gboolean
add_cell(Reader *reader, WaylaySlice field, GError **error)
{
  WaylayToken token;

  if (reader->width == MAX_WIDTH)
    return waylay_matrix_fail_too_large(error);
  if (!waylay_slice_is_character(field) && !waylay_slice_to_number(field, NULL) &&
      !(reader->spacing == WAYLAY_SPACING_LIST && is_word(field)) &&
      !holds_any(field, (const char[]){WAYLAY_BAD_BYTE, 0})) {
    g_autofree char *text = waylay_text_excerpt(field.start, waylay_slice_length(field));

    return waylay_fail(error, WAYLAY_ERROR_INVALID,
                       _("“%s” at (%d, %d) is not a cell: write one character or a number"), text,
                       reader->width, reader->matrix->height);
  }
  token = waylay_matrix_intern(reader->matrix, field, error);
  reader->tokens[reader->width++] = token;
  return token != WAYLAY_NO_TOKEN;
}

static gboolean
split_adjacent(Reader *reader, WaylaySlice text, GError **error)
{
  for (const char *at = text.start; at < text.end; at = g_utf8_next_char(at))
    if (!add_cell(reader, (WaylaySlice){at, g_utf8_next_char(at)}, error))
      return FALSE;
  return TRUE;
}

static gboolean
check_gap(const Reader *reader, Gap gap, char separator, WaylaySlice rest, GError **error)
{
  if (gap.separator != separator) {
    g_autofree char *text = waylay_text_excerpt(rest.start, waylay_slice_length(rest));

    return waylay_fail(error, WAYLAY_ERROR_INVALID,
                       _("the separator changes before “%s”: keep to one of comma, semicolon and "
                         "space within a row"),
                       text);
  }
  return (gap.n_marks > 0 ? gap.n_marks : gap.n_tabs) <= 1 ||
         waylay_fail(error, WAYLAY_ERROR_INVALID, _("the cell at (%d, %d) is empty"), reader->width,
                     reader->matrix->height);
}

/* Tabs part cells only where no comma or semicolon does; otherwise they are mere layout. */
static gboolean
split_apart(Reader *reader, WaylaySlice text, gboolean *tabbed, GError **error)
{
  char separator = '\0';

  while (text.start < text.end) {
    Gap gap;

    if (!add_cell(reader, waylay_slice_take_field(&text), error))
      return FALSE;
    gap = skip_gap(&text);
    if (text.start == text.end)
      break;
    if (separator == '\0') {
      separator = gap.separator;
      *tabbed = gap.n_marks == 0 && gap.n_tabs > 0;
    }
    if (!check_gap(reader, gap, separator, text, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
read_row(Reader *reader, WaylayLine row, GError **error)
{
  const WaylaySlice text = waylay_row_walk(row.text, TRUE).rest;
  const Gap margin = skip_gap(&row.text);
  gboolean tabbed = FALSE;
  int indent;

  reader->width = 0;
  if (reader->spacing == WAYLAY_SPACING_ADJACENT ? !split_adjacent(reader, text, error)
                                                 : !split_apart(reader, text, &tabbed, error))
    return FALSE;
  indent = margin.n_marks + (tabbed ? margin.n_tabs : 0);
  if (reader->matrix->height == 0)
    reader->indent = indent;
  if (indent != reader->indent && reader->width > 0)
    return waylay_fail(error, WAYLAY_ERROR_INVALID, _("row Y=%d starts with an empty cell"),
                       indent > reader->indent ? reader->matrix->height : 0);
  return waylay_matrix_add_row(reader->matrix, reader->tokens, reader->width, row.number, error);
}

/* The columns that rows with blank cells span. Indentation and trailing spaces that every line has
 * are no part of them, and nor is the end of a line that alone is longer than the rest. */
static Extent
find_frame(const WaylayLine *rows, guint n_rows)
{
  Extent frame = {.start = G_MAXINT};
  int second_end = 0;

  for (guint y = 0; y < n_rows; y++) {
    const Extent extent = measure(rows[y].text);

    if (extent.quoted || extent.start < extent.end) {
      frame.start = MIN(frame.start, extent.quoted ? 0 : extent.start);
      frame.end = MAX(frame.end, extent.quoted ? extent.written : extent.end);
    }
    second_end = MAX(second_end, MIN(frame.written, extent.written));
    frame.written = MAX(frame.written, extent.written);
  }
  if (n_rows > 2)
    frame.end = MIN(frame.end, second_end);
  return frame;
}

/* Editors strip the spaces that end a line, so a short row is filled. But one that is a single cell
 * short between full rows would gain only a cell that is walled in: there a character is missing.
 */
static gboolean
may_fill(const WaylayLine *rows, guint n_rows, guint y, Extent frame)
{
  return measure(rows[y].text).written != frame.end - 1 || y == 0 || y + 1 == n_rows ||
         measure(rows[y - 1].text).end < frame.end || measure(rows[y + 1].text).end < frame.end;
}

static void
add_blanks(Reader *reader, int up_to)
{
  while (reader->width < MIN(up_to, MAX_WIDTH))
    reader->tokens[reader->width++] = ' ';
}

static gboolean
read_row_with_blanks(Reader *reader, WaylayLine row, Extent frame, gboolean fill, GError **error)
{
  const Extent extent = measure(row.text);

  reader->width = 0;
  add_blanks(reader, MIN(extent.start, frame.end) - frame.start);
  if (!split_adjacent(reader, extent.ink, error))
    return FALSE;
  if (fill)
    add_blanks(reader, frame.end - frame.start);
  return waylay_matrix_add_row(reader->matrix, reader->tokens, reader->width, row.number, error);
}

WaylayMatrix *
waylay_rows_read(const WaylayLine *rows, guint n_rows, WaylaySpacing spacing, GPtrArray *notices,
                 GError **error)
{
  g_autoptr(WaylayMatrix) matrix = waylay_matrix_new();
  const gboolean blanks = spacing == WAYLAY_SPACING_BLANKS;
  const Extent frame = blanks ? find_frame(rows, n_rows) : (Extent){0};
  Reader reader = {.matrix = matrix, .spacing = spacing};
  guint n_short = 0;

  for (guint y = 0; y < n_rows; y++) {
    if (blanks ? !read_row_with_blanks(&reader, rows[y], frame, may_fill(rows, n_rows, y, frame),
                                       error)
               : !read_row(&reader, rows[y], error)) {
      waylay_error_at_line(rows[y].number, error);
      return NULL;
    }
    n_short += blanks && measure(rows[y].text).written < frame.end;
  }
  if (n_short > 0)
    waylay_notices_add(notices,
                       ngettext("%u short row was filled out with spaces.",
                                "%u short rows were filled out with spaces.", n_short),
                       n_short);
  return g_steal_pointer(&matrix);
}
