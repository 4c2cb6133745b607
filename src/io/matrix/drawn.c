#include "io/matrix/drawn.h"

#include "core/arithmetic.h"
#include "core/error.h"
#include "core/notices.h"
#include "io/text.h"

#include <glib/gi18n.h>

#define POSTS "+o"
#define MAX_TITLE_LINES 64
#define MAX_ROOMS ((WAYLAY_MAX_SIDE - 1) / 2)

typedef struct {
  WaylayMatrix *matrix;
  char post;
  int indent;
  int pitch; /* characters from one post to the next */
  int n_rooms;
  WaylayToken row[WAYLAY_MAX_SIDE];
} Drawing;

static WaylaySlice
line_from(const char *start)
{
  WaylaySlice line = {start, start + strcspn(start, "\n")};

  while (line.end > line.start && g_ascii_isspace(line.end[-1]))
    line.end--;
  return line;
}

static const char *
next_line(const char *at)
{
  at += strcspn(at, "\n");
  return at + (*at != '\0');
}

static gboolean
holds(WaylaySlice line, char character)
{
  return memchr(line.start, character, (gsize)waylay_slice_length(line)) != NULL;
}

/* Whether @line could be the top: posts at both ends, walls between, and a side wall below. */
static gboolean
is_top(WaylaySlice line)
{
  const char *first = line.start + strspn(line.start, " \t");
  const char *below = line.end + strspn(line.end, " \t\n");

  return first + 2 < line.end && waylay_is_one_of(*first, POSTS) && line.end[-1] == *first &&
         holds(line, '-') && !holds(line, ',') && holds(line_from(below), '|');
}

static const char *
find_top(const char *text, int *number)
{
  for (*number = 1; *text != '\0' && *number <= MAX_TITLE_LINES; text = next_line(text), ++*number)
    if (is_top(line_from(text)))
      return text;
  return NULL;
}

gboolean
waylay_drawing_is_in(const char *text)
{
  int number;

  return find_top(text, &number) != NULL;
}

static gboolean
has_posts(const Drawing *drawing, WaylaySlice line)
{
  return waylay_slice_length(line) > drawing->indent &&
         line.start[drawing->indent] == drawing->post;
}

/* A long wall may be drawn without its posts, so every line has a say in the pitch. */
static int
find_pitch(const Drawing *drawing, const char *top)
{
  const int top_pitch = (int)strcspn(top + drawing->indent + 1, POSTS) + 1;
  int pitch = top_pitch;

  for (const char *at = top; *at != '\0'; at = next_line(at)) {
    const WaylaySlice line = line_from(at);

    for (int x = drawing->indent; has_posts(drawing, line) && x < waylay_slice_length(line); x++)
      if (line.start[x] == drawing->post)
        pitch = waylay_gcd(pitch, x - drawing->indent);
  }
  return pitch > 1 ? pitch : top_pitch;
}

static gboolean
fail_astray(int column, GError **error)
{
  return waylay_fail(error, WAYLAY_ERROR_INVALID,
                     _("column %d is out of line with the posts of the maze’s top wall"),
                     column + 1);
}

/* Puts what @line shows into the cells of the row that are still blank. */
static gboolean
trace_line(Drawing *drawing, WaylaySlice line, GError **error)
{
  int column = 0;

  for (const char *at = line.start; at < line.end; at = g_utf8_next_char(at), column++) {
    const int offset = column - drawing->indent;
    const gboolean on_post = offset % drawing->pitch == 0;
    const int x = 2 * (offset / drawing->pitch) + !on_post;
    WaylayToken token;

    if (g_ascii_isspace(*at))
      continue;
    if (offset < 0 || x > 2 * drawing->n_rooms || (!on_post && (*at == '|' || *at == '+')))
      return fail_astray(column, error);
    token = waylay_matrix_intern(drawing->matrix, (WaylaySlice){at, g_utf8_next_char(at)}, error);
    if (token == WAYLAY_NO_TOKEN)
      return FALSE;
    if (drawing->row[x] == ' ')
      drawing->row[x] = token;
  }
  return TRUE;
}

static gboolean
finish_row(Drawing *drawing, int number, GError **error)
{
  const int width = 2 * drawing->n_rooms + 1;
  const gboolean added = waylay_matrix_add_row(drawing->matrix, drawing->row, width, number, error);

  for (int x = 0; x < width; x++)
    drawing->row[x] = ' ';
  return added;
}

/* The lines between two lines of posts, however many, are one row of rooms. */
static gboolean
read_lines(Drawing *drawing, const char *at, int *number, GError **error)
{
  int rooms_line = 0;

  for (; *at != '\0'; at = next_line(at), ++*number) {
    const WaylaySlice line = line_from(at);

    if (line.start == line.end || strncmp(at, "```", 3) == 0)
      continue;
    if (!has_posts(drawing, line)) {
      rooms_line = *number;
      if (!trace_line(drawing, line, error))
        return FALSE;
      continue;
    }
    if (drawing->matrix->height > 0 && !finish_row(drawing, MAX(rooms_line, 1), error))
      return FALSE;
    if (!trace_line(drawing, line, error) || !finish_row(drawing, *number, error))
      return FALSE;
    rooms_line = 0;
  }
  *number = rooms_line;
  return rooms_line == 0 ||
         waylay_fail(error, WAYLAY_ERROR_INVALID, _("the maze must end with its bottom wall"));
}

static gboolean
check_bottom(const WaylayMatrix *matrix, int *number, GError **error)
{
  *number = g_array_index(matrix->lines, int, matrix->height - 1);
  return waylay_matrix_row(matrix, matrix->height - 1)[matrix->width - 1] != ' ' ||
         waylay_fail(error, WAYLAY_ERROR_INVALID, _("the file ends in the middle of a row"));
}

WaylayMatrix *
waylay_drawing_read(const char *text, GPtrArray *notices, GError **error)
{
  g_autoptr(WaylayMatrix) matrix = waylay_matrix_new();
  int number = 0;
  const char *top = find_top(text, &number);
  Drawing drawing = {.matrix = matrix, .indent = (int)strspn(top, " \t")};
  gssize n_rooms;

  drawing.post = top[drawing.indent];
  drawing.pitch = MAX(find_pitch(&drawing, top), 2);
  n_rooms = (waylay_slice_length(line_from(top)) - drawing.indent - 1) / drawing.pitch;
  drawing.n_rooms = (int)MIN(n_rooms, MAX_ROOMS);
  for (gsize x = 0; x < G_N_ELEMENTS(drawing.row); x++)
    drawing.row[x] = ' ';
  matrix->drawn = TRUE;

  if (text + strspn(text, " \t\n") < top)
    waylay_notices_add(
        notices, _("The map starts on line %d; the text above was taken for a title."), number);
  if ((n_rooms <= MAX_ROOMS || waylay_matrix_fail_too_large(error)) &&
      read_lines(&drawing, top, &number, error) && check_bottom(matrix, &number, error))
    return g_steal_pointer(&matrix);
  waylay_error_at_line(number, error);
  return NULL;
}
