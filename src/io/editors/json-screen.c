#include "io/editors/json-screen.h"

#include "core/error.h"
#include "io/editors/bounds.h"
#include "io/text.h"

#include <glib/gi18n.h>

#define SPACES " \t\n"
#define NUMERALS "0123456789+-.eE"
#define MIN_POSTPONED 16 /* bytes, so that its number fits in its place */

/* The text only ever gets shorter, and keeps its lines. */
typedef struct {
  const char *from;
  char *to;
  int line;
  guint depth;
  guint n_values;
  const char *last_string; /* in what has been written; or NULL */
} Screen;

static gboolean
fail_broken(GError **error)
{
  return waylay_fail(error, WAYLAY_ERROR_INVALID, _("the JSON is broken"));
}

static gboolean
fail_cut_short(GError **error)
{
  return waylay_fail(error, WAYLAY_ERROR_INVALID, _("the JSON is cut short"));
}

static void
copy(Screen *screen, gsize length)
{
  memmove(screen->to, screen->from, length);
  screen->to += length;
  screen->from += length;
}

static void
write_line_ends(Screen *screen, int count)
{
  memset(screen->to, '\n', (gsize)count);
  screen->to += count;
}

/* The code unit of a "\uXXXX" at @text, or -1. */
static int
read_unit(const char *text)
{
  int unit = 0;

  if (text[0] != '\\' || text[1] != 'u')
    return -1;
  for (int i = 2; i < 6; i++) {
    if (!g_ascii_isxdigit(text[i]))
      return -1;
    unit = unit * 16 + g_ascii_xdigit_value(text[i]);
  }
  return unit;
}

/* 0 if the escape at @text is not sound. */
static gsize
measure_escape(const char *text)
{
  const int unit = read_unit(text);

  if (unit < 0)
    return text[1] != '\0' && strchr("\"\\/bfnrt", text[1]) != NULL ? 2 : 0;
  if (unit >> 10 == 0xD800 >> 10)
    return read_unit(text + 6) >> 10 == 0xDC00 >> 10 ? 12 : 0;
  return unit >> 10 == 0xDC00 >> 10 ? 0 : 6;
}

static gboolean
screen_string(Screen *screen, GError **error)
{
  gsize length = 1;

  screen->last_string = screen->to;
  while (length > 0) {
    copy(screen, length + strcspn(screen->from + length, "\"\\\n"));
    length = *screen->from == '\\' ? measure_escape(screen->from) : 0;
  }
  if (*screen->from != '"')
    return *screen->from == '\0' ? fail_cut_short(error) : fail_broken(error);
  copy(screen, 1);
  return TRUE;
}

/* The end of the array at @text, if it holds only numbers with commas between them; or NULL. */
static const char *
find_end_of_numbers(const char *text)
{
  do {
    const char *start;

    for (text++; g_ascii_isspace(*text);)
      text++;
    for (start = text; g_ascii_isdigit(*text) || (*text != '\0' && strchr(NUMERALS, *text));)
      text++;
    if (text == start)
      return NULL;
    while (g_ascii_isspace(*text))
      text++;
  } while (*text == ',');
  return *text == ']' ? text : NULL;
}

static void
quote_numbers(Screen *screen, const char *end)
{
  int n_lines = 0;

  *screen->to++ = '"';
  for (screen->from++; screen->from < end; screen->from++) {
    n_lines += *screen->from == '\n';
    if (!g_ascii_isspace(*screen->from))
      *screen->to++ = *screen->from;
  }
  screen->from++;
  *screen->to++ = '"';
  write_line_ends(screen, n_lines);
  screen->line += n_lines;
}

static gboolean
screen_token(Screen *screen, GError **error)
{
  const char first = *screen->from;
  const char *end = first == '[' ? find_end_of_numbers(screen->from) : NULL;

  if (first == '"')
    return screen_string(screen, error);
  if (end != NULL) {
    quote_numbers(screen, end);
    return TRUE;
  }
  if (first == '[' || first == '{')
    screen->depth++;
  else if (first == ']' || first == '}')
    screen->depth--;
  else if (!g_ascii_isalnum(first) && strchr(",:" NUMERALS SPACES, first) == NULL)
    return fail_broken(error);
  screen->line += first == '\n';
  screen->n_values += first == ',' || first == '[' || first == '{';
  *screen->to++ = *screen->from++;

  if (screen->depth > WAYLAY_MAX_NESTING)
    return waylay_fail(error, WAYLAY_ERROR_TOO_LARGE,
                       _("groups or other parts are nested more than %d deep"), WAYLAY_MAX_NESTING);
  if (screen->n_values > WAYLAY_MAX_JSON_VALUES)
    return waylay_fail(error, WAYLAY_ERROR_TOO_LARGE, _("the file has more than %d parts"),
                       WAYLAY_MAX_JSON_VALUES);
  return TRUE;
}

static gboolean
starts_member(const Screen *screen, const char *member)
{
  const char *name = screen->last_string;

  return *screen->from == '[' && name != NULL && strncmp(name + 1, member, strlen(member)) == 0 &&
         name[1 + strlen(member)] == '"';
}

static gboolean
postpone_array(Screen *screen, GArray *postponed, GError **error)
{
  const Screen start = *screen;
  WaylayJsonPart part = {.line = screen->line};

  screen->n_values = 0;
  do {
    if (*screen->from == '\0')
      return fail_cut_short(error);
    if (!screen_token(screen, error))
      return FALSE;
  } while (screen->depth > start.depth);
  screen->n_values = start.n_values;
  screen->last_string = NULL;
  if (screen->to - start.to < MIN_POSTPONED + screen->line - start.line)
    return TRUE;

  part.text = g_strndup(start.to, (gsize)(screen->to - start.to));
  screen->to = start.to + g_snprintf(start.to, MIN_POSTPONED, "%u", postponed->len);
  write_line_ends(screen, screen->line - start.line);
  g_array_append_val(postponed, part);
  return TRUE;
}

static gboolean
screen_object(Screen *screen, const char *member, GArray *postponed, GError **error)
{
  gboolean closed = FALSE;

  while (*screen->from != '\0') {
    const gboolean is_space = g_ascii_isspace(*screen->from);

    if (screen->depth == 0 && !is_space && (closed || *screen->from != '{'))
      return closed ? fail_broken(error)
                    : waylay_fail(error, WAYLAY_ERROR_INVALID, _("this is not a JSON object"));
    if (member != NULL && starts_member(screen, member) ? !postpone_array(screen, postponed, error)
                                                        : !screen_token(screen, error))
      return FALSE;
    closed |= !is_space && screen->depth == 0;
  }
  *screen->to = '\0';
  return closed || fail_cut_short(error);
}

gboolean
waylay_json_screen(char *text, const char *member, GArray *postponed, GError **error)
{
  Screen screen = {.from = text, .line = 1};

  screen.to = text;
  return screen_object(&screen, member, postponed, error) ||
         waylay_error_at_line(screen.line, error);
}

static void
clear_part(gpointer part)
{
  g_free(((WaylayJsonPart *)part)->text);
}

GArray *
waylay_json_parts_new(void)
{
  GArray *parts = g_array_new(FALSE, FALSE, sizeof(WaylayJsonPart));

  g_array_set_clear_func(parts, clear_part);
  return parts;
}
