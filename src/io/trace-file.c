#include "io/trace-file.h"

#include "core/error.h"
#include "core/parse.h"
#include "io/file.h"
#include "io/text.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define MAX_FIELDS 16
#define MAX_LINE_LENGTH 1000
#define MAX_STEPS ((guint)WAYLAY_MAX_SIDE * WAYLAY_MAX_SIDE)

typedef struct {
  guint length; /* may be more than are kept */
  char *at[MAX_FIELDS];
  gboolean has_separators;
} Fields;

typedef struct {
  guint n_fields;
  guint x;
  guint y;
} Columns;

static Fields
split(char *line)
{
  Fields fields = {0};

  fields.has_separators = strpbrk(line, ",;\t") != NULL;
  g_strdelimit(line, ",;\t()[]{}\"'`", ' ');
  for (char *word; (word = waylay_text_next_word(&line)) != NULL && !g_str_equal(word, "#");
       fields.length++)
    if (fields.length < MAX_FIELDS)
      fields.at[fields.length] = word;
  return fields;
}

/* A whole number, which a program that works in floating point prints as 3.0 or 3.0e+00. */
static gboolean
read_number(const char *text, int *value)
{
  char *end;
  const double number = g_ascii_strtod(text, &end);

  if (*end != '\0' || strpbrk(text, "xX") != NULL || !(ABS(number) <= G_MAXINT))
    return FALSE;
  *value = (int)number;
  return *value == number;
}

static int
find_column(const Fields *fields, const char *const *names)
{
  for (guint i = 0; i < MIN(fields->length, MAX_FIELDS); i++)
    if (waylay_parse_name(fields->at[i], names, NULL) >= 0)
      return (int)i;
  return -1;
}

/* A title may have a number in it, as in "Exercise 3", but not two, nor one in a list. */
static gboolean
could_be_a_cell(const Fields *fields)
{
  guint n_numbers = 0;

  for (guint i = 0; i < MIN(fields->length, MAX_FIELDS); i++)
    n_numbers += strpbrk(fields->at[i], "0123456789") != NULL;
  return n_numbers > 1 || (n_numbers == 1 && (fields->has_separators ||
                                              !g_unichar_isalpha(g_utf8_get_char(fields->at[0]))));
}

/* A line above the first cell may be a title, or a heading. */
static gboolean
read_heading(const Fields *fields, Columns *columns)
{
  const int x = find_column(fields, (const char *const[]){"x", "col", "column", "列", NULL});
  const int y = find_column(fields, (const char *const[]){"y", "row", "行", NULL});

  if (could_be_a_cell(fields))
    return FALSE;
  if (x >= 0 && y >= 0)
    *columns = (Columns){fields->length, (guint)x, (guint)y};
  return TRUE;
}

static gboolean
read_line(const char *line, Columns *columns, GArray *cells)
{
  g_autofree char *plain = g_str_is_ascii(line) ? g_strdup(line) : waylay_parse_normalize(line);
  const Fields fields = split(plain);
  WaylayCell cell;

  if (fields.length == 0)
    return TRUE;
  if (fields.length == columns->n_fields && read_number(fields.at[columns->x], &cell.x) &&
      read_number(fields.at[columns->y], &cell.y)) {
    g_array_append_val(cells, cell);
    return TRUE;
  }
  return cells->len == 0 && read_heading(&fields, columns);
}

GArray *
waylay_trace_file_read(char *text, GError **error)
{
  g_autoptr(GArray) cells = waylay_cells_new();
  const gboolean has_words = text[strspn(text, " \t\n")] != '\0';
  WaylayTextLines lines = waylay_text_lines_of(text);
  Columns columns = {.n_fields = 2, .x = 0, .y = 1};

  for (char *line; (line = waylay_text_lines_next(&lines)) != NULL;) {
    if (strlen(line) > MAX_LINE_LENGTH || !read_line(line, &columns, cells)) {
      g_autofree char *excerpt = waylay_text_excerpt(line, -1);

      waylay_fail(error, WAYLAY_ERROR_INVALID,
                  _("“%s” is not a cell: write one X,Y a line, such as 30,50"), excerpt);
      waylay_error_at_line(lines.number, error);
      return NULL;
    }
    if (cells->len > MAX_STEPS) {
      waylay_fail(error, WAYLAY_ERROR_TOO_LARGE,
                  _("It has more than %u steps, which is more than any map has cells"), MAX_STEPS);
      return NULL;
    }
  }
  if (cells->len == 0 && has_words) {
    waylay_fail(error, WAYLAY_ERROR_INVALID,
                _("It has no cells: write one X,Y a line, such as 30,50"));
    return NULL;
  }
  return g_steal_pointer(&cells);
}

GArray *
waylay_trace_file_load(const char *path, GError **error)
{
  g_autofree char *text = NULL;
  GArray *cells = NULL;
  GStatBuf status;

  /* A program that printed nothing has stopped early, which is for marking to say. */
  if (g_stat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_size == 0)
    return waylay_cells_new();
  text = waylay_file_read_text(path, error);
  if (text != NULL)
    cells = waylay_trace_file_read(text, error);
  if (cells == NULL)
    waylay_error_at_file(path, error);
  return cells;
}
