#include "io/sheet.h"

#include "core/error.h"
#include "core/notices.h"
#include "io/rows.h"
#include "io/text.h"

#include <glib/gi18n.h>

#define MAX_TITLE_LINES 64
#define FENCE "```"
#define PADDING " \t,;" WAYLAY_QUOTES WAYLAY_OPENERS WAYLAY_CLOSERS

typedef struct {
  WaylaySlice text;
  int number;
} Line;

static void
cut_comment(char *line)
{
  for (char *mark = line; (mark = strpbrk(mark, "#/-")) != NULL; mark++) {
    if (waylay_starts_comment(mark) && (mark == line || waylay_is_one_of(mark[-1], PADDING))) {
      *mark = '\0';
      return;
    }
  }
}

/* Rows printed one list at a time keep their brackets. */
static WaylaySlice
trim_brackets(const char *line)
{
  WaylaySlice text = {line, line + strlen(line)};
  const char *first = line + strspn(line, " \t");

  if (waylay_is_one_of(*first, WAYLAY_OPENERS))
    text.start = first + 1;
  while (text.end > text.start && waylay_is_one_of(text.end[-1], " \t,;" WAYLAY_CLOSERS))
    text.end--;
  return text;
}

/* Excel's "sep=;", or the fence round a map that was copied out of Markdown. */
static gboolean
is_wrapping(const char *text)
{
  if (strncmp(text, FENCE, strlen(FENCE)) == 0) {
    text += strspn(text, FENCE);
    return text[strspn(text, G_CSET_a_2_z G_CSET_A_2_Z)] == '\0';
  }
  return g_ascii_strncasecmp(text, "sep=", strlen("sep=")) == 0;
}

/* Finds the next line that holds more than padding, wrapping or a comment. */
static gboolean
next_line(WaylayTextLines *lines, Line *line)
{
  for (char *text; (text = waylay_text_lines_next(lines)) != NULL;) {
    const char *content;

    cut_comment(text);
    content = text + strspn(text, PADDING);
    if (*content != '\0' && !is_wrapping(content)) {
      *line = (Line){trim_brackets(text), lines->number};
      return TRUE;
    }
  }
  return FALSE;
}

/* Unlike a title, "XXXX" or "-1,-1" has no letter that differs from its first character. */
static gboolean
has_words(WaylaySlice text)
{
  const gunichar first = g_utf8_get_char(text.start + strspn(text.start, PADDING));
  gboolean has_letter = FALSE;
  gboolean varies = FALSE;

  for (const char *at = text.start; at < text.end; at = g_utf8_next_char(at)) {
    const gunichar character = g_utf8_get_char(at);

    has_letter |= g_unichar_isalpha(character);
    varies |= g_unichar_isalnum(character) && character != first;
  }
  return has_letter && varies;
}

/* As in "map = [0,1,0,", where the first row shares a line with its name. */
static gboolean
assigns_row(const WaylayRows *rows, WaylaySlice text)
{
  const char *sign = memchr(text.start, '=', (gsize)(text.end - text.start));
  int n_valid = 0;

  if (sign == NULL)
    return FALSE;
  text.start = MIN(sign + 1 + strspn(sign + 1, PADDING), text.end);
  waylay_rows_measure(rows, text, &n_valid);
  return n_valid > 1 && n_valid == rows->width;
}

static gboolean
could_be_row(const WaylayRows *rows, WaylaySlice text)
{
  int n_valid = 0;
  const int width = waylay_rows_measure(rows, text, &n_valid);

  if (width == rows->width && (2 * n_valid >= width || !has_words(text)))
    return TRUE;
  /* Stray words among the cells, as in "about 1,0,1". Two numbers are still a title's. */
  if (rows->spacing == WAYLAY_SPACING_APART && n_valid > 2 && 2 * n_valid > rows->width)
    return TRUE;
  return waylay_is_mostly_cells(text) || assigns_row(rows, text);
}

/* Reads up to the first sound row, and then judges the lines above it by that row's shape. */
static gboolean
read_top(WaylayTextLines *lines, WaylayRows *rows, GPtrArray *notices, GError **error)
{
  Line titles[MAX_TITLE_LINES];
  int n_titles = 0;
  Line line;

  while (n_titles < MAX_TITLE_LINES && next_line(lines, &line) &&
         !waylay_rows_add(rows, line.text, NULL))
    titles[n_titles++] = line;

  for (int i = 0; i < n_titles; i++) {
    if (could_be_row(rows, titles[i].text)) {
      g_auto(WaylayRows) alone = {0};

      waylay_rows_add(&alone, titles[i].text, error);
      return waylay_text_blame(titles[i].number, error);
    }
  }
  if (n_titles > 0 && rows->height == 0) {
    waylay_rows_add(rows, titles[0].text, error);
    return waylay_text_blame(titles[0].number, error);
  }
  if (n_titles > 0)
    waylay_notices_add(notices,
                       _("The map starts on line %d; the text above was taken for a title."),
                       line.number);
  return TRUE;
}

static gboolean
counts_up(const WaylayGrid *grid, int length, gssize step)
{
  const guint8 *first = waylay_grid_row(grid, 0);

  for (int i = 1; i < length; i++)
    if (WAYLAY_DIGITS[first[i * step]] != WAYLAY_DIGITS[*first] + i)
      return FALSE;
  return length >= 3 && *first <= WAYLAY_FLOOR;
}

gboolean
waylay_sheet_seems_numbered(const WaylayGrid *grid)
{
  return MIN(grid->width, grid->height) > 1 &&
         (counts_up(grid, grid->width, 1) || counts_up(grid, grid->height, grid->stride));
}

static gboolean
has_slow_ground_inside(const WaylayGrid *grid)
{
  for (int y = 1; y < grid->height; y++)
    for (int x = 1; x < grid->width; x++)
      if (waylay_grid_row(grid, y)[x] > WAYLAY_FLOOR)
        return TRUE;
  return FALSE;
}

/* "0,1,2,3" is a sound row too. It is believed only on a map with slow ground elsewhere. */
static gboolean
check_headings(const WaylayGrid *grid, int line, GPtrArray *notices, GError **error)
{
  if (!waylay_sheet_seems_numbered(grid))
    return TRUE;
  if (has_slow_ground_inside(grid)) {
    waylay_notices_add(notices, _("The first row or column counts up like a spreadsheet’s "
                                  "headings, but was read as cells."));
    return TRUE;
  }
  waylay_fail(error, WAYLAY_ERROR_INVALID,
              _("the first row or column counts up like a spreadsheet’s headings: delete it, or if "
                "it is part of the map write . for 0 and # for 1"));
  return waylay_text_blame(line, error);
}

static gboolean
read_rest(WaylayTextLines *lines, WaylayRows *rows, GError **error)
{
  for (Line line; next_line(lines, &line);)
    if (!waylay_rows_add(rows, line.text, error))
      return waylay_text_blame(line.number, error);
  return TRUE;
}

WaylayGrid *
waylay_sheet_read(char *text, GPtrArray *notices, GError **error)
{
  WaylayTextLines lines = waylay_text_lines_of(text);
  g_auto(WaylayRows) rows = {0};
  g_autoptr(WaylayGrid) grid = NULL;
  int first_line;

  if (!read_top(&lines, &rows, notices, error))
    return NULL;
  first_line = lines.number;
  if (!read_rest(&lines, &rows, error))
    return NULL;
  grid = waylay_rows_to_grid(&rows, error);
  if (grid == NULL || (rows.numeric && !check_headings(grid, first_line, notices, error)))
    return NULL;
  return g_steal_pointer(&grid);
}
