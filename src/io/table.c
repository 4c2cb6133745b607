#include "io/table.h"

#include "core/error.h"
#include "io/rows.h"
#include "io/text.h"

#include <glib/gi18n.h>

#define SPACES " \t\n"
#define BRACKETS WAYLAY_OPENERS WAYLAY_CLOSERS
#define COMMENT_MARKS "#/-"

typedef struct {
  char *at; /* after a failure, the place to blame */
  WaylayRows *rows;
} Reader;

static gsize
length_through(const char *text, const char *terminator)
{
  const char *found = text + 2;

  while (*found != '\0' && strncmp(found, terminator, 2) != 0)
    found++;
  return (gsize)(found - text) + (*found != '\0' ? 2 : 0);
}

/* The length of the comment that starts at @text, or 0. Inside a row, "#" may be a wall. */
static gsize
comment_length(const char *text, gboolean in_row)
{
  if (strncmp(text, "/*", 2) == 0)
    return length_through(text, "*/");
  if (strncmp(text, "--[[", 4) == 0)
    return length_through(text, "]]");
  if (waylay_starts_comment(text) || (!in_row && (*text == '#' || strncmp(text, "--", 2) == 0)))
    return strcspn(text, "\n");
  return 0;
}

/* The length of the run of comments and characters of @set that starts at @text. */
static gsize
filler_length(const char *text, const char *set, gboolean in_row)
{
  gsize length = 0;
  gsize comment;

  do {
    length += strspn(text + length, set);
    comment = comment_length(text + length, in_row);
    length += comment;
  } while (comment > 0);
  return length;
}

/* The length, with both quotes, of the one-line string that starts at @text, or 0. */
static gsize
string_length(const char *text)
{
  gsize inside;

  if (!waylay_is_one_of(*text, WAYLAY_QUOTES))
    return 0;
  inside = strcspn(text + 1, *text == '"' ? "\"\n" : "'\n");
  return text[1 + inside] == *text ? inside + 2 : 0;
}

static gboolean
is_object_key(const char *text)
{
  const gsize length = string_length(text);

  return length > 0 && text[length + strspn(text + length, SPACES)] == ':';
}

/* A string of one character is a cell, so the list that holds it is a row and not a table. */
static gboolean
starts_row(const char *text)
{
  const gsize length = string_length(text);

  if (waylay_is_one_of(*text, WAYLAY_OPENERS)) {
    text += 1 + filler_length(text + 1, SPACES, TRUE);
    return !waylay_is_one_of(*text, WAYLAY_OPENERS) && !is_object_key(text);
  }
  return length > strlen("'#'") && !is_object_key(text) &&
         waylay_is_mostly_cells((WaylaySlice){text, text + length});
}

/* The offset of the bracket that opens the first table in @text, or -1. */
static gssize
find_table(const char *text)
{
  for (const char *at = text; (at = strpbrk(at, WAYLAY_OPENERS WAYLAY_QUOTES COMMENT_MARKS));) {
    const gboolean is_call = *at == '(' && at > text && g_ascii_isalnum(at[-1]);
    const gsize skipped = string_length(at) + comment_length(at, FALSE);

    if (waylay_is_one_of(*at, WAYLAY_OPENERS) && !is_call &&
        starts_row(at + 1 + filler_length(at + 1, SPACES, FALSE)))
      return at - text;
    at += MAX(skipped, 1);
  }
  return -1;
}

gboolean
waylay_table_is_in(const char *text)
{
  return find_table(text) >= 0;
}

static char
closer_of(char opener)
{
  return WAYLAY_CLOSERS[strchr(WAYLAY_OPENERS, opener) - WAYLAY_OPENERS];
}

/* Blanks out the comments up to the next bracket, and returns that bracket or the text's end. */
static char *
blank_comments(char *text)
{
  while (waylay_is_one_of(*(text += strcspn(text, BRACKETS COMMENT_MARKS)), COMMENT_MARKS)) {
    const gsize length = comment_length(text, TRUE);

    for (gsize i = 0; i < length; i++)
      if (text[i] != '\n')
        text[i] = ' ';
    text++;
  }
  return text;
}

static gboolean
read_list(Reader *reader, GError **error)
{
  const char closer = closer_of(*reader->at);
  const char *start = reader->at + 1;
  char *end = blank_comments(reader->at + 1);

  if (*end != closer)
    return waylay_fail(error, WAYLAY_ERROR_INVALID, _("row Y=%d lacks its closing “%c”"),
                       reader->rows->height, closer);
  /* Outside a string, 10 is a number and never two cells. */
  if (reader->rows->height == 0 && string_length(start + strspn(start, SPACES)) == 0)
    reader->rows->spacing = WAYLAY_SPACING_APART;
  if (!waylay_rows_add(reader->rows, (WaylaySlice){start, end}, error))
    return FALSE;
  reader->at = end + 1;
  return TRUE;
}

static gboolean
fail_unexpected(const Reader *reader, const char *cause, GError **error)
{
  g_autofree char *excerpt = waylay_text_excerpt(reader->at, (gssize)strcspn(reader->at, "\n"));

  return waylay_fail(error, WAYLAY_ERROR_INVALID, _("“%s” was not expected: %s"), excerpt, cause);
}

static gboolean
read_row(Reader *reader, GError **error)
{
  const gsize length = string_length(reader->at);

  if (waylay_is_one_of(*reader->at, WAYLAY_OPENERS))
    return read_list(reader, error);
  if (length == 0)
    return fail_unexpected(reader, _("a table holds only rows, each in brackets or quotes"), error);
  if (!waylay_rows_add(reader->rows, (WaylaySlice){reader->at + 1, reader->at + length - 1}, error))
    return FALSE;
  reader->at += length;
  return TRUE;
}

static gboolean
read_rows(Reader *reader, GError **error)
{
  char *opener = reader->at++;
  const char closer = closer_of(*opener);

  while (*(reader->at += filler_length(reader->at, SPACES ",;", FALSE)) != closer) {
    if (*reader->at == '\0') {
      reader->at = opener;
      return waylay_fail(error, WAYLAY_ERROR_INVALID, _("the table lacks its closing “%c”"),
                         closer);
    }
    if (!read_row(reader, error))
      return FALSE;
  }
  reader->at++;
  return TRUE;
}

/* Rows cut off by a stray bracket, arithmetic on the table, or a second table. */
static gboolean
check_what_follows(Reader *reader, GError **error)
{
  gssize second;

  reader->at += filler_length(reader->at, SPACES ",;" WAYLAY_CLOSERS, FALSE);
  if (starts_row(reader->at) || waylay_is_one_of(*reader->at, WAYLAY_OPENERS G_CSET_DIGITS "*+"))
    return fail_unexpected(reader, _("the table has already been closed"), error);
  second = find_table(reader->at);
  if (second < 0)
    return TRUE;
  reader->at += second;
  return waylay_fail(error, WAYLAY_ERROR_INVALID,
                     _("a second table starts here: keep only the map in the file"));
}

static int
line_of(const char *text, const char *at)
{
  int line = 1;

  for (; text < at; text++)
    line += *text == '\n';
  return line;
}

WaylayGrid *
waylay_table_read(char *text, GError **error)
{
  const gssize start = find_table(text);
  g_auto(WaylayRows) rows = {0};
  Reader reader = {.rows = &rows};

  g_return_val_if_fail(start >= 0, NULL);

  reader.at = text + start;
  if (read_rows(&reader, error) && check_what_follows(&reader, error))
    return waylay_rows_to_grid(&rows, error);
  waylay_text_blame(line_of(text, reader.at), error);
  return NULL;
}
