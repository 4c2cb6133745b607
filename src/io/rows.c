#include "io/rows.h"

#include "core/error.h"
#include "io/text.h"

#include <glib/gi18n.h>

typedef enum {
  FAULT_NONE,
  FAULT_NOT_A_CELL,
  FAULT_EMPTY_CELL,
  FAULT_MIXED_SEPARATORS,
} Fault;

/* One row, split as far as possible: the first fault is noted, and the rest is still counted. */
typedef struct {
  WaylaySpacing spacing;
  int indent;
  int width; /* stops one past the limit */
  int n_valid;
  gboolean numeric;
  guint8 cells[WAYLAY_MAX_SIDE + 1];
  Fault fault;
  int fault_x;
  WaylaySlice fault_text;
} Row;

/* What stands between two cells. */
typedef struct {
  char separator; /* ',' or ';' if there is one, and otherwise ' ' */
  int n_marks;    /* commas and semicolons */
  int n_tabs;
} Gap;

static gboolean
is_gap(char character)
{
  return character == ',' || character == ';' || g_ascii_isspace(character);
}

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

static WaylaySlice
unquote(WaylaySlice text)
{
  const gssize length = text.end - text.start;

  if (length >= 2 && waylay_is_one_of(*text.start, WAYLAY_QUOTES) &&
      memchr(text.start + 1, *text.start, (gsize)length - 1) == text.end - 1)
    return (WaylaySlice){text.start + 1, text.end - 1};
  return text;
}

static WaylaySlice
take_field(WaylaySlice *text)
{
  const char *start = text->start;

  while (text->start < text->end && !is_gap(*text->start))
    text->start++;
  return unquote((WaylaySlice){start, text->start});
}

static const char *
skip_zeros(const char *text, const char *end)
{
  while (text < end && *text == '0')
    text++;
  return text;
}

/* "1.", "1.0", "1.00e+00" or "1E+00", as numpy and spreadsheets write a whole number. */
static gboolean
is_whole_float(WaylaySlice field)
{
  const char *rest = field.start + 1;

  if (field.end - field.start < 2 || !g_ascii_isdigit(field.start[0]))
    return FALSE;
  if (*rest == '.')
    rest = skip_zeros(rest + 1, field.end);
  if (field.end - rest > 2 && g_ascii_strncasecmp(rest, "e+", 2) == 0)
    rest = skip_zeros(rest + 2, field.end);
  return rest == field.end;
}

static void
note_fault(Row *row, Fault fault, WaylaySlice text)
{
  if (row->fault != FAULT_NONE)
    return;
  row->fault = fault;
  row->fault_x = row->width;
  row->fault_text = text;
}

static void
add_cell(Row *row, WaylaySlice field)
{
  const gboolean is_symbol = field.end - field.start == 1 || is_whole_float(field);
  const int ground = is_symbol ? waylay_symbol_ground(*field.start) : WAYLAY_NOT_A_CELL;

  if (ground == WAYLAY_NOT_A_CELL)
    note_fault(row, FAULT_NOT_A_CELL, field);
  else
    row->n_valid++;
  row->cells[row->width++] = (guint8)ground;
}

static void
split_adjacent(WaylaySlice text, Row *row)
{
  while (text.start < text.end && row->width <= WAYLAY_MAX_SIDE) {
    const char *next = g_utf8_next_char(text.start);

    add_cell(row, (WaylaySlice){text.start, next});
    text.start = next;
  }
}

/* Tabs part cells only where no comma or semicolon does; otherwise they are mere layout. */
static void
split_apart(WaylaySlice text, int leading_tabs, Row *row)
{
  char separator = '\0';

  row->numeric = g_ascii_isdigit(text.start[strspn(text.start, WAYLAY_QUOTES)]);
  while (text.start < text.end && row->width <= WAYLAY_MAX_SIDE) {
    Gap gap;

    add_cell(row, take_field(&text));
    gap = skip_gap(&text);
    if (text.start == text.end)
      break;
    if (separator == '\0' && gap.n_marks == 0 && gap.n_tabs > 0)
      row->indent += leading_tabs;
    if (separator == '\0')
      separator = gap.separator;

    if (gap.separator != separator)
      note_fault(row, FAULT_MIXED_SEPARATORS, text);
    else if ((gap.n_marks > 0 ? gap.n_marks : gap.n_tabs) > 1)
      note_fault(row, FAULT_EMPTY_CELL, text);
  }
}

/* A lone "2." is two cells side by side, as Waylay writes them; "2.0" is a number. */
static WaylaySpacing
guess_spacing(WaylaySlice text)
{
  const WaylaySlice first = take_field(&text);
  const gssize length = first.end - first.start;

  skip_gap(&text);
  if (text.start < text.end || length == 1 || (length > 2 && is_whole_float(first)))
    return WAYLAY_SPACING_APART;
  return WAYLAY_SPACING_ADJACENT;
}

static void
split(WaylaySlice text, WaylaySpacing spacing, Row *row)
{
  const Gap margin = skip_gap(&text);

  while (text.end > text.start && is_gap(text.end[-1]))
    text.end--;
  text = unquote(text);

  row->spacing = spacing != WAYLAY_SPACING_UNKNOWN ? spacing : guess_spacing(text);
  row->indent = margin.n_marks;
  if (row->spacing == WAYLAY_SPACING_ADJACENT)
    split_adjacent(text, row);
  else
    split_apart(text, margin.n_tabs, row);
}

static gboolean
report_fault(const Row *row, int y, GError **error)
{
  g_autofree char *text =
      waylay_text_excerpt(row->fault_text.start, row->fault_text.end - row->fault_text.start);

  if (row->fault == FAULT_EMPTY_CELL)
    return waylay_fail(error, WAYLAY_ERROR_INVALID, _("the cell at (%d, %d) is empty"),
                       row->fault_x, y);
  if (row->fault == FAULT_MIXED_SEPARATORS)
    return waylay_fail(error, WAYLAY_ERROR_INVALID,
                       _("the separator changes before “%s”: keep to one of comma, semicolon and "
                         "space within a row"),
                       text);
  return waylay_fail(error, WAYLAY_ERROR_INVALID, _("“%s” at (%d, %d) is not a cell: %s"), text,
                     row->fault_x, y, waylay_symbol_legend());
}

static gboolean
check_fit(const WaylayRows *rows, const Row *row, GError **error)
{
  if (row->width > WAYLAY_MAX_SIDE || rows->height == WAYLAY_MAX_SIDE)
    return waylay_fail(error, WAYLAY_ERROR_TOO_LARGE,
                       _("the map is over the limit of %d cells a side"), WAYLAY_MAX_SIDE);
  if (row->width == 0)
    return waylay_fail(error, WAYLAY_ERROR_INVALID, _("row Y=%d is empty"), rows->height);
  if (rows->height > 0 && row->indent != rows->indent)
    return waylay_fail(error, WAYLAY_ERROR_INVALID, _("row Y=%d starts with an empty cell"),
                       row->indent > rows->indent ? rows->height : 0);
  if (rows->height > 0 && row->width != rows->width)
    return waylay_fail(error, WAYLAY_ERROR_INVALID,
                       ngettext("row Y=%d has %d cell, but the first row has %d",
                                "row Y=%d has %d cells, but the first row has %d", row->width),
                       rows->height, row->width, rows->width);
  return TRUE;
}

gboolean
waylay_rows_add(WaylayRows *rows, WaylaySlice text, GError **error)
{
  Row row = {0};

  split(text, rows->spacing, &row);
  if (row.fault != FAULT_NONE)
    return report_fault(&row, rows->height, error);
  if (!check_fit(rows, &row, error))
    return FALSE;

  if (rows->height == 0) {
    rows->spacing = row.spacing;
    rows->width = row.width;
    rows->indent = row.indent;
    rows->numeric = row.numeric;
    rows->cells = g_byte_array_new();
  }
  g_byte_array_append(rows->cells, row.cells, (guint)row.width);
  rows->height++;
  return TRUE;
}

int
waylay_rows_measure(const WaylayRows *rows, WaylaySlice text, int *n_valid)
{
  Row row = {0};

  split(text, rows->spacing, &row);
  *n_valid = row.n_valid;
  return row.width;
}

WaylayGrid *
waylay_rows_to_grid(const WaylayRows *rows, GError **error)
{
  WaylayGrid *grid;

  if (rows->height == 0) {
    waylay_fail(error, WAYLAY_ERROR_INVALID, _("no rows of cells were found: %s"),
                waylay_symbol_legend());
    return NULL;
  }
  grid = waylay_grid_new(rows->width, rows->height);
  for (int y = 0; y < rows->height; y++)
    memcpy(waylay_grid_row(grid, y), rows->cells->data + (gsize)y * (gsize)rows->width,
           (gsize)rows->width);
  return grid;
}

void
waylay_rows_clear(WaylayRows *rows)
{
  g_clear_pointer(&rows->cells, g_byte_array_unref);
}

/* One letter alone is more likely a mistyped cell, unless it is a Chinese word. */
static gboolean
starts_word(const char *text)
{
  const gunichar first = g_utf8_get_char(text);

  return g_unichar_isalpha(first) &&
         (g_unichar_iswide(first) || g_unichar_isalpha(g_utf8_get_char(g_utf8_next_char(text))));
}

gboolean
waylay_starts_comment(const char *text)
{
  if (text[0] == '#')
    return text[1] == ' ' && starts_word(text + 2);
  if (text[0] == '-' && text[1] == '-')
    return text[2] == '\0' || g_ascii_isspace(text[2]) || starts_word(text + 2);
  return text[0] == '/' && text[1] == '/';
}

gboolean
waylay_is_mostly_cells(WaylaySlice text)
{
  gsize n_cells = 0;
  gsize n_others = 0;

  for (const char *at = text.start; at < text.end; at = g_utf8_next_char(at)) {
    if (waylay_symbol_ground(*at) != WAYLAY_NOT_A_CELL)
      n_cells++;
    else if (!is_gap(*at) && !waylay_is_one_of(*at, WAYLAY_QUOTES))
      n_others++;
  }
  return n_cells > 2 * n_others;
}
