#include "io/matrix/table.h"

#include "core/error.h"
#include "core/notices.h"
#include "io/matrix/conventions.h"
#include "io/matrix/rows.h"
#include "io/text.h"

#include <glib/gi18n.h>

#define SPACES " \t\n"
#define BRACKETS WAYLAY_OPENERS WAYLAY_CLOSERS
#define COMMENT_MARKS "#/-"
#define LEAST_SIDE 3 /* of a table that is surely meant as a map */

typedef struct {
  char *at; /* after a failure, where it went wrong */
  const char *counted;
  int line; /* of the text up to @counted */
} Cursor;

typedef struct {
  int line;
  char opener;
  GArray *rows;   /* of WaylayLine, as far as they could be found */
  gboolean lists; /* its first row is a list of cells, not a string */
  GError *error;
} Table;

static void
table_clear(Table *table)
{
  g_clear_pointer(&table->rows, g_array_unref);
  g_clear_error(&table->error);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Table, table_clear)

static int
line_at(Cursor *cursor)
{
  cursor->line += waylay_slice_count_lines((WaylaySlice){cursor->counted, cursor->at});
  cursor->counted = cursor->at;
  return cursor->line;
}

/* Whether over two thirds of the string at @text is plain symbols. With @any, ground of any symbol
 * counts, and so does a character that repeats the one before. */
static gboolean
is_mostly_cells(const char *text, gboolean any)
{
  const char *end = text + waylay_string_length(text) - 1;
  gunichar before = 0;
  gsize n_cells = 0;
  gsize n_others = 0;

  for (const char *at = text + 1; at < end; at = g_utf8_next_char(at)) {
    const gunichar character = g_utf8_get_char(at);

    if (waylay_is_plain_symbol(character) ||
        (any && (character == before || waylay_role_is_ground(waylay_usual_role(character)))))
      n_cells++;
    else if (!waylay_is_gap(*at))
      n_others++;
    before = character;
  }
  return n_cells >= 2 * n_others + !any;
}

/* A string of one character is a cell, so the list that holds it is a row and not a table. Strings
 * of less usual symbols are rows only if the next looks alike. */
static gboolean
starts_row(const char *text)
{
  const gsize length = waylay_string_length(text);
  const char *next;

  if (waylay_is_one_of(*text, WAYLAY_OPENERS)) {
    text += 1 + waylay_filler_length(text + 1, SPACES, TRUE);
    return !waylay_is_one_of(*text, WAYLAY_OPENERS) && !waylay_starts_object_key(text);
  }
  if (length == 0 || g_utf8_strlen(text, (gssize)length) <= 3 || waylay_starts_object_key(text))
    return FALSE;
  next = text + length + waylay_filler_length(text + length, SPACES ",", FALSE);
  return is_mostly_cells(text, FALSE) ||
         (is_mostly_cells(text, TRUE) && g_utf8_strlen(next, (gssize)waylay_string_length(next)) ==
                                             g_utf8_strlen(text, (gssize)length));
}

/* The bracket that opens the first table in @text, or NULL. */
static char *
find_table(const char *text)
{
  for (const char *at = text; (at = strpbrk(at, WAYLAY_OPENERS WAYLAY_QUOTES COMMENT_MARKS));) {
    const gboolean is_call = *at == '(' && at > text && g_ascii_isalnum(at[-1]);
    const gsize skipped = waylay_string_length(at) + waylay_comment_length(at, FALSE);

    if (waylay_is_one_of(*at, WAYLAY_OPENERS) && !is_call &&
        starts_row(at + 1 + waylay_filler_length(at + 1, SPACES, FALSE)))
      return (char *)at;
    at += MAX(skipped, 1);
  }
  return NULL;
}

gboolean
waylay_table_is_in(const char *text)
{
  return find_table(text) != NULL;
}

/* Blanks out the comments up to the next bracket, and returns that bracket or the text's end. */
static char *
blank_comments(char *text)
{
  while (waylay_is_one_of(*(text += strcspn(text, BRACKETS COMMENT_MARKS WAYLAY_QUOTES)),
                          COMMENT_MARKS WAYLAY_QUOTES)) {
    const gsize length = waylay_comment_length(text, TRUE);

    for (gsize i = 0; i < length; i++)
      if (text[i] != '\n')
        text[i] = ' ';
    text += MAX(waylay_string_length(text), 1);
  }
  return text;
}

static gboolean
fail_unexpected(const char *text, const char *cause, GError **error)
{
  g_autofree char *excerpt = waylay_text_excerpt(text, (gssize)strcspn(text, "\n"));

  return waylay_fail(error, WAYLAY_ERROR_INVALID, _("“%s” was not expected: %s"), excerpt, cause);
}

static gboolean
find_row(Cursor *cursor, Table *table)
{
  char *start = cursor->at;
  WaylayLine row = {{start, start + waylay_string_length(start)}, line_at(cursor)};

  if (table->rows->len > WAYLAY_MAX_SIDE)
    return waylay_matrix_fail_too_large(&table->error);
  if (waylay_is_one_of(*start, WAYLAY_OPENERS)) {
    row.text = (WaylaySlice){start + 1, blank_comments(start + 1)};
    if (*row.text.end != waylay_closer_of(*start))
      return waylay_fail(&table->error, WAYLAY_ERROR_INVALID, _("row Y=%d lacks its closing “%c”"),
                         (int)table->rows->len, waylay_closer_of(*start));
    if (table->rows->len == 0) {
      const WaylaySlice inside = waylay_slice_trim(row.text);

      table->lists = waylay_slice_unquote(inside).start == inside.start;
    }
    cursor->at++;
  } else if (row.text.start == row.text.end) {
    return fail_unexpected(start, _("a table holds only rows, each in brackets or quotes"),
                           &table->error);
  }
  cursor->at += row.text.end - start;
  g_array_append_val(table->rows, row);
  return TRUE;
}

/* Rows cut off by a stray bracket, or arithmetic on the table. */
static gboolean
check_what_follows(Cursor *cursor, GError **error)
{
  cursor->at += waylay_filler_length(cursor->at, SPACES ",;" WAYLAY_CLOSERS, FALSE);
  if (starts_row(cursor->at) || waylay_is_one_of(*cursor->at, WAYLAY_OPENERS G_CSET_DIGITS "*+"))
    return fail_unexpected(cursor->at, _("the table has already been closed"), error);
  return TRUE;
}

/* Finds the rows of the table that opens at the cursor, and moves past them. */
static Table
find_rows(Cursor *cursor)
{
  Table table = {.line = line_at(cursor),
                 .opener = *cursor->at,
                 .rows = g_array_new(FALSE, FALSE, sizeof(WaylayLine))};
  const char closer = waylay_closer_of(*cursor->at++);

  while (*(cursor->at += waylay_filler_length(cursor->at, SPACES ",;", FALSE)) != closer) {
    if (*cursor->at == '\0') {
      waylay_fail(&table.error, WAYLAY_ERROR_INVALID, _("the table lacks its closing “%c”"),
                  closer);
      waylay_error_at_line(table.line, &table.error);
      return table;
    }
    if (!find_row(cursor, &table))
      break;
  }
  cursor->at += table.error == NULL;
  if (table.error != NULL || !check_what_follows(cursor, &table.error))
    waylay_error_at_line(line_at(cursor), &table.error);
  return table;
}

static const WaylayLine *
rows_of(const Table *table)
{
  return (const WaylayLine *)table->rows->data;
}

/* One that breaks off counts by its first row, so that a damaged map never gives way to another;
 * but not in parentheses, which mostly hold a condition. */
static gboolean
is_large(const Table *table)
{
  const gboolean may_be_cut = table->error != NULL && table->opener != '(';

  return table->rows->len >= (may_be_cut ? 1 : LEAST_SIDE) &&
         waylay_row_count_cells(rows_of(table)->text, table->lists) >= LEAST_SIDE;
}

gboolean
waylay_table_is_large_in(const char *text)
{
  g_autofree char *copy = g_strdup(text);
  Cursor cursor = {.at = copy, .counted = copy};

  while ((cursor.at = find_table(cursor.at)) != NULL) {
    g_auto(Table) table = find_rows(&cursor);

    if (is_large(&table))
      return TRUE;
  }
  return FALSE;
}

/* The offsets of a cell's neighbours, which nearly every program about mazes lists. */
static gboolean
lists_steps(const Table *table)
{
  gboolean backward = FALSE;

  for (guint y = 0; table->lists && y < table->rows->len; y++) {
    const WaylaySlice row = rows_of(table)[y].text;

    if (waylay_row_count_cells(row, TRUE) != 2)
      return FALSE;
    backward |= memchr(row.start, '-', (gsize)waylay_slice_length(row)) != NULL;
  }
  return backward && (table->rows->len == 4 || table->rows->len == 8);
}

/* Chooses the only large table, or else the only one at all. Returns how many there are. */
static guint
choose_table(Cursor *cursor, Table *chosen, GError **error)
{
  guint n_tables = 0;
  int rival = 0; /* its line */

  for (char *opener; (opener = find_table(cursor->at)) != NULL; n_tables++) {
    g_auto(Table) table = {0};

    cursor->at = opener;
    table = find_rows(cursor);
    if (lists_steps(&table))
      continue;
    if (chosen->rows == NULL || (is_large(&table) && !is_large(chosen))) {
      table_clear(chosen);
      *chosen = table;
      table = (Table){0};
      rival = 0;
    } else if (rival == 0 && is_large(&table) == is_large(chosen)) {
      rival = table.line;
    }
  }
  if (chosen->rows == NULL) {
    waylay_fail(error, WAYLAY_ERROR_INVALID, _("no rows of cells were found: %s"),
                waylay_symbol_legend());
    return 0;
  }
  if (chosen->error != NULL) {
    g_propagate_error(error, g_steal_pointer(&chosen->error));
    return 0;
  }
  if (rival == 0)
    return n_tables;
  waylay_fail(error, WAYLAY_ERROR_INVALID,
              _("a second table starts here: keep only the map in the file"));
  waylay_error_at_line(rival, error);
  return 0;
}

WaylayMatrix *
waylay_table_read(char *text, int line, GPtrArray *notices, GError **error)
{
  Cursor cursor = {.counted = text, .line = line};
  g_auto(Table) table = {0};
  guint n_tables;

  cursor.at = text;
  n_tables = choose_table(&cursor, &table, error);
  if (n_tables == 0)
    return NULL;
  if (n_tables > 1)
    waylay_notices_add(notices, _("The table on line %d was read; the smaller ones were left out."),
                       table.line);
  /* Outside a string, 10 is a number and never two cells. */
  return waylay_rows_read(rows_of(&table), table.rows->len,
                          table.lists ? WAYLAY_SPACING_LIST
                                      : waylay_rows_find_spacing(rows_of(&table), table.rows->len),
                          notices, error);
}
