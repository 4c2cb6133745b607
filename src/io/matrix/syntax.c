#include "io/matrix/syntax.h"

#define MAX_NUMBER_LENGTH 40

WaylaySlice
waylay_slice_trim(WaylaySlice text)
{
  while (text.start < text.end && waylay_is_gap(*text.start))
    text.start++;
  while (text.end > text.start && waylay_is_gap(text.end[-1]))
    text.end--;
  return text;
}

WaylaySlice
waylay_slice_unquote(WaylaySlice text)
{
  const gssize length = waylay_slice_length(text);

  if (length >= 2 && waylay_is_one_of(*text.start, WAYLAY_QUOTES) &&
      memchr(text.start + 1, *text.start, (gsize)length - 1) == text.end - 1)
    return (WaylaySlice){text.start + 1, text.end - 1};
  return text;
}

WaylaySlice
waylay_slice_take_field(WaylaySlice *text)
{
  const char *start = text->start;

  if (waylay_slice_length(*text) >= 3 && (*start == '"' || *start == '\'') && start[1] == ' ' &&
      start[2] == *start)
    text->start += 3;
  while (text->start < text->end && !waylay_is_gap(*text->start))
    text->start++;
  return waylay_slice_unquote((WaylaySlice){start, text->start});
}

gboolean
waylay_slice_to_number(WaylaySlice field, double *value)
{
  const gssize length = waylay_slice_length(field);
  char copy[MAX_NUMBER_LENGTH + 1];
  char *end = NULL;
  double number;

  if (length == 0 || length > MAX_NUMBER_LENGTH ||
      !g_ascii_isdigit(field.start[length > 1 && *field.start == '-']))
    return FALSE;
  memcpy(copy, field.start, (gsize)length);
  copy[length] = '\0';
  number = g_ascii_strtod(copy, &end);
  if (value != NULL)
    *value = number;
  return *end == '\0';
}

/* One letter alone is more likely a cell, unless it is a Chinese word. */
static gboolean
starts_word(const char *text)
{
  const gunichar first = g_utf8_get_char(text);
  gunichar second;

  if (!g_unichar_isalpha(first))
    return first == WAYLAY_BAD_BYTE;
  second = g_utf8_get_char(g_utf8_next_char(text));
  return g_unichar_iswide(first) || g_unichar_isalpha(second) || second == WAYLAY_BAD_BYTE;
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

gsize
waylay_string_length(const char *text)
{
  gsize inside;

  if (!waylay_is_one_of(*text, WAYLAY_QUOTES))
    return 0;
  inside = strcspn(text + 1, *text == '"' ? "\"\n" : "'\n");
  return text[1 + inside] == *text ? inside + 2 : 0;
}

static gsize
length_through(const char *text, const char *terminator)
{
  const char *found = text + 2;

  while (*found != '\0' && strncmp(found, terminator, 2) != 0)
    found++;
  return (gsize)(found - text) + (*found != '\0' ? 2 : 0);
}

gsize
waylay_comment_length(const char *text, gboolean in_row)
{
  if (strncmp(text, "/*", 2) == 0)
    return length_through(text, "*/");
  if (strncmp(text, "--[[", 4) == 0)
    return length_through(text, "]]");
  if (waylay_starts_comment(text) || (!in_row && (*text == '#' || strncmp(text, "--", 2) == 0)))
    return strcspn(text, "\n");
  return 0;
}

gsize
waylay_filler_length(const char *text, const char *set, gboolean in_row)
{
  gsize length = 0;
  gsize comment;

  do {
    length += strspn(text + length, set);
    comment = waylay_comment_length(text + length, in_row);
    length += comment;
  } while (comment > 0);
  return length;
}

gboolean
waylay_starts_object_key(const char *text)
{
  const gsize length = waylay_string_length(text);

  return length > 0 && text[length + strspn(text + length, " \t\n")] == ':';
}

int
waylay_slice_count_lines(WaylaySlice text)
{
  int count = 0;

  for (const char *at = text.start; at < text.end; at++)
    count += *at == '\n';
  return count;
}
