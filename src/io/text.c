#include "io/text.h"

#include "core/error.h"
#include "core/parse.h"

#include <glib/gi18n.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define EXCERPT_CHARACTERS 24
#define NAME_CHARACTERS 120

gboolean
waylay_text_fail_encoding(GError **error)
{
  return waylay_fail(error, WAYLAY_ERROR_INVALID,
                     _("this is not UTF-8 text; save the file again with the UTF-8 encoding"));
}

gboolean
waylay_text_tidy(char *text, gsize length, GError **error)
{
  const char *valid_end = NULL;
  const gboolean valid = g_utf8_validate_len(text, length, &valid_end);
  const char *from = text;
  int line = 1;

  if (strncmp(text, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0)
    from += strlen(BYTE_ORDER_MARK);
  for (; from < valid_end; from++) {
    if (from[0] == '\r' && from[1] == '\n')
      continue;
    *text = (char)(*from == '\r' ? '\n' : *from);
    line += *text++ == '\n';
  }
  *text = '\0';

  if (valid)
    return TRUE;
  waylay_text_fail_encoding(error);
  return waylay_error_at_line(line, error);
}

static char *
make_printable(const char *text, gssize length, int max_characters)
{
  const char *end = text + (length < 0 ? strlen(text) : (gsize)length);
  GString *excerpt = g_string_new(NULL);

  for (int n = 0; text < end && n < max_characters; n++, text = g_utf8_next_char(text)) {
    const gunichar character = g_utf8_get_char(text);

    if (g_unichar_isprint(character))
      g_string_append_unichar(excerpt, character);
    else
      g_string_append_printf(excerpt, "<U+%04X>", character);
  }
  if (text < end)
    g_string_append(excerpt, "…");
  return g_string_free(excerpt, FALSE);
}

char *
waylay_text_excerpt(const char *text, gssize length)
{
  return make_printable(text, length, EXCERPT_CHARACTERS);
}

char *
waylay_text_make_printable(const char *text)
{
  return make_printable(text, -1, NAME_CHARACTERS);
}

gboolean
waylay_error_at_line(int line, GError **error)
{
  g_prefix_error(error, _("line %d: "), line);
  return FALSE;
}

gboolean
waylay_text_parse_int(const char *text, int min, int max, int *value, GError **error)
{
  g_autofree char *excerpt = waylay_text_excerpt(text + strspn(text, " \t"), -1);

  return waylay_parse_int(excerpt, min, max, value, error);
}

char *
waylay_text_next_word(char **text)
{
  return strtok_r(*text, " \t", text);
}

char *
waylay_text_lines_next(WaylayTextLines *lines)
{
  while (lines->rest != NULL) {
    char *line = strsep(&lines->rest, "\n");

    lines->number++;
    if (*g_strchomp(line) != '\0')
      return line;
  }
  return NULL;
}

const char *
waylay_symbol_legend(void)
{
  return _("use 0 or . for floor, 1 or # for wall, and 2 to 9 for slow ground");
}

void
waylay_text_append_row(GString *text, const WaylayGrid *grid, int y, const char *alphabet,
                       const char *separator)
{
  const guint8 *row = waylay_grid_row(grid, y);

  for (int x = 0; x < grid->width; x++) {
    for (const char *at = separator; x > 0 && *at != '\0'; at++)
      g_string_append_c(text, *at);
    g_string_append_c(text, alphabet[row[x]]);
  }
}
